/* Searches the values, lists and objects of source code. */
#include "read/source/search.h"

#include "base/name.h"
#include "read/css/css.h"

static void search_whole(struct search *search, struct tokens tokens, struct place place);

struct finding *search_add(struct search *search, const char *template, struct tokens tokens,
			   struct place place)
{
	struct finding finding = { template, .match.holes[HOLE_WHOLE].tokens = tokens,
				   .engine = place.engine, .is_weak_match = place.is_weak_match,
				   .is_quoted = place.is_quoted };

	ARENA_APPEND(search->arena, &search->findings, finding);
	return &search->findings.items[search->findings.count - 1];
}

void search_remove(struct search *search, size_t index)
{
	struct finding *finding = &search->findings.items[index];

	memmove(finding, finding + 1, (--search->findings.count - index) * sizeof *finding);
}

static void note_seconds(struct stated_time *time, double seconds)
{
	if (!isnan(seconds))
		time_note(time, (struct stated_time){ 1, false, seconds, 1 });
}

/* CSS */

/* Adds the motions that the stylesheet reader has found, and says whether there were any. */
static bool search_motions(struct search *search, struct css_motions motions, struct place place)
{
	place = expecting(place, IS_EASING);
	FOR_EACH(const struct css_motion, motion, motions) {
		if (motion->is_foreign) {
			search_value(search, motion->easing, place);
		} else {
			struct tokens easing = motion->easing;
			bool is_written =
				tokens_cover(motion->place, easing.at->start, tokens_end(easing));
			struct finding *finding = search_add(
				search, "css:$1", is_written ? easing : motion->place, place);

			finding->match.holes[HOLE_EASING].tokens = easing;
			finding->is_default = !is_written && token_is(easing.at, "ease");
		}
		note_seconds(&search->duration, motion->timing.duration);
		note_seconds(&search->delay, motion->timing.delay);
		search->css_timing = &motion->timing;
	}
	return motions.count;
}

/* In JavaScript, transitionTimingFunction may hold a list: "ease, linear". */
static bool search_easings(struct search *search, struct tokens value, struct place place)
{
	struct tokens rest = value;
	struct css_motion first;

	if (place.role != KEY_EASING || !tokens_find(value, ",") ||
	    !css_read_easing(search->arena, tokens_take_until(&rest, ","), &first))
		return false;
	while (!tokens_are_empty(value))
		search_value(search, tokens_take_until(&value, ","), place);
	return true;
}

/* Searches "300ms CURVE", perhaps with a delay after it, as it is written in a sheet. */
static bool search_timed_curve(struct search *search, struct tokens value, struct place place)
{
	const struct token *last = NULL;
	double duration, delay;

	if (place.expectation == MAY_HOLD_EASING ||
	    !token_seconds(tokens_take(&value), &duration) || tokens_are_empty(value))
		return false;
	EACH_TOKEN(token, value)
		last = token;
	note_seconds(&search->duration, duration);
	if (last > value.at && token_seconds(last, &delay)) {
		note_seconds(&search->delay, delay);
		value.end = last;
	}

	size_t count = search->findings.count;

	search_whole(search, value, expecting(place, IS_EASING));
	if (search->findings.count > count)
		search->findings.items[count].is_as_typed = true;
	return true;
}

/* Expressions */

/* Strips what does not change a value, such as `return`, `as const` or the copy in [...soft]. */
static struct tokens unwrapped(struct tokens value)
{
	while (!tokens_only(value) && tokens_accept(&value, "new const return await"))
		continue;
	if (token_is_group(tokens_only(value), '[') && value.at->inner &&
	    token_is(value.at + 1, "...") && !tokens_find(token_inside(value.at), ","))
		return (struct tokens){ value.at + 2, value.end };
	EACH_TOKEN(token, value)
		if (token > value.at &&
		    (token_is(token, "as satisfies") ||
		     (token_is(token, "!") &&
		      !tokens_find((struct tokens){ token, value.end }, ".")) ||
		     (token_is(token, ", ;") && token + 1 == value.end) ||
		     (token_is(token, "/") && token + 2 == value.end && token_is(token + 1, ">"))))
			return unwrapped((struct tokens){ value.at, token });
	return value;
}

