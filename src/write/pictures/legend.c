/* Lays out and draws the legend of a text picture. */
#include <math.h>
#include <string.h>

#include "write/pictures/screen.h"

enum { MARK_WIDTH = 2, GAP = 2, SHORTEST_NAME = 10, LEAST_ROOM = 4 };

static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/* Finds a trace's item by its pen. All colour tracks share pens, so their dashes count too. */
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

/* Returns as many of an item's names as fit, and how many more there are: "a, b +3". */
static const char *item_text(struct arena *arena, const struct legend_item *item, int width)
{
	struct text text = text_new(arena);

	for (size_t i = 0; i < item->names.count; i++) {
		const char *name = display_text(arena, item->names.items[i]);
		size_t later = item->names.count - i - 1;
		const char *more = later ? text_format(arena, " +%zu", later) : "";
		int room = width - (int)(display_width(text.bytes) + strlen(more));

		if (i == 0)
			text_add(&text,
				 display_shortened(arena, name, (size_t)fmax(room, LEAST_ROOM)));
		else if ((int)(strlen(", ") + display_width(name)) <= room)
			text_list(&text, name);
		else
			return text_format(arena, "%s +%zu", text.bytes, later + 1);
	}
	return text.bytes;
}

/* Returns the width of the widest item, with its mark and gap, if each may take half the room. */
static int widest_item(const struct legend *legend, int room)
{
	size_t widest = 0;

	FOR_EACH(const struct legend_item, item, *legend) {
		size_t width =
			display_width(item_text(legend->arena, item, room / 2 - MARK_WIDTH - GAP));

		widest = width > widest ? width : widest;
	}
	return MARK_WIDTH + (int)widest + GAP;
}

bool legend_new(const struct figure *figure, struct size room, bool coloured, struct legend *legend)
{
	*legend = (struct legend){ figure->arena };
	FOR_EACH(const struct panel, panel, *figure)
		FOR_EACH(const struct trace, trace, panel->traces)
			if (trace->name)
				add_name(legend, trace);
	if (!legend->count)
		return true;

	int count = (int)legend->count;
	int columns_needed = (count + room.height - 1) / room.height;
	int columns_uncut = room.width / widest_item(legend, room.width);

	legend->columns = (int)fmax(columns_needed, fmin(columns_uncut, count));
	legend->rows = (count + legend->columns - 1) / legend->columns;
	legend->has_letters = count > 1 && (!coloured || count > CURVE_PENS);
	return legend->count <= strlen(letters) &&
	       (legend->columns == 1 ||
		room.width / legend->columns >= MARK_WIDTH + SHORTEST_NAME + GAP);
}

const char *legend_letter(const struct legend *legend, const struct trace *trace)
{
	const struct legend_item *item = find_item(legend, trace);

	return item && legend->has_letters && item->dashes == trace->dashes ?
		       text_format(legend->arena, "%c", letters[item - legend->items]) :
		       NULL;
}

void legend_draw(const struct legend *legend, struct screen *screen, int top)
{
	for (int i = 0; i < (int)legend->count; i++) {
		const struct legend_item *item = &legend->items[i];
		int width = screen->size.width / legend->columns;
		struct spot spot = { i / legend->rows * width, top + i % legend->rows };

		screen_write(screen, spot, legend->has_letters ? (char[]){ letters[i], '\0' } : "━",
			     (long)pen_colour(item->pen));
		spot.x += MARK_WIDTH;
		screen_write(screen, spot, item_text(legend->arena, item, width - MARK_WIDTH - GAP),
			     INK_PLAIN);
	}
}
