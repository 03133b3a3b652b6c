/* Finds the declarations of a file of source code, in its classes and objects too. */
#include "base/name.h"
#include "read/source/declarations.h"

#define OWNER_WORDS "class object enum struct extension namespace interface module mod impl"
#define MOTION_TYPES \
	"Animation UnitCurve TimeInterval Duration Easing AnimationSpec FiniteAnimationSpec " \
	"TweenSpec SpringSpec Curve Spring Interpolator TimeInterpolator PathInterpolator " \
	"CAMediaTimingFunction AnimationCurve"
#define CONDITION_DOUBT "it depends on an #if, a #[cfg] or another condition"

/* Taking a name apart or looking it up costs about as much as visiting so many values. */
enum { NAME_WORK = 30 };

struct collector {
	struct code *code;
	struct arena *arena;
	struct line_counter counter;
	struct string_map parameters; /* each class's constructor parameters, by its name */
	struct spans stand_ins, conditions;
};

/* An owner is the class or the object that a declaration is in. */
struct owner {
	const char *name, *path;
	bool is_extension; /* it extends a Swift type, so its members may be written as `.soft` */
	bool is_conditional;
	bool is_enum;
	struct tokens parameters; /* those of its constructor, which an enum's entries call */
};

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
	/* Spreads, and shorthands such as { fast, slow: 1 }, may come before the first key. */
	for (rest = token_inside(group); !tokens_are_empty(rest);) {
		if (!tokens_are_empty(item_take(&rest).key))
			return token_inside(group);
		if (*group->start != '{')
			break;
	}
	return (struct tokens){ 0 };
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

	if (!*name || index > 10 * (size_t)LIMIT_TRACKS || code->file->work > LIMIT_FILE_WORK)
		return;

	struct declaration declaration = {
		text_format(arena, "%s%s", owner.path, segment_tidied(arena, name)), item,
		line_at(&collector->counter, word->start),
		.is_among_easings =
			owner.name && name_has_word(owner.name, "eases easings curves")
	};

	if (owner.is_conditional || spans_overlap(&collector->conditions, word->start, end) ||
	    text_has_attribute(word->start, end, "#[cfg("))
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

/* Returns the first word that has parentheses after it, apart from an annotation; or NULL. */
static const struct token *find_called(struct tokens head)
{
	EACH_TOKEN(token, head)
		if (token->kind == TOKEN_WORD && *token->start != '@' && token + 1 < head.end &&
		    token_is_group(token + 1, '('))
			return token;
	return NULL;
}

/* Says whether a block begins by returning an object, an array or a string. */
static bool returns_literal(const struct token *block)
{
	struct tokens body = block ? token_inside(block) : (struct tokens){ 0 };
	const struct token *value = tokens_accept(&body, "return") ? tokens_first(body) : NULL;

	return token_is_group(value, '{') || token_is_group(value, '[') ||
	       token_has_kind(value, TOKEN_STRING);
}

/*
 * Returns the name of the value that a body computes, or NULL. Such a body is that of:
 *  - a property or a getter, unless it is a SwiftUI view, which only uses motion;
 *  - a function that takes only a duration;
 *  - a function that takes nothing, and returns a type of motion or a literal;
 *  - a JavaScript function with a name like easeOutQuad.
 */
static const struct token *computed_name(struct tokens head, const struct token *block)
{
	const struct token *keyword = tokens_find(head, "var val get"), *name = find_called(head);

	if (tokens_find(head, "some"))
		return NULL;
	if (keyword)
		return keyword + 1 < head.end && keyword[1].kind == TOKEN_WORD ? keyword + 1 : NULL;
	if (!name || (tokens_find(head, "function") && text_starts_with(name->start, "ease")))
		return name;
	if (name[1].inner)
		return tokens_find(head, "func fun") && name[1].inner == 3 &&
				       token_is(name + 2, "duration") ?
			       name :
			       NULL;
	if (token_is(name, MOTION_TYPES))
		return NULL;
	return tokens_find(head, MOTION_TYPES) || returns_literal(block) ? name : NULL;
}

