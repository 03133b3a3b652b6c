/*
 * Finds where a file uses a name of the project's own, which is one that it imports from another of
 * the project's files, renames in an import, or gives to a function. Such a name may be spelt like
 * an engine's curve, as `easeOut` often is, and yet mean another.
 */
#include "base/name.h"
#include "read/source/declarations.h"

#define ENGINE_PACKAGES "android androidx java javax kotlin kotlinx"

enum { LONGEST_HEADING = 16 }; /* in tokens, from a word such as `fun` to the function's name */

struct project_names {
	struct code *code;
	struct string_map imports;   /* only whether it has a name matters */
	struct string_map functions; /* the parentheses of each one's parameters, by its name */
};

/* Says whether a JavaScript module is named by a path, or by an alias of the project's root. */
static bool is_own_module(const struct token *string)
{
	const char *path = string->start + 1;

	return token_has_kind(string, TOKEN_STRING) &&
	       (strchr("./~#$", *path) || text_starts_with(path, "@/") ||
		text_starts_with(path, "src/"));
}

/* Says whether a path such as com.example.EaseOut has three parts, and is not a platform's. */
static bool is_own_package(struct tokens path)
{
	return path.end - path.at > 4 && !token_is(path.at, ENGINE_PACKAGES) &&
	       !token_is(path.at + 2, "google");
}

static void add_import(struct project_names *names, const struct token *word)
{
	if (word->kind == TOKEN_WORD)
		*string_map_slot(&names->imports, token_text(names->code->arena, word)) =
			(void *)word;
}

/* Reads what follows `import`, as in `{ a, b as c } from "./d"` or `com.example.motion.EaseOut`. */
static void read_import(struct project_names *names, struct tokens rest)
{
	struct tokens clause = { rest.at, rest.at };

	while (!tokens_are_empty(rest) && !token_is(rest.at, "from ; import") &&
	       (rest.at == clause.at || !rest.at->begins_line))
		tokens_take(&rest);
	clause.end = rest.at;

	bool is_module = tokens_accept(&rest, "from") && !tokens_are_empty(rest);

	tokens_accept(&clause, "static");
	if (!is_module && is_own_package(clause))
		add_import(names, clause.end - 1);
	for (const struct token *token = clause.at; token < clause.end; token++) {
		bool is_renamed = token - clause.at > 1 && token_is(token - 1, "as") &&
				  token[-2].kind == TOKEN_WORD;

		if (is_renamed || (is_module && is_own_module(rest.at)))
			add_import(names, token);
	}
}

/* Reads what follows a word such as `fun`, which may have type parameters before the name. */
static void read_function(struct project_names *names, struct tokens rest)
{
	struct code *code = names->code;

	for (int i = 0; i < LONGEST_HEADING && !tokens_are_empty(rest); i++) {
		const struct token *token = tokens_take(&rest);

		if (token->kind == TOKEN_GROUP)
			return;
		if (token->kind == TOKEN_WORD && token_is_group(tokens_first(rest), '(') &&
		    !string_map_find(&code->stand_ins, token_text(code->arena, token)))
			*string_map_slot(&names->functions, token_text(code->arena, token)) =
				(void *)rest.at;
	}
}

/* Says whether the file's own function is called. One with no parameters takes no arguments. */
static bool calls_own_function(const struct project_names *names, struct arena *scratch,
			       struct tokens name, struct tokens after)
{
	const struct token *parameters =
		string_map_find(&names->functions, token_text(scratch, name.end - 1));

	tokens_skip_generics(&after);
	return parameters && token_is_group(tokens_first(after), '(') &&
	       (parameters->inner || !after.at->inner) &&
	       (tokens_only(name) || constant_find(scratch, &names->code->constants, name));
}

/*
 * Says whether a name is the project's. The key in `easeOut: 1` refers to nothing, and a function
 * such as cubicBezier is taken to mean the same in any project.
 */
static bool is_own(const struct project_names *names, struct arena *scratch, struct tokens name,
		   struct tokens after)
{
	return !token_is(tokens_first(after), ": =") &&
	       (string_map_find(&names->imports, token_text(scratch, name.at)) ||
		calls_own_function(names, scratch, name, after)) &&
	       !name_has_word(token_text(scratch, name.end - 1), "bezier");
}

static void mark_uses(struct project_names *names, struct arena *scratch, struct tokens rest)
{
	struct code *code = names->code;

	while (!tokens_are_empty(rest)) {
		bool is_type = tokens_accept(&rest, "as satisfies <");
		struct tokens name = tokens_take_name(&rest);

		if (tokens_are_empty(name)) {
			if (!is_type)
				mark_uses(names, scratch, token_inside(tokens_take(&rest)));
		} else if (!is_type && is_own(names, scratch, name, rest)) {
			EACH_TOKEN(token, name)
				code->is_project_name[token - code->file->tokens.at] = true;
		}
	}
}

void find_project_names(struct code *code)
{
	struct project_names names = { code, { code->arena }, { code->arena } };
	struct tokens all = file_tokens(code->file);
	struct arena scratch = { 0 };

	for (const struct token *token = all.at; token < all.end; token++) {
		if (token_is(token, "import"))
			read_import(&names, (struct tokens){ token + 1, all.end });
		else if (token_is(token, "fun func function"))
			read_function(&names, (struct tokens){ token + 1, all.end });
	}
	if (!names.imports.root && !names.functions.root)
		return;
	code->is_project_name = ARENA_NEW(code->arena, bool, (size_t)(all.end - all.at));
	mark_uses(&names, &scratch, all);
	arena_clear(&scratch);
}

static const struct token *project_name_in(const struct code *code, struct tokens tokens)
{
	struct tokens all = code->file->tokens;

	/* The tokens in a string are not among the file's. */
	if ((uintptr_t)tokens.at < (uintptr_t)all.at || (uintptr_t)tokens.end > (uintptr_t)all.end)
		return NULL;
	for (const struct token *token = tokens.at; token < tokens.end; token++)
		if (code->is_project_name[token - all.at])
			return token;
	return NULL;
}

const char *project_name_doubt(const struct code *code, const struct search *search)
{
	const struct token *name = NULL;

	for (size_t i = 0; code->is_project_name && !name && i < search->findings.count; i++) {
		const struct match *match = &search->findings.items[i].match;

		name = project_name_in(code, match->holes[HOLE_WHOLE].tokens);
		FOR_EACH(const struct tokens, part, match->parts)
			name = name ? name : project_name_in(code, *part);
	}
	return name ? text_format(code->arena,
				  "'%s' is this project's own, and may not be an engine's curve of "
				  "that name; ease does not follow imports or calls",
				  error_quote(code->file->context, token_text(code->arena, name))) :
		      NULL;
}
