/* What the search does where an idiom of an engine has matched. */
#include "read/source/search.h"

void search_note_match(struct search *search, const struct match *match)
{
	struct stated_time *stated[] = { &search->duration, &search->delay, &search->target };

	for (int i = HOLE_DURATION; i < HOLE_COUNT; i++) {
		struct hole hole = match->holes[i];
		struct stated_time *time = stated[i - HOLE_DURATION];
		double number;

		if (hole.part)
			hole.tokens = tokens_in_string(
				search->arena,
				&(struct token){ hole.part - 1, (uint32_t)hole.length + 2 });
		if (i == HOLE_TARGET && token_quantity(tokens_only(hole.tokens), "", &number))
			*time = (struct stated_time){ true,
						      time->is_stated && time->number != number,
						      number };
		else if (i != HOLE_TARGET && !tokens_are_empty(hole.tokens))
			time_note(search->arena, time, hole.tokens,
				  match->dialect->times_per_second, search->names);
	}
}

static struct place within(struct place place, const struct match *match,
			   enum expectation expectation)
{
	place.engine = match->dialect == &builtin_dialect ? place.engine : match->dialect;
	return expecting(place, expectation);
}

static void add_match(struct search *search, const char *template, const struct match *match,
		      struct place place)
{
	struct finding *finding = search_add(search, template, match->holes[HOLE_WHOLE].tokens,
					     within(place, match, IS_EASING));

	finding->match = *match;
	finding->cause = match->holes[HOLE_WHOLE].tokens;
}

void search_match(struct search *search, const struct match *match, struct place place)
{
	const struct idiom *idiom = match->idiom;
	struct tokens inner = match->holes[HOLE_EASING].tokens;
	size_t count = search->findings.count;

	search_note_match(search, match);
	if (!idiom->result && !idiom->refusal) {
		struct place inside = within(place, match, MAY_HOLD_EASING);

		if (idiom->fallback || !tokens_find(inner, "type") ||
		    !search_spring(search, inner, inside))
			search_list(search, inner, inside);
		if (search->findings.count == count && idiom->fallback)
			add_match(search, tokens_find(inner, "...") ? "$1" : idiom->fallback, match,
				  place);
	} else if (idiom->result && strcmp(idiom->result, "$1") == 0 &&
		   !match->holes[HOLE_EASING].part) {
		search_value(search, item_split(inner).value, within(place, match, IS_EASING));
		for (size_t i = count; idiom->warning && i < search->findings.count; i++) {
			search->findings.items[i].match.idiom = idiom;
			search->findings.items[i].cause = match->holes[HOLE_WHOLE].tokens;
		}
	} else if (idiom->refusal || *idiom->result) {
		add_match(search, idiom->result, match, place);
	}
}

static bool overlaps(struct tokens a, struct tokens b)
{
	return !tokens_are_empty(a) && a.at->start < tokens_end(b) && b.at->start < tokens_end(a);
}

void search_scattered(struct search *search, struct tokens tokens, size_t first, struct place place)
{
	struct scattering found;

	if (!idiom_find_scattered(search->arena,
				  (struct engines){ place.engine, search->preferred }, tokens,
				  &found))
		return;
	FOR_EACH(const struct tokens, part, found.places)
		for (size_t i = search->findings.count; i-- > first;)
			if (overlaps(search->findings.items[i].match.holes[HOLE_WHOLE].tokens,
				     *part))
				search_remove(search, i);
	search_note_match(search, &found.first);
	add_match(search, found.first.idiom->result, &found.first, place);
	if (found.differs) {
		search_note_match(search, &found.other);
		add_match(search, found.first.idiom->result, &found.other, place);
	}
}
