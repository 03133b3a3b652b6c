/* Splits source code into items, and reads their keys and names. */
#include "read/source/item.h"

#include "base/name.h"

#define MEMBER_MARKS ". :: ?. ->"

enum { LONGEST_TYPE = 32 }; /* in tokens */

/*
 * Says whether a token starts a new statement. It does not if the line before ends in an operator,
 * or if it is an operator or a bracket itself. The star of `import a.*` is not an operator.
 */
static bool begins_anew(const struct token *before, const struct token *token)
{
	bool is_wildcard =
		token_is(before, "*") && !before->begins_line && before->start[-1] == '.';
	bool ends_in_operator =
		before->kind == TOKEN_MARK && !token_is(before, "> ) ] }") && !is_wildcard;

	return token->begins_line && !ends_in_operator && !token_is(token, "else") &&
	       (token->kind < TOKEN_MARK || token_is(token, "<"));
}

/* The attributes of markup have only spaces between them: a="1" b={2} android:c="3". */
static bool begins_attribute(const struct token *before, struct tokens rest)
{
	if (before->kind != TOKEN_STRING && !token_is_group(before, '{'))
		return false;
	do {
		if (!token_has_kind(tokens_take(&rest), TOKEN_WORD))
			return false;
	} while (tokens_accept(&rest, ":"));
	return token_is(tokens_first(rest), "=");
}

/* Skips the ending of a timeline such as [0:0][1:1]L;2;passes=3, whose semicolons end no item. */
static void skip_timeline_ending(struct tokens *rest)
{
	struct tokens ahead = *rest;

	if (!token_is_folded(tokens_take(&ahead), "O L P"))
		return;
	while (tokens_accept(&ahead, ";")) {
		if (token_is_folded(tokens_first(ahead), "passes delay") && tokens_take(&ahead))
			tokens_accept(&ahead, "=");
		if (!token_has_kind(tokens_take(&ahead), TOKEN_NUMBER))
			return;
		*rest = ahead;
	}
}

/* Skips type arguments, as in Record<string, number>, whose commas end no item. */
static void skip_type_arguments(struct tokens *rest)
{
	struct tokens ahead = *rest;

	if (!tokens_accept(&ahead, "<"))
		return;
	for (int depth = 1, count = 0; depth; count++) {
		const struct token *token = tokens_take(&ahead);

		if (!token || count == LONGEST_TYPE ||
		    (token->kind == TOKEN_MARK && !token_is(token, "< > , . | ?")))
			return;
		depth += token_is(token, "<") - token_is(token, ">");
	}
	*rest = ahead;
}

const struct token *item_end(struct tokens list)
{
	for (const struct token *before = NULL; !tokens_are_empty(list);) {
		if (token_is(list.at, ", ;") ||
		    (before && (begins_anew(before, list.at) || begins_attribute(before, list))))
			break;
		before = tokens_take(&list);
		if (token_is_group(before, '['))
			skip_timeline_ending(&list);
		else if (before->kind == TOKEN_WORD)
			skip_type_arguments(&list);
	}
	return list.at;
}

/* A key is words, perhaps with dots between; or one string, number or [expression]. */
static bool is_plain_key(struct tokens key)
{
	EACH_TOKEN(token, key)
		if (token->kind != TOKEN_WORD && !token_is(token, "."))
			return tokens_only(key) &&
			       (token->kind < TOKEN_MARK || token_is_group(token, '['));
	return !tokens_are_empty(key);
}

struct item item_split(struct tokens tokens)
{
	/* An = after a semicolon belongs to a timeline's ending. */
	struct tokens rest = tokens, head = tokens_take_until(&rest, ";");
	const struct token *equals = tokens_find(head, "= :=");
	const struct token *mark = equals ? equals : tokens_find(tokens, ": =>");
	struct tokens key = { tokens.at, mark };

	if (!mark || mark == tokens.at || (!equals && !is_plain_key(key)))
		return (struct item){ { tokens.at, tokens.at }, tokens };
	return (struct item){ key, { mark + 1, tokens.end }, !token_is(mark, ":") };
}

bool tokens_have_time(struct tokens tokens)
{
	double seconds;

	EACH_TOKEN(token, tokens)
		if (token_seconds(token, &seconds))
			return true;
	return false;
}

/* Says whether the code after a comma continues the item's value, as in a CSS list or a Bezier. */
static bool continues_value(struct item item, struct item next)
{
	const struct token *key = tokens_only(item.key);

	if (!tokens_are_empty(next.key) || tokens_are_empty(next.value) ||
	    tokens_are_empty(item.key))
		return false;
	if (token_has_kind(tokens_first(item.value), TOKEN_NUMBER) &&
	    next.value.at->kind == TOKEN_NUMBER)
		return true;
	return tokens_have_time(next.value) || tokens_have_time(item.value) ||
	       tokens_find(next.value, "var") ||
	       (token_has_kind(key, TOKEN_WORD) && memchr(key->start, '-', key->length));
}

