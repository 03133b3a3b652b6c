#include "read/css/variables.h"

#include "base/limits.h"
#include "base/number.h"
#include "formula/print.h"
#include "read/curve/calc.h"

#define CALCULATIONS "calc min max clamp"

struct expansion {
	struct context *context;
	struct stylesheet *sheet;
	struct text text;
	long work;
	bool has_failed; /* the first cause is the one that is kept */
};

/* Where variables are sought, and whose value is being put in. */
struct scope {
	const struct css_rule *rule;
	const struct css_variable *variable;
	const struct scope *outer;
	int depth;
};

static void add_tokens(struct expansion *expansion, struct tokens tokens,
		       const struct scope *scope);

static bool fail(struct expansion *expansion, const char *format, const char *what)
{
	if (!expansion->has_failed)
		error_usage(expansion->context, "%s",
			    FILL_TEMPLATE(expansion->context->arena, format,
					  error_quote(expansion->context, what)));
	expansion->has_failed = true;
	return false;
}

static bool is_sass_variable(const struct token *token)
{
	return token->kind == TOKEN_WORD && (*token->start == '$' || *token->start == '@');
}

/* Sass and Less also look in the rules around. */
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
static bool add_variable(struct expansion *expansion, struct tokens arguments,
			 const struct scope *outer)
{
	struct context *context = expansion->context;
	const char *name = tokens_text(
		context->arena,
		(struct tokens){ arguments.at, arguments.at + !tokens_are_empty(arguments) });
	const struct css_variable *variable = find(expansion->sheet, outer->rule, name);
	struct scope scope = { variable ? variable->rule : outer->rule, variable, outer,
			       outer->depth + 1 };

	tokens_take(&arguments);
	if (!variable && !tokens_accept(&arguments, ","))
		return fail(expansion, "it needs $1, which neither its rule nor the root defines",
			    name);
	for (; variable && outer; outer = outer->outer)
		if (outer->variable == variable)
			return fail(expansion, "the variable $1 is made of itself, in a circle",
				    name);
	if (scope.depth > LIMIT_NESTING)
		return fail(expansion, "its variables are over the limit of $1 in a row",
			    text_format(context->arena, "%d", LIMIT_NESTING));
	if (variable)
		css_note_rank(context, variable->declaration.rank, name);
	else
		warning_add(context,
			    "%s is not defined in its rule or the root, so its fallback is taken",
			    error_quote(context, name));
	add_tokens(expansion, variable ? variable->declaration.value : arguments, &scope);
	return true;
}

/* Puts its result in the place of the calculation that ends the text. */
static void calculate(struct expansion *expansion, size_t start)
{
	struct context quiet = { expansion->context->arena };
	struct text *text = &expansion->text;
	struct scanner scanner = scanner_new(&quiet, text->bytes + start);
	struct quantity result;

	if (!parse_dimension(&scanner, &result)) {
		fail(expansion, "$1 is no sum within one unit", text->bytes + start);
		return;
	}
	text_cut(text, start);
	text_add_exact(text, result.number);
	text_add(text, result.unit);
}

static void add_token(struct expansion *expansion, const struct token *token,
		      const struct scope *scope)
{
	bool has_inside = token_is_group(token, '(');

	text_append(&expansion->text, token->start, has_inside ? 1 : token->length);
	if (has_inside) {
		add_tokens(expansion, token_inside(token), scope);
		text_add(&expansion->text, ")");
	}
}

static void add_tokens(struct expansion *expansion, struct tokens tokens, const struct scope *scope)
{
	while (!tokens_are_empty(tokens)) {
		struct tokens term = tokens_take_term(&tokens);
		bool is_call = !tokens_only(term),
		     is_var = is_call && token_is_folded(term.at, "var");

		if ((expansion->work += 1 + term.at->length / 8) > LIMIT_PASTED_WORK) {
			fail(expansion,
			     "with its variables put in, it is over the limit of $1 words",
			     text_format(expansion->text.arena, "%d", LIMIT_PASTED_WORK));
			return;
		}
		text_add(&expansion->text, term.at->follows_space || is_var ? " " : "");

		size_t start = expansion->text.length;

		if ((is_var || is_sass_variable(term.at)) &&
		    add_variable(expansion, is_var ? token_inside(term.at + 1) : term, scope)) {
			text_add(&expansion->text, token_is(tokens_first(tokens), ",") ||
								   tokens_are_empty(tokens) ||
								   tokens.at->follows_space ?
							   "" :
							   " ");
			continue;
		}
		EACH_TOKEN(token, term)
			add_token(expansion, token, scope);
		if (is_call && token_is_folded(term.at, CALCULATIONS))
			calculate(expansion, start);
	}
}

static bool has_call(struct tokens value, const char *names)
{
	for (const struct token *token = value.at; token && token + 1 < value.end; token++)
		if (token_is_group(token + 1, '(') && token_is_folded(token, names))
			return true;
	return false;
}

bool css_has_var(struct tokens value)
{
	return has_call(value, "var");
}

bool css_expand(struct context *context, struct stylesheet *sheet, const struct css_rule *rule,
		struct tokens *value)
{
	bool is_plain = !has_call(*value, "var " CALCULATIONS);

	for (const struct token *token = value->at; is_plain && token < value->end; token++)
		is_plain = !is_sass_variable(token);
	if (is_plain)
		return true;

	struct expansion expansion = { context, sheet, text_new(context->arena) };

	if (!file_spend(context, sheet->file, 1))
		return false;
	add_tokens(&expansion, *value, &(struct scope){ rule });
	sheet->file->work += (double)expansion.work;
	return (expansion.work > LIMIT_PASTED_WORK ||
		tokens_read(context, expansion.text.bytes, expansion.text.length, SYNTAX_CSS,
			    value)) &&
	       !expansion.has_failed;
}
