#include "formula/parse.h"

#include <string.h>
#include <strings.h>

#include "base/limits.h"
#include "formula/elementary.h"

struct grammar {
	struct scanner *scanner;
	struct tree *tree;
	const char *names; /* NULL for a user's text */
	const struct node *const *nodes;
	int depth, size;
};

struct infix {
	const char *token;
	enum operation operation;
	int level; /* a higher one binds tighter */
	bool is_swapped;
};

enum { EQUALITY, ORDER, SUM, PRODUCT, SIGN };

/* A token comes before any that it begins with. */
static const struct infix infixes[] = {
	{ "===", OP_EQUAL, EQUALITY },
	{ "==", OP_EQUAL, EQUALITY },
	{ "!==", OP_UNEQUAL, EQUALITY },
	{ "!=", OP_UNEQUAL, EQUALITY },
	{ "<=", OP_LESS_OR_EQUAL, ORDER },
	{ ">=", OP_LESS_OR_EQUAL, ORDER, true },
	{ "<", OP_LESS, ORDER },
	{ ">", OP_LESS, ORDER, true },
	{ "+", OP_ADD, SUM },
	{ "-", OP_SUBTRACT, SUM },
	{ "*", OP_MULTIPLY, PRODUCT },
	{ "/", OP_DIVIDE, PRODUCT },
};

static bool parse_choice(struct grammar *grammar, const struct node **node);
static bool parse_signed(struct grammar *grammar, const struct node **node);

/* Runs a rule one level of nesting further in. */
static bool descend(struct grammar *grammar, bool (*rule)(struct grammar *, const struct node **),
		    const struct node **node)
{
	if (grammar->depth == LIMIT_NESTING)
		return scanner_error(grammar->scanner, grammar->scanner->at,
				     "over the limit of %d levels of nesting", LIMIT_NESTING);
	grammar->depth++;

	bool read = rule(grammar, node);

	grammar->depth--;
	return read;
}

static bool count_node(struct grammar *grammar)
{
	return ++grammar->size <= LIMIT_FORMULA_NODES ||
	       scanner_error(grammar->scanner, grammar->scanner->at,
			     "over the limit of %d nodes in a formula", LIMIT_FORMULA_NODES);
}

/* In lower case, and less any "Math." or "Mathf." before it. */
static const char *take_name(struct scanner *scanner)
{
	const char *start = scanner->at, *end;

	if (strncasecmp(start, "math.", 5) == 0 || strncasecmp(start, "mathf.", 6) == 0)
		start = strchr(start, '.') + 1;
	end = start;
	while (text_is_letter(*end) || text_is_digit(*end) || *end == '_')
		end++;
	scanner_advance(scanner, end);

	char *name = arena_copy(scanner->context->arena, start, (size_t)(end - start));

	for (char *c = name; *c; c++)
		*c = (char)text_lower(*c);
	return name;
}

static const struct node *find_value(const struct grammar *grammar, const char *name)
{
	static const struct {
		const char *name;
		double value;
	} numbers[] = { { "pi", TURN / 2 }, { "tau", TURN }, { "e", 2.71828182845904523536 } };
	const struct node *const *bound = grammar->nodes;

	for (const char *word = grammar->names; word && *word; word += strspn(word, " "), bound++) {
		size_t length = strcspn(word, " ");

		if (length == strlen(name) && memcmp(word, name, length) == 0)
			return *bound;
		word += length;
	}
	for (size_t i = 0; i < COUNT_OF(numbers); i++)
		if (strcmp(name, numbers[i].name) == 0)
			return tree_number(grammar->tree, numbers[i].value);
	return strcmp(name, "t") == 0 || strcmp(name, "x") == 0 ? tree_variable(grammar->tree) :
								  NULL;
}

/* Users have only the first name of each function, and none of the last few. */
static enum operation find_function(const struct grammar *grammar, const char *name)
{
	for (enum operation operation = OP_ADD; operation < (grammar->names ? OP_COUNT : OP_ROUND);
	     operation++) {
		const char *names = operation_rows[operation].names;

		if (text_is_among(name, strlen(name), names) &&
		    (grammar->names || strcspn(names, " ") == strlen(name)))
			return operation;
	}
	return OP_COUNT;
}

static bool refuse_name(struct scanner *scanner, const char *start, const char *name)
{
	struct text known = text_new(scanner->context->arena);

	for (enum operation operation = OP_ADD; operation < OP_ROUND; operation++)
		if (operation_rows[operation].names)
			text_print(&known, " %.*s",
				   (int)strcspn(operation_rows[operation].names, " "),
				   operation_rows[operation].names);
	scanner_error(scanner, start, "a formula has nothing named '%s'",
		      error_quote(scanner->context, name));
	return error_hint(scanner->context, "it has t (or x), pi, tau, e and the functions%s",
			  known.bytes);
}

/* call = function "(" choice {"," choice} ")" */
static bool parse_function(struct grammar *grammar, enum operation operation, const char *name,
			   const struct node **node)
{
	struct scanner *scanner = grammar->scanner;
	const struct node *operands[MOST_OPERANDS] = { NULL };
	int arity = operation_rows[operation].arity;

	if (!scanner_expect(scanner, '(', "'(' after a function"))
		return false;
	for (int i = 0; i < arity; i++) {
		if (!descend(grammar, parse_choice, &operands[i]))
			return false;
		if (!scanner_expect(scanner, i + 1 < arity ? ',' : ')',
				    i + 1 < arity ? "an operator or ','" : "an operator or ')'"))
			return error_hint(scanner->context, "%s takes %d argument%s", name, arity,
					  arity > 1 ? "s" : "");
	}
	*node = tree_make(grammar->tree, operation, operands[0], operands[1], operands[2]);
	return true;
}