/* Searches both branches of c ? a : b, a ?? b, a || b, if (c) a else b, or a if c else b. */
static bool search_choice(struct search *search, struct tokens value, struct place place)
{
	const struct token *mark = tokens_find(value, "? ?? || else");

	if (!mark || mark == value.at)
		return false;

	struct tokens first = { value.at, mark }, second = { mark + 1, value.end };

	if (token_is(mark, "?")) {
		first = tokens_take_until(&second, ":");
	} else if (tokens_accept(&first, "if")) {
		tokens_take(&first);
	} else if (tokens_find(first, "if")) {
		first.end = tokens_find(first, "if");
	}
	search_value(search, first, place);
	search_value(search, second, place);
	search_note_unapplied(search, NULL, value);
	return true;
}

bool search_spring(struct search *search, struct tokens members, struct place place)
{
	bool says_spring = false, has_physics = false, has_easing = false;

	for (struct tokens rest = members; !tokens_are_empty(rest);) {
		struct item item = item_take(&rest);
		const char *key =
			tokens_only(item.key) ? token_text(search->arena, item.key.at) : "";

		if (strcmp(key, "type") == 0 &&
		    token_has_kind(tokens_first(item.value), TOKEN_STRING))
			says_spring =
				strcmp(token_text(search->arena, item.value.at), "spring") == 0;
		has_physics |= text_is_one_of(key, "stiffness damping tension bounciness");
		has_easing |= name_role(search->arena, key) == KEY_EASING;
	}
	if (!says_spring && (!has_physics || has_easing))
		return false;

	struct finding *finding = search_add(search, "spring($0)", members, place);

	finding->is_object = true;
	finding->says_spring = says_spring;
	return true;
}

/* Where a curve is expected, an object with no easing is a spring if any key suits a spring. */
static void assume_spring(struct search *search, struct tokens members, struct place place)
{
	for (struct tokens rest = members;
	     !tokens_are_empty(rest) && place.expectation != MAY_HOLD_EASING;) {
		if (name_has_word(
			    tokens_text(search->arena, item_take(&rest).key),
			    "mass friction response bounce duration velocity damping speed rest")) {
			search_add(search, "spring($0)", members, place)->is_object = true;
			return;
		}
	}
}

static void search_object(struct search *search, struct tokens members, struct place place)
{
	struct tokens rest = members;
	size_t count = search->findings.count;

	if (tokens_are_empty(item_take(&rest).key) && tokens_are_empty(rest)) {
		search_value(search, members, place);
	} else if (!search_spring(search, members, place)) {
		search_list(search, members, expecting(place, MAY_HOLD_EASING));
		if (search->findings.count == count)
			assume_spring(search, members, place);
	}
}

/* Each constant is searched only once, so that a chain of them takes linear time. */
struct visit {
	const struct tokens *constant;
	bool has_finding;
	struct finding first;
	struct visit *next;
};

/* A name that the file declares stands for its value, whatever the catalogue has. */
bool search_constant(struct search *search, struct tokens name, struct place place)
{
	const struct tokens *constant = constant_find(search->arena, search->constants, name);
	struct visit *visit = search->visits;
	size_t count = search->findings.count;

	if (!constant || (place.is_quoted && *name.at->start != '$'))
		return false;
	while (visit && visit->constant != constant)
		visit = visit->next;
	if (visit && visit->has_finding)
		ARENA_APPEND(search->arena, &search->findings, visit->first);
	if (visit)
		return visit->has_finding;
	place.is_quoted = false;
	search_whole(search, *constant, place);
	search->visits = visit =
		ARENA_KEEP(search->arena, struct visit,
			   { constant, search->findings.count > count, .next = search->visits });
	if (visit->has_finding)
		visit->first = search->findings.items[count];
	return true;
}

/* JavaScript, Kotlin and Dart put a value into a string with ${...}, and Swift with \(...). */
static bool is_template(const struct token *string)
{
	for (const char *c = string->start; c + 1 < string->start + string->length; c++)
		if (text_starts_with(c, "${") || text_starts_with(c, "\\("))
			return true;
	return false;
}

