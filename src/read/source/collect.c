/* Finds the declarations of a file of source code, in its classes and objects too. */
#include <stdlib.h>

#include "base/name.h"
#include "read/source/declarations.h"

#define OWNER_WORDS "class object enum struct extension namespace interface module mod impl"
#define MOTION_TYPES \
	"Animation UnitCurve TimeInterval Duration Easing AnimationSpec FiniteAnimationSpec " \
	"TweenSpec SpringSpec"

/* A class or an object: its own name, and its path from the top of the file. */
struct owner {
	const char *name, *path;
	bool is_extension; /* of a Swift type, whose members may be named as .soft is */
};

/*
 * Moves on to the next function that stands in for a curve. It lies between the comments
 * "curve NAME CHECKSUM: TEXT" and "end of NAME", and the checksum covers TEXT and the code.
 */
static void find_stand_in(struct code *code, const char *from)
{
	code->stand_in = NULL;
	while (!code->stand_in && (from = strstr(from, " curve "))) {
		const char *start = from += strlen(" curve ");
		const char *name = arena_copy(code->arena, start, strcspn(start, " \r\n"));
		char *colon;
		unsigned long checksum = strtoul(start + strlen(name), &colon, 16);

		if (*colon != ':' || colon != start + strlen(name) + strlen(" 12345678"))
			continue;

		const char *end = strstr(colon, text_format(code->arena, " end of %s", name));

		if (!end)
			return;
		while (strchr("/#", end[-1]))
			end--;

		struct stand_in *stand_in = ARENA_NEW(code->arena, struct stand_in, 1);

		*stand_in = (struct stand_in){ start,
					       end,
					       { .part = colon + 1,
						 .length = strcspn(colon + 1, "\r\n") },
					       checksum != text_checksum(colon + 1, end) };
		code->stand_in = *string_map_slot(&code->stand_ins, name) = stand_in;
	}
}

static bool is_within_stand_in(struct code *code, const char *spot)
{
	while (code->stand_in && code->stand_in->end < spot)
		find_stand_in(code, code->stand_in->end);
	return code->stand_in && code->stand_in->start < spot;
}

/* Moves on to the next outermost #if, which the lexer takes for a comment. An include guard is
 * none. */
static void find_condition(struct code *code, const char *line)
{
	int depth = 0;

	code->condition = NULL;
	while (*(line = text_skip_blanks(line)) && (depth || !code->condition)) {
		const char *next = line + strcspn(line, "\r\n");
		bool is_guard = !depth && text_starts_with(line, "#ifndef") &&
				text_starts_with(text_skip_blanks(next), "#define");

		if (text_starts_with(line, "#if") && !is_guard && !depth++)
			code->condition = line;
		depth -= depth && text_starts_with(line, "#endif");
		line = next;
	}
	code->condition_end = line;
}

static bool is_conditional(struct code *code, const struct token *name, struct tokens value)
{
	while (code->condition && code->condition_end <= name->start)
		find_condition(code, code->condition_end);
	return code->condition && !tokens_are_empty(value) && code->condition < tokens_end(value);
}

/* Notes what is changed, at any depth, as in a.b = 1, a[0] *= 2, a.reverse() or Object.assign(a,
 * b). */
static void find_changes(struct code *code, struct tokens tokens)
{
	const struct token *before = NULL;

	for (const struct token *token = tokens.at; token < tokens.end;
	     before = token, token = token_next(token)) {
		struct tokens rest = { token, tokens.end };
		const struct token *changed = NULL;
		bool follows_type = token_has_kind(before, TOKEN_WORD) && !token->begins_line &&
				    !token_is(before, "delete else return");

		find_changes(code, token_inside(token));
		if (token->kind != TOKEN_WORD || token_is(before, ". :: ?. -> :") || follows_type)
			continue;

		const struct token *last = tokens_take_name(&rest).end - 1;

		while (token_is_group(tokens_first(rest), '['))
			tokens_take(&rest);

		bool is_part = rest.at > token + 1,
		     is_called = token_is_group(tokens_first(rest), '(');
		bool is_updated = tokens_accept(&rest, "+ - * /");

		if (is_called && rest.at->inner && token_is(token, "Object Reflect") &&
		    token_is(last, "assign set defineProperty defineProperties deleteProperty"))
			changed = rest.at + 1;
		else if (token_is(before, "delete") ||
			 ((is_part || is_updated) && token_is(tokens_first(rest), "=")) ||
			 (is_part && is_called &&
			  token_is(last, "reverse sort fill splice push pop shift unshift")))
			changed = token;
		if (changed)
			*string_map_slot(&code->changed, token_text(code->arena, changed)) = code;
	}
}

