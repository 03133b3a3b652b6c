/* Finds a stylesheet's rules, variables and @keyframes, and which definition of each counts. */
#include "base/limits.h"
#include "read/css/stylesheet.h"

enum { LIMIT_SELECTOR_TOKENS = 1000, MOST_LAYERS = 1024 };

/* Where in the stylesheet a statement stands. */
struct nest {
	struct css_rule *rule; /* NULL outside any */
	bool is_root;
	const char *condition;
	struct bracket layer; /* its own rank is the top of this, and its sublayers' lie below */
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
			  struct css_declaration *declaration)
{
	const struct token *word = tokens_take(&tokens);

	if (!token_has_kind(word, TOKEN_WORD) || !tokens_accept(&tokens, ":"))
		return false;

	const struct token *bang = tokens_find(tokens, "!");

	*declaration = (struct css_declaration){ css_property_name(arena, word),
						 { tokens.at, bang ? bang : tokens.end },
						 bang && bang + 1 < tokens.end &&
							 token_is_folded(bang + 1, "important") };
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

/* Returns the rule's selector for the root element, if it has one. */
static const struct css_selector *find_root(const struct css_rule *rule)
{
	FOR_EACH(struct css_selector *const, selector, rule->selectors)
		if (!(*selector)->outer && (*selector)->parts.count == 1 &&
		    !(*selector)->attributes.count &&
		    text_is_one_of(*(*selector)->parts.items, ":root html :host :where(html)"))
			return *selector;
	return NULL;
}

/* A nested rule has each of its selectors within each of its parent's. */
static bool add_selectors(struct stylesheet *sheet, struct css_rule *rule, struct tokens head)
{
	struct context *context = sheet->file->context;
	struct css_selectors parents =
		rule->parent && rule->parent->name ?
			rule->parent->selectors :
			(struct css_selectors){ (struct css_selector *[]){ NULL }, 1 };

	do {
		struct tokens text = tokens_take_until(&head, ",");

		FOR_EACH(struct css_selector *const, parent, parents) {
			double size = (double)(text.end - text.at + 1) *
				      (double)(*parent ? (*parent)->own_parts.count +
								 (*parent)->attributes.count + 20 :
							 1);

			if (text.end - text.at > LIMIT_SELECTOR_TOKENS)
				return error_usage(context,
						   "a selector is over the limit of %d words",
						   LIMIT_SELECTOR_TOKENS);
			if (!file_spend(context, sheet->file, size))
				return false;

			struct css_selector *selector =
				css_read_selector(context->arena, text, *parent);

			selector->rule = rule;
			css_file_selector(sheet, selector);
			ARENA_APPEND(context->arena, &rule->selectors, selector);
		}
	} while (!tokens_are_empty(head));
	return true;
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
	const char *parent = nest->rule ? nest->rule->name : NULL;
	struct text selector = text_new(arena);

	if (parent && !memchr(head.at->start, '&', (size_t)(tokens_end(head) - head.at->start)))
		text_print(&selector, "%s ", parent);
	add_selector(&selector, head, parent);

	struct css_rule **rule =
		(struct css_rule **)string_map_slot(&sheet->rules_by_name, selector.bytes);

	if (!*rule) {
		*rule = ARENA_NEW(arena, struct css_rule, 1);
		**rule = (struct css_rule){ selector.bytes, nest->rule, .variables = { arena } };
		ARENA_APPEND(arena, &sheet->rules, *rule);
		if (!add_selectors(sheet, *rule, head))
			return false;
	}
	nest->is_root = !parent && find_root(*rule);
	nest->rule = *rule;
	return file_spend(sheet->file->context, sheet->file, parent ? (double)selector.length : 0);
}

/* Definitions */

/* Keeps a declaration under its name, and notes the first of each name in a list. */
static void define(struct arena *arena, struct string_map *map, struct css_declarations *firsts,
		   struct css_declaration declaration)
{
	void **kept = string_map_slot(map, declaration.name);

