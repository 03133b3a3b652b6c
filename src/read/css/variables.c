/* Substitutes variables in a value, and guesses which variables hold motion. */
#include "base/limits.h"
#include "base/name.h"
#include "read/css/stylesheet.h"

struct substitution {
	struct context *context;
	struct stylesheet *sheet;
	struct token *items; /* the result */
	size_t count;
	long work;
};

/* Where variables are looked up. */
struct scope {
	const struct css_selector *element; /* for custom properties */
	const struct css_rule *rule;	    /* for the variables of Sass and Less */
	const struct token *variable;	    /* the start of the value that is being substituted */
	const struct scope *outer;
	int depth; /* of variables and brackets together */
};

static void add_tokens(struct substitution *result, struct tokens tokens, struct scope scope);

bool css_is_variable(struct tokens term)
{
	return tokens_only(term) ? term.at->kind == TOKEN_WORD && strchr("$@", *term.at->start) :
				   token_is_folded(tokens_first(term), "var");
}

bool css_holds(struct tokens value, const char *words)
{
	for (const struct token *token = value.at; token < value.end; token++)
		if (token_is_folded(token, words) || css_is_variable(token_alone(token)))
			return true;
	return false;
}

/* Sass and Less can put a string into a declaration without its quotes. */
static bool quotes_easing(const char *name, const struct token *token)
{
	return token->kind == TOKEN_STRING &&
	       (text_starts_with(token->start + 1, "cubic-bezier(") ||
		(text_starts_with(token->start + 1, "ease") &&
		 name_has_word(name, CSS_EASING_WORDS)));
}

enum css_guess css_guess_motion(const char *name, struct tokens value)
{
	bool has_time = false, has_linear = false;
	double number;

	for (const struct token *token = value.at; token < value.end; token++) {
		if (token_is_folded(
			    token,
			    "ease ease-in ease-out ease-in-out step-start step-end cubic-bezier") ||
		    (token_is_folded(token, "linear steps") && token + 1 < value.end &&
		     token_is_group(token + 1, '(')) ||
		    quotes_easing(name, token))
			return SEEMS_CURVE;
		has_time |= token_seconds(token, &number);
		has_linear |= token_is_folded(token, "linear");
	}
	if (has_time)
		return has_linear ? SEEMS_CURVE : SEEMS_TIME;
	if (token_is_group(tokens_only(value), '('))
		value = token_inside(value.at);
	if (!token_quantity(tokens_first(value), "", &number))
		return SEEMS_NOTHING;
	if (name_has_word(name, "duration durations delay delays"))
		return SEEMS_TIME;
	return name_has_word(name, CSS_EASING_WORDS " stiffness damping") ? SEEMS_CURVE :
									    SEEMS_NOTHING;
}

/* Sass sees only what is set before the use, while Less takes the last definition of all. */
static struct css_declarations find_in_rule(struct substitution *result,
					    const struct css_rule *rule, const char *name,
					    const struct token *use)
{
	const struct css_declarations *all = string_map_find(&rule->variables, name);
	struct css_declarations found = all ? *all : (struct css_declarations){ 0 };

	result->work += (long)found.count;
	while (*name == '$' && found.count && found.items[found.count - 1].value.end > use)
		found.count--;
	return found;
}

/* Searches the enclosing rules or elements, and moves the scope to the element that defines it. */
static const struct css_declaration *find(struct substitution *result, const char *name,
					  const struct token *use, struct scope *scope)
{
	struct stylesheet *sheet = result->sheet;
	struct css_declarations found = { 0 };

	for (char link = ' '; *name == '-' && scope->element;
	     scope->element = css_outer_element(sheet, scope->element, &link))
		if (!strchr("+~", link) &&
		    (found = css_declarations_of(sheet, scope->element, name)).count)
			break;
	for (const struct css_rule *rule = scope->rule; *name != '-' && rule && !found.count;
	     rule = rule->parent)
		found = find_in_rule(result, rule, name, use);
	if (*name != '-' && !found.count)
		found = find_in_rule(result, &sheet->root, name, use);

	const struct css_declaration *variable = css_choose(result->context, found);

	return variable && token_is_folded(tokens_only(variable->value), "initial") ? NULL :
										      variable;
}

static void forbid_expression(struct context *context, const struct stylesheet *sheet,
			      struct tokens value)
{
	if (!context->error.message && css_has_expression(sheet, value))
		css_refuse_unresolved(context, tokens_text(context->arena, value));
}

