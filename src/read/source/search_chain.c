/* Searches a chain of names and calls, such as a.DOMove(b, 1).SetEase(Ease.OutBack). */
#include "read/source/search.h"
#include "read/source/unity_curve.h"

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
		search_note_time(search, role, key, first.value, place);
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
	search_add(search, "$0", (struct tokens){ rest->at, ahead.at }, place);
	*rest = ahead;
	return true;
}

static bool take_unity_curve(struct search *search, struct tokens *rest, struct place place)
{
	const struct token *start = rest->at;

	if (!unity_take_curve(rest))
		return false;
	search_add(search, NULL, (struct tokens){ start, rest->at }, place)->is_unity_curve = true;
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

void search_chain(struct search *search, struct tokens value, struct place place)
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

		if (idiom_find(search->arena, (struct engines){ place.engine, search->preferred },
			       IDIOM_PHRASE, value, &match)) {
			if (match.idiom->supersedes && superseded < count)
				search->findings.count = count = superseded;
			superseded = match.idiom->supersedes ? count : superseded;
			search_match(search, &match, place);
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
