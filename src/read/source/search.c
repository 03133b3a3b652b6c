#include "read/source/search.h"

#include "base/name.h"
#include "read/source/identifiers.h"
#include "read/source/item.h"
#include "read/source/shorthand.h"
#include "read/source/unity_curve.h"

/* Where in the text the search is. */
struct place {
	const struct dialect *engine;
	enum expectation expectation;
	enum key_role role;
	bool has_key, is_weak_match;
	int depth;
};

static void search_value(struct search *search, struct tokens value, struct place place);
static void search_list(struct search *search, struct tokens list, struct place place);
static void search_whole(struct search *search, struct tokens tokens, struct place place);

static struct place expecting(struct place place, enum expectation expectation)
{
	return (struct place){ place.engine, expectation, .is_weak_match = place.is_weak_match,
			       .depth = place.depth };
}

static struct engines engines_at(const struct search *search, struct place place)
{
	return (struct engines){ place.engine, search->preferred };
}

static struct finding *add_finding(struct search *search, const char *template,
				   struct tokens tokens, struct place place)
{
	struct finding finding = { template, .match.holes[HOLE_WHOLE].tokens = tokens,
				   .engine = place.engine, .is_weak_match = place.is_weak_match };

	ARENA_APPEND(search->arena, &search->findings, finding);
	return &search->findings.items[search->findings.count - 1];
}

static void remove_finding(struct search *search, size_t index)
{
	struct finding *finding = &search->findings.items[index];

	memmove(finding, finding + 1, (--search->findings.count - index) * sizeof *finding);
}

/* Times */

static void note_time(struct search *search, enum key_role role, const char *key,
		      struct tokens value, struct place place)
{
	double unit = place.engine ? place.engine->times_per_second : 0;

	time_note(search->arena, role == KEY_DURATION ? &search->duration : &search->delay, value,
		  name_has_word(key, "millis ms") ? 1000 : unit, search->names);
}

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

/* Idioms */

static struct place within(struct place place, const struct match *match,
			   enum expectation expectation)
{
	place.engine = match->dialect == &builtin_dialect ? place.engine : match->dialect;
	return expecting(place, expectation);
}

static void add_match(struct search *search, const char *template, const struct match *match,
		      struct place place)
{
	struct finding *finding = add_finding(search, template, match->holes[HOLE_WHOLE].tokens,
					      within(place, match, IS_EASING));

	finding->match = *match;
	finding->cause = match->holes[HOLE_WHOLE].tokens;
}