/* number = decimal ["f"] */
static bool parse_number(struct grammar *grammar, const struct node **node)
{
	struct scanner *scanner = grammar->scanner;
	double number;
	const char *end = number_scan(scanner->at, &number);

	if (!end)
		return scanner_expected(scanner, "a finite number");
	scanner_advance(scanner, end + (text_lower(*end) == 'f' && !text_is_letter(end[1])));
	*node = tree_number(grammar->tree, number);
	return true;
}

/* atom = number | value | call | "k[" digits "]" | "(" choice ")" */
static bool parse_atom(struct grammar *grammar, const struct node **node)
{
	struct scanner *scanner = grammar->scanner;
	const char *start = scanner->at;
	double index;

	if (scanner_accept(scanner, '('))
		return descend(grammar, parse_choice, node) &&
		       scanner_expect(scanner, ')', "an operator or ')'");
	if (!count_node(grammar))
		return false;
	if (scanner_sees_number(scanner))
		return parse_number(grammar, node);
	if (!text_is_letter(*start))
		return scanner_expected(scanner, "a number, t, a function or '('");

	const char *name = take_name(scanner);

	if (grammar->names && scanner_accept(scanner, '[') &&
	    scanner_number(scanner, "an index", &index)) {
		*node = tree_constant(grammar->tree, (size_t)index);
		return scanner_accept(scanner, ']');
	}
	*node = find_value(grammar, name);
	if (*node)
		return true;
	if (find_function(grammar, name) == OP_COUNT)
		return refuse_name(scanner, start, name);
	return parse_function(grammar, find_function(grammar, name), name, node);
}

/* signed = ("-" | "+") signed | atom [("^" | "**") signed] */
static bool parse_signed(struct grammar *grammar, const struct node **node)
{
	struct scanner *scanner = grammar->scanner;
	const struct node *exponent = NULL;

	*node = NULL;
	if (scanner_accept(scanner, '+'))
		return descend(grammar, parse_signed, node);
	if (scanner_accept(scanner, '-')) {
		if (!count_node(grammar) || !descend(grammar, parse_signed, node))
			return false;
		*node = tree_unary(grammar->tree, OP_NEGATE, *node);
		return true;
	}
	if (!parse_atom(grammar, node))
		return false;
	if (!scanner_accept(scanner, '^') && !scanner_accept_text(scanner, "**"))
		return true;
	if (!count_node(grammar) || !descend(grammar, parse_signed, &exponent))
		return false;
	*node = tree_binary(grammar->tree, OP_POW, *node, exponent);
	return true;
}

static const struct infix *accept_infix(struct scanner *scanner, int level)
{
	for (size_t i = 0; i < COUNT_OF(infixes); i++)
		if (infixes[i].level == level && scanner_accept_text(scanner, infixes[i].token))
			return &infixes[i];
	return NULL;
}

/* operation(level) = operation(level + 1) {infix operation(level + 1)} */
static bool parse_level(struct grammar *grammar, int level, const struct node **node)
{
	const struct node *right;

	if (level == SIGN)
		return parse_signed(grammar, node);
	if (!parse_level(grammar, level + 1, node))
		return false;
	for (;;) {
		const struct infix *infix = accept_infix(grammar->scanner, level);

		if (!infix)
			return true;
		if (!count_node(grammar) || !parse_level(grammar, level + 1, &right))
			return false;
		if (infix->is_swapped)
			*node = tree_binary(grammar->tree, infix->operation, right, *node);
		else
			*node = tree_binary(grammar->tree, infix->operation, *node, right);
	}
}

/* choice = operation ["?" choice ":" choice] */
static bool parse_choice(struct grammar *grammar, const struct node **node)
{
	const struct node *then, *otherwise;

	if (!parse_level(grammar, EQUALITY, node))
		return false;
	if (!scanner_accept(grammar->scanner, '?'))
		return true;
	if (!count_node(grammar) || !descend(grammar, parse_choice, &then) ||
	    !scanner_expect(grammar->scanner, ':', "an operator or ':'") ||
	    !descend(grammar, parse_choice, &otherwise))
		return false;
	*node = tree_make(grammar->tree, OP_SELECT, *node, then, otherwise);
	return true;
}

bool expression_parse(struct scanner *scanner, struct tree *tree, const struct node **root)
{
	return parse_choice(&(struct grammar){ scanner, tree }, root);
}

const struct node *expression_of(struct tree *tree, const char *text, const char *names,
				 const struct node *const *nodes)
{
	struct arena scratch = { 0 };
	struct scanner scanner = scanner_new(&(struct context){ &scratch }, text);
	const struct node *root = NULL;

	parse_choice(&(struct grammar){ &scanner, tree, names, nodes }, &root);
	arena_clear(&scratch);
	return root;
}

static const struct node *copy_into(void *tree, const struct node *node,
				    const struct node *const *operands)
{
	return tree_copy(tree, node, operands);
}

const struct node *formula_expression(struct tree *tree, const struct formula *formula)
{
	if (formula->root)
		return node_rewrite(formula->root, copy_into, tree);
	return formula->text ? expression_of(tree, formula->text, "", NULL) : NULL;
}
