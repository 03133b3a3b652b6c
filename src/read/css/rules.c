/* Finds a stylesheet's rules, variables and @keyframes, and which definition of each counts. */
#include "base/limits.h"
#include "read/css/stylesheet.h"

/* Where in the stylesheet a statement stands. */
struct nest {
	struct css_rule *rule; /* NULL outside any */
	bool is_root;
	unsigned rank;
};

/* Sass's #{...} and Less's @{...} open no block. */
static bool is_interpolation(const struct token *before, const struct token *group)
{
	return !group->follows_space && token_is(before, "# @");
}

struct css_statement css_take_statement(struct tokens *tokens)
{
	while (tokens_accept(tokens, "; }"))
		continue;

	struct css_statement statement = { *tokens };
	bool is_variable = tokens->end - tokens->at > 1 &&
			   text_starts_with(tokens->at->start, "--") &&
			   token_is(tokens->at + 1, ":");

	for (const struct token *before = NULL, *token; (token = tokens_take(tokens));
	     before = token) {
		bool is_block = token_is_group(token, '{') && !is_variable &&
				!is_interpolation(before, token);

		if (is_block || (*token->start == ';' && token->kind == TOKEN_MARK))
			return (struct css_statement){ { statement.head.at, token },
						       is_block ? token : NULL };
	}
	return statement;
}

static bool is_variable_name(const char *name)
{
	return *name == '$' || *name == '@' || text_starts_with(name, "--");
}

const char *css_property_name(struct arena *arena, const struct token *word)
{
	char *name = arena_copy(arena, word->start, word->length);

	if (is_variable_name(name))
		return name;
	name = text_lowered(arena, name);
	if (text_starts_with(name, "-webkit-"))
		return name + strlen("-webkit-");
	return *name == '-' ? NULL : name;
}

bool css_read_declaration(struct arena *arena, struct tokens tokens,
			  struct css_declaration *declaration, bool *is_important)
{
	const struct token *word = tokens_take(&tokens);

	if (!token_has_kind(word, TOKEN_WORD) || !tokens_accept(&tokens, ":"))
		return false;

	const struct token *bang = tokens_find(tokens, "!");

	*declaration = (struct css_declaration){ css_property_name(arena, word),
						 { tokens.at, bang ? bang : tokens.end } };
	*is_important = bang;
	return declaration->name &&
	       (!tokens_are_empty(declaration->value) || is_variable_name(declaration->name));
}

enum css_family css_family_of(const char *property)
{
	size_t length = strcspn(property, "-");

	return text_is_among(property, length, "transition") ? TRANSITION :
	       text_is_among(property, length, "animation")  ? ANIMATION :
							       NO_FAMILY;
}

void css_note_rank(struct context *context, unsigned rank, const char *what)
{
	if (rank < RANK_UNCONDITIONAL)
		warning_add(context,
			    "%s is defined only under a condition, such as @media, which is taken "
			    "to hold",
			    error_quote(context, what));
}

/* Selectors */

/* Prints a selector with regular spaces, so that a minified selector is the same as a clean one. */
static void add_selector(struct text *text, struct tokens tokens, const char *parent)
{
	bool needs_space = false;

	EACH_TOKEN(token, tokens) {
		bool is_combinator = token_is(token, "> + ~");

		if (token > tokens.at && !token_is(token, ",") &&
		    (needs_space || is_combinator || token->follows_space))
			text_add(text, " ");
		needs_space = is_combinator || token_is(token, ",");
		if (token_is_group(token, '(')) {
			text_add(text, "(");
			add_selector(text, token_inside(token), parent);
			text_add(text, ")");
		} else if (parent && token_is(token, "&") && text->length <= LIMIT_PASTED_BYTES) {
			text_add(text, parent);
		} else {
			text_append(text, token->start, token->length);
		}
	}
}

static bool has_root(struct arena *arena, struct tokens selectors)
{
	while (!tokens_are_empty(selectors)) {
		struct tokens selector = tokens_take_until(&selectors, ",");
		const char *text =
			selector.end - selector.at <= 4 ? tokens_text(arena, selector) : "?";

		if (text_is_one_of(text, ":root html :host :where(html)"))
			return true;
	}
	return false;
}

/* Whether it is no selector, but what comes before an object in source code. */
static bool is_code(struct tokens head)
{
	const struct token *last = NULL;

	EACH_TOKEN(token, head)
		last = token;
	return !last || token_is(last, "= :") ||
	       (token_is(last, ">") && last > head.at && token_is(last - 1, "="));
}

static bool enter_rule(struct stylesheet *sheet, struct tokens head, struct nest *nest)
{
	struct arena *arena = sheet->file->context->arena;
	const char *parent = nest->rule ? nest->rule->selector : NULL;
	struct text selector = text_new(arena);

	if (parent && !memchr(head.at->start, '&', (size_t)(tokens_end(head) - head.at->start)))
		text_print(&selector, "%s ", parent);
	add_selector(&selector, head, parent);

	struct css_rule **rule =
		(struct css_rule **)string_map_slot(&sheet->rules_by_selector, selector.bytes);

	if (!*rule) {
		*rule = ARENA_NEW(arena, struct css_rule, 1);
		**rule = (struct css_rule){ selector.bytes, nest->rule, .variables = { arena } };
		ARENA_APPEND(arena, &sheet->rules, *rule);
	}
	nest->is_root = !parent && has_root(arena, head);
	nest->rule = *rule;
	return file_spend(sheet->file->context, sheet->file, parent ? (double)selector.length : 0);
}