static void search_expression(struct search *search, struct tokens value, struct place place)
{
	const struct token *only = tokens_only(value);

	if (token_has_kind(only, TOKEN_STRING)) {
		place.is_weak_match |=
			place.expectation == MAY_HOLD_EASING && place.role != KEY_MOTION;
		place.is_quoted = !is_template(only);
		search_whole(search, tokens_in_string(search->arena, only), place);
		if (!place.is_quoted)
			search_note_unapplied(search, NULL, value);
	} else if (token_is_group(only, '{')) {
		search_object(search, token_inside(only), place);
	} else if (token_is_group(only, '(') && !tokens_find(token_inside(only), ",")) {
		search_value(search, token_inside(only), place);
	} else if (!search_motions(
			   search,
			   css_read_pasted_value(search->notes, value, place.role == KEY_MOTION),
			   place) &&
		   !search_easings(search, value, place) &&
		   !search_timed_curve(search, value, place) &&
		   !search_choice(search, value, place) && !search_constant(search, value, place)) {
		search_chain(search, value, place);
	}
}

/* Says whether a value is numbers, a timeline or path data, in which there is nothing to find. */
static bool is_literal(struct tokens value)
{
	const struct token *first = value.at;
	double seconds;

	if (token_is_group(first, '[') || token_is_group(first, '('))
		return first->inner && first[1].kind == TOKEN_NUMBER;
	return (first->kind == TOKEN_NUMBER && !token_seconds(first, &seconds)) ||
	       (text_lower(*first->start) == 'm' &&
		(text_is_digit(first->start[1]) || (first->length == 1 && !tokens_only(value))));
}

/* Only running the code would show which way a branch goes. */
static void note_branch(struct search *search, struct tokens code)
{
	if (token_is(tokens_first(code), "if guard switch when match for while do try") ||
	    tokens_find(code, "&&"))
		search_note_unapplied(search, NULL, code);
}

/* If a curve is expected and none is found, the whole value is left for the parser to judge. */
void search_value(struct search *search, struct tokens value, struct place place)
{
	size_t count = search->findings.count;
	bool expects = place.expectation != MAY_HOLD_EASING;

	value = unwrapped(value);
	search->work += ++place.depth > LIMIT_NESTING ? LIMIT_PASTED_WORK : 1;
	if (tokens_are_empty(value) || search_is_over_limit(search))
		return;
	if (!expects || !is_literal(value))
		search_expression(search, value, place);
	note_branch(search, value);
	if (expects && search->findings.count == count)
		search_add(search, "$0", value, place);
}

/* Items */

static void drop_defaults(struct search *search)
{
	for (size_t i = search->findings.count; i-- > 0;)
		if (search->findings.items[i].is_default)
			search_remove(search, i);
}

/* Searches a positional argument or a statement. search_chain accounts for any calls in it. */
static void search_unkeyed(struct search *search, struct tokens value, struct place place)
{
	static const struct idiom variable = {
		.refusal = "the easing is a variable, whose value is not in this text"
	};
	struct checkpoint before = search_checkpoint(search);
	bool has_group = false;

	/* In the shorthand { duration, easing }, each value is a variable named for its key. */
	if (token_is(tokens_only(value), "ease easing curve") && !place.is_weak_match &&
	    !constant_find(search->arena, search->constants, value))
		search_match(search, &(struct match){ &variable, &builtin_dialect, { { value } } },
			     place);
	else
		search_value(search, value, place);
	EACH_TOKEN(token, value)
		has_group |= token->kind == TOKEN_GROUP;
	if (search->findings.count > before.findings || tokens_are_empty(value) ||
	    ((place.is_in_harmless_call ||
	      (!has_group &&
	       name_is_harmless(search->arena, tokens_text(search->arena, value), false))) &&
	     search_accept_harmless(search, before, value)))
		return;
	if (!has_group)
		search_note_unapplied(search, NULL, value);
}

