/* Source code as a set: each declaration that holds an easing is a track, or else a duration. */
#include <stdlib.h>
#include <string.h>

#include "base/name.h"
#include "dialect/guess.h"
#include "read/source/item.h"
#include "read/source/paste.h"
#include "read/source/source.h"

#define OWNER_WORDS "class object enum struct extension namespace interface module mod impl"
#define EASING_WORDS \
	"ease eases easing easings curve curves bezier interpolator timing transition " \
	"transitions animation animations spring springs"

enum { MOST_GUESSES = 20 };

struct declaration {
	const char *name; /* a path, which begins with its owners' names */
	struct item item;
	size_t line;
	size_t members; /* for an object, how many of the next declarations lie within it */
	enum expectation expectation;
	bool is_among_easings; /* its owner has a name such as Easings */
	bool has_unapplied;
	bool is_function; /* which computes an easing, as (t) => t * t does */
};

struct code {
	struct file *file;
	struct arena *arena;
	const struct dialect *dialect;
	struct line_counter counter;
	struct string_map constants, names, stand_ins;
	struct {
		struct declaration *items;
		size_t count;
	} all, chosen;
	struct {
		struct source_duration *items;
		size_t count;
	} durations;
	int guesses;			 /* at what a word meant, which are slow */
	const struct stand_in *stand_in; /* the one that collecting is in, or comes to next */
};

/* A class or an object: its own name, and its path from the top of the file. */
struct owner {
	const char *name, *path;
	bool is_extension; /* of a Swift type, whose members may be named as .soft is */
};

/* Collecting */

/*
 * Moves on to the next function that stands in for a curve. It lies between the comments
 * "curve NAME CHECKSUM: TEXT" and "end of NAME", and the checksum covers TEXT and the code.
 */
