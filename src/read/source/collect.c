/* Finds the declarations of a file of source code, in its classes and objects too. */
#include <stdlib.h>

#include "base/name.h"
#include "read/source/declarations.h"

#define OWNER_WORDS "class object enum struct extension namespace interface module mod impl"
#define MOTION_TYPES \
	"Animation UnitCurve TimeInterval Duration Easing AnimationSpec FiniteAnimationSpec " \
	"TweenSpec SpringSpec"
#define CONDITION_DOUBT "it depends on an #if, a #[cfg] or another condition"

/* These are stretches of the file's text, in order. */
struct spans {
	struct span {
		const char *start, *end;
	} * items;
	size_t count, next;
};

struct collector {
	struct code *code;
	struct arena *arena;
	struct line_counter counter;
	struct spans stand_ins, conditions;
};

/* An owner is the class or the object that a declaration is in. */
struct owner {
	const char *name, *path;
	bool is_extension; /* it extends a Swift type, so its members may be written as `.soft` */
	bool is_conditional;
};

/* Says whether any span overlaps some text. `start` must not go backwards from call to call. */
static bool overlaps(struct spans *spans, const char *start, const char *end)
{
	while (spans->next < spans->count && spans->items[spans->next].end <= start)
		spans->next++;
	return spans->next < spans->count && spans->items[spans->next].start < end;
}

/*
 * Finds the functions that stand in for curves. Each lies between the comments
 * "curve NAME CHECKSUM: TEXT" and "end of NAME", and the checksum covers TEXT and the code.
 */
static void find_stand_ins(struct collector *collector, const char *text)
{
	struct arena *arena = collector->arena;

	while ((text = strstr(text, " curve "))) {
		const char *start = text += strlen(" curve ");
		const char *name = arena_copy(arena, start, strcspn(start, " \r\n"));
		char *colon;
		unsigned long checksum = strtoul(start + strlen(name), &colon, 16);

		if (*colon != ':' || colon != start + strlen(name) + strlen(" 12345678"))
			continue;
		text = strstr(colon, text_format(arena, " end of %s", name));
		if (!text)
			return;
		while (strchr("/#", text[-1]))
			text--;

		struct stand_in stand_in = { { .part = colon + 1,
					       .length = strcspn(colon + 1, "\r\n") },
					     checksum != text_checksum(colon + 1, text) };

		*string_map_slot(&collector->code->stand_ins, name) =
			ARENA_KEEP(arena, struct stand_in, stand_in);
		ARENA_APPEND(arena, &collector->stand_ins, ((struct span){ start, text }));
	}
}

/* Finds each outermost #if and its #endif, except an include guard. The lexer skips such lines. */
static void find_conditions(struct collector *collector, const char *line)
{
	struct spans *spans = &collector->conditions;

	for (int depth = 0; *(line = text_skip_blanks(line));) {
		const char *next = line + strcspn(line, "\r\n");
		bool is_guard = !depth && text_starts_with(line, "#ifndef") &&
				text_starts_with(text_skip_blanks(next), "#define");

		if (text_starts_with(line, "#if") && !is_guard && !depth++)
			ARENA_APPEND(collector->arena, spans, ((struct span){ line }));
		if (depth)
			spans->items[spans->count - 1].end = next;
		depth -= depth && text_starts_with(line, "#endif");
		line = next;
	}
}

/* Says whether some text has a Rust attribute, which the lexer also takes for a comment. */
static bool has_attribute(const char *start, const char *end, const char *attribute)
{
	for (; (start = memchr(start, '#', (size_t)(end - start))); start++)
		if (text_starts_with(start, attribute))
			return true;
	return false;
}

/* A name that is declared twice stands for neither value. */
static void add_constant(struct code *code, const char *name, struct tokens *value)
{
	bool is_first = string_map_count(&code->constants, name) == 1;

	*string_map_slot(&code->constants, name) = is_first ? value : NULL;
}

/* Returns the owner of the members of `name`, which is itself in `owner`. */
static struct owner inside(struct arena *arena, struct owner owner, const char *name)
{
	return (struct owner){ name,
			       text_format(arena, "%s%s/", owner.path, segment_tidied(arena, name)),
			       .is_conditional = owner.is_conditional };
}

/* Returns the members of { a: 1 }, (a: 1) or ["a": 1], even in Object.freeze or with `as const`. */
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

static void collect(struct collector *collector, struct tokens list, struct owner owner,
		    bool are_members);

static void add_declaration(struct collector *collector, const struct token *word, struct item item,
			    struct owner owner)
{
	struct code *code = collector->code;
	struct arena *arena = code->arena;
	const char *spelling = token_text(arena, word), *name = spelling + strspn(spelling, "$@");
	const char *end = tokens_end(tokens_are_empty(item.value) || item.value.at < word ?
					     token_alone(word) :
					     item.value);
	struct tokens *value = ARENA_KEEP(arena, struct tokens, item.value);
	size_t index = code->all.count;

	if (!*name || index > 10 * (size_t)LIMIT_TRACKS)
		return;

	struct declaration declaration = {
		text_format(arena, "%s%s", owner.path, segment_tidied(arena, name)), item,
		line_at(&collector->counter, word->start),
		.is_among_easings =
			owner.name && name_has_word(owner.name, "eases easings curves")
	};

