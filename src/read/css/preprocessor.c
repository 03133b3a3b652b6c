/*
 * Finds what only Sass, Less or Tailwind can expand, such as mixins, loops and @extend. ease does
 * not run these. It marks each declaration that one may make as unresolved, and the cascade refuses
 * a track for which such a declaration would win.
 */
#include "base/name.h"
#include "read/css/stylesheet.h"

/* A mixin that is reached through more than this many others is treated as unknown. */
enum { MOST_MIXIN_LEVELS = 8 };

/* These are CSS's own functions for motion and colour. Any other is taken for a preprocessor's. */
static const char math_functions[] = "calc -webkit-calc min max clamp round mod abs sign sin cos "
				     "tan asin acos atan atan2 pow sqrt hypot log exp";
static const char colour_functions[] =
	"rgb rgba hsl hsla hwb lab lch oklab oklch color color-mix light-dark";
static const char other_functions[] =
	"var env attr url linear steps cubic-bezier scroll view sibling-index sibling-count "
	"translate translatex translatey translatez translate3d scale scalex scaley scalez scale3d "
	"rotate rotatex rotatey rotatez rotate3d skew skewx skewy matrix matrix3d perspective blur "
	"brightness contrast drop-shadow grayscale hue-rotate invert opacity saturate sepia "
	"linear-gradient radial-gradient conic-gradient fit-content";

bool css_refuse_unresolved(struct context *context, const char *construct)
{
	error_usage(context, "it depends on '%s', which only a CSS preprocessor can expand",
		    error_quote(context, construct));
	return error_hint(context, CSS_COMPILE_HINT);
}

const char *css_hint_of(const struct stylesheet *sheet, const struct context *notes)
{
	const char *hint = notes->error.hint;

	return sheet->is_less && hint && strcmp(hint, CSS_COMPILE_HINT) == 0 ?
		       "compile the file first, as in: lessc motion.less | ease list @-" :
		       hint;
}

bool css_needs_preprocessor(struct tokens head)
{
	bool needs = !tokens_are_empty(head) &&
		     (strchr("@$#", *head.at->start) || token_is(head.at, ". &"));
	struct tokens name = tokens_take_until(&head, ":");

	/* Less joins the values of `transform+: ...`. */
	EACH_TOKEN(token, name)
		needs |= token_is_group(token, '{') || (token > name.at && token_is(token, "+"));
	return needs;
}

bool css_is_negation(const struct token *token, struct tokens value)
{
	return token_is(token, "-") && token + 1 < value.end && !token[1].follows_space &&
	       css_is_variable(token_alone(token + 1));
}

/* Says whether a token of a value is an operator. `function` encloses the value, or is NULL. */
static bool is_operator(const struct token *token, const struct token *before, struct tokens value,
			const struct token *function)
{
	bool follows_value = before && !token_is(before, ",");
	double divisor;

	if (token_is_folded(function, math_functions))
		return token->kind == TOKEN_MARK && !token_is(token, ", + - * /");
	/* Both `1px +2px` and `1px-2px` are sums, but minifiers write `0 -2px` as `0-2px`. */
	if (token->kind == TOKEN_NUMBER)
		return follows_value &&
		       (*token->start == '+' || (*token->start == '-' && !token->follows_space &&
						 (function || !token_is(before, "0"))));
	/* Sass subtracts in `0 -$a`, while Less has a list in `0 -@a`. */
	if (css_is_negation(token, value))
		return follows_value && !(token->follows_space && *token[1].start == '@');
	/* In CSS, a slash comes before an alpha, or between the lengths of a radius. */
	if (token_is(token, "/"))
		return function ? !token_is_folded(function, colour_functions) :
				  css_holds(value, "") || token + 1 == value.end ||
					  (token_quantity(token + 1, "", &divisor) && divisor != 0);
	return token->kind >= TOKEN_MARK && !token_is(token, ",");
}

static bool has_expression(struct tokens value, const struct token *function)
{
	const struct token *before = NULL;

	for (struct tokens rest = value; !tokens_are_empty(rest);) {
		struct tokens term = tokens_take_term(&rest);
		bool is_call = !tokens_only(term);

		if (is_call && !token_is_folded(term.at, math_functions) &&
		    !token_is_folded(term.at, colour_functions) &&
		    !token_is_folded(term.at, other_functions))
			return true;
		if (is_operator(term.at, before, value, function) ||
		    has_expression(token_inside(term.at + is_call), is_call ? term.at : function))
			return true;
		before = term.at;
	}
	return false;
}

bool css_has_expression(const struct stylesheet *sheet, struct tokens value)
{
	return sheet->may_need_compiling && has_expression(value, NULL);
}

/* Takes the name in `@mixin a($b)`, `@include a`, `@extend %a` or Less's `.a(@b)`. */
static const char *mixin_name(struct arena *arena, struct tokens head)
{
	head.at += *head.at->start == '@';

	const struct token *end = head.at;

	while (end < head.end && end->kind != TOKEN_GROUP && !token_is(end, "!"))
		end++;
	return tokens_text(arena, (struct tokens){ head.at, end });
}