static void find_stand_in(struct code *code, const char *from)
{
	code->stand_in = NULL;
	while (!code->stand_in && (from = strstr(from, "// curve "))) {
		const char *start = from += strlen("// curve ");
		const char *name = arena_copy(code->arena, start, strcspn(start, " \r\n"));
		char *colon;
		unsigned long checksum = strtoul(start + strlen(name), &colon, 16);
		const char *end = *colon == ':' ? strstr(colon, "// end of ") : NULL;

		if (!end)
			continue;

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

static void collect_statement(struct code *code, struct tokens whole, struct owner owner)
{
	struct item item = item_split(whole = last_statement(whole));
	const struct token *block = find_block(whole), *keyword = tokens_find(whole, OWNER_WORDS);
	const struct token *first = tokens_first(whole), *name = item_name(item);
	const struct token *variable = tokens_find(whole, "var val func function");

	/* Of Swift's functions, only one that takes just a duration is a curve. */
	if (token_is(variable, "func") && !(variable + 3 < whole.end && variable[2].inner == 3 &&
					    token_is(variable + 3, "duration")))
		variable = NULL;
	if (token_is(variable, "function") &&
	    !(variable + 1 < whole.end && text_starts_with(variable[1].start, "ease")))
		variable = NULL;
	if (!first || is_within_stand_in(code, first->start) ||
	    (name && name > first && token_is(name - 1, "type typealias typedef")))
		return;
	if (token_is(first, "export module") && tokens_find(whole, "default exports") && block) {
		collect(code, members_of(token_alone(block)), owner, true);
	} else if (name && (item.is_assigned || (name == first && strchr("$@", *name->start)))) {
		add_declaration(code, name, item, owner);
	} else if (block && keyword && keyword < block) {
		if (keyword[1].kind == TOKEN_WORD)
			owner = inside(code, owner, token_text(code->arena, keyword + 1));
		owner.is_extension = token_is(keyword, "extension");
		collect(code, token_inside(block), owner, false);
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
	struct search search = { arena, code->dialect, &code->constants, &code->stand_ins };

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

static bool is_numbers(struct tokens value)
{
	const struct token *group = tokens_first(value);

	return token_is_group(group, '[') && group->inner && group[1].kind == TOKEN_NUMBER;
}

static bool is_function(struct item item)
{
	return tokens_find(item.value, "=> function lambda") || tokens_find(item.key, "function") ||
	       (token_is(tokens_first(item.value), "Easing") &&
		item.value.at + 1 < item.value.end && token_is_group(item.value.at + 1, '{'));
}

/* Says whether a value is one word that is nearly the name of a curve, such as QaudOut. */
static bool is_misspelt(struct arena *scratch, struct code *code, struct tokens value)
{
	const char *word =
		token_has_kind(tokens_only(value), TOKEN_WORD) ? token_text(scratch, value.at) : "";

	return name_has_word(word, "in out ease") && !string_map_find(&code->constants, word) &&
	       (code->guesses++ > MOST_GUESSES || guess_name(scratch, code->dialect, word));
}

/*
 * Says whether a declaration's name or type leaves no doubt that it is an easing. A helper such as
 * getEasing(name) is none, so a function must have a name like easeOutQuad, or the type Easing.
 */
static bool must_be_easing(struct arena *scratch, const struct declaration *declaration)
{
	struct item item = declaration->item;
	struct strings words = name_words(scratch, token_text(scratch, item_name(item)));

	if (token_has_kind(tokens_first(item.value), TOKEN_NUMBER) || declaration->members)
		return false;
	return (words.count > 1 && strcmp(words.items[0], "ease") == 0) ||
	       declaration->is_among_easings || tokens_find(item.key, "Curve Easing Bezier") ||
	       token_is(tokens_first(item.value), "Easing") ||
	       (!is_function(item) && item_role(scratch, item) == KEY_EASING);
}

/* What is unmistakably an easing counts even if it cannot be read, so that the user is told why. */
static bool holds_easing(struct arena *scratch, struct code *code, struct declaration *declaration)
{
	struct item item = declaration->item;
	enum key_role role = item_role(scratch, item);
	const char *key = tokens_text(scratch, item.key);
	struct search search = search_declaration(scratch, code, declaration);

	declaration->has_unapplied = search_find_unapplied(&search);
	/* A member named `delay` is a time, but a constant of that name may be a curve. */
	if (!file_spend(code->file->context, code->file, (double)search.work) ||
	    ((role == KEY_DURATION || role == KEY_DELAY) && !item.is_assigned) ||
	    tokens_are_empty(item.value))
		return false;
	/* A search that gave up may have missed an easing, so the track is listed and refused. */
	if (search_is_over_limit(&search))
		return true;
	if (is_function(item)) {
		declaration->is_function = !search.findings.count || !is_readable(code, &search);
		return !declaration->is_function || must_be_easing(scratch, declaration);
	}
	if (search.findings.count &&
	    (!search.findings.items->is_weak_match || is_readable(code, &search)))
		return true;

	/* Four numbers or a plain word are a curve only if something around them says so. */
	bool is_named =
		name_has_word(declaration->name, EASING_WORDS) || name_has_word(key, EASING_WORDS);

	bool is_certain =
		must_be_easing(scratch, declaration) || is_misspelt(scratch, code, item.value);

	if (!(is_certain || is_named || code->dialect) ||
	    (is_numbers(item.value) && name_has_word(key, "color colour rgba")))
		return false;
	declaration->expectation = SHOULD_HOLD_EASING;
	search = search_declaration(scratch, code, declaration);
	return file_spend(code->file->context, code->file, (double)search.work) &&
	       (is_certain || is_readable(code, &search));
}

static void choose(struct code *code, size_t from, size_t to);

/*
 * An object is a set of curves and durations, unless it is a spring or its one easing has a key
 * like `ease`. A `transition` is whole in itself, so it stays a member if the rest is unknown.
 */
static void choose_one(struct arena *scratch, struct code *code, size_t index)
{
	struct declaration *declaration = &code->all.items[index];
	struct source_duration duration = { declaration->name };
	size_t curves = code->chosen.count, durations = code->durations.count;
	bool is_duration =
		source_read_duration(code->file, declaration->item, &code->constants, &duration);

	if (is_duration && !duration.refusal) {
		ARENA_APPEND(code->arena, &code->durations, duration);
		return;
	}
	choose(code, index + 1, index + 1 + declaration->members);

	const char *key = code->chosen.count == curves + 1 ?
				  code->chosen.items[curves].name + strlen(declaration->name) + 1 :
				  "";
	bool is_whole =
		code->chosen.count == curves ||
		text_is_one_of(key,
			       "ease easing curve timingFunction transition interpolator type");

	if (is_whole && holds_easing(scratch, code, declaration) &&
	    !(declaration->has_unapplied && strcmp(key, "transition") == 0 &&
	      code->durations.count == durations)) {
		code->chosen.count = curves;
		code->durations.count = durations;
		ARENA_APPEND(code->arena, &code->chosen, *declaration);
	} else if (is_duration && !declaration->members && !is_function(declaration->item)) {
		ARENA_APPEND(code->arena, &code->durations, duration);
	}
}

static void choose(struct code *code, size_t from, size_t to)
{
	for (size_t i = from; i < to && code->file->work <= LIMIT_FILE_WORK;
	     i += 1 + code->all.items[i].members) {
		struct arena scratch = { 0 };

		choose_one(&scratch, code, i);
		arena_clear(&scratch);
	}
}

/* A file that declares no easing, but uses one, is left to be read as pasted code. */
static bool knows_declarations(struct file *file)
{
	struct arena *arena = file->context->arena;
	struct code *code = file->state = ARENA_NEW(arena, struct code, 1);
	struct search search = { arena };
	bool has_values = false;

	*code = (struct code){ file,	  arena,    source_dialect(file), { file->text }, { arena },
			       { arena }, { arena } };
	find_stand_in(code, file->text);
	collect(code, file_tokens(file), (struct owner){ NULL, "" }, false);
	choose(code, 0, code->all.count);
	if (code->chosen.count || file->work > LIMIT_FILE_WORK)
		return true;
	FOR_EACH(const struct declaration, declaration, code->all)
		has_values |= is_numbers(declaration->item.value);
	if (!code->durations.count && !has_values)
		return false;
	search_text(&search, file->tokens, NULL, MAY_HOLD_EASING);
	return !search.findings.count;
}

/* Returns the words in the values of the curves. */
static struct string_map used_words(const struct code *code)
{
	struct string_map words = { code->arena };

	for (size_t i = 0; code->durations.count && i < code->chosen.count; i++) {
		struct tokens value = code->chosen.items[i].item.value;

		for (const struct token *token = value.at; token < value.end; token++)
			if (token->kind == TOKEN_WORD)
				*string_map_slot(&words, token_text(code->arena, token)) =
					code->file;
	}
	return words;
}

/* The owners that all the curves share are left out of the names. */
static bool list_declarations(struct file *file)
{
	struct code *code = file->state;
	struct string_map names = { code->arena }, used = used_words(code);
	const char *first = code->chosen.count	  ? code->chosen.items->name :
			    code->durations.count ? code->durations.items->name :
						    "";
	size_t shared = SIZE_MAX;

	if (!file_spend(file->context, file, 0) || !source_check_comments(file))
		return false;
	FOR_EACH(const struct declaration, declaration, code->chosen)
		shared = names_shared_length(first, declaration->name, shared);
	for (size_t i = 0; !code->chosen.count && i < code->durations.count; i++)
		shared = names_shared_length(first, code->durations.items[i].name, shared);
	FOR_EACH(const struct declaration, declaration, code->chosen)
		if (!file_add_track(file,
				    (struct listed_track){
					    name_made_unique(&names, declaration->name + shared),
					    .source = declaration }))
			return false;
	FOR_EACH(const struct source_duration, duration, code->durations) {
		const char *name = duration->name,
			   *own = name + names_shared_length(name, name, SIZE_MAX);

		/* A bare number that a curve uses is read there, in the unit of that place. */
		if (!duration->is_bare || !duration->refusal || !string_map_find(&used, own))
			file_add_duration(
				file,
				name_made_unique(&names,
						 name + names_shared_length(first, name, shared)),
				duration->seconds, duration->refusal);
	}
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

	if (declaration->is_function) {
		error_usage(parser->context, "line %zu: it is a function, which ease cannot run",
			    declaration->line);
		return error_hint(parser->context, "formula(...) takes an expression");
	}
	return source_read(parser, file, read_value, declaration, declaration->item.value,
			   declaration->line, track);
}

const struct file_format declarations_format = { "source code", knows_declarations,
						 list_declarations, read_declaration };
