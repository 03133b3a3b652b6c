#include "plot/legend.h"

#include <string.h>

enum { MARK_WIDTH = 2, GAP = 2, SHORTEST_NAME = 10 };

static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

static struct legend_item *find_item(const struct legend *legend, const struct trace *trace)
{
	FOR_EACH(struct legend_item, item, *legend)
		if (item->pen == trace->pen && (trace->pen >= 0 || item->dashes == trace->dashes))
			return item;
	return NULL;
}

static void add_name(struct legend *legend, const struct trace *trace)
{
	if (!find_item(legend, trace))
		ARENA_APPEND(legend->arena, legend,
			     ((struct legend_item){ trace->pen, trace->dashes }));

	struct strings *names = &find_item(legend, trace)->names;

	for (size_t i = 0; i < names->count; i++)
		if (strcmp(names->items[i], trace->name) == 0)
			return;
	ARENA_APPEND(legend->arena, names, trace->name);
}

/* As many of its names as fit, and how many more there are. */
static const char *item_text(struct arena *arena, const struct legend_item *item, int width)
{
	struct text text = text_new(arena);

	for (size_t i = 0; i < item->names.count; i++) {
		const char *name = text_printable(arena, item->names.items[i]);
		const char *more = i + 1 < item->names.count ?
					   text_format(arena, " +%zu", item->names.count - i - 1) :
					   "";
		int room = width - screen_width_of(text.bytes) - (int)strlen(more) - (i ? 2 : 0);

		if (i > 0 && screen_width_of(name) > room)
			return text_format(arena, "%s +%zu", text.bytes, item->names.count - i);
		text_list(&text, text_shortened(arena, name, (size_t)(room > 4 ? room : 4)));
	}
	return text.bytes;
}

bool legend_new(const struct figure *figure, struct size room, struct legend *legend)
{
	int widest = 1;

	*legend = (struct legend){ figure->arena };
	FOR_EACH(const struct panel, panel, *figure)
		FOR_EACH(const struct trace, trace, panel->traces)
			if (trace->name)
				add_name(legend, trace);
	if (!legend->count)
		return true;
	FOR_EACH(const struct legend_item, item, *legend) {
		int width = MARK_WIDTH +
			    screen_width_of(item_text(legend->arena, item,
						      room.width / 2 - MARK_WIDTH - GAP)) +
			    GAP;

		widest = width > widest ? width : widest;
	}

	int count = (int)legend->count, needed = (count + room.height - 1) / room.height,
	    roomy = room.width / widest;

	legend->columns = needed > roomy ? needed : roomy < count ? roomy : count;
	legend->rows = (count + legend->columns - 1) / legend->columns;
	return legend->count < sizeof letters &&
	       (legend->columns == 1 ||
		room.width / legend->columns >= MARK_WIDTH + SHORTEST_NAME + GAP);
}

const char *legend_letter(const struct legend *legend, const struct trace *trace)
{
	const struct legend_item *item = find_item(legend, trace);

	return item && legend->count > 1 && item->dashes == trace->dashes ?
		       text_format(legend->arena, "%c", letters[item - legend->items]) :
		       NULL;
}

void legend_draw(const struct legend *legend, struct screen *screen, int top, bool coloured)
{
	for (int i = 0; i < (int)legend->count; i++) {
		const struct legend_item *item = &legend->items[i];
		int width = screen->size.width / legend->columns;
		struct spot spot = { i / legend->rows * width, top + i % legend->rows };
		bool is_lettered = legend->count > 1 && (!coloured || legend->count > CURVE_PENS);

		screen_write(screen, spot, is_lettered ? (char[]){ letters[i], '\0' } : "\u2501",
			     (long)pen_colour(item->pen));
		spot.x += MARK_WIDTH;
		screen_write(screen, spot, item_text(legend->arena, item, width - MARK_WIDTH - GAP),
			     INK_PLAIN);
	}
}
