/* Writes a HeroEngine timeline, in which each interpolation is one of the engine's six letters. */
#include "dialect/call.h"
#include "track/keyframes.h"
#include "write/stops.h"

enum {
	LETTER_COUNT = 6,
	LOOKAHEAD = 48,
	LOOKS_PER_LINE = 8,
	LOOKS_PER_KEY = 256,
	MANY_STOPS = 10000
};

/* Whether a letter's curve from stop a to b stays near the guide, which begins at or before a. */
static bool keeps_near(const struct draft *draft, const struct point *guide,
		       const struct interpolation *letter, struct point a, struct point b)
{
	const struct point *last = draft->task.guide.items + draft->task.guide.count - 1;
	struct piece piece;

	curve_find(letter->ease, (struct probe){ 0, 0, SIDE_AFTER }, &piece);
	for (; guide < last && guide->t < b.t; guide++) {
		double from = fmax(guide->t, a.t), to = fmin(guide[1].t, b.t);
		int looks = LOOKS_PER_LINE + (int)(LOOKS_PER_KEY * (to - from) / (b.t - a.t));

		for (int i = 0; from < to && i <= looks; i++) {
			double t = value_between(from, to, (double)i / looks);
			double along = (t - guide->t) / (guide[1].t - guide->t);
			double wanted = value_between(guide->y, guide[1].y, along);
			double got = value_between(a.y, b.y,
						   piece_value(&piece, (t - a.t) / (b.t - a.t)));

			if (fabs(got - wanted) > draft->task.error)
				return false;
		}
	}
	return true;
}

/* Returns the first letter that joins two stops within the bound, or NULL. */
static const struct interpolation *find_letter(const struct draft *draft, const struct point *guide,
					       const struct interpolation *letters, struct point a,
					       struct point b)
{
	for (int i = 0; i < LETTER_COUNT && b.t > a.t; i++)
		if (keeps_near(draft, guide, &letters[i], a, b))
			return &letters[i];
	return NULL;
}

/*
 * Gives the key at a stop the letter that reaches farthest, and returns the stop that it reaches.
 * It tries the next LOOKAHEAD stops. From the first stop it also tries the last.
 */
static size_t reach_farthest(const struct draft *draft, const struct point *guide,
			     const struct interpolation *letters, size_t from, struct keyframe *key)
{
	const struct point *stops = draft->stops.items;
	size_t last = draft->stops.count - 1;
	size_t horizon = from + (last < MANY_STOPS ? LOOKAHEAD : 1);
	size_t farthest = from == 0 || last < horizon ? last : horizon;

	/* A held value keeps its own two stops. */
	for (size_t i = from; i < farthest; i++)
		if (simplification_holds(&draft->task, &stops[i]))
			farthest = i;
	for (size_t to = farthest; to > from + 1; to = to > horizon ? horizon : to - 1) {
		const struct interpolation *letter =
			find_letter(draft, guide, letters, stops[from], stops[to]);

		if (letter) {
			key->interpolation = letter;
			return to;
		}
	}
	return from + 1;
}

static void write_key(struct text *line, double progress, double value, const char *letter)
{
	text_add(line, "[");
	text_add_exact(line, progress);
	text_add(line, ":");
	text_add_exact(line, value);
	text_print(line, ":%s]", letter);
}

static void write_ending(struct text *line, const struct track *track)
{
	struct keyframes ending = { .length = track->length };

	keyframes_take_clock(&ending, track);
	keyframes_add_ending(line, &ending);
}

/* Joins the stops by L, except where one letter can replace several lines. */
static struct track write_draft(struct approximation *approximation, const struct draft *draft)
{
	struct arena *arena = approximation->line.arena;
	const struct point *guide = draft->task.guide.items;
	struct interpolation *letters = ARENA_NEW(arena, struct interpolation, LETTER_COUNT);
	struct keyframes keys = { .type = { VALUE_NUMBER, 1 }, .length = 1 };

	approximation->stops = (struct points){ 0 };
	for (struct entry entry = { &hero_dialect }; entry_next(&entry);)
		letters[entry.number] = (struct interpolation){
			entry.family->aliases,
			.ease_kind = (enum ease_kind)(EASE_LINEAR + entry.number),
			.ease = call_build_default(arena, &entry)
		};
	for (size_t i = 0; i < draft->stops.count;) {
		const struct point *stop = &draft->stops.items[i];
		struct keyframe key = { stop->t, &stop->y, letters };

		while (guide[1].t < stop->t)
			guide++;
		i = reach_farthest(draft, guide, letters, i, &key);
		ARENA_APPEND(arena, &keys, key);
		ARENA_APPEND(arena, &approximation->stops, *stop);
		write_key(&approximation->line, stop->t, stop->y, key.interpolation->text);
	}
	write_ending(&approximation->line, approximation->export->track);
	return track_from_keyframes(arena, &keys);
}

static bool has_only_letters(const struct track *track)
{
	if (!track->keyframes)
		return false;
	FOR_EACH(const struct keyframe, key, *track->keyframes)
		if (key->interpolation->ease_kind < EASE_LINEAR)
			return false;
	return true;
}

/*
 * Writes the timeline with fewer keys than it has. Returns false if the bound does not allow that.
 */
static bool write_fewer_keys(struct export *export)
{
	struct approximation fewer = approximation_new(export, 0);

	if (!export->bound || !approximate_by_stops(&fewer, write_draft) ||
	    gap_exceeds(&fewer.gap, fewer.bound) ||
	    fewer.stops.count >= export->track->channels->count)
		return false;
	text_add(&export->text, fewer.line.bytes);
	export_include_gap(export, fewer.gap, fewer.bound);
	return true;
}

static bool write_timeline(struct export *export)
{
	const struct track *track = export->track;
	struct value_source source = export_source(export, 0);

	if (!has_only_letters(track))
		return export_by_stops(export, write_draft);
	if ((export->has_bound || track_is_still(track)) && write_fewer_keys(export))
		return true;
	for (size_t i = 0; i < track->channels->count; i++) {
		struct key key = channel_key(track->channels, i);
		double value = value_between(source.from, source.to, key.value);

		if (!isfinite(value))
			return error_usage(
				export->context,
				"with --from and --to, the value of key %zu is not finite", i + 1);
		write_key(&export->text, key.time / track->span, value,
			  track->keyframes->items[i].interpolation->text);
	}
	write_ending(&export->text, track);
	return true;
}

static bool write_timelines(struct exports *exports)
{
	return exports_write_sheet(exports, write_timeline);
}

const struct target timeline_target = {
	"timeline", write_timelines, HOLDS_CLOCK | HOLDS_ENDS | HOLDS_SEVERAL | HOLDS_DURATIONS
};
