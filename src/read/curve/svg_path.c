/* Reads SVG path data as a curve, with x as its progress and y as its value. */
#include "base/number.h"
#include "curve/path.h"
#include "read/curve/rules.h"

/* Relative steps that should add up to 1 may miss it by rounding. */
#define ROUNDING 1e-12

struct pen {
	struct cursor *cursor;
	struct path path;
	struct point at;
	struct point control; /* the last handle, which S or T mirrors */
	int last_command;
	bool is_relative;
};

static bool parse_coordinate(struct pen *pen, double origin, double *coordinate)
{
	if (!cursor_number(pen->cursor, "a finite number", coordinate))
		return false;

	struct cursor ahead = *pen->cursor;

	if (cursor_accept(&ahead, ',') && cursor_peek(&ahead) &&
	    ahead.rest.at->kind <= TOKEN_NUMBER)
		*pen->cursor = ahead;
	*coordinate += pen->is_relative ? origin : 0;
	return true;
}

static bool parse_point(struct pen *pen, struct point *point)
{
	return parse_coordinate(pen, pen->at.t, &point->t) &&
	       parse_coordinate(pen, pen->at.y, &point->y);
}

static struct point between(struct point a, struct point b, double part)
{
	return (struct point){ value_between(a.t, b.t, part), value_between(a.y, b.y, part) };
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
	struct cursor *cursor = pen->cursor;
	const char *start = cursor_spot(cursor);
	struct stroke stroke;

	if (!parser_store(parser, start, 1) || !parse_stroke(pen, command, &stroke))
		return false;
	if (fabs(stroke.end.t - 1) < ROUNDING)
		stroke.end.t = 1;
	if (!stroke_advances(pen->at, &stroke) || stroke.end.t < pen->at.t)
		return cursor_error(
			cursor, start,
			"x goes backwards here, so the path would have two values at one time");
	pen->last_command = command;
	pen->at = stroke.end;
	ARENA_APPEND(cursor->context->arena, &pen->path, stroke);
	return true;
}

/* A letter may be left out if it repeats; after M, it is L. */
static bool parse_strokes(struct parser *parser, struct pen *pen)
{
	struct cursor *cursor = pen->cursor;
	int command = 'l';

	for (;;) {
		if (token_has_kind(cursor_peek(cursor), TOKEN_WORD)) {
			const char *letter = cursor_take(cursor)->start;

			command = text_lower(*letter);
			pen->is_relative = command == *letter;
			if (!strchr("lhvcsqt", command))
				return cursor_error(
					cursor, letter,
					"after its one M, a path has only L, H, V, C, S, Q and T");
		} else if (!token_has_kind(cursor_peek(cursor), TOKEN_NUMBER)) {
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

/* Applies GSAP's rule for a path in pixels, whose y runs down. The lower of its ends is at 0. */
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

bool cursor_sees_path(const struct cursor *cursor)
{
	struct cursor ahead = *cursor;
	const struct token *first = cursor_take(&ahead);

	if (!token_has_kind(first, TOKEN_WORD) || text_lower(*first->start) != 'm')
		return false;
	if (first->length > 1)
		return text_is_digit(first->start[1 + (first->start[1] == '-')]);
	return token_has_kind(cursor_peek(&ahead), TOKEN_NUMBER) ||
	       (cursor_accept(&ahead, '-') && token_has_kind(cursor_peek(&ahead), TOKEN_NUMBER));
}

/* data = "M" point {[letter] numbers}, from tokens of SYNTAX_PATH */
static bool parse_data(struct parser *parser, struct cursor *cursor, struct call *call)
{
	const struct token *first = cursor_peek(cursor);
	const char *start = cursor_spot(cursor);
	struct pen pen = { cursor };

	if (!cursor_sees_path(cursor))
		return cursor_expected(cursor, "path data that begins with M and a point");
	pen.is_relative = *cursor_take(cursor)->start == 'm';
	if (!parse_point(&pen, &pen.path.start))
		return false;
	pen.at = pen.path.start;
	if (!parse_strokes(parser, &pen))
		return false;
	if (call->entry.family->body == BODY_DRAWN_PATH && pen.at.t > pen.path.start.t &&
	    (pen.path.start.t != 0 || pen.at.t != 1))
		scale_from_pixels(&pen);
	if (pen.path.start.t != 0 || pen.at.t != 1)
		return cursor_error(
			cursor, start,
			"a path must run from x = 0 to x = 1, but this one runs from %.9g to %.9g",
			pen.path.start.t, pen.at.t);
	if (call->entry.family->body == BODY_UNIT_PATH && (pen.path.start.y != 0 || pen.at.y != 1))
		return cursor_error(cursor, start, "this path must run from (0, 0) to (1, 1)");
	call->body = curve_from_path(cursor->context->arena, pen.path);
	call->body_text =
		tokens_text(cursor->context->arena, (struct tokens){ first, cursor->rest.at });
	return true;
}

/* path = ["pathData" (":" | "=")] (data | quote data quote) */
bool parse_path(struct parser *parser, struct call *call)
{
	struct cursor *cursor = &parser->cursor;

	if (call->entry.family->body == BODY_UNIT_PATH &&
	    token_is(cursor_peek(cursor), "pathData") && cursor_take(cursor) &&
	    !cursor_accept(cursor, ':') && !cursor_expect(cursor, '=', "'='"))
		return false;

	const struct token *first = cursor_peek(cursor);
	bool is_quoted = token_has_kind(first, TOKEN_STRING);
	struct cursor data = *cursor;

	if (!is_quoted && !cursor_sees_path(cursor))
		return parse_data(parser, cursor, call);

	struct lexer lexer = is_quoted ?
				     lexer_new(first->start + 1, first->length - 2, SYNTAX_PATH) :
				     lexer_over(cursor->rest, SYNTAX_PATH);

	if (is_quoted)
		data.after = lexer.end;
	else if (parser_has_more(parser))
		lexer.end += strlen(lexer.end);
	if (!lexer_finish(parser->context, &lexer, &data.rest) || !parse_data(parser, &data, call))
		return false;
	if (is_quoted)
		return cursor_take(cursor) && cursor_leave(&data, cursor, "the closing quote");
	do {
		if (!parser_read_on(parser))
			return false;
		cursor_skip_to(cursor, data.last_end);
	} while (parser_has_more(parser) && !cursor_peek(cursor));
	/* The data may stop within a token, as it does in M0,0L1,1_x. */
	return cursor->last_end == data.last_end || cursor_expected(&data, "a letter or a number");
}