static void follow_idiom(struct search *search, const struct match *match, struct place place)
{
	const struct idiom *idiom = match->idiom;
	struct tokens inner = match->holes[HOLE_EASING].tokens;
	size_t count = search->findings.count;

	search_note_match(search, match);
	if (!idiom->result && !idiom->refusal) {
		search_list(search, inner, within(place, match, MAY_HOLD_EASING));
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

/* What a scattered idiom says takes the place of whatever was found at its parts. */
static void follow_scattered(struct search *search, struct tokens tokens, size_t first,
			     struct place place)
{
	struct scattering found;

	if (!idiom_find_scattered(search->arena, engines_at(search, place), tokens, &found))
		return;
	FOR_EACH(const struct tokens, part, found.places)
		for (size_t i = search->findings.count; i-- > first;)
			if (overlaps(search->findings.items[i].match.holes[HOLE_WHOLE].tokens,
				     *part))
				remove_finding(search, i);
	search_note_match(search, &found.first);
	add_match(search, found.first.idiom->result, &found.first, place);
	if (found.differs) {
		search_note_match(search, &found.other);
		add_match(search, found.first.idiom->result, &found.other, place);
	}
}

/* CSS */

static bool is_variable(struct tokens term)
{
	return token_is(tokens_first(term), "var") ||
	       (tokens_first(term) && strchr("$@", *term.at->start));
}

/* Without an easing of its own, a layer has that of whatever is unknown in it; or else `ease`. */
static void search_layer(struct search *search, struct tokens layer, struct place place)
{
	struct shorthand shorthand = shorthand_read(layer);
	size_t count = search->findings.count;

	place = expecting(place, IS_EASING);
	for (struct tokens rest = layer; !tokens_are_empty(rest);) {
		struct tokens term = tokens_take_term(&rest);

		if (term_is_css_easing(term))
			add_finding(search, "css:$0", term, place);
		else if (is_variable(term) && name_has_word(tokens_text(search->arena, term),
							    "ease easing curve bezier"))
			search_value(search, term, place);
		else if (is_variable(term))
			search->duration.is_unclear = search->duration.is_stated = true;
	}
	if (search->findings.count == count && !tokens_are_empty(shorthand.unknown))
		search_value(search, shorthand.unknown, place);
	else if (search->findings.count == count)
		add_finding(search, "css:ease", layer, place)->is_default = true;
	if (shorthand.time_count) {
		time_note_number(&search->duration, shorthand.times[0], 1);
		time_note_number(&search->delay, shorthand.times[1], 1);
	}
	search->loop = shorthand_loop(&shorthand);
	search->is_reversed = shorthand.is_reversed;
}

/* It has a time or a variable; and an easing of CSS's, or a key that says what it is. */
static bool is_shorthand(struct tokens value, struct place place)
{
	bool has_time = false, has_easing = place.role == KEY_MOTION && !tokens_only(value);
	int terms = 0;
	double seconds;

	for (; !tokens_are_empty(value); terms++) {
		struct tokens term = tokens_take_term(&value);

		if (term.at->kind == TOKEN_MARK && !token_is(term.at, ","))
			return false;
		has_time |= token_seconds(term.at, &seconds) || is_variable(term);
		has_easing |= term_is_css_easing(term) || (token_is(term.at, "var") && terms) ||
			      (place.role == KEY_MOTION && token_seconds(term.at, &seconds));
	}
	return has_time && has_easing && (terms > 1 || place.role == KEY_MOTION);
}

/* "300ms CURVE", perhaps with a delay after it, as a sheet has it. */
static bool search_timed_curve(struct search *search, struct tokens value, struct place place)
{
	const struct token *last = NULL;
	double duration, delay;

	if (place.expectation == MAY_HOLD_EASING ||
	    !token_seconds(tokens_take(&value), &duration) || tokens_are_empty(value))
		return false;
	EACH_TOKEN(token, value)
		last = token;
	time_note_number(&search->duration, duration, 1);
	if (last > value.at && token_seconds(last, &delay)) {
		time_note_number(&search->delay, delay, 1);
		value.end = last;
	}

	size_t count = search->findings.count;

	search_whole(search, value, expecting(place, IS_EASING));
	if (search->findings.count > count)
		search->findings.items[count].is_as_typed = true;
	return true;
}

/* Expressions */

static struct tokens unwrapped(struct tokens value)
{
	while (!tokens_only(value) && tokens_accept(&value, "new const return await"))
		continue;
	EACH_TOKEN(token, value)
		if (token > value.at && (token_is(token, "as satisfies !") ||
					 (token_is(token, ", ;") && token + 1 == value.end)))
			return unwrapped((struct tokens){ value.at, token });
	return value;
}

/* c ? a : b, a ?? b, a || b, if (c) a else b, and a if c else b: each arm counts. */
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
	return true;
}

/* The call of a method such as setEasing or duration says what its one argument is. */
static void search_arguments(struct search *search, const struct token *name,
			     const struct token *group, struct place place)
{
	struct tokens arguments = token_inside(group), rest = arguments;
	const char *key = token_has_kind(name, TOKEN_WORD) && *group->start == '(' ?
				  token_text(search->arena, name) :
				  "";
	struct item first = item_take(&rest);
	enum key_role role =
		tokens_are_empty(rest) && !tokens_are_empty(arguments) ? name_role(key) : KEY_OTHER;

	if (role == KEY_EASING && tokens_are_empty(first.key))
		search_value(search, first.value, expecting(place, IS_EASING));
	else if ((role == KEY_DURATION || role == KEY_DELAY) && tokens_are_empty(first.key))
		note_time(search, role, key, first.value, place);
	else if (*group->start == '{')
		search_value(search, token_alone(group), expecting(place, MAY_HOLD_EASING));
	else if (name_role(key) != KEY_ASIDE)
		search_list(search, arguments, expecting(place, MAY_HOLD_EASING));
}

/* Takes a name and all that is chained to it, if it is a curve's. */
static bool take_curve(struct search *search, struct tokens *rest, struct place place)
{
	struct tokens ahead = *rest, name = tokens_take_name(&ahead);

	tokens_skip_generics(&ahead);

	bool is_called = token_is_group(tokens_first(ahead), '(');
	const struct dialect *engine = place.engine ? place.engine : search->preferred;

	if (tokens_are_empty(name) || (place.is_weak_match && place.has_key && !is_called) ||
	    !name_is_a_curve(search->arena, name, is_called, engine,
			     place.expectation != MAY_HOLD_EASING))
		return false;
	while (tokens_take_link(&ahead))
		continue;
	/* What is expected to be a curve is one as a whole: "Quartic Ease Out", "QuadIn)". */
	if (place.expectation != MAY_HOLD_EASING && !token_is(tokens_first(ahead), ",") &&
	    !token_is_group(tokens_first(ahead), '{'))
		ahead.at = ahead.end;
	add_finding(search, "$0", (struct tokens){ rest->at, ahead.at }, place);
	*rest = ahead;
	return true;
}

static bool take_unity_curve(struct search *search, struct tokens *rest, struct place place)
{
	const struct token *start = rest->at;

	if (!unity_take_curve(rest))
		return false;
	add_finding(search, NULL, (struct tokens){ start, rest->at }, place)->is_unity_curve = true;
	return true;
}

/* A curve among the terms of a sum is not the motion's. */
static bool has_arithmetic(struct tokens value)
{
	EACH_TOKEN(token, value)
		if (token_is(token, "+ - * /") && token > value.at && token + 1 < value.end &&
		    !token_is(token + 1, ">") && !token_is(token - 1, "<"))
			return true;
	return false;
}

static void search_chain(struct search *search, struct tokens value, struct place place)
{
	const struct token *before = NULL;
	size_t superseded = SIZE_MAX;
	struct match match;

	if (has_arithmetic(value))
		return;
	while (!tokens_are_empty(value)) {
		size_t count = search->findings.count;
		bool begins_name =
			!token_is(before, ". :: ?. ->") &&
			!(before && token_is(value.at, ".") && before->kind != TOKEN_MARK);

		if (idiom_find(search->arena, engines_at(search, place), IDIOM_PHRASE, value,
			       &match)) {
			if (match.idiom->supersedes && superseded < count)
				search->findings.count = count = superseded;
			superseded = match.idiom->supersedes ? count : superseded;
			follow_idiom(search, &match, place);
			value.at = match.holes[HOLE_WHOLE].tokens.end;
			before = value.at - 1;
			continue;
		}
		if (begins_name && take_unity_curve(search, &value, place))
			continue;
		if (begins_name &&
		    take_curve(search, &value, before ? expecting(place, MAY_HOLD_EASING) : place))
			continue;
		if (value.at->kind == TOKEN_GROUP && place.expectation != IS_EASING)
			search_arguments(search, before, value.at, place);
		before = tokens_take(&value);
		if (before->kind == TOKEN_WORD)
			tokens_skip_generics(&value);
	}
}

/* Whether an object's members are a spring's, and no tween's. */
static bool search_spring(struct search *search, struct tokens members, struct place place)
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
		has_easing |= name_role(key) == KEY_EASING;
	}
	if (!says_spring && (!has_physics || has_easing))
		return false;

	struct finding *finding = add_finding(search, "spring($0)", members, place);

	finding->is_object = true;
	finding->says_spring = says_spring;
	return true;
}

