/*
 * An expression in t for ffmpeg. It stores the progress in variable 0, and picks a straight line
 * by a balanced tree of ifs, since ffmpeg refuses an expression that is a hundred levels deep.
 */
#include "export/stops.h"

/*
 * Keeps a frame that falls on a jump, or on the end of a cycle, from being rounded to the wrong
 * side.
 */
#define NUDGE "0.000000000001"

static void add_progress(struct text *line, const struct track *track)
{
	struct text passes = text_new(line->arena);

	text_add(&passes, track->delay > 0 ? "max(t-" : "t");
	if (track->delay > 0) {
		export_add_number(&passes, track->delay);
		text_add(&passes, track->length > 0 ? ",0)" : ",-1)");
	}
	if (track->length > 0 && track->length != 1) {
		text_add(&passes, "/");
		export_add_number(&passes, track->length);
	}
	if (track->length == 0)
		text_print(line, "gte(%s,0)", passes.bytes);
	else if (track->loop == LOOP_ONCE)
		text_print(line, "clip(%s,0,1)", passes.bytes);
	else if (track->loop == LOOP_REPEAT)
		text_print(line, "max(%s-floor(%s+" NUDGE "),0)", passes.bytes, passes.bytes);
	else
		text_print(line, "1-abs(1-mod(%s,2))", passes.bytes);
}

static void add_line(struct text *line, const struct point *stop)
{
	if (stop[0].y == stop[1].y || stop[1].t - stop[0].t < TIME_SLACK) {
		export_add_number(line, stop->y);
		return;
	}
	text_add(line, "lerp(");
	export_add_number(line, stop[0].y);
	text_add(line, ",");
	export_add_number(line, stop[1].y);
	text_add(line, stop->t > 0 ? ",(ld(0)-" : ",ld(0)");
	if (stop->t > 0) {
		text_add_number(line, stop->t, TIME_PLACES);
		text_add(line, ")");
	}
	text_add(line, "/");
	text_add_number(line, stop[1].t - stop[0].t, TIME_PLACES);
	text_add(line, ")");
}

/* Each of `starts` is the stop at which a line begins. */
static void add_tree(struct text *line, const struct point *const *starts, size_t count)
{
	if (count == 1) {
		add_line(line, *starts);
		return;
	}

	const struct point *middle = starts[count / 2];
	bool leaves_start = middle->t < TIME_SLACK, jumps = middle[-1].t == middle->t;

	text_add(line, "if(lt(ld(0),");
	text_add_number(line, leaves_start ? TIME_SLACK : middle->t - (jumps ? TIME_SLACK : 0),
			TIME_PLACES);
	text_add(line, "),");
	add_tree(line, starts, count / 2);
	text_add(line, ",");
	add_tree(line, starts + count / 2, count - count / 2);
	text_add(line, ")");
}

static struct track write_expression(struct approximation *approximation, const struct draft *draft)
{
	const struct export *export = approximation->export;
	struct text *line = &approximation->line;
	const struct point *stops = draft->stops.items, *last = stops + draft->stops.count - 1;
	const struct point **starts =
		ARENA_NEW(line->arena, const struct point *, draft->stops.count);
	size_t count = 0;

	for (const struct point *stop = stops; stop < last; stop++)
		if (stop[1].t > stop->t)
			starts[count++] = stop;
	text_add(line, export->mapping.round ? "round(if(lt(st(0," : "if(lt(st(0,");
	add_progress(line, export->track);
	text_add(line, ")+" NUDGE ",1),");
	add_tree(line, starts, count);
	text_add(line, ",");
	export_add_number(line, last->y);
	text_add(line, export->mapping.round ? "))" : ")");
	return track_from_stops(line->arena, draft->stops);
}

static bool write_ffmpeg(struct export *export)
{
	return export_by_stops(export, write_expression);
}

const struct target ffmpeg_target = { "ffmpeg", write_ffmpeg,
				      HOLDS_TIME | HOLDS_DELAY | HOLDS_ENDS | HOLDS_ROUNDING };