	if (!*kept) {
		*kept = ARENA_NEW(arena, struct css_declarations, 1);
		ARENA_APPEND(arena, firsts, declaration);
	}
	ARENA_APPEND(arena, (struct css_declarations *)*kept, declaration);
}

/* Each entry of a Sass map, as in `$ease: (in: ease-in)`, is also a variable, `$ease.in`. */
static void define_variable(struct stylesheet *sheet, struct css_declaration variable)
{
	struct arena *arena = sheet->file->context->arena;

	define(arena, &variable.rule->variables, &sheet->variables, variable);
	if (*variable.name != '$' || !token_is_group(tokens_only(variable.value), '('))
		return;
	for (struct tokens map = token_inside(variable.value.at); !tokens_are_empty(map);) {
		struct css_declaration entry = variable;

		entry.value = tokens_take_until(&map, ",");

		const struct token *key = tokens_only(tokens_take_until(&entry.value, ":"));

		if (key && !tokens_are_empty(entry.value)) {
			entry.name = text_format(arena, "%.200s.%s", variable.name,
						 token_text(arena, key));
			define_variable(sheet, entry);
		}
	}
}

static void add_declaration(struct stylesheet *sheet, struct tokens tokens, struct nest nest)
{
	struct arena *arena = sheet->file->context->arena;
	struct css_declaration declaration;

	if (!css_read_declaration(arena, tokens, &declaration))
		return;

	bool is_in_rule = nest.rule || nest.is_root,
	     is_custom = text_starts_with(declaration.name, "--");
	struct tokens flags = { declaration.value.end, tokens.end };

	declaration.rule = nest.rule;
	declaration.condition = nest.condition;
	declaration.layer = nest.layer.high;
	if (is_variable_name(declaration.name) && (is_in_rule || !is_custom)) {
		if (nest.is_root && nest.rule && find_root(nest.rule))
			declaration.specificity = find_root(nest.rule)->specificity;
		if (!nest.rule || nest.is_root || tokens_find(flags, "global"))
			declaration.rule = &sheet->root;
		/* Sass's !default gives a value only to a variable that has none. */
		if (!tokens_find(flags, "default") ||
		    !(string_map_find(&declaration.rule->variables, declaration.name) ||
		      string_map_find(&sheet->root.variables, declaration.name)))
			define_variable(sheet, declaration);
		sheet->has_motion |= is_custom;
	} else if (nest.rule && css_family_of(declaration.name) != NO_FAMILY) {
		if (!css_timing_is_invalid(sheet, &declaration) &&
		    !(nest.condition && css_turns_motion_off(&declaration)))
			ARENA_APPEND(arena, &nest.rule->declarations, declaration);
		/* In a script's object, the value is a string or has further keys after it. */
		sheet->has_motion |= declaration.value.at->kind != TOKEN_STRING &&
				     !tokens_find(declaration.value, ":");
	} else if (nest.rule) {
		ARENA_APPEND(arena, &nest.rule->declarations, declaration);
	}
}

/*
 * @keyframes is kept as a declaration of its name, where the prefixed form is the less specific.
 * The initial value of @property is kept as the root's variable, below every layer.
 */
static void add_named_block(struct stylesheet *sheet, struct css_statement statement,
			    struct nest nest)
{
	struct arena *arena = sheet->file->context->arena;
	const struct token *word = tokens_take(&statement.head),
			   *name = tokens_only(statement.head);
	struct tokens block = token_inside(statement.block);
	struct css_declaration found;

