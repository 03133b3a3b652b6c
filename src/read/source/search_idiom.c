/* Acts on a match of an engine's idiom: notes its times, and finds its easing. */
#include "read/source/search.h"

void search_note_match(struct search *search, const struct match *match)
{
	double number;

	for (int i = HOLE_DURATION; i <= HOLE_DELAY; i++) {
		struct hole hole = match->holes[i];

		if (hole.part)
			tokens_read(search->notes, hole.part, hole.length, SYNTAX_CODE,
				    &hole.tokens);
		if (!tokens_are_empty(hole.tokens))
			search_apply_time(search, i == HOLE_DELAY ? "delay" : "duration",
					  hole.tokens, match->dialect);
	}
	if (token_quantity(tokens_only(match->holes[HOLE_TARGET].tokens), "", &number))
		time_note(&search->target, (struct stated_time){ 1, false, number });
	if (match->idiom->unapplied)
		search_note_unapplied(search, match->idiom->unapplied, (struct tokens){ 0 });
	if (match->idiom->warning)
		warning_add(search->notes, "%s",
			    FILL_TEMPLATE(search->arena, match->idiom->warning,
					  error_quote(search->notes,
						      hole_text(search->arena,
								match->holes[HOLE_WHOLE]))));
}

static struct place within(struct place place, const struct match *match,
			   enum expectation expectation)
{
	place.engine = match->dialect == &builtin_dialect ? place.engine : match->dialect;
	return expecting(place, expectation);
}

/* An idiom that is refused has no template, so its finding is the code that matched. */
static void add_match(struct search *search, const char *template, const struct match *match,
		      struct place place)
{
	search_add(search, template ? template : "$0", match->holes[HOLE_WHOLE].tokens,
		   within(place, match, IS_EASING))
		->match = *match;
}

void search_match(struct search *search, const struct match *match, struct place place)
{
	const struct idiom *idiom = match->idiom;
	struct tokens inner = match->holes[HOLE_EASING].tokens;
	size_t count = search->findings.count;

	search_note_match(search, match);
	if (!idiom->result && !idiom->refusal) {
		struct place inside = within(place, match, MAY_HOLD_EASING);

		/* The other names in a list of CSS classes only say how the element looks. */
		inside.is_in_harmless_call = idiom->kind == IDIOM_KEYED;
		search->keys = idiom->keys;
		if (idiom->fallback || !tokens_find(inner, "type") ||
		    !search_spring(search, inner, inside))
			search_list(search, inner, inside);
		search->keys = NULL;
		if (search->findings.count == count && idiom->fallback)
			add_match(search, tokens_find(inner, "...") ? "$1" : idiom->fallback, match,
				  place);
	} else if (idiom->result && strcmp(idiom->result, "$1") == 0 &&
		   !match->holes[HOLE_EASING].part) {
		search_value(search, item_split(inner).value, within(place, match, IS_EASING));
	} else if (idiom->refusal || *idiom->result) {
		add_match(search, idiom->result, match, place);
	}
}

void search_scattered(struct search *search, struct tokens tokens, size_t first, struct place place)
{
	struct match match;

	if (!idiom_find(search, place.engine, IDIOM_SCATTERED, tokens, &match))
		return;
	FOR_EACH(const struct tokens, part, match.parts) {
		size_t kept = 0;

		for (size_t i = search->findings.count; i-- > first;)
			if (tokens_overlap(search->findings.items[i].match.holes[HOLE_WHOLE].tokens,
					   *part))
				search_remove(search, i);
		FOR_EACH(const struct unapplied, unapplied, search->unapplied)
			if (!tokens_overlap(unapplied->place, *part))
				search->unapplied.items[kept++] = *unapplied;
		search->unapplied.count = kept;
	}
	search_note_match(search, &match);
	add_match(search, match.idiom->result, &match, place);
	if (!match.other_holes)
		return;
	for (int i = 0; i < HOLE_COUNT; i++)
		if (!hole_is_empty(match.other_holes[i]))
			match.holes[i] = match.other_holes[i];
	search_note_match(search, &match);
	add_match(search, match.idiom->result, &match, place);
}
