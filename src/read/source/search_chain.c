/* Searches a chain of names and calls, such as a.DOMove(b, 1).SetEase(Ease.OutBack). */
#include "base/name.h"
#include "read/source/search.h"
#include "read/source/unity_curve.h"

/*
 * Says whether a call only stores its arguments, as Spec(duration: ..., curve: ...) does. One that
 * takes an easing in any other way, such as Slowed(base: ...), may change it, and so may one whose
 * name speaks of repeats or of speed.
 */
static bool is_record(struct arena *arena, const char *name, struct tokens arguments,
		      bool holds_easing)
{
	bool is_keyed =
		!tokens_are_empty(item_take(&(struct tokens){ arguments.at, arguments.end }).key);
	bool has[KEY_DELAY + 1] = { 0 };

	while (!tokens_are_empty(arguments))
		has[item_role(arena, item_take(&arguments))] = true;
	return text_is_letter(*name) && text_lower(*name) != *name && is_keyed &&
	       (!holds_easing || (has[KEY_DURATION] && has[KEY_EASING])) &&
	       !name_has_word(name,
			      "repeat repeatable repeating loop loops looping infinite reverse "
			      "reversed delayed speed");
}

/* The name of a method such as setEasing or duration says what its one argument is. */
static void search_call(struct search *search, const struct token *word, const struct token *group,
			struct place place)
{
	struct tokens arguments = token_inside(group), rest = arguments;
	const char *name = token_text(search->arena, word);
	struct item first = item_take(&rest);
	struct checkpoint before = search_checkpoint(search);
	bool has_one = tokens_are_empty(rest) && !tokens_are_empty(arguments) &&
		       tokens_are_empty(first.key);
	struct place inside = expecting(place, MAY_HOLD_EASING);

	if (has_one && search_apply_time(search, name, first.value, place.engine))
		return;
	if (has_one && name_role(search->arena, name) == KEY_EASING &&
	    place.expectation != IS_EASING) {
		search_value(search, first.value, expecting(place, IS_EASING));
		return;
	}
	inside.is_in_harmless_call = name_is_harmless(search->arena, name, true);
	if (name_role(search->arena, name) != KEY_ASIDE && place.expectation != IS_EASING)
		search_list(search, arguments, inside);
	if (inside.is_in_harmless_call)
		search_accept_harmless(search, before, arguments);
	else if (!is_record(search->arena, name, arguments,
			    search->findings.count > before.findings) ||
		 place.expectation == IS_EASING)
		search_note_unapplied(search, name, (struct tokens){ word, token_next(group) });
}

/* Braces after a call's parentheses hold what is animated, as in withAnimation(...) { x = 1 }. */
static void search_group(struct search *search, const struct token *before,
			 const struct token *group, struct place place)
{
	static const struct idiom member = {
		.refusal = "the easing is looked up by its name, in something that ease cannot see"
	};
	struct checkpoint checkpoint = search_checkpoint(search);

	if (token_has_kind(before, TOKEN_WORD) && *group->start == '(')
		search_call(search, before, group, place);
	else if (place.expectation == IS_EASING)
		search_note_unapplied(search, NULL, token_alone(group));
	else if (*group->start == '{')
		search_value(search, token_alone(group), expecting(place, MAY_HOLD_EASING));
	else
		search_list(search, token_inside(group), expecting(place, MAY_HOLD_EASING));
	/* In theme["ease-out"], the string only names a member, which may be any curve. */
	if (token_has_kind(before, TOKEN_WORD) && *group->start == '[' && !group->follows_space &&
	    search->findings.count > checkpoint.findings)
		search_add(search, "", token_alone(group), place)->match.idiom = &member;
	if (token_is_group(before, '(') && *group->start == '{')
		search_accept_harmless(search, checkpoint, token_alone(group));
}

/* Says whether a name is a member of a constant that holds an easing, as `base.delay` is. */
static bool modifies_constant(struct search *search, struct tokens name, struct place place)
{
	size_t count = search->findings.count;
	bool holds_easing = name.end - name.at > 2 &&
			    search_constant(search, (struct tokens){ name.at, name.end - 2 },
					    expecting(place, MAY_HOLD_EASING)) &&
			    search->findings.count > count;

	search->findings.count = count;
	return holds_easing;
}

