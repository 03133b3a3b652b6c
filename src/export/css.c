/* CSS's linear(), in as few bytes as can be found. */
#include <string.h>

#include "analyze/simplify.h"
#include "export/export.h"

enum { SEPARATOR_BYTES = 2, PERCENT_PLACES = TIME_PLACES - 2, EVEN_WORK = 400000 };

/* CSS needs no 0 before the point. */
static void drop_leading_zero(struct text *line, size_t start)
{
	char *digits = line->bytes + start + (line->bytes[start] == '-');

	if (digits[0] == '0' && digits[1] == '.') {
		memmove(digits, digits + 1, strlen(digits));
		line->length--;
	}
}

static void add_percentage(struct text *line, double t)
{
	text_add(line, " ");

	size_t start = line->length;

	text_add_number(line, t * 100, PERCENT_PLACES);
	drop_leading_zero(line, start);
	text_add(line, "%");
}

/* The ends need no percentage, nor does a stop halfway between its neighbours. */
static bool needs_percentage(struct points stops, size_t i)
{
	const struct point *stop = &stops.items[i];

	return i > 0 && i + 1 < stops.count &&
	       fabs((stop[1].t - stop->t) - (stop->t - stop[-1].t)) >
		       1 / powers_of_ten[TIME_PLACES];
}

static void write_stops(struct text *line, struct points stops)
{
	text_add(line, "linear(");
	for (size_t i = 0; i < stops.count; i++) {
		text_add(line, i ? ", " : "");

		size_t start = line->length;

		export_add_number(line, stops.items[i].y);
		drop_leading_zero(line, start);
		if (!needs_percentage(stops, i))
			continue;
		add_percentage(line, stops.items[i].t);
		if (stops.items[i + 1].y == stops.items[i].y && needs_percentage(stops, i + 1))
			add_percentage(line, stops.items[++i].t);
	}
	text_add(line, ")");
}

static struct track write_shortest(struct export *export, const struct draft *draft)
{
	struct arena *arena = export->context->arena;
	struct simplification task = { draft->guide, draft->error, SEPARATOR_BYTES };
	struct points best = draft->stops;
	struct text rival = text_new(arena);

	write_stops(&export->line, best);
	/*
	 * Even stops are no fewer than free ones, give or take, and each takes at least a digit and
	 * a separator.
	 */
	for (size_t steps = (best.count + 1) / 2, work = 0;
	     3 * steps < export->line.length && work < EVEN_WORK; steps++) {
		struct points even = simplify_evenly(arena, &task, (int)steps);

		work += draft->guide.count + 8 * steps;
		if (!even.count)
			continue;
		text_cut(&rival, 0);
		write_stops(&rival, even);
		if (rival.length < export->line.length) {
			best = even;
			text_cut(&export->line, 0);
			text_add(&export->line, rival.bytes);
		}
	}
	return export_polyline(export, best);
}

static bool write_css(struct export *export)
{
	if (!export->call || export->call->entry.dialect != &css_dialect)
		return export_by_stops(export, write_shortest);
	text_add(&export->line, export->text + strlen("css:"));
	return true;
}

const struct target css_target = { "css", write_css };
