/* Substitutes the tokens of variables into a value. */
#include "base/limits.h"
#include "read/css/stylesheet.h"

struct substitution {
	struct context *context;
	struct stylesheet *sheet;
	struct token *items; /* the result */
	size_t count;
	long work;
};

/* Where variables are looked up, and whose value is being substituted. */
struct scope {
	const struct css_rule *rule;
	const struct css_variable *variable;
	const struct scope *outer;
	int depth; /* of variables and brackets together */
};

static void add_tokens(struct substitution *result, struct tokens tokens, struct scope scope);

bool css_is_variable(struct tokens term)
{
	return tokens_only(term) ? term.at->kind == TOKEN_WORD && strchr("$@", *term.at->start) :
				   token_is_folded(tokens_first(term), "var");
}

/* Sass and Less also look in the enclosing rules. */
static const struct css_variable *find(const struct stylesheet *sheet, const struct css_rule *rule,
				       const char *name)
{
	const struct css_variable *variable = NULL;

	for (; rule && !variable; rule = *name == '-' ? NULL : rule->parent)
		variable = string_map_find(&rule->variables, name);
	variable = variable ? variable : string_map_find(&sheet->root.variables, name);
	return variable && token_is_folded(tokens_only(variable->declaration.value), "initial") ?
		       NULL :
		       variable;
}

/* `arguments` are the name, and perhaps a comma and a fallback. */
static bool add_variable(struct substitution *result, struct tokens arguments,
			 const struct scope *outer)
{
	struct context *context = result->context;
	bool has_fallback = tokens_find(arguments, ",");
	const char *name = tokens_text(context->arena, tokens_take_until(&arguments, ","));
	const struct css_variable *variable = find(result->sheet, outer->rule, name);

	name = error_quote(context, name);
	if (!variable && !has_fallback)
		return error_usage(
			context, "it needs %s, which neither its rule nor the root defines", name);
	for (const struct scope *user = outer; variable && user; user = user->outer)
		if (user->variable == variable)
			return error_usage(context,
					   "the variable %s is made of itself, in a circle", name);
	if (variable)
		css_note_rank(context, variable->declaration.rank, name);
	else
		warning_add(context,
			    "%s is not defined in its rule or the root, so its fallback is taken",
			    name);
	add_tokens(result, variable ? variable->declaration.value : arguments,
		   (struct scope){ variable ? variable->rule : outer->rule, variable, outer,
				   outer->depth });
	return true;
}

static void add_tokens(struct substitution *result, struct tokens tokens, struct scope scope)
{
	result->work += ++scope.depth > LIMIT_NESTING ? LIMIT_PASTED_WORK : 0;
	while (!tokens_are_empty(tokens) && ++result->work <= LIMIT_PASTED_WORK) {
		struct tokens term = tokens_take_term(&tokens);
		size_t first = result->count;

		if (css_is_variable(term) &&
		    add_variable(result, tokens_only(term) ? term : token_inside(term.at + 1),
				 &scope)) {
			if (result->count > first)
				result->items[first].follows_space = true;
			continue;
		}
		EACH_TOKEN(token, term) {
			size_t index = result->count;

			ARENA_APPEND(result->context->arena, result, *token);
			if (token->inner)
				add_tokens(result, token_inside(token), scope);
			result->items[index].inner = (uint32_t)(result->count - index - 1);
		}
	}
}

bool css_substitute(struct context *context, struct stylesheet *sheet, const struct css_rule *rule,
		    struct tokens *value)
{
	struct substitution result = { context, sheet, ARENA_NEW(context->arena, struct token, 1) };

	if (!file_spend(context, sheet->file, 1))
		return false;
	add_tokens(&result, *value, (struct scope){ rule });
	sheet->file->work += (double)result.work;
	if (result.work > LIMIT_PASTED_WORK)
		return error_usage(context,
				   "with its variables put in, it is over the limit of %d words or "
				   "%d levels of nesting",
				   LIMIT_PASTED_WORK, LIMIT_NESTING);
	*value = (struct tokens){ result.items, result.items + result.count };
	return !context->error.message;
}