/* Takes the name of a constant, or the name of a curve with all that is chained to it. */
static bool take_curve(struct search *search, struct tokens *rest, struct place place)
{
	struct tokens ahead = *rest, name = tokens_take_name(&ahead);

	tokens_skip_generics(&ahead);

	bool is_called = token_is_group(tokens_first(ahead), '(');

	if (!is_called && place.expectation == MAY_HOLD_EASING &&
	    search_constant(search, name, place)) {
		*rest = ahead;
		return true;
	}
	if (tokens_are_empty(name) || (place.is_weak_match && place.has_key && !is_called) ||
	    !(name_is_a_curve(search->arena, name, is_called, search_engine(search, place.engine),
			      place.expectation != MAY_HOLD_EASING) ||
	      modifies_constant(search, name, place)))
		return false;
	while (tokens_take_link(&ahead))
		continue;
	/* If a curve is expected, the parser gets all the rest, as in "Quartic Ease Out". */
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
	search_add(search, "$0", (struct tokens){ start, rest->at }, place)->is_unity_curve = true;
	return true;
}

static bool take_stand_in(struct search *search, struct tokens *rest, struct place place)
{
	static const struct idiom edited = { .refusal = "this function has been changed since it "
							"was exported, and ease cannot run it" };
	const struct stand_in *stand_in =
		search->stand_ins && rest->at->kind == TOKEN_WORD && !place.is_quoted ?
			string_map_find(search->stand_ins, token_text(search->arena, rest->at)) :
			NULL;

	if (!stand_in)
		return false;

	struct finding *finding = search_add(search, "$1", token_alone(tokens_take(rest)), place);

	finding->match.holes[HOLE_EASING] = stand_in->curve;
	finding->match.idiom = stand_in->is_edited ? &edited : NULL;
	finding->is_stand_in = finding->is_as_typed = true;
	if (token_is_group(tokens_first(*rest), '('))
		search_list(search, token_inside(tokens_take(rest)),
			    expecting(place, MAY_HOLD_EASING));
	return true;
}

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
	bool has_called = false;
	struct match match;

	/* Arithmetic changes a curve. A file still lists the curve, to say why it is refused. */
	if (has_arithmetic(value) || token_is(tokens_first(value), "..."))
		search_note_unapplied(search, NULL, value);
	if (has_arithmetic(value) && (!search->constants || place.expectation != MAY_HOLD_EASING))
		return;
	while (!tokens_are_empty(value)) {
		size_t count = search->findings.count;
		bool begins_name =
			!token_is(before, ". :: ?. ->") &&
			!(before && token_is(value.at, ".") && before->kind != TOKEN_MARK);

		if (idiom_find(search, place.engine, IDIOM_PHRASE, value, &match)) {
			if (match.idiom->supersedes && superseded < count)
				search->findings.count = count = superseded;
			superseded = match.idiom->supersedes ? count : superseded;
			search_match(search, &match, place);
			value.at = match.holes[HOLE_WHOLE].tokens.end;
			EACH_TOKEN(token, match.holes[HOLE_WHOLE].tokens)
				before = token;
			has_called = true;
			continue;
		}
		if (begins_name && (take_stand_in(search, &value, place) ||
				    take_unity_curve(search, &value, place) ||
				    take_curve(search, &value,
					       before ? expecting(place, MAY_HOLD_EASING) : place)))
			continue;

		const struct token *token = tokens_take(&value);

		if (token->kind == TOKEN_WORD)
			tokens_skip_generics(&value);
		if (token->kind == TOKEN_GROUP)
			search_group(search, before, token, place);
		else if (token->kind == TOKEN_NUMBER ||
			 (has_called && !begins_name && token->kind == TOKEN_WORD &&
			  !token_has_kind(tokens_first(value), TOKEN_GROUP)))
			search_note_unapplied(search, NULL, token_alone(token));
		has_called |= token->kind == TOKEN_GROUP;
		before = token;
	}
}