static void search_item(struct search *search, struct item item, struct place place)
{
	struct checkpoint before = search_checkpoint(search);
	struct match match;

	if (tokens_are_empty(item.key)) {
		search_unkeyed(search, item.value, place);
		return;
	}
	EACH_TOKEN(token, item.key) {
		if (idiom_find(search, place.engine, IDIOM_KEYED,
			       (struct tokens){ token, item.value.end }, &match)) {
			search_match(search, &match, place);
			return;
		}
	}

	const char *name = item_name(item) ? token_text(search->arena, item_name(item)) : "";

	if (search_apply_time(search, name, item.value, place.engine))
		return;
	place.role = item_role(search->arena, item);
	place.has_key = true;
	if (place.role == KEY_EASING) {
		place.expectation = IS_EASING;
		if (name_has_word(name, "timing"))
			drop_defaults(search);
		before = search_checkpoint(search);
	}
	if (place.role != KEY_ASIDE || place.expectation != MAY_HOLD_EASING)
		search_value(search, item.value, place);
	if (search->findings.count == before.findings &&
	    !(name_is_harmless(search->arena, name, false) &&
	      search_accept_harmless(search, before, item.value)))
		search_note_unapplied(search, *name ? name : NULL,
				      (struct tokens){ item.key.at, item.value.end });
	if (place.role == KEY_EASING && !item.is_assigned &&
	    !search_reads_key(search, name, place.engine))
		search_note_unapplied(search, name, item.key);
	if (!tokens_only(item.key))
		note_branch(search, item.key);
}

void search_list(struct search *search, struct tokens list, struct place place)
{
	while (!tokens_are_empty(list) && !search_is_over_limit(search))
		search_item(search, item_take(&list), place);
}

/* Says whether the key of a lone item announces a curve. `gsp: power1` is a misspelt prefix. */
static bool introduces_curve(struct search *search, struct item item)
{
	return item.is_assigned || strchr("\"'$@-", *item.key.at->start) ||
	       (!token_is(item.key.at, "stagger") &&
		name_has_word(tokens_text(search->arena, item.key),
			      "ease easing curve timing transition animation"));
}

/* Says whether some markup has an element such as <motion.div>, and a `transition` attribute. */
static bool has_motion_element(struct tokens tokens)
{
	EACH_TOKEN(token, tokens)
		if (text_starts_with(token->start, "<motion."))
			return tokens_find(tokens, "transition");
	return false;
}

/* Searches a whole text, string or constant, which is one value, one item or several items. */
static void search_whole(struct search *search, struct tokens tokens, struct place place)
{
	struct tokens rest = tokens;
	size_t count = search->findings.count, items = 0, keys = 0, commas = 0;
	struct item item = { 0 };

	/* A prefix such as "gsap:" names the engine. */
	if (token_has_kind(tokens_take(&rest), TOKEN_WORD) && tokens_accept(&rest, ":") &&
	    catalogue_dialect(token_text(search->arena, tokens.at))) {
		place.engine = catalogue_dialect(token_text(search->arena, tokens.at));
		tokens = rest;
	}
	if (has_motion_element(tokens))
		place.engine = &motion_dialect;
	if (search_motions(search, css_read_pasted(search->notes, tokens), place))
		return;
	for (rest = tokens; !tokens_are_empty(rest); items++) {
		item = item_take(&rest);
		keys += !tokens_are_empty(item.key);
		commas += item.value.end < tokens.end && token_is(item.value.end, ",") &&
			  rest.at < rest.end;
	}
	if (!keys && commas + 1 >= items)
		search_value(search, tokens, place);
	else if (items == 1)
		search_item(search, item,
			    introduces_curve(search, item) ? place :
							     expecting(place, MAY_HOLD_EASING));
	else if (!search_spring(search, tokens, place))
		search_list(search, tokens, expecting(place, MAY_HOLD_EASING));
	search_scattered(search, tokens, count, place);
	if (search->findings.count == count && keys > 1 && keys == commas + 1)
		assume_spring(search, tokens, place);
}

void search_text(struct search *search, struct tokens tokens, enum key_role role,
		 enum expectation expectation)
{
	bool has_strong_match = false;

	search->notes = ARENA_KEEP(search->arena, struct context, { search->arena });
	search_whole(search, tokens, (struct place){ NULL, expectation, role });
	FOR_EACH(const struct finding, finding, search->findings)
		has_strong_match |= !finding->is_weak_match;
	for (size_t i = search->findings.count; has_strong_match && i-- > 0;)
		if (search->findings.items[i].is_weak_match)
			search_remove(search, i);
}
