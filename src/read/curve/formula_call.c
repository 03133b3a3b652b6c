/* Reads the expression in the parentheses of formula(). */
#include "curve/typed.h"
#include "formula/parse.h"
#include "read/curve/rules.h"

bool parse_formula(struct parser *parser, struct call *call)
{
	struct cursor terms = parser->cursor, *cursor = &terms;
	struct arena *arena = parser->context->arena;
	const char *start = cursor_spot(cursor);
	const struct node *root;

	if (cursor_peek(cursor)) {
		struct lexer lexer = lexer_over(cursor->rest, SYNTAX_FORMULA);

		cursor_skip_to(&parser->cursor, lexer.end);
		if (!lexer_finish(parser->context, &lexer, &cursor->rest))
			return false;
	}
	call->body_text = tokens_text(arena, cursor->rest);
	if (!expression_parse(cursor, &(struct tree){ arena }, &root))
		return false;
	if (cursor_peek(cursor) || !cursor->after) {
		cursor_expected(cursor, "an operator or ')'");
		if (token_has_kind(cursor_peek(cursor), TOKEN_WORD) || cursor_sees(cursor, '('))
			error_hint(parser->context, "a product needs its *, as in 2*t");
		return false;
	}
	if (!curve_from_expression(parser->context, root, &call->body))
		return cursor_underline(cursor, start);
	return parser_store(parser, start, call->body->breaks + 1);
}
