/* Source code as a file of tracks: each declaration that holds an easing is one. */
#include <string.h>

#include "base/name.h"
#include "read/source/item.h"
#include "read/source/paste.h"
#include "read/source/source.h"

#define OWNER_WORDS "class object enum struct extension namespace interface module mod impl"
#define EASING_WORDS \
	"ease eases easing easings curve curves bezier interpolator timing transition " \
	"transitions animation animations spring springs"

struct declaration {
	const char *name; /* a path, which begins with its owners' names */
	struct item item;
	size_t line;
	size_t members; /* for an object, how many of the next declarations lie within it */
	enum expectation expectation;
};

struct code {
	struct file *file;
	struct arena *arena;
	const struct dialect *dialect;
	struct line_counter counter;
	struct string_map constants, names;
	struct {
		struct declaration *items;
		size_t count;
	} all, chosen;
};

/* A class or an object: its own name, and its path from the top of the file. */
struct owner {
	const char *name, *path;
};

/* Collecting */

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
	ARENA_APPEND(code->arena, &code->all,
		     ((struct declaration){ text_format(code->arena, "%s%s", owner.path,
							segment_tidied(code->arena, name)),
					    item, line_at(&code->counter, word->start) }));
	if (owner.name)
		add_constant(code, text_format(code->arena, "%s.%s", owner.name, name), item.value);
	if (item.is_assigned || name > spelling)
		add_constant(code, spelling, item.value);
	collect(code, members_of(item.value), inside(code, owner, name), true);
	code->all.items[index].members = code->all.count - index - 1;
}