/* Declares a property or a function whose body is a block, or follows an arrow as in Dart. */
static void collect_computed(struct collector *collector, struct tokens whole, struct owner owner)
{
	const struct token *block = find_block(whole), *arrow = tokens_find(whole, "=>");
	struct item item = { { whole.at, arrow ? arrow : block }, .is_assigned = true };
	const struct token *name = item.key.end ? computed_name(item.key, block) : NULL;

	if (!name)
		return;
	/* A function that returns a literal is read as a constant, which needs no running. */
	if (tokens_find(item.key, "function") && returns_literal(block))
		item.key.at = name;
	item.value = arrow ? (struct tokens){ arrow + 1, whole.end } : token_inside(block);
	tokens_accept(&item.value, "return");
	if (item_end(item.value) + 1 == item.value.end && token_is(item.value.end - 1, ";"))
		item.value.end--;
	add_declaration(collector, name, item, owner);
}

/* Returns a constructor's parameters. They follow the class's name, in its header or its body. */
static struct tokens find_parameters(const struct token *name, struct tokens header,
				     struct tokens body)
{
	const struct token *called = find_called(tokens_take_until(&header, ":"));

	while (!called && !tokens_are_empty(body)) {
		struct item item = item_take(&body);

		called = tokens_are_empty(item.key) ? find_called(item.value) : NULL;
		if (called && (called->length != name->length ||
			       memcmp(called->start, name->start, name->length) != 0))
			called = NULL;
	}
	return called ? token_inside(called + 1) : (struct tokens){ 0 };
}

/* Collects the default values of a constructor. Dart puts its named parameters in braces. */
static void collect_defaults(struct collector *collector, struct owner owner)
{
	struct tokens list = owner.parameters;

	owner.parameters = (struct tokens){ 0 };
	collect(collector, token_is_group(tokens_only(list), '{') ? token_inside(list.at) : list,
		owner, false);
}

/* Declares an entry such as Fast(150). Its key is the parameters of its constructor. */
static void add_entry(struct collector *collector, const struct token *name, struct tokens key,
		      const struct token *arguments, struct owner owner)
{
	/* The parameters are read again for each entry. */
	collector->code->file->work += NAME_WORK * (double)(key.end - key.at);
	add_declaration(collector, name, (struct item){ key, token_inside(arguments), true },
			owner);
}

/* Kotlin's `object Fast : Speed(150)` is an entry of the class Speed. */
static void collect_instance(struct collector *collector, struct tokens header, struct owner owner)
{
	const struct token *parent = find_called(header);

	if (!parent || !parent[1].inner)
		return;

	const struct tokens *parameters =
		string_map_find(&collector->parameters, token_text(collector->arena, parent));

	add_entry(collector, header.at, parameters ? *parameters : token_alone(header.at),
		  parent + 1, owner);
}

/* Collects what a class or the like declares, in its header and in its body. */
static void collect_owner(struct collector *collector, struct tokens whole,
			  const struct token *keyword, struct owner owner)
{
	const struct token *block = find_block(whole);
	struct tokens header = { keyword + 1 + token_is(keyword + 1, "class"),
				 block ? block : whole.end };
	struct tokens body = block ? token_inside(block) : (struct tokens){ 0 };

	if (token_has_kind(tokens_first(header), TOKEN_WORD)) {
		if (token_is(keyword, "object"))
			collect_instance(collector, header, owner);
		owner = inside(collector->arena, owner, token_text(collector->arena, header.at));
		owner.parameters = find_parameters(header.at, header, body);
		if (!tokens_are_empty(owner.parameters))
			*string_map_slot(&collector->parameters, owner.name) =
				ARENA_KEEP(collector->arena, struct tokens, owner.parameters);
		if (owner.parameters.at && owner.parameters.at < header.end)
			collect_defaults(collector, owner);
	}
	owner.is_extension = token_is(keyword, "extension");
	owner.is_enum = token_is(keyword, "enum");
	collect(collector, body, owner, false);
}

