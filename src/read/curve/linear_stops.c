/* Reads the stops of CSS's linear(). A stop's time is NAN until it is placed. */
#include "base/number.h"
#include "curve/polyline.h"
#include "read/curve/rules.h"

struct stop {
	double value;
	double percentages[2];
	int percentage_count;
};

/* stop = number [percentage [percentage]] | percentage [percentage] number */
static bool parse_stop(struct cursor *cursor, struct stop *stop)
{
	int before_value = 0;

	*stop = (struct stop){ .value = NAN };
	while (token_has_kind(cursor_peek(cursor), TOKEN_NUMBER) || cursor_sees_calc(cursor)) {
		const char *start = cursor_spot(cursor);
		struct quantity quantity;

		if (!parse_quantity(cursor, &quantity))
			return false;
		if (*quantity.unit) {
			if (stop->percentage_count == 2 || before_value)
				return cursor_error(cursor, start,
						    "a stop has at most two percentages, both on "
						    "one side of its number");
			stop->percentages[stop->percentage_count++] = quantity.number;
		} else if (isnan(stop->value)) {
			stop->value = quantity.number;
			before_value = stop->percentage_count;
		} else {
			cursor_error(cursor, start, "a stop has one number");
			return error_hint(cursor->context,
					  "put a ',' between stops, and a '%%' after a position");
		}
	}
	return !isnan(stop->value) || cursor_expected(cursor, "the number of a stop");
}

static void add_stop(struct text *text, struct points *points, const struct stop *stop)
{
	char digits[NUMBER_SIZE];

	text_add(text, points->count ? ", " : "");
	text_add(text, number_shortest(digits, stop->value));
	if (!stop->percentage_count)
		ARENA_APPEND(text->arena, points, ((struct point){ NAN, stop->value }));
	for (int i = 0; i < stop->percentage_count; i++) {
		text_add(text, " ");
		text_add(text, number_shortest(digits, stop->percentages[i]));
		text_add(text, "%");
		ARENA_APPEND(text->arena, points,
			     ((struct point){ stop->percentages[i] / 100, stop->value }));
	}
}

/*
 * The ends default to 0 and 1; each time is raised to the largest so far; the rest are spaced
 * evenly.
 */
static void place_stops(struct point *points, size_t count)
{
	size_t placed = 0;

	if (isnan(points[0].t))
		points[0].t = 0;
	if (isnan(points[count - 1].t))
		points[count - 1].t = 1;
	for (size_t i = 1; i < count; i++) {
		if (isnan(points[i].t))
			continue;
		points[i].t = fmax(points[i].t, points[placed].t);
		for (size_t j = placed + 1; j < i; j++)
			points[j].t = value_between(points[placed].t, points[i].t,
						    (double)(j - placed) / (double)(i - placed));
		placed = i;
	}
}

/* stops = stop "," stop {"," stop} */
bool parse_stops(struct parser *parser, struct call *call)
{
	struct cursor *cursor = &parser->cursor;
	const char *first = cursor_spot(cursor);
	struct text text = text_new(cursor->context->arena);
	struct points stops = { 0 };
	size_t count = 0;

	do {
		const char *start = cursor_spot(cursor);
		struct stop stop;

		if (!parse_stop(cursor, &stop) || !parser_store(parser, start, 1))
			return false;
		add_stop(&text, &stops, &stop);
		count++;
	} while (cursor_accept(cursor, ','));
	if (count < 2)
		return cursor_error(cursor, first, "linear() needs at least two stops");
	place_stops(stops.items, stops.count);
	call->body = curve_polyline(text.arena, stops);
	call->body_text = text.bytes;
	return true;
}
