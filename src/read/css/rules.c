/* Parses a stylesheet into its rules, declarations, variables and @keyframes. */
#include "read/css/stylesheet.h"

enum { MOST_LAYERS = 1024 };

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
			   strncmp(tokens->at->start, "--", 2) == 0 &&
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
	return *name == '$' || *name == '@' || (name[0] == '-' && name[1] == '-');
}

const char *css_property_name(struct arena *arena, const struct token *word)
{
	char *name = arena_copy(arena, word->start, word->length);

	if (is_variable_name(name))
		return name;
	for (char *c = name; *c; c++)
		*c = (char)text_lower(*c);
	if (*name != '-')
		return name;
	return text_starts_with(name, "-webkit-") ? name + strlen("-webkit-") : NULL;
}

bool css_read_declaration(struct arena *arena, struct tokens tokens,
			  struct css_declaration *declaration)
{
	const struct token *word = tokens_take(&tokens);

	if (!token_has_kind(word, TOKEN_WORD) || !tokens_accept(&tokens, ":"))
		return false;

	const struct token *bang = tokens_find(tokens, "!");

	declaration->name = css_property_name(arena, word);
	declaration->value = (struct tokens){ tokens.at, bang ? bang : tokens.end };
	declaration->is_important =
		bang && bang + 1 < tokens.end && token_is_folded(bang + 1, "important");
	return declaration->name &&
	       (!tokens_are_empty(declaration->value) || is_variable_name(declaration->name) ||
		declaration->unresolved);
}

enum css_family css_family_of(const char *property)
{
	static const char *const families[] = { "transition", "animation" };

	for (enum css_family family = 0; family < NO_FAMILY; family++)
		if (*property == *families[family] &&
		    text_is_among(property, strcspn(property, "-"), families[family]))
			return family;
	return NO_FAMILY;
}

/* Rules */

/* Returns the rule's selector for the root element, if it has one. */
static const struct css_selector *find_root(struct stylesheet *sheet, struct css_rule *rule)
{
	if (rule->parent && rule->parent->name)
		return NULL;

	struct css_selectors selectors = css_selectors_of(sheet, rule, AS_TEST);
	struct tokens head = rule->head;

	FOR_EACH(struct css_selector *const, selector, selectors)
		if (text_is_one_of(tokens_text(sheet->arena, tokens_take_until(&head, ",")),
				   ":root html :host :where(html)"))
			return *selector;
	return NULL;
}

/* Says whether what precedes a block is a selector, and not source code before an object. */
static bool is_selector(struct tokens head)
{
	return !tokens_find(head, "=") && !token_is(head.end - 1, ":");
}

static void enter_rule(struct stylesheet *sheet, struct css_statement statement,
		       struct css_nest *nest)
{
	struct tokens head = statement.head;
	struct arena *arena = sheet->arena;
	const struct css_rule *parent = nest->rule && nest->rule->name ? nest->rule : NULL;
	const char *name = css_selector_text(sheet, head, parent);
	struct css_rule **rule = (struct css_rule **)string_map_slot(&sheet->rules_by_name, name);

	if (*rule) {
		(*rule)->only_block = NULL;
	} else {
		if (parent && css_spend(sheet, 4.0 * (double)strlen(name)))
			tokens_read(&(struct context){ arena }, name, strlen(name), SYNTAX_CSS,
				    &head);
		*rule = ARENA_KEEP(
			arena, struct css_rule,
			{ name, head, statement.block, nest->rule, .variables = { arena } });
		ARENA_APPEND(arena, &sheet->rules, *rule);
	}
	nest->is_theme = false;
	nest->rule = *rule;
}

/* Definitions */

struct css_declaration css_declaration_in(struct css_nest nest, const char *name,
					  struct tokens value)
{
	return (struct css_declaration){
		name,		value,		 nest.rule,
		nest.condition, nest.unresolved, nest.position ? nest.position : value.at,
		nest.layer.high
	};
}

void css_define(struct string_map *map, struct css_declarations *firsts,
		struct css_declaration declaration)
{
	void **kept = string_map_slot(map, declaration.name);

	if (!*kept && firsts)
		ARENA_APPEND(map->arena, firsts, declaration);
	*kept = *kept ? *kept : ARENA_NEW(map->arena, struct css_declarations, 1);
	ARENA_APPEND(map->arena, (struct css_declarations *)*kept, declaration);
}