/* Collects a statement that is a constructor, an enum's entry such as Fast(150), or a function. */
static void collect_call(struct collector *collector, struct tokens whole, struct owner owner)
{
	const struct token *called = tokens_are_empty(owner.parameters) ? NULL : find_called(whole);

	if (called && called + 2 == owner.parameters.at) {
		collect_defaults(collector, owner);
	} else if (called == whole.at && owner.is_enum) {
		add_entry(collector, called, owner.parameters, called + 1, owner);
	} else {
		collect_computed(collector, whole, owner);
	}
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

	if (!first || names_no_value(item, name) || is_helper(item, name) ||
	    spans_overlap(&collector->stand_ins, first->start, first->start))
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
	} else if (keyword && keyword + 1 < whole.end && (!block || keyword < block) &&
		   !token_is(keyword + 1, "var func")) {
		collect_owner(collector, whole, keyword, owner);
	} else {
		collect_call(collector, whole, owner);
	}
}

/* Kotlin's `get() = ...` belongs to the property on the line before it. */
static bool begins_with_getter(struct tokens list)
{
	return tokens_accept(&list, "get") && token_is_group(tokens_first(list), '(') &&
	       !list.at->inner;
}

/* A class's header goes on to its block, even past a comma or a line break: `enum A: B, C {`. */
static void take_rest_of_header(struct tokens *list, struct tokens *whole)
{
	struct tokens last = *whole;

	if (!tokens_find(last, OWNER_WORDS) || tokens_find(last, "="))
		return;
	while (!tokens_are_empty(*list) && !find_block(last) &&
	       (token_is(last.end, ",") || token_is(list->at, "extends implements with where"))) {
		last.at = list->at;
		whole->end = last.end = item_take(list).value.end;
	}
}

/* In { a: 1, ...other }, a member of `other` replaces the earlier one that has its name. */
static void doubt_replaced(struct code *code, size_t from, struct owner owner, struct tokens spread)
{
	struct file *file = code->file;
	struct arena scratch = { 0 };

	file->work += NAME_WORK * (double)(code->all.count - from);
	for (size_t i = from; i < code->all.count && file->work <= LIMIT_FILE_WORK; i++) {
		const char *member = code->all.items[i].name + strlen(owner.path);

		if (string_map_find(&code->constants,
				    text_format(&scratch, "%s.%.*s",
						token_text(&scratch, spread.end - 1),
						(int)strcspn(member, "/"), member)))
			code->all.items[i].doubt = "a spread after it replaces it";
	}
	arena_clear(&scratch);
}

/* Collects the members of an object, or else the statements of a file or a class. */
static void collect(struct collector *collector, struct tokens list, struct owner owner,
		    bool are_members)
{
	const struct file *file = collector->code->file;
	size_t first = collector->code->all.count;

	while (!tokens_are_empty(list)) {
		/* Attributes lie in the gap before an item. #![cfg] applies to all the rest too. */
		const char *gap = list.at > file->tokens.at ? list.at[-1].start : file->text,
			   *start = list.at->start;
		struct item item = item_take(&list);
		struct tokens whole = { item.key.at, item.value.end };

		owner.is_conditional |= text_has_attribute(gap, start, "#![cfg(");

		struct owner here = owner;

		here.is_conditional |= text_has_attribute(gap, start, "#[cfg(");
		if (!are_members && begins_with_getter(list))
			whole.end = item_take(&list).value.end;
		if (!are_members) {
			take_rest_of_header(&list, &whole);
			collect_statement(collector, whole, here);
		} else if (tokens_only(item.key)) {
			/* A key such as [Speed.Fast] is named by its last word. */
			add_declaration(collector, item.key.end - 1, item, here);
		} else if (token_is(tokens_first(whole), "...")) {
			doubt_replaced(collector->code, first, owner, whole);
		} else {
			collect_computed(collector, whole, here);
		}
	}
}

void collect_declarations(struct code *code)
{
	struct collector collector = { code, code->arena, { code->file->text }, { code->arena } };

	collector.stand_ins = find_stand_ins(code);
	collector.conditions = find_conditions(code);
	collect(&collector, file_tokens(code->file), (struct owner){ NULL, "" }, false);
}