	if (owner.is_conditional || overlaps(&collector->conditions, word->start, end) ||
	    has_attribute(word->start, end, "#[cfg("))
		declaration.doubt = CONDITION_DOUBT;
	ARENA_APPEND(arena, &code->all, declaration);
	*string_map_slot(&code->constants, text_format(arena, ANY_OWNER "%s", name)) = value;
	if (owner.is_extension)
		add_constant(code, text_format(arena, ".%s", name), value);
	if (owner.name)
		add_constant(code, text_format(arena, "%s.%s", owner.name, name), value);
	if (item.is_assigned || name > spelling)
		add_constant(code, spelling, value);
	collect(collector, members_of(item.value), inside(arena, owner, name), true);
	code->all.items[index].members = code->all.count - index - 1;
}

static const struct token *find_block(struct tokens tokens)
{
	EACH_TOKEN(token, tokens)
		if (token_is_group(token, '{'))
			return token;
	return NULL;
}

/* Drops any leading lines such as Python's `class Motion:` from a statement. */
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
 * Returns the name of the value that a block computes, or NULL. Such a block is the body of:
 *  - a property in Swift or Kotlin;
 *  - a function that takes only a duration, or that takes nothing and returns a type of motion;
 *  - a JavaScript function with a name like easeOutQuad.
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

/*
 * Says whether a key is like that of Kotlin's `fun fast(easing: Easing) = ...`. A function with a
 * name like easeOutQuad is still declared, so that the user is told why it cannot be read.
 */
static bool is_helper(struct item item, const struct token *name)
{
	return name && name + 1 < item.key.end && token_is_group(name + 1, '(') && name[1].inner &&
	       !text_starts_with(name->start, "ease");
}

/* `export { soft as exit }` declares `exit`. */
static void collect_renamed(struct collector *collector, struct tokens list, struct owner owner)
{
	EACH_TOKEN(token, list)
		if (token > list.at && token + 1 < list.end && token_is(token, "as") &&
		    !token_is(token + 1, "default"))
			add_declaration(
				collector, token + 1,
				(struct item){ token_alone(token + 1), { token - 1, token } },
				owner);
}

static void collect_statement(struct collector *collector, struct tokens whole, struct owner owner)
{
	struct code *code = collector->code;
	struct item item = item_split(whole = last_statement(whole));
	const struct token *block = find_block(whole), *keyword = tokens_find(whole, OWNER_WORDS);
	const struct token *first = tokens_first(whole), *name = item_name(item);
	const struct token *computed =
		block ? computed_name((struct tokens){ first, block }) : NULL;

	if (!first || names_no_value(item, name) || is_helper(item, name) ||
	    overlaps(&collector->stand_ins, first->start, first->start))
		return;
	owner.is_conditional |= token_is(first, "if else elif");
	if (item.is_assigned && name && (name == first || token_is(first, "if else")) &&
	    !owner.name && string_map_find(&code->constants, token_text(code->arena, name)))
		*string_map_slot(&code->doubts, token_text(code->arena, name)) = CHANGED_DOUBT;
	if (token_is(first, "export") && block == first + 1) {
		collect_renamed(collector, token_inside(block), owner);
	} else if (token_is(first, "export module") && tokens_find(whole, "default exports") &&
		   block) {
		collect(collector, members_of(token_alone(block)), owner, true);
	} else if (name && (item.is_assigned || (name == first && strchr("$@", *name->start)))) {
		add_declaration(collector, name, item, owner);
	} else if (block && keyword && keyword < block) {
		if (keyword[1].kind == TOKEN_WORD)
			owner = inside(code->arena, owner, token_text(code->arena, keyword + 1));
		owner.is_extension = token_is(keyword, "extension");
		collect(collector, token_inside(block), owner, false);
	} else if (computed) {
		add_declaration(collector, computed,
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

/* Collects the members of an object, or else the statements of a file or a class. */
static void collect(struct collector *collector, struct tokens list, struct owner owner,
		    bool are_members)
{
	const struct file *file = collector->code->file;

	while (!tokens_are_empty(list)) {
		/* Attributes lie in the gap before an item. #![cfg] applies to all the rest too. */
		const char *gap = list.at > file->tokens.at ? list.at[-1].start : file->text,
			   *start = list.at->start;
		struct item item = item_take(&list);
		struct tokens whole = { item.key.at, item.value.end };

		owner.is_conditional |= has_attribute(gap, start, "#![cfg(");

		struct owner here = owner;

		here.is_conditional |= has_attribute(gap, start, "#[cfg(");
		if (!are_members && begins_with_getter(list))
			whole.end = item_take(&list).value.end;
		if (!are_members)
			collect_statement(collector, whole, here);
		else if (tokens_only(item.key))
			add_declaration(collector, item.key.at, item, here);
	}
}

void collect_declarations(struct code *code)
{
	struct collector collector = { code, code->arena, { code->file->text } };

	find_stand_ins(&collector, code->file->text);
	find_conditions(&collector, code->file->text);
	collect(&collector, file_tokens(code->file), (struct owner){ NULL, "" }, false);
}