/* Definitions */

static void add_variable(struct stylesheet *sheet, struct css_rule *rule,
			 struct css_declaration declaration)
{
	struct arena *arena = sheet->file->context->arena;
	struct css_variable **variable =
		(struct css_variable **)string_map_slot(&rule->variables, declaration.name);

	if (!*variable) {
		*variable = ARENA_NEW(arena, struct css_variable, 1);
		ARENA_APPEND(arena, &sheet->variables, *variable);
	}
	if (declaration.rank >= (*variable)->declaration.rank)
		**variable = (struct css_variable){ declaration, rule };
}

static void add_declaration(struct stylesheet *sheet, struct tokens tokens, struct nest nest)
{
	struct arena *arena = sheet->file->context->arena;
	struct css_declaration declaration;
	bool is_important;

	if (!css_read_declaration(arena, tokens, &declaration, &is_important))
		return;

	bool is_in_rule = nest.rule || nest.is_root,
	     is_custom = text_starts_with(declaration.name, "--");

	declaration.rank = nest.rank;
	if (is_variable_name(declaration.name) && (is_in_rule || !is_custom)) {
		add_variable(sheet, nest.rule && !nest.is_root ? nest.rule : &sheet->root,
			     declaration);
		sheet->has_motion |= is_custom;
	} else if (nest.rule) {
		ARENA_APPEND(arena, &nest.rule->declarations, declaration);
		/* In a script's object, the value is a string or has further keys after it. */
		sheet->has_motion |= css_family_of(declaration.name) != NO_FAMILY &&
				     declaration.value.at->kind != TOKEN_STRING &&
				     !tokens_find(declaration.value, ":");
	}
}

static void add_keyframes(struct stylesheet *sheet, struct css_statement statement, unsigned rank)
{
	struct arena *arena = sheet->file->context->arena;
	const struct token *word = tokens_take(&statement.head),
			   *name = tokens_only(statement.head);

	sheet->has_motion = true;
	if (!token_has_kind(name, TOKEN_WORD) && !token_has_kind(name, TOKEN_STRING))
		return;

	struct css_keyframes found = { token_text(arena, name), token_inside(statement.block),
				       rank | (word->start[1] == '-' ? 0 : RANK_UNPREFIXED) };
	struct css_keyframes **kept =
		(struct css_keyframes **)string_map_slot(&sheet->keyframes_by_name, found.name);

	if (!*kept) {
		*kept = ARENA_NEW(arena, struct css_keyframes, 1);
		ARENA_APPEND(arena, &sheet->keyframes, *kept);
	}
	if (found.rank >= (*kept)->rank)
		**kept = found;
}

/* Returns false for an at-rule whose contents are skipped. */
static bool enter_at_rule(struct tokens head, struct nest *nest)
{
	const struct token *word = tokens_take(&head);

	if (token_is_folded(word, "@media @container") ||
	    (token_is_folded(word, "@supports") && token_is_folded(tokens_first(head), "not")))
		nest->rank &= ~(unsigned)RANK_UNCONDITIONAL;
	if (token_is_folded(word, "@layer"))
		nest->rank &= ~(unsigned)RANK_UNLAYERED;
	nest->is_root |= token_is_folded(word, "@theme");
	return token_is_folded(word, "@media @container @supports @layer @theme");
}

static bool add_statements(struct stylesheet *sheet, struct tokens tokens, struct nest outer)
{
	while (!tokens_are_empty(tokens)) {
		struct css_statement statement = css_take_statement(&tokens);
		struct nest nest = outer;

		if (!statement.block) {
			add_declaration(sheet, statement.head, nest);
		} else if (token_is_folded(tokens_first(statement.head),
					   "@keyframes @-webkit-keyframes")) {
			add_keyframes(sheet, statement, nest.rank);
		} else if (sheet->is_pasted && tokens_are_empty(statement.head)) {
			add_statements(sheet, token_inside(statement.block), nest);
		} else if (!is_code(statement.head)) {
			bool is_at_rule = *statement.head.at->start == '@';

			if (is_at_rule && !enter_at_rule(statement.head, &nest))
				continue;
			if ((!is_at_rule && !enter_rule(sheet, statement.head, &nest)) ||
			    !add_statements(sheet, token_inside(statement.block), nest))
				return false;
		}
	}
	return true;
}

bool stylesheet_parse(struct stylesheet *sheet, struct tokens tokens)
{
	struct arena *arena = sheet->file->context->arena;
	struct nest nest = { .rank = RANK_UNLAYERED | RANK_UNCONDITIONAL };

	sheet->root.variables = sheet->rules_by_selector = sheet->keyframes_by_name =
		(struct string_map){ arena };
	if (sheet->is_pasted) {
		nest.rule = &sheet->root;
		ARENA_APPEND(arena, &sheet->rules, nest.rule);
	}
	return add_statements(sheet, tokens, nest);
}