/* `arguments` are the name, and perhaps a comma and a fallback. */
static bool add_variable(struct substitution *result, struct tokens arguments,
			 const struct scope *outer)
{
	struct context *context = result->context;
	const struct token *use = arguments.at;
	struct scope scope = { outer->element, outer->rule, NULL, outer, outer->depth };
	bool has_fallback = tokens_find(arguments, ",");
	const char *name = tokens_text(context->arena, tokens_take_until(&arguments, ","));
	const struct css_declaration *variable = find(result, name, use, &scope);

	name = error_quote(context, name);
	if (!variable && !has_fallback) {
		error_usage(context, "it needs %s, which no rule defines for this element", name);
		if (*name != '-')
			return error_hint(context, CSS_COMPILE_HINT);
		return error_hint(context, "if another stylesheet defines it, join the two: "
					   "cat tokens.css button.css | ease ... @-");
	}
	for (const struct scope *user = outer; variable && user; user = user->outer)
		if (user->variable == variable->value.at)
			return error_usage(context, "the variable %s refers to itself", name);
	if (variable && *name != '-')
		forbid_expression(context, result->sheet, variable->value);
	if (variable) {
		scope.rule = variable->rule;
		scope.variable = variable->value.at;
	} else {
		scope.element = outer->element;
		warning_add(context, "no rule defines %s for this element, so its fallback is used",
			    name);
	}
	add_tokens(result, variable ? variable->value : arguments, scope);
	return true;
}

/* Changes the sign of the number that a variable has given, which starts at `first`. */
static void negate(struct substitution *result, size_t first, struct tokens text)
{
	struct context *context = result->context;
	struct token *number = &result->items[first];

	if (result->count == first + 1 && number->kind == TOKEN_NUMBER) {
		bool has_sign = strchr("+-", *number->start);

		number->start =
			text_format(context->arena, "%s%.*s", *number->start == '-' ? "" : "-",
				    (int)number->length - has_sign, number->start + has_sign);
		number->length = (uint32_t)strlen(number->start);
		number->is_made = true;
	} else if (!context->error.message) {
		css_refuse_unresolved(context, tokens_text(context->arena, text));
	}
}

static void add_tokens(struct substitution *result, struct tokens tokens, struct scope scope)
{
	result->work += ++scope.depth > LIMIT_NESTING ? LIMIT_PASTED_WORK : 0;
	while (!tokens_are_empty(tokens) && ++result->work <= LIMIT_PASTED_WORK) {
		const struct token *sign = css_is_negation(tokens.at, tokens) ? tokens.at++ : NULL;
		struct tokens term = tokens_take_term(&tokens);
		size_t first = result->count;

		if (css_is_variable(term) &&
		    add_variable(result, tokens_only(term) ? term : token_inside(term.at + 1),
				 &scope)) {
			if (result->count > first)
				result->items[first].follows_space = true;
			if (sign)
				negate(result, first, (struct tokens){ sign, term.end });
			continue;
		}
		term.at = sign ? sign : term.at;
		EACH_TOKEN(token, term) {
			size_t index = result->count;

			ARENA_APPEND(result->context->arena, result, *token);
			if (token->inner)
				add_tokens(result, token_inside(token), scope);
			result->items[index].inner = (uint32_t)(result->count - index - 1);
		}
	}
}

bool css_substitute(struct context *context, struct stylesheet *sheet,
		    const struct css_selector *element, const struct css_rule *rule,
		    struct tokens *value)
{
	if (!file_spend(context, sheet->file, (double)(value->end - value->at + 1)))
		return false;
	forbid_expression(context, sheet, *value);
	if (!css_holds(*value, "var"))
		return !context->error.message;

	struct substitution result = { context, sheet, ARENA_NEW(context->arena, struct token, 1) };

	add_tokens(&result, *value, (struct scope){ element ? element : sheet->html, rule });
	sheet->file->work += (double)result.work;
	if (result.work > LIMIT_PASTED_WORK)
		return error_usage(
			context,
			"with its variables substituted, it is over the limit of %d tokens or "
			"%d levels of nesting",
			LIMIT_PASTED_WORK, LIMIT_NESTING);
	*value = (struct tokens){ result.items, result.items + result.count };
	return !context->error.message;
}