static bool defines_mixin(struct tokens head)
{
	return token_is(head.at, "@mixin") || (token_is(head.at, ".") && head.end - head.at > 2 &&
					       token_is_group(head.at + 2, '('));
}

/* Sass tells `font: bold { size: 2em }` from a selector by the space after the colon. */
static bool has_nested_properties(struct tokens head)
{
	return head.end - head.at > 1 && head.at->kind == TOKEN_WORD &&
	       token_is(head.at + 1, ":") && (head.at + 2 == head.end || head.at[2].follows_space);
}

/* Any of these words may be the name of @keyframes that the construct plays. */
static void note_arguments(struct stylesheet *sheet, struct tokens tokens, const char *construct)
{
	for (const struct token *token = tokens.at; token < tokens.end; token++)
		if (token->kind == TOKEN_WORD || token->kind == TOKEN_STRING)
			*string_map_slot(&sheet->arguments, token_text(sheet->arena, token)) =
				(void *)construct;
}

bool css_add_construct(struct stylesheet *sheet, struct css_statement statement,
		       struct css_nest nest)
{
	struct arena *arena = sheet->arena;
	struct tokens head = statement.head;
	struct tokens block =
		statement.block ? token_inside(statement.block) : (struct tokens){ 0 };

	if (sheet->is_pasted || tokens_are_empty(head))
		return false;

	bool is_loop = token_is(head.at, "@each @for @while @at-root");
	bool is_nested = statement.block && has_nested_properties(head);
	bool is_call = token_is(head.at, "@include @extend @apply") ||
		       (!statement.block && *head.at->start != '@' && css_needs_preprocessor(head));

	if (statement.block && defines_mixin(head)) {
		css_define(&sheet->mixins, NULL,
			   (struct css_declaration){ mixin_name(arena, head), block });
		if (tokens_find(block, "@keyframes @-webkit-keyframes")) {
			sheet->keyframes_mixin = mixin_name(arena, head);
			sheet->has_motion = true;
		}
		return true;
	}
	if (token_is(head.at, "@content")) {
		block = nest.content;
		nest.content = (struct tokens){ 0 };
	} else if (!is_loop && !is_nested && !is_call) {
		return false;
	}
	if (!nest.unresolved)
		nest.unresolved = text_format(arena, "%s%s", tokens_text(arena, head),
					      is_nested ? " {...}" : "");
	note_arguments(sheet, head, nest.unresolved);
	if (is_call) {
		nest.content = block;
		ARENA_APPEND(arena, &sheet->calls, ((struct css_call){ head, nest }));
	} else if (is_nested) {
		note_arguments(sheet, block, nest.unresolved);
		css_add_declaration(sheet, head, nest);
	} else if (css_spend(sheet, 10.0 * (double)(block.end - block.at))) {
		css_add_statements(sheet, block, nest);
	}
	return true;
}

/*
 * A mixin from another file may set any property, unless it only wraps a block. If its name or its
 * arguments suggest motion, it is also listed as a refused track.
 */
static void add_unknown(struct stylesheet *sheet, struct css_call call)
{
	const char *text = tokens_text(sheet->arena, call.head);
	struct css_declaration any = css_declaration_in(call.nest, "all", (struct tokens){ 0 });

	if (css_guess_motion("", call.head) ||
	    name_has_word(text, "transition transitions animation animate keyframes"))
		ARENA_APPEND(sheet->arena, &sheet->unresolved, any);
	if (call.nest.content.at)
		css_add_statements(sheet, call.nest.content, call.nest);
	else if (call.nest.rule && !text_starts_with(text, "--"))
		css_define(&sheet->declarations_by_name, &sheet->properties, any);
}

/* @extend and Less may use an ordinary rule as a mixin. @extend leaves it at its own position. */
static void expand(struct stylesheet *sheet, struct css_call call)
{
	const char *name = mixin_name(sheet->arena, call.head);
	const struct css_declarations *mixin = string_map_find(&sheet->mixins, name);
	const struct css_rule *rule = string_map_find(&sheet->rules_by_name, name);
	struct css_declarations bodies = mixin ? *mixin : (struct css_declarations){ 0 };
	struct css_declaration body = { name };

	if (!mixin && rule && rule->only_block) {
		body.value = token_inside(rule->only_block);
		bodies = (struct css_declarations){ &body, 1 };
	}
	if (!call.nest.position && !(bodies.count && token_is(call.head.at, "@extend")))
		call.nest.position = call.head.at;
	if (!bodies.count || ++call.nest.mixin_levels > MOST_MIXIN_LEVELS) {
		add_unknown(sheet, call);
		return;
	}
	FOR_EACH(const struct css_declaration, each, bodies)
		if (css_spend(sheet, 10.0 * (double)(each->value.end - each->value.at + 1)))
			css_add_statements(sheet, each->value, call.nest);
}

/* Expanding a call may add more of them. */
void css_expand_calls(struct stylesheet *sheet)
{
	for (size_t i = 0; i < sheet->calls.count && css_spend(sheet, 20); i++)
		expand(sheet, sheet->calls.items[i]);
}
