/* A HeroEngine timeline, with the six letters only. */
#include "dialect/call.h"
#include "export/export.h"

enum { LETTER_COUNT = 6, LOOKAHEAD = 48, LOOKS_PER_LINE = 8, MANY_STOPS = 10000 };

/*
 * Whether a letter's curve from one stop to another stays near the guide. `guide` is at or before
 * the first.
 */
static bool keeps_near(const struct draft *draft, const struct point *guide,
		       const struct curve *curve, struct point a, struct point b)
{
	for (; guide + 1 < draft->guide.items + draft->guide.count && guide->t < b.t; guide++) {
		double from = fmax(guide->t, a.t), to = fmin(guide[1].t, b.t);
		int looks = LOOKS_PER_LINE + (int)(256 * (to - from) / (b.t - a.t));

		for (int i = 0; from < to && i <= looks; i++) {
			double t = value_between(from, to, (double)i / looks);
			double wanted = value_between(guide->y, guide[1].y,
						      (t - guide->t) / (guide[1].t - guide->t));
			struct piece piece;

			curve_find(curve, (struct probe){ 0, 0, SIDE_AFTER }, &piece);
			if (fabs(value_between(a.y, b.y,
					       piece_value(&piece, (t - a.t) / (b.t - a.t))) -
				 wanted) > draft->error)
				return false;
		}
	}
	return true;
}

/*
 * Gives the key at a stop the letter that reaches farthest, and returns the stop that it reaches.
 */
static size_t reach_farthest(const struct draft *draft, const struct point *guide,
			     const struct key *letters, size_t from, struct key *key)
{
	const struct point *stops = draft->stops.items;
	size_t last = draft->stops.count - 1, ahead = last < MANY_STOPS ? LOOKAHEAD : 1;

	for (size_t to = last; to > from + 1; to = to > from + ahead ? from + ahead : to - 1) {
		for (int i = 0; i < LETTER_COUNT && stops[to].t > stops[from].t &&
				(from == 0 || to <= from + ahead);
		     i++) {
			if (keeps_near(draft, guide, letters[i].curve, stops[from], stops[to])) {
				key->curve = letters[i].curve;
				key->how = letters[i].how;
				return to;
			}
		}
	}
	return from + 1;
}

static struct track write_keys(struct export *export, struct keys keys)
{
	struct text *line = &export->line;

	FOR_EACH(const struct key, key, keys) {
		text_add(line, "[");
		export_add_number(line, key->time);
		text_add(line, ":");
		export_add_number(line, *key->value);
		text_print(line, ":%s]", key->how);
	}
	text_print(line, "%c;", loop_letters[export->track->loop]);
	export_add_number(line, export->track->length);
	return (struct track){ .keys = keys, .type = { VALUE_NUMBER, 1 }, .length = 1 };
}

/* The stops joined by L are the fallback; another letter may do the work of several. */
static struct track write_draft(struct export *export, const struct draft *draft)
{
	struct arena *arena = export->context->arena;
	const struct point *guide = draft->guide.items;
	struct key letters[LETTER_COUNT] = { { 0 } };
	struct keys keys = { 0 };

	for (struct entry entry = { &hero_dialect }; entry_next(&entry);)
		letters[entry.number] = (struct key){ .curve = call_build_default(arena, &entry),
						      .how = entry.family->aliases };
	for (size_t i = 0; i < draft->stops.count;) {
		const struct point *stop = &draft->stops.items[i];
		struct key key = { stop->t, &stop->y, letters->curve, letters->how };

		while (guide[1].t < stop->t)
			guide++;
		i = reach_farthest(draft, guide, letters, i, &key);
		ARENA_APPEND(arena, &keys, key);
	}
	return write_keys(export, keys);
}

static bool write_timeline(struct export *export)
{
	struct keys own = export->track->keys;
	bool has_only_letters = own.count > 0;

	for (size_t i = 0; i < own.count; i++)
		has_only_letters = has_only_letters && !own.items[i].how[1];
	if (!has_only_letters)
		return export_by_stops(export, write_draft);

	struct keys keys = { ARENA_NEW(export->context->arena, struct key, own.count), own.count };
	double *values = ARENA_NEW(export->context->arena, double, own.count);

	for (size_t i = 0; i < own.count; i++) {
		values[i] = value_between(export->from, export->to, *own.items[i].value);
		if (!isfinite(values[i]))
			return error_usage(
				export->context,
				"with --from and --to, the value of key %zu is not finite", i + 1);
		keys.items[i] = own.items[i];
		keys.items[i].value = &values[i];
	}
	write_keys(export, keys);
	return true;
}

const struct target timeline_target = { "timeline", write_timeline, .keeps_time = true };