/* Each entry of a Sass map, as in `$ease: (in: ease-in)`, is also a variable, `$ease.in`. */
static void define_variable(struct stylesheet *sheet, struct css_declaration variable)
{
	struct arena *arena = sheet->arena;

	css_define(&variable.rule->variables, &sheet->variables, variable);
	if (*variable.name == '-')
		css_define(&sheet->declarations_by_name, NULL, variable);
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

/* `flags` are what follows the value, such as Sass's !default. */
static void add_variable(struct stylesheet *sheet, struct css_declaration variable,
			 struct tokens flags, bool is_theme)
{
	struct css_rule *rule = variable.rule;

	/* The variables of a mixin or a loop are its own. */
	if (variable.unresolved && *variable.name != '-' && !tokens_find(flags, "global"))
		return;
	if (rule && !rule->has_variables) {
		rule->has_variables = true;
		rule->root = find_root(sheet, rule);
	}
	if (rule && rule->root)
		variable.specificity = rule->root->specificity;
	if (!rule || rule->root || is_theme || tokens_find(flags, "global"))
		variable.rule = &sheet->root;
	/* Sass's !default gives a value only to a variable that has none. */
	if (!tokens_find(flags, "default") ||
	    !(string_map_find(&variable.rule->variables, variable.name) ||
	      string_map_find(&sheet->root.variables, variable.name)))
		define_variable(sheet, variable);
	sheet->has_motion |= *variable.name == '-';
}

bool css_add_declaration(struct stylesheet *sheet, struct tokens tokens, struct css_nest nest)
{
	struct css_declaration declaration = css_declaration_in(nest, NULL, tokens);

	if (!css_read_declaration(sheet->arena, tokens, &declaration))
		return false;
	if (is_variable_name(declaration.name) &&
	    (nest.rule || nest.is_theme || *declaration.name != '-'))
		add_variable(sheet, declaration,
			     (struct tokens){ declaration.value.end, tokens.end }, nest.is_theme);
	if (!nest.rule || is_variable_name(declaration.name))
		return true;
	if (css_family_of(declaration.name) != NO_FAMILY) {
		/* In a script's object, the value is a string or has further keys after it. */
		sheet->has_motion |= !nest.unresolved &&
				     declaration.value.at->kind != TOKEN_STRING &&
				     !tokens_find(declaration.value, ":");
		if ((!nest.unresolved && css_timing_is_invalid(sheet, &declaration)) ||
		    (nest.condition && css_turns_motion_off(&declaration)))
			return true;
		ARENA_APPEND(sheet->arena, &nest.rule->timing, declaration);
	}
	css_define(&sheet->declarations_by_name, &sheet->properties, declaration);
	return true;
}

const struct css_declaration *css_last_timing(const struct css_rule *rule, enum css_family family)
{
	const struct css_declaration *last = NULL;

	FOR_EACH(const struct css_declaration, declaration, rule->timing)
		last = css_family_of(declaration->name) == family ? declaration : last;
	return last;
}

/* @keyframes is kept as a declaration of its name. The prefixed form is the less specific. */
static void add_keyframes(struct stylesheet *sheet, struct css_statement statement,
			  struct css_nest nest)
{
	struct css_declaration keyframes =
		css_declaration_in(nest, NULL, token_inside(statement.block));
	struct tokens rest = statement.head;

	keyframes.specificity = tokens_take(&rest)->start[1] != '-';
	sheet->has_motion = true;
	if (css_needs_preprocessor(rest)) {
		if (!keyframes.unresolved)
			keyframes.unresolved = tokens_text(sheet->arena, statement.head);
		ARENA_APPEND(sheet->arena, &sheet->unresolved, keyframes);
	} else if (tokens_only(rest)) {
		keyframes.name = token_text(sheet->arena, rest.at);
		css_define(&sheet->keyframes_by_name, &sheet->keyframes, keyframes);
	}
}

/* The initial value of @property is kept as a variable of the root, below every layer. */
static void add_initial_value(struct stylesheet *sheet, const struct token *name,
			      struct tokens block)
{
	struct css_declaration variable = { .rule = &sheet->root, .position = name };

	while (name && !tokens_are_empty(block)) {
		if (css_read_declaration(sheet->arena, css_take_statement(&block).head,
					 &variable) &&
		    strcmp(variable.name, "initial-value") == 0) {
			variable.name = token_text(sheet->arena, name);
			define_variable(sheet, variable);
		}
	}
}

/* Layers rank in the order in which they first appear. A dotted name is a layer within a layer. */
static struct bracket enter_layer(struct stylesheet *sheet, struct tokens name,
				  struct bracket layer)
{
	struct arena *arena = sheet->arena;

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

/* Returns false for an at-rule whose contents never apply, or are not part of the cascade. */
static bool enter_at_rule(struct stylesheet *sheet, struct tokens head, struct css_nest *nest)
{
	struct arena *arena = sheet->arena;
	const char *text = tokens_text(arena, head);
	const struct token *word = tokens_take(&head);
	enum css_truth truth = token_is_folded(word, "@layer @theme @supports") ? ALWAYS : NEVER;

	if (token_is_folded(word, "@media"))
		truth = css_match_media(arena, head);
	/* Chromium is assumed to support whatever is tested for, unless it has a vendor prefix. */
	if (token_is_folded(word, "@container @scope @if @else") ||
	    (token_is_folded(word, "@supports") && (css_holds(head, "not") || strstr(text, "(-"))))
		truth = SOMETIMES;
	if (truth == SOMETIMES)
		nest->condition = nest->condition ?
					  text_format(arena, "%.200s %s", nest->condition, text) :
					  text;
	if (token_is_folded(word, "@layer"))
		nest->layer = enter_layer(sheet, head, nest->layer);
	nest->is_theme |= token_is_folded(word, "@theme");
	return truth != NEVER;
}

static void add_block(struct stylesheet *sheet, struct css_statement statement,
		      struct css_nest nest)
{
	struct tokens block = token_inside(statement.block), rest = statement.head;
	const struct token *first = tokens_take(&rest);

	if (!first) {
		if (sheet->is_pasted)
			css_add_statements(sheet, block, nest);
	} else if (*first->start != '@' || first->kind != TOKEN_WORD) {
		if (is_selector(statement.head)) {
			enter_rule(sheet, statement, &nest);
			css_add_statements(sheet, block, nest);
		}
	} else if (token_is_folded(first, "@keyframes @-webkit-keyframes")) {
		add_keyframes(sheet, statement, nest);
	} else if (token_is_folded(first, "@property")) {
		add_initial_value(sheet, tokens_only(rest), block);
	} else if (enter_at_rule(sheet, statement.head, &nest)) {
		css_add_statements(sheet, block, nest);
	}
}

void css_add_statements(struct stylesheet *sheet, struct tokens tokens, struct css_nest nest)
{
	while (!tokens_are_empty(tokens) && css_spend(sheet, 0)) {
		struct css_statement statement = css_take_statement(&tokens);
		struct tokens rest = statement.head;

		if ((!statement.block && css_add_declaration(sheet, statement.head, nest)) ||
		    css_add_construct(sheet, statement, nest))
			continue;
		if (statement.block)
			add_block(sheet, statement, nest);
		else if (token_is_folded(tokens_take(&rest), "@layer"))
			while (!tokens_are_empty(rest))
				enter_layer(sheet, tokens_take_until(&rest, ","), nest.layer);
	}
}

bool stylesheet_parse(struct stylesheet *sheet, struct tokens tokens)
{
	struct arena *arena = sheet->arena;
	struct css_nest nest = { sheet->is_pasted ? &sheet->root : NULL, .layer = { 0, 1 } };

	sheet->root.variables = sheet->rules_by_name = sheet->declarations_by_name =
		sheet->keyframes_by_name = sheet->layers = sheet->indexes = sheet->easings =
			sheet->mixins = sheet->arguments = (struct string_map){ arena };
	sheet->html = css_page_element(arena, "html", NULL);
	sheet->body = css_page_element(arena, "body", sheet->html);
	ARENA_APPEND(arena, &sheet->root.selectors[AS_TEST], sheet->html);
	if (sheet->is_pasted)
		ARENA_APPEND(arena, &sheet->rules, nest.rule);
	css_add_statements(sheet, tokens, nest);
	css_expand_calls(sheet);
	return css_spend(sheet, 0);
}