/* Where a curve is expected, an object that holds no easing can only be a spring. */
static void search_object(struct search *search, struct tokens members, struct place place)
{
	struct tokens rest = members;
	size_t count = search->findings.count;

	if (tokens_are_empty(item_take(&rest).key) && tokens_are_empty(rest)) {
		search_value(search, members, place);
	} else if (!search_spring(search, members, place)) {
		search_list(search, members, expecting(place, MAY_HOLD_EASING));
		if (search->findings.count == count && place.expectation != MAY_HOLD_EASING)
			add_finding(search, "spring($0)", members, place)->is_object = true;
	}
}

/* A name that the file declares stands for its value, whatever the catalogue has. */
static bool search_constant(struct search *search, struct tokens value, struct place place)
{
	struct tokens rest = value, name = tokens_take_name(&rest);
	const struct tokens *constant =
		tokens_are_empty(rest) ? constant_find(search->arena, search->names, name) : NULL;

	if (!constant || (constant->at <= value.at && value.at < constant->end))
		return false;
	search_whole(search, *constant, place);
	return true;
}

static void search_expression(struct search *search, struct tokens value, struct place place)
{
	const struct token *only = tokens_only(value);

	if (token_has_kind(only, TOKEN_STRING)) {
		place.is_weak_match |=
			place.expectation == MAY_HOLD_EASING && place.role != KEY_MOTION;
		search_whole(search, tokens_in_string(search->arena, only), place);
	} else if (token_is_group(only, '{')) {
		search_object(search, token_inside(only), place);
	} else if (token_is_group(only, '(') && !tokens_find(token_inside(only), ",")) {
		search_value(search, token_inside(only), place);
	} else if (is_shorthand(value, place)) {
		while (!tokens_are_empty(value))
			search_layer(search, tokens_take_until(&value, ","), place);
	} else if (place.role == KEY_EASING && tokens_find(value, ",") &&
		   term_is_css_easing(tokens_take_term(&(struct tokens){ value.at, value.end }))) {
		while (!tokens_are_empty(value))
			search_value(search, tokens_take_until(&value, ","), place);
	} else if (!search_timed_curve(search, value, place) &&
		   !search_choice(search, value, place) && !search_constant(search, value, place)) {
		search_chain(search, value, place);
	}
}