struct item item_take(struct tokens *list)
{
	struct item item = item_split((struct tokens){ list->at, item_end(*list) });

	list->at = item.value.end;
	while (tokens_accept(list, ",")) {
		struct item next = item_split((struct tokens){ list->at, item_end(*list) });

		if (!continues_value(item, next))
			return item;
		list->at = item.value.end = next.value.end;
	}
	tokens_accept(list, ";");
	return item;
}

struct tokens item_declarator(struct item item)
{
	const struct token *colon = tokens_find(item.key, ":");
	bool has_type = colon && colon + 1 < item.key.end && colon[1].follows_space;

	return (struct tokens){ item.key.at, has_type ? colon : item.key.end };
}

const struct token *item_name(struct item item)
{
	const struct token *name = NULL;

	EACH_TOKEN(token, item_declarator(item))
		if ((token->kind == TOKEN_WORD || token->kind == TOKEN_STRING) &&
		    !(name && token_is(token, "get")))
			name = token;
	return name;
}

enum key_role name_role(struct arena *arena, const char *name)
{
	static const char *const last_words[] = {
		[KEY_EASING] = "ease easing curve interpolator",
		[KEY_ASIDE] = "stagger snap",
		[KEY_MOTION] = "transition animation timing",
		[KEY_DURATION] = "duration",
		[KEY_DELAY] = "delay",
	};
	struct strings words = name_words(arena, name);
	size_t count = words.count;

	while (count > 1 && text_is_one_of(words.items[count - 1],
					   "type function func fn millis ms milliseconds seconds"))
		count--;

	const char *last = count ? words.items[count - 1] : "";
	const char *before = count > 1 ? words.items[count - 2] : "";

	if (text_is_one_of(before, "yoyo reverse repeat stagger") ||
	    text_is_one_of(last, "children"))
		return KEY_ASIDE;
	if (count < words.count && text_is_one_of(last, "timing"))
		return KEY_EASING;
	for (enum key_role role = KEY_EASING; role < COUNT_OF(last_words); role++)
		if (text_is_one_of(last, last_words[role]))
			return role;
	return KEY_OTHER;
}

enum key_role item_role(struct arena *arena, struct item item)
{
	enum key_role role = name_role(arena, tokens_text(arena, item_declarator(item)));

	return role != KEY_OTHER ? role : name_role(arena, tokens_text(arena, item.key));
}

bool tokens_overlap(struct tokens a, struct tokens b)
{
	return !tokens_are_empty(a) && !tokens_are_empty(b) && a.at->start < tokens_end(b) &&
	       b.at->start < tokens_end(a);
}

static bool take_member(struct tokens *tokens)
{
	struct tokens ahead = *tokens;

	if (!tokens_accept(&ahead, MEMBER_MARKS) ||
	    !token_has_kind(tokens_take(&ahead), TOKEN_WORD))
		return false;
	*tokens = ahead;
	return true;
}

struct tokens tokens_take_name(struct tokens *tokens)
{
	const struct token *start = tokens->at;

	if (token_has_kind(tokens_first(*tokens), TOKEN_WORD))
		tokens_take(tokens);
	while (take_member(tokens))
		continue;
	return (struct tokens){ start, tokens->at };
}

const struct tokens *constant_find(struct arena *arena, const struct string_map *constants,
				   struct tokens name)
{
	struct tokens rest = name;

	if (!constants || tokens_are_empty(tokens_take_name(&rest)) || !tokens_are_empty(rest))
		return NULL;

	const char *key = token_text(arena, name.end - 1);
	const struct token *owner = name.end - name.at > 2 ? name.end - 3 : NULL;

	if (!tokens_only(name) && !token_is(owner, "this self Self"))
		key = text_format(arena, "%s.%s", owner ? token_text(arena, owner) : "", key);

	const struct tokens *value = string_map_find(constants, key);
	/* This is not tokens_cover, which would walk a long value again for each name in it. */
	const struct token *last = value && !tokens_are_empty(*value) ? value->end - 1 : NULL;
	bool is_within = last && name.at->start >= value->at->start &&
			 name.at->start < last->start + last->length;

	return is_within ? NULL : value;
}

void tokens_skip_generics(struct tokens *tokens)
{
	struct tokens ahead = *tokens;

	if (tokens_accept(&ahead, "<") && !tokens_are_empty(tokens_take_name(&ahead)) &&
	    tokens_accept(&ahead, ">") && token_is_group(tokens_first(ahead), '('))
		*tokens = ahead;
}

bool tokens_take_link(struct tokens *tokens)
{
	tokens_skip_generics(tokens);
	return take_member(tokens) ||
	       (token_is_group(tokens_first(*tokens), '(') && tokens_take(tokens));
}