/* A name that is declared twice stands for neither value. */
static void add_constant(struct code *code, const char *name, struct tokens value)
{
	struct tokens *kept = ARENA_NEW(code->arena, struct tokens, 1);

	*kept = value;
	*string_map_slot(&code->constants, name) =
		string_map_count(&code->names, name) == 1 ? kept : NULL;
}

static struct owner inside(struct code *code, struct owner owner, const char *name)
{
	return (struct owner){ name, text_format(code->arena, "%s%s/", owner.path,
						 segment_tidied(code->arena, name)) };
}

/* Returns the members of { a: 1 }, (a: 1) or ["a": 1], even if frozen or `as const`. */
static struct tokens members_of(struct tokens value)
{
	struct tokens rest = value, name = tokens_take_name(&rest);

	if (!tokens_are_empty(name) && token_is(name.end - 1, "freeze") &&
	    token_is_group(tokens_first(rest), '('))
		return members_of(token_inside(rest.at));
	tokens_accept(&value, "const");

	const struct token *group = tokens_take(&value);

	if (!token_has_kind(group, TOKEN_GROUP) ||
	    !(tokens_are_empty(value) || token_is(value.at, "as satisfies !")))
		return (struct tokens){ 0 };
	rest = token_inside(group);
	return tokens_are_empty(item_take(&rest).key) ? (struct tokens){ 0 } : token_inside(group);
}

static void collect(struct code *code, struct tokens list, struct owner owner, bool are_members);

static void add_declaration(struct code *code, const struct token *word, struct item item,
			    struct owner owner)
{
	const char *spelling = token_text(code->arena, word),
		   *name = spelling + strspn(spelling, "$@");
	size_t index = code->all.count;

	if (!*name || index > 10 * (size_t)LIMIT_TRACKS)
		return;
	ARENA_APPEND(
		code->arena, &code->all,
		((struct declaration){
			text_format(code->arena, "%s%s", owner.path,
				    segment_tidied(code->arena, name)),
			item, line_at(&code->counter, word->start),
			.is_conditional = is_conditional(code, word, item.value),
			.is_among_easings =
				owner.name && name_has_word(owner.name, "eases easings curves") }));
	*string_map_slot(&code->constants, text_format(code->arena, ANY_OWNER "%s", name)) =
		memcpy(ARENA_NEW(code->arena, struct tokens, 1), &item.value, sizeof item.value);
	if (owner.is_extension)
		add_constant(code, text_format(code->arena, ".%s", name), item.value);
	if (owner.name)
		add_constant(code, text_format(code->arena, "%s.%s", owner.name, name), item.value);
	if (item.is_assigned || name > spelling)
		add_constant(code, spelling, item.value);
	collect(code, members_of(item.value), inside(code, owner, name), true);
	code->all.items[index].members = code->all.count - index - 1;
}

static const struct token *find_block(struct tokens tokens)
{
	EACH_TOKEN(token, tokens)
		if (token_is_group(token, '{'))
			return token;
	return NULL;
}

/* Drops the first lines if they end in a colon, as Python's `class Motion:` does. */
static struct tokens last_statement(struct tokens whole)
{
	EACH_TOKEN(token, whole) {
		if (token_is(token, "="))
			break;
		if (token_is(token, ":") && token + 1 < whole.end && token[1].begins_line &&
		    token_is(whole.at, OWNER_WORDS))
			whole.at = token + 1;
	}
	return whole;
}

