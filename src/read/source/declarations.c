/* Source code as a file of tracks: each declaration that holds an easing is one. */
#include <string.h>

#include "base/name.h"
#include "read/source/item.h"
#include "read/source/paste.h"
#include "read/source/source.h"
#include "read/tables/kind.h"

#define OWNER_WORDS "class object enum struct extension namespace interface module mod impl"
#define EASING_WORDS \
	"ease eases easing easings curve curves bezier interpolator timing transition " \
	"transitions animation animations spring springs"

struct declaration {
	const char *name; /* after its owners' */
	struct item item;
	size_t line;
	size_t members; /* of an object: how many of those that follow lie within it */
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

/* The name of a class or an object, and of all that it lies in. */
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

/* The members of { a: 1 }, (a: 1) or ["a": 1], perhaps frozen or `as const`; or nothing. */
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

/* Without its first lines, if they end in a colon as Python's `class Motion:` does. */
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
	} else if (block && name && token_is(name - (name > first), "var")) {
		add_declaration(code, name, (struct item){ item.key, token_inside(block), true },
				owner);
	}
}

static void collect(struct code *code, struct tokens list, struct owner owner, bool are_members)
{
	while (!tokens_are_empty(list)) {
		struct item item = item_take(&list);

		if (!are_members)
			collect_statement(code, (struct tokens){ item.key.at, item.value.end },
					  owner);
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

static bool read_found(struct parser *parser, const struct code *code, struct search *search,
		       struct named_track *track)
{
	const struct dialect *dialect = parser->dialect;

	parser->dialect = code->dialect;

	bool read = paste_choose(parser, search, code->file->text, track);

	parser->dialect = dialect;
	return read;
}

static bool is_readable(const struct code *code, struct search *search)
{
	struct context quiet = { search->arena };
	struct parser parser = { scanner_new(&quiet, ""), NAN, .skips_guesses = true };
	struct named_track track;

	return read_found(&parser, code, search, &track);
}

/* Four numbers in brackets, of which some are fractions: [0.4, 0, 0.2, 1]. */
static bool resembles_bezier(struct tokens value)
{
	const struct token *group = tokens_first(value);

	return token_is_group(group, '[') && (group->inner == 7 || group->inner == 8) &&
	       group[1].kind == TOKEN_NUMBER && memchr(group->start, '.', group->length);
}

/* What is unmistakably an easing counts even if it cannot be read, so that the user is told why. */
static bool holds_easing(struct arena *scratch, struct code *code, struct declaration *declaration)
{
	struct item item = declaration->item;
	enum key_role role = item_role(scratch, item);
	struct search search = search_declaration(scratch, code, declaration);

	if (!file_spend(code->file->context, code->file, (double)search.work) ||
	    role == KEY_DURATION || role == KEY_DELAY)
		return false;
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

/* An object is a set of curves, unless it is a spring or its one easing has a key such as `ease`.
 */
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
			text_is_among(
				key, strlen(key),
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
	struct tokens tokens;

	if (!text_seems_to_be(file->text) || text_is_markup(file->text) ||
	    !tokens_read(&(struct context){ arena }, file->text, strlen(file->text), SYNTAX_CODE,
			 &tokens))
		return false;
	*code = (struct code){ file,	       arena,	  source_dialect(file),
			       { file->text }, { arena }, { arena } };
	collect(code, tokens, (struct owner){ NULL, "" }, false);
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

static bool read_declaration(struct parser *parser, struct file *file,
			     const struct listed_track *listed, struct named_track *track)
{
	struct context *context = parser->scanner.context;
	const struct declaration *declaration = listed->source;
	struct search search = search_declaration(context->arena, file->state, declaration);

	return (read_found(parser, file->state, &search, track) &&
		source_take_times(parser, track)) ||
	       error_at_line(context, declaration->line);
}

static const struct listed_track *compose_declarations(struct file *file, const char *wanted)
{
	return wanted || file->tracks.count > 1 ? NULL : source_as_pasted(file);
}

const struct file_format declarations_format = { "source code", knows_declarations,
						 list_declarations, read_declaration,
						 compose_declarations };