/* Numbers, a timeline or path data, which hold nothing else. */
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

/* Where a curve is expected and none is found, the value itself is, for the parser to judge. */
static void search_value(struct search *search, struct tokens value, struct place place)
{
	size_t count = search->findings.count;
	bool expects = place.expectation != MAY_HOLD_EASING;

	value = unwrapped(value);
	search->work += ++place.depth > LIMIT_NESTING ? LIMIT_PASTED_WORK : 1;
	if (tokens_are_empty(value) || search_is_over_limit(search))
		return;
	if (!expects || !is_literal(value))
		search_expression(search, value, place);
	if (expects && search->findings.count == count)
		add_finding(search, "$0", value, place);
}

/* Items */

static void drop_defaults(struct search *search)
{
	for (size_t i = search->findings.count; i-- > 0;)
		if (search->findings.items[i].is_default)
			remove_finding(search, i);
}

static void search_item(struct search *search, struct item item, struct place place)
{
	static const struct idiom variable = {
		.refusal = "the easing is a variable, whose value is not in this text"
	};
	struct match match;

	if (tokens_are_empty(item.key)) {
		/* As in { duration, easing }, where a variable is named for its key. */
		if (token_is(tokens_only(item.value), "ease easing curve") && !place.is_weak_match)
			add_match(
				search, NULL,
				&(struct match){ &variable, &builtin_dialect, { { item.value } } },
				place);
		else
			search_value(search, item.value, place);
		return;
	}
	EACH_TOKEN(token, item.key) {
		if (idiom_find(search->arena, engines_at(search, place), IDIOM_KEYED,
			       (struct tokens){ token, item.value.end }, &match)) {
			follow_idiom(search, &match, place);
			return;
		}
	}

	const char *key = tokens_text(search->arena, item.key);

	place.role = item_role(search->arena, item);
	place.has_key = true;
	if (place.role == KEY_EASING) {
		place.expectation = IS_EASING;
		if (name_has_word(key, "timing"))
			drop_defaults(search);
	}
	if (place.role == KEY_DURATION || place.role == KEY_DELAY)
		note_time(search, place.role, key, item.value, place);
	else if (place.role != KEY_ASIDE || place.expectation != MAY_HOLD_EASING)
		search_value(search, item.value, place);
}

static void search_list(struct search *search, struct tokens list, struct place place)
{
	while (!tokens_are_empty(list) && !search_is_over_limit(search))
		search_item(search, item_take(&list), place);
}

/* Whether a key that stands alone may be dropped; `gsp: power1` may be a misspelt prefix. */
static bool introduces_curve(struct search *search, struct item item)
{
	return item.is_assigned || strchr("\"'$@-", *item.key.at->start) ||
	       (!token_is(item.key.at, "stagger") &&
		name_has_word(tokens_text(search->arena, item.key),
			      "ease easing curve timing transition animation"));
}

/* A whole text, string or constant: one value, one item, or some lines of a block. */
static void search_whole(struct search *search, struct tokens tokens, struct place place)
{
	struct tokens rest = tokens;
	size_t count = search->findings.count, items = 0, keys = 0, commas = 0;
	struct item item = { 0 };

	place.engine = tokens_take_prefix(search->arena, &tokens, place.engine);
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
	follow_scattered(search, tokens, count, place);
	if (search->findings.count == count && keys > 1 && keys == commas + 1 &&
	    place.expectation != MAY_HOLD_EASING)
		add_finding(search, "spring($0)", tokens, place)->is_object = true;
}

void search_text(struct search *search, struct tokens tokens, const struct dialect *engine,
		 enum expectation expectation)
{
	bool has_firm = false;

	search_whole(search, tokens, (struct place){ engine, expectation });
	FOR_EACH(const struct finding, finding, search->findings)
		has_firm |= !finding->is_weak_match;
	for (size_t i = search->findings.count; has_firm && i-- > 0;)
		if (search->findings.items[i].is_weak_match)
			remove_finding(search, i);
}