/* The name is the last word before any type: `static let soft: Animation`, `val soft get()`. */
static const struct token *declared_name(struct item item)
{
	const struct token *name = NULL;

	EACH_TOKEN(token, item_declarator(item))
		if (token->kind == TOKEN_WORD && !(name && token_is(token, "get")))
			name = token;
	return name;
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

static void collect_statement(struct code *code, struct tokens whole, struct owner owner)
{
	struct item item = item_split(whole = last_statement(whole));
	const struct token *block = find_block(whole), *keyword = tokens_find(whole, OWNER_WORDS);
	const struct token *first = tokens_first(whole), *name = declared_name(item);
	const struct token *variable = tokens_find(whole, "var val");

	if (token_is(first, "export module") && tokens_find(whole, "default exports") && block) {
		collect(code, members_of(token_alone(block)), owner, true);
	} else if (name && (item.is_assigned || (name == first && strchr("$@", *name->start)))) {
		add_declaration(code, name, item, owner);
	} else if (block && keyword && keyword < block) {
		collect(code, token_inside(block),
			keyword[1].kind == TOKEN_WORD ?
				inside(code, owner, token_text(code->arena, keyword + 1)) :
				owner,
			false);
	} else if (block && variable && variable < block && variable[1].kind == TOKEN_WORD) {
		/* The block computes the property, in Swift or in a Kotlin getter. */
		add_declaration(code, variable + 1,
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

/* Choosing */

static struct search search_declaration(struct arena *arena, const struct code *code,
					const struct declaration *declaration)
{
	struct search search = { arena, code->dialect, &code->constants };

	search_text(&search, declaration->item.value, NULL, declaration->expectation);
	return search;
}

static bool is_readable(const struct code *code, struct search *search)
{
	struct context quiet = { search->arena };
	struct parser parser = {
		.context = &quiet, .rate = NAN, .skips_guesses = true, .dialect = code->dialect
	};

	return paste_choose(&parser, search, code->file->text, &(struct named_track){ 0 });
}

/* Whether it is four numbers in brackets, of which some are fractions: [0.4, 0, 0.2, 1]. */
static bool resembles_bezier(struct tokens value)
{
	const struct token *group = tokens_first(value);

	return token_is_group(group, '[') && (group->inner == 7 || group->inner == 8) &&
	       group[1].kind == TOKEN_NUMBER && memchr(group->start, '.', group->length);
}

/* A helper such as `(name) => easings[name]` mentions easings, but is none. */
static bool is_function(struct tokens value)
{
	return tokens_find(value, "=> function");
}

/* What is unmistakably an easing counts even if it cannot be read, so that the user is told why. */
static bool holds_easing(struct arena *scratch, struct code *code, struct declaration *declaration)
{
	struct item item = declaration->item;
	enum key_role role = item_role(scratch, item);
	struct search search = search_declaration(scratch, code, declaration);

	/* A member named `delay` is a time, but a constant of that name may be a curve. */
	bool is_time =
		(role == KEY_DURATION || role == KEY_DELAY) &&
		(!item.is_assigned || token_has_kind(tokens_first(item.value), TOKEN_NUMBER));

	if (!file_spend(code->file->context, code->file, (double)search.work) || is_time)
		return false;
	/* A search that gave up may have missed an easing, so the track is listed and refused. */
	if (search_is_over_limit(&search))
		return true;
	if (is_function(item.value))
		return search.findings.count && is_readable(code, &search);
	if (search.findings.count &&
	    (!search.findings.items->is_weak_match || is_readable(code, &search)))
		return true;
	if (!code->dialect && !name_has_word(declaration->name, EASING_WORDS) &&
	    role != KEY_EASING && !resembles_bezier(item.value))
		return false;
	declaration->expectation = SHOULD_HOLD_EASING;
	search = search_declaration(scratch, code, declaration);
	return file_spend(code->file->context, code->file, (double)search.work) &&
	       !tokens_are_empty(item.value) &&
	       (is_readable(code, &search) ||
		(role == KEY_EASING && token_has_kind(tokens_only(item.value), TOKEN_STRING)));
}

/* An object is a set of curves, unless it is a spring or its one easing has a key like `ease`. */
static void choose(struct code *code, size_t from, size_t to)
{
	for (size_t i = from; i < to && code->file->work <= LIMIT_FILE_WORK;
	     i += 1 + code->all.items[i].members) {
		struct declaration *declaration = &code->all.items[i];
		size_t count = code->chosen.count;
		struct arena scratch = { 0 };

		choose(code, i + 1, i + 1 + declaration->members);

		const char *key =
			code->chosen.count == count + 1 ?
				code->chosen.items[count].name + strlen(declaration->name) + 1 :
				"";
		bool is_whole =
			code->chosen.count == count ||
			text_is_one_of(
				key,
				"ease easing curve timingFunction transition interpolator type");

		if (is_whole && holds_easing(&scratch, code, declaration)) {
			code->chosen.count = count;
			ARENA_APPEND(code->arena, &code->chosen, *declaration);
		}
		arena_clear(&scratch);
	}
}

static bool knows_declarations(struct file *file)
{
	struct arena *arena = file->context->arena;
	struct code *code = file->state = ARENA_NEW(arena, struct code, 1);

	*code = (struct code){ file,	       arena,	  source_dialect(file),
			       { file->text }, { arena }, { arena } };
	collect(code, file_tokens(file), (struct owner){ NULL, "" }, false);
	choose(code, 0, code->all.count);
	return code->chosen.count || file->work > LIMIT_FILE_WORK;
}

/* The owners that all of them share are left out of their names. */
static bool list_declarations(struct file *file)
{
	struct code *code = file->state;
	struct string_map names = { code->arena };
	size_t shared = SIZE_MAX;

	if (!file_spend(file->context, file, 0))
		return false;
	FOR_EACH(const struct declaration, declaration, code->chosen)
		shared = names_shared_length(code->chosen.items->name, declaration->name, shared);
	FOR_EACH(const struct declaration, declaration, code->chosen)
		if (!file_add_track(file,
				    (struct listed_track){
					    name_made_unique(&names, declaration->name + shared),
					    .source = declaration }))
			return false;
	return true;
}

static bool read_value(struct parser *parser, const struct file *file, const void *declaration,
		       struct named_track *track)
{
	struct arena scratch = { 0 };
	struct search search = search_declaration(&scratch, file->state, declaration);
	bool is_read = paste_choose(parser, &search, file->text, track);

	arena_clear(&scratch);
	return is_read;
}

static bool read_declaration(struct parser *parser, struct file *file,
			     const struct listed_track *listed, struct named_track *track)
{
	const struct declaration *declaration = listed->source;

	return source_read(parser, file, read_value, declaration, declaration->line, track);
}

const struct file_format declarations_format = { "source code", knows_declarations,
						 list_declarations, read_declaration };