	sheet->has_motion |= !token_is_folded(word, "@property");
	if (!token_has_kind(name, TOKEN_WORD) && !token_has_kind(name, TOKEN_STRING))
		return;
	if (!token_is_folded(word, "@property"))
		define(arena, &sheet->keyframes_by_name, &sheet->keyframes,
		       (struct css_declaration){ token_text(arena, name), block, false, nest.rule,
						 nest.condition, nest.layer.high,
						 word->start[1] != '-' });
	while (token_is_folded(word, "@property") && !tokens_are_empty(block))
		if (css_read_declaration(arena, css_take_statement(&block).head, &found) &&
		    strcmp(found.name, "initial-value") == 0)
			define(arena, &sheet->root.variables, &sheet->variables,
			       (struct css_declaration){ token_text(arena, name), found.value,
							 .rule = &sheet->root });
}

/* Layers rank in the order of their first mention. A dotted name is a layer within a layer. */
static struct bracket enter_layer(struct stylesheet *sheet, struct tokens name,
				  struct bracket layer)
{
	struct arena *arena = sheet->file->context->arena;

	do {
		const char *own = tokens_text(arena, tokens_take_until(&name, "."));
		double **number = (double **)string_map_slot(
			&sheet->layers, text_format(arena, "%a %a %s", layer.low, layer.high, own));
		double width = (layer.high - layer.low) / MOST_LAYERS;

		if (!*number || !*own) {
			*number = ARENA_NEW(arena, double, 1);
			**number = fmin((double)sheet->layer_count++, MOST_LAYERS - 2);
		}
		layer.low += **number * width;
		layer.high = layer.low + width;
	} while (!tokens_are_empty(name));
	return layer;
}

/* Returns false for an at-rule whose contents never apply, or are no part of the cascade. */
static bool enter_at_rule(struct stylesheet *sheet, struct tokens head, struct nest *nest)
{
	struct arena *arena = sheet->file->context->arena;
	const char *text = tokens_text(arena, head);
	const struct token *word = tokens_take(&head);
	enum css_truth truth = token_is_folded(word, "@layer @theme @supports") ? ALWAYS : NEVER;

	if (token_is_folded(word, "@media"))
		truth = css_media_truth(arena, head);
	/* Chromium is taken to support whatever is asked for, unless that has a vendor's prefix. */
	if (token_is_folded(word, "@container @scope @if @else") ||
	    (token_is_folded(word, "@supports") && (css_holds(head, "not") || strstr(text, "(-"))))
		truth = SOMETIMES;
	if (truth == SOMETIMES)
		nest->condition = nest->condition ?
					  text_format(arena, "%.200s %s", nest->condition, text) :
					  text;
	if (token_is_folded(word, "@layer"))
		nest->layer = enter_layer(sheet, head, nest->layer);
	nest->is_root |= token_is_folded(word, "@theme");
	return truth != NEVER;
}

static bool add_statements(struct stylesheet *sheet, struct tokens tokens, struct nest outer)
{
	while (!tokens_are_empty(tokens)) {
		struct css_statement statement = css_take_statement(&tokens);
		struct nest nest = outer;

		if (!statement.block && token_is_folded(tokens_first(statement.head), "@layer")) {
			for (statement.head.at++; !tokens_are_empty(statement.head);)
				enter_layer(sheet, tokens_take_until(&statement.head, ","),
					    nest.layer);
		} else if (!statement.block) {
			add_declaration(sheet, statement.head, nest);
		} else if (token_is_folded(tokens_first(statement.head),
					   "@keyframes @-webkit-keyframes @property")) {
			add_named_block(sheet, statement, nest);
		} else if (sheet->is_pasted && tokens_are_empty(statement.head)) {
			add_statements(sheet, token_inside(statement.block), nest);
		} else if (!is_code(statement.head)) {
			bool is_at_rule = *statement.head.at->start == '@';

			if (is_at_rule && !enter_at_rule(sheet, statement.head, &nest))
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
	struct nest nest = { .layer = { 0, 1 } };

	sheet->root.variables = sheet->selectors_by_part = sheet->layers = sheet->rules_by_name =
		sheet->keyframes_by_name = (struct string_map){ arena };
	ARENA_APPEND(arena, &sheet->body.parts, "body");
	if (sheet->is_pasted) {
		nest.rule = &sheet->root;
		ARENA_APPEND(arena, &sheet->rules, nest.rule);
	}
	return add_statements(sheet, tokens, nest);
}
