/* What stands in the parentheses of formula(). */
#include "curve/typed.h"
#include "formula/parse.h"
#include "read/curve/parser.h"

bool parse_formula(struct parser *parser, struct call *call)
{
	struct scanner *scanner = &parser->scanner;
	struct tree tree = { scanner->context->arena };
	const char *start = scanner->at;
	const struct node *root;

	if (!expression_parse(scanner, &tree, &root))
		return false;
	if (*scanner->at != ')') {
		scanner_expected(scanner, "an operator or ')'");
		if (text_is_letter(*scanner->at) || *scanner->at == '(')
			error_hint(scanner->context, "a product needs its *, as in 2*t");
		return false;
	}
	call->body_text = scanner_taken_since(scanner, start);
	if (curve_from_expression(scanner->context, root, &call->body))
		return parser_store(parser, start, call->body->breaks + 1);
	scanner_underline(scanner, start);
	return false;
}
