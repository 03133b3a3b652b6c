/* SVG path data, as far as it can be a curve. */
#include <string.h>

#include "base/number.h"
#include "curve/path.h"
#include "read/curve/parser.h"

/* Relative steps that should add up to 1 may miss it by rounding. */
#define ROUNDING 1e-12

struct pen {
	struct scanner *scanner;
	struct path path;
	struct point at;
	struct point control; /* the last handle, which S or T mirrors */
	int last_command;
	bool is_relative;
};

static bool parse_coordinate(struct pen *pen, double origin, double *coordinate)
{
	const char *end = number_scan(pen->scanner->at, coordinate);

	if (!end)
		return scanner_expected(pen->scanner, "a finite number");
	scanner_advance(pen->scanner, end);

	struct scanner ahead = *pen->scanner;

	if (scanner_accept(&ahead, ',') &&
	    (scanner_sees_number(&ahead) || text_is_letter(*ahead.at)))
		*pen->scanner = ahead;
	*coordinate += pen->is_relative ? origin : 0;
	return true;
}

static bool parse_point(struct pen *pen, struct point *point)
{
	return parse_coordinate(pen, pen->at.t, &point->t) &&
	       parse_coordinate(pen, pen->at.y, &point->y);
}

static struct point between(struct point a, struct point b, double share)
{
	return (struct point){ value_between(a.t, b.t, share), value_between(a.y, b.y, share) };
}

/* S mirrors a cubic's last handle, and T a quadratic's. After anything else they have none. */
static struct point mirrored_control(const struct pen *pen, int command)
{
	bool follows_its_kind =
		pen->last_command && strchr(command == 's' ? "cs" : "qt", pen->last_command);

	return follows_its_kind ? between(pen->control, pen->at, 2) : pen->at;
}

static bool parse_stroke(struct pen *pen, int command, struct stroke *stroke)
{
	struct point control = mirrored_control(pen, command);

	*stroke = (struct stroke){ .handles = { control },
				   .end = pen->at,
				   .is_line = strchr("lhv", command) };
	if (command == 'h')
		return parse_coordinate(pen, pen->at.t, &stroke->end.t);
	if (command == 'v')
		return parse_coordinate(pen, pen->at.y, &stroke->end.y);
	if (command == 'c' && !parse_point(pen, &stroke->handles[0]))
		return false;
	if (strchr("csq", command) && !parse_point(pen, &control))
		return false;
	if (!parse_point(pen, &stroke->end))
		return false;
	stroke->handles[1] = pen->control = control;
	if (command == 'q' || command == 't') {
		stroke->handles[0] = between(pen->at, control, 2. / 3);
		stroke->handles[1] = between(stroke->end, control, 2. / 3);
	}
	return true;
}

static bool add_stroke(struct parser *parser, struct pen *pen, int command)
{
	struct scanner *scanner = pen->scanner;
	const char *start = scanner->at;
	struct stroke stroke;

	if (!parser_store(parser, start, 1) || !parse_stroke(pen, command, &stroke))
		return false;
	if (fabs(stroke.end.t - 1) < ROUNDING)
		stroke.end.t = 1;
	if (!stroke_advances(pen->at, &stroke) || stroke.end.t < pen->at.t)
		return scanner_error(scanner, start,
				     "x falls here, so the path has more than one value at a time");
	pen->last_command = command;
	pen->at = stroke.end;
	ARENA_APPEND(scanner->context->arena, &pen->path, stroke);
	return true;
}

/* A letter may be left out if it repeats; after M, it is L. */
static bool parse_strokes(struct parser *parser, struct pen *pen)
{
	struct scanner *scanner = pen->scanner;
	int command = 'l';

	for (;;) {
		if (text_is_letter(*scanner->at)) {
			const char *letter = scanner->at;

			command = text_lower(*letter);
			pen->is_relative = command == *letter;
			scanner_advance(scanner, letter + 1);
			if (!strchr("lhvcsqt", command))
				return scanner_error(
					scanner, letter,
					"after its one M, a path has only L, H, V, C, S, Q and T");
		} else if (!scanner_sees_number(scanner)) {
			return true;
		}
		if (!add_stroke(parser, pen, command))
			return false;
	}
}

static void scale_point(struct point *point, struct point origin, struct point size)
{
	*point = (struct point){ (point->t - origin.t) / size.t, (origin.y - point->y) / size.y };
}

/* GSAP's rule for a path in pixels, whose y runs down. The lower of its ends is at 0. */
static void scale_from_pixels(struct pen *pen)
{
	struct point first = pen->path.start, origin = { first.t, fmax(first.y, pen->at.y) };
	struct point size = { pen->at.t - first.t, origin.y - pen->at.y };

	if (fabs(first.y - pen->at.y) < 0.01 * size.t) {
		size.y = origin.y - first.y;
		FOR_EACH(const struct stroke, stroke, pen->path)
			size.y = fmax(size.y, origin.y - stroke->end.y);
	}
	size.y = size.y != 0 ? size.y : size.t;
	FOR_EACH(struct stroke, stroke, pen->path) {
		scale_point(&stroke->handles[0], origin, size);
		scale_point(&stroke->handles[1], origin, size);
		scale_point(&stroke->end, origin, size);
	}
	scale_point(&pen->path.start, origin, size);
	scale_point(&pen->at, origin, size);
}

bool parser_sees_path(const struct parser *parser)
{
	struct scanner ahead = parser->scanner;

	return (scanner_accept(&ahead, 'M') || scanner_accept(&ahead, 'm')) &&
	       scanner_sees_number(&ahead);
}

/* path = [quote] "M" point {[letter] numbers} [quote] */
bool parse_path(struct parser *parser, struct call *call)
{
	struct scanner *scanner = &parser->scanner;

	if (call->entry.family->body == BODY_UNIT_PATH &&
	    scanner_accept_text(scanner, "pathData") && !scanner_accept(scanner, ':') &&
	    !scanner_expect(scanner, '=', "'='"))
		return false;
	char quote = (char)(*scanner->at == '"' || *scanner->at == '\'' ? *scanner->at : 0);
	struct pen pen = { scanner };

	if (quote)
		scanner_accept(scanner, quote);

	const char *start = scanner->at;

	if (!parser_sees_path(parser))
		return scanner_expected(scanner, "path data that begins with M and a point");
	pen.is_relative = *start == 'm';
	scanner_advance(scanner, start + 1);
	if (!parse_point(&pen, &pen.path.start))
		return false;
	pen.at = pen.path.start;
	if (!parse_strokes(parser, &pen))
		return false;
	if (call->entry.family->body == BODY_DRAWN_PATH && pen.at.t > pen.path.start.t &&
	    (pen.path.start.t != 0 || pen.at.t != 1))
		scale_from_pixels(&pen);
	if (pen.path.start.t != 0 || pen.at.t != 1)
		return scanner_error(
			scanner, start,
			"a path must run from x = 0 to x = 1, but this one runs from %.9g to %.9g",
			pen.path.start.t, pen.at.t);
	if (call->entry.family->body == BODY_UNIT_PATH && (pen.path.start.y != 0 || pen.at.y != 1))
		return scanner_error(scanner, start, "this path must run from (0, 0) to (1, 1)");
	call->body = curve_from_path(scanner->context->arena, pen.path);
	call->body_text = scanner_taken_since(scanner, start);
	return !quote || scanner_expect(scanner, quote, "the closing quote");
}