/*
 * Returns the name of what a block computes, or NULL. That is a property in Swift or Kotlin, a
 * function of just a duration, or of nothing if its type is a motion's, or a JavaScript function
 * with a name like easeOutQuad.
 */
static const struct token *computed_name(struct tokens head)
{
	const struct token *keyword = tokens_find(head, "var val func fun function");
	const struct token *name = keyword ? keyword + 1 : head.end;

	if (name == head.end || name->kind != TOKEN_WORD)
		return NULL;
	if (token_is(keyword, "func fun"))
		return (name[1].inner ? name[1].inner == 3 && token_is(name + 2, "duration") :
					!!tokens_find(head, MOTION_TYPES)) ?
			       name :
			       NULL;
	return !token_is(keyword, "function") || text_starts_with(name->start, "ease") ? name :
											 NULL;
}

/* Neither `type Easing = ...` nor `const { easing } = ...` declares a value by that name. */
static bool names_no_value(struct item item, const struct token *name)
{
	return name && ((name > item.key.at && token_is(name - 1, "type typealias typedef")) ||
			(name + 1 < item.key.end && token_is(name, "const let var val") &&
			 name[1].kind == TOKEN_GROUP));
}

/* `export { soft as exit }` declares `exit`. */
static void collect_renamed(struct code *code, struct tokens list, struct owner owner)
{
	EACH_TOKEN(token, list)
		if (token > list.at && token + 1 < list.end && token_is(token, "as") &&
		    !token_is(token + 1, "default"))
			add_declaration(
				code, token + 1,
				(struct item){ token_alone(token + 1), { token - 1, token } },
				owner);
}

static void collect_statement(struct code *code, struct tokens whole, struct owner owner)
{
	struct item item = item_split(whole = last_statement(whole));
	const struct token *block = find_block(whole), *keyword = tokens_find(whole, OWNER_WORDS);
	const struct token *first = tokens_first(whole), *name = item_name(item);
	const struct token *computed =
		block ? computed_name((struct tokens){ first, block }) : NULL;

	if (!first || names_no_value(item, name) || is_within_stand_in(code, first->start))
		return;
	if (item.is_assigned && name && (name == first || token_is(first, "if else")) &&
	    !owner.name && string_map_find(&code->constants, token_text(code->arena, name)))
		*string_map_slot(&code->changed, token_text(code->arena, name)) = code;
	if (token_is(first, "export") && block == first + 1) {
		collect_renamed(code, token_inside(block), owner);
	} else if (token_is(first, "export module") && tokens_find(whole, "default exports") &&
		   block) {
		collect(code, members_of(token_alone(block)), owner, true);
	} else if (name && (item.is_assigned || (name == first && strchr("$@", *name->start)))) {
		add_declaration(code, name, item, owner);
	} else if (block && keyword && keyword < block) {
		if (keyword[1].kind == TOKEN_WORD)
			owner = inside(code, owner, token_text(code->arena, keyword + 1));
		owner.is_extension = token_is(keyword, "extension");
		collect(code, token_inside(block), owner, false);
	} else if (computed) {
		add_declaration(code, computed,
				(struct item){ { first, block }, token_inside(block), true },
				owner);
	}
}

/* Kotlin's `get() = ...` belongs to the property on the line before it. */
static bool begins_with_getter(struct tokens list)
{
	return tokens_accept(&list, "get") && token_is_group(tokens_first(list), '(') &&
	       !list.at->inner;
}

static void collect(struct code *code, struct tokens list, struct owner owner, bool are_members)
{
	while (!tokens_are_empty(list)) {
		struct item item = item_take(&list);
		struct tokens whole = { item.key.at, item.value.end };

		if (!are_members && begins_with_getter(list))
			whole.end = item_take(&list).value.end;
		if (!are_members)
			collect_statement(code, whole, owner);
		else if (tokens_only(item.key))
			add_declaration(code, item.key.at, item, owner);
	}
}

void collect_declarations(struct code *code)
{
	find_stand_in(code, code->file->text);
	find_condition(code, code->file->text);
	find_changes(code, file_tokens(code->file));
	collect(code, file_tokens(code->file), (struct owner){ NULL, "" }, false);
}
