#include "formula/parse.h"

#include <string.h>

#include "base/limits.h"
#include "formula/elementary.h"

struct grammar {
	struct cursor *cursor;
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
	{ "%", OP_COUNT, PRODUCT },
};

/* A function is one operation, or a shorthand: text in the operands a, b and c. */
struct function {
	const char *name;
	int arity; /* 0 if there is no such function */
	const char *text;
	enum operation operation;
};

/* These are as in GLSL, except for fmod and round, which are C's. The operator % is the first. */
static const struct function shorthands[] = {
	{ "fmod", 2, "a < 0 ? a + abs(b) * floor(-a / abs(b)) : a - abs(b) * floor(a / abs(b))" },
	{ "mod", 2, "a - b * floor(a / b)" },
	{ "fract", 1, "a - floor(a)" },
	{ "mix", 3, "a + (b - a) * c" },
	{ "lerp", 3, "a + (b - a) * c" },
	{ "step", 2, "b >= a" },
	{ "smoothstep", 3,
	  "clamp((c - a) / (b - a), 0, 1) * clamp((c - a) / (b - a), 0, 1) * (3 - 2 * clamp((c - "
	  "a) / (b - a), 0, 1))" },
	{ "sign", 1, "(a > 0) - (a < 0)" },
	{ "ceil", 1, "-floor(-a)" },
	{ "round", 1, "a < 0 ? -floor(0.5 - a) : floor(a + 0.5)" },
};

static bool parse_choice(struct grammar *grammar, const struct node **node);
static bool parse_signed(struct grammar *grammar, const struct node **node);

/* Runs a rule one level of nesting further in. */
static bool descend(struct grammar *grammar, bool (*rule)(struct grammar *, const struct node **),
		    const struct node **node)
{
	if (grammar->depth == LIMIT_NESTING)
		return cursor_error(grammar->cursor, cursor_spot(grammar->cursor),
				    "over the limit of %d levels of nesting", LIMIT_NESTING);
	grammar->depth++;

	bool read = rule(grammar, node);

	grammar->depth--;
	return read;
}

static bool count_node(struct grammar *grammar)
{
	return ++grammar->size <= LIMIT_FORMULA_NODES ||
	       cursor_error(grammar->cursor, cursor_spot(grammar->cursor),
			    "over the limit of %d nodes in a formula", LIMIT_FORMULA_NODES);
}

/* Takes a name and returns it in lower case, without any "Math." or "Mathf." before it. */
static const char *take_name(struct cursor *cursor)
{
	struct arena *arena = cursor->context->arena;
	const struct token *word = cursor_take(cursor);

	if (token_is_folded(word, "math mathf") && cursor_accept(cursor, '.') &&
	    cursor_peek(cursor))
		word = cursor_take(cursor);
	return text_lowered(arena, token_text(arena, word));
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

/* Users have only the first name of each operation, and none of those from OP_ROUND on. */
static struct function find_exactly(const struct grammar *grammar, const char *name)
{
	for (enum operation operation = OP_ADD; operation < (grammar->names ? OP_COUNT : OP_ROUND);
	     operation++) {
		const struct operation_row *row = &operation_rows[operation];

		if (text_is_one_of(name, row->names) &&
		    (grammar->names || strcspn(row->names, " ") == strlen(name)))
			return (struct function){ name, row->arity, NULL, operation };
	}
	for (size_t i = 0; i < COUNT_OF(shorthands); i++)
		if (strcmp(name, shorthands[i].name) == 0)
			return shorthands[i];
	return (struct function){ 0 };
}

/* C has fabs, fmin and fmax, and an f after each name for floats. */
static struct function find_function(const struct grammar *grammar, const char *name)
{
	struct function function = find_exactly(grammar, name);
	size_t length = strlen(name) - text_ends_with(name, "f");
	bool has_prefix = text_is_among(name, length, "fabs fmin fmax");

	name = arena_copy(grammar->cursor->context->arena, name + has_prefix, length - has_prefix);
	return function.arity ? function : find_exactly(grammar, name);
}

static const struct node *apply(struct tree *tree, struct function function,
				const struct node *const *operands)
{
	if (function.text)
		return expression_of(tree, function.text, "a b c", operands);
	return tree_make(tree, function.operation, operands[0], operands[1], operands[2]);
}

static bool refuse_name(struct cursor *cursor, const char *start, const char *name)
{
	struct text known = text_new(cursor->context->arena);

	for (enum operation operation = OP_ADD; operation < OP_ROUND; operation++)
		if (operation_rows[operation].names)
			text_print(&known, " %.*s",
				   (int)strcspn(operation_rows[operation].names, " "),
				   operation_rows[operation].names);
	for (size_t i = 0; i < COUNT_OF(shorthands); i++)
		text_print(&known, " %s", shorthands[i].name);
	cursor_error(cursor, start, "a formula has nothing named '%s'",
		     error_quote(cursor->context, name));
	return error_hint(cursor->context, "it has t (or x), pi, tau, e and the functions%s",
			  known.bytes);
}

/* call = function "(" choice {"," choice} ")" */
static bool parse_function(struct grammar *grammar, struct function function, const char *name,
			   const struct node **node)
{
	struct cursor *cursor = grammar->cursor, outer;
	const struct node *operands[MOST_OPERANDS] = { NULL };
	int arity = function.arity;

	if (!cursor_enter(cursor, '(', &outer))
		return cursor_expected(cursor, "'(' after a function");
	for (int i = 0; i < arity; i++) {
		if (!descend(grammar, parse_choice, &operands[i]))
			return false;
		if (i + 1 < arity ? !cursor_expect(cursor, ',', "an operator or ','") :
				    !cursor_leave(cursor, &outer, "an operator or ')'"))
			return error_hint(cursor->context, "%s takes %d argument%s", name, arity,
					  arity > 1 ? "s" : "");
	}
	*node = apply(grammar->tree, function, operands);
	return true;
}

/* atom = number ["f"] | value | call | "k[" digits "]" | "(" choice ")" */
static bool parse_atom(struct grammar *grammar, const struct node **node)
{
	struct cursor *cursor = grammar->cursor, outer;
	const struct token *first = cursor_peek(cursor);
	const char *start = cursor_spot(cursor);
	double number;

	if (cursor_enter(cursor, '(', &outer))
		return descend(grammar, parse_choice, node) &&
		       cursor_leave(cursor, &outer, "an operator or ')'");
	if (!count_node(grammar))
		return false;
	if (!token_has_kind(first, TOKEN_WORD)) {
		if (!cursor_number(cursor, "a number, t, a function or '('", &number))
			return false;
		if (token_is_folded(cursor_peek(cursor), "f") && !cursor->rest.at->follows_space)
			cursor_take(cursor);
		*node = tree_number(grammar->tree, number);
		return true;
	}

	const char *name = take_name(cursor);

	if (grammar->names && cursor_sees(cursor, '[') &&
	    token_number(cursor_take(cursor) + 1, &number)) {
		*node = tree_constant(grammar->tree, (size_t)number);
		return true;
	}
	*node = find_value(grammar, name);
	if (*node)
		return true;
	if (!find_function(grammar, name).arity)
		return refuse_name(cursor, start, name);
	if (token_is_folded(first, "mathf") && text_is_one_of(name, "lerp smoothstep sign round"))
		return cursor_error(cursor, start,
				    "Unity's function of this name differs from the %s of a "
				    "formula; write out the one that you mean",
				    name);
	return parse_function(grammar, find_function(grammar, name), name, node);
}

/* In C and JavaScript, --t and t++ change t. */
static bool forbid_increment(struct cursor *cursor)
{
	const char *start = cursor_spot(cursor);

	if (!token_is(cursor_peek(cursor), "-- ++"))
		return true;
	cursor_take(cursor);
	cursor_error(cursor, start, "%.2s changes a variable, which a formula cannot do", start);
	return error_hint(cursor->context,
			  "write the new value wherever it is used: (--t)*t is (t - 1)*(t - 1)");
}

/* signed = ("-" | "+") signed | atom [("^" | "**") signed] */
static bool parse_signed(struct grammar *grammar, const struct node **node)
{
	struct cursor *cursor = grammar->cursor;
	const struct node *exponent = NULL;

	*node = NULL;
	if (!forbid_increment(cursor))
		return false;
	if (cursor_accept(cursor, '+'))
		return descend(grammar, parse_signed, node);
	if (cursor_accept(cursor, '-')) {
		if (!count_node(grammar) || !descend(grammar, parse_signed, node))
			return false;
		*node = tree_unary(grammar->tree, OP_NEGATE, *node);
		return true;
	}
	if (!parse_atom(grammar, node))
		return false;
	if (!token_is(cursor_peek(cursor), "^ **"))
		return true;
	cursor_take(cursor);
	if (!count_node(grammar) || !descend(grammar, parse_signed, &exponent))
		return false;
	*node = tree_binary(grammar->tree, OP_POW, *node, exponent);
	return true;
}

static const struct infix *accept_infix(struct cursor *cursor, int level)
{
	for (size_t i = 0; i < COUNT_OF(infixes); i++)
		if (infixes[i].level == level && token_is(cursor_peek(cursor), infixes[i].token) &&
		    cursor_take(cursor))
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
	for (int count = 0; forbid_increment(grammar->cursor); count++) {
		const char *start = cursor_spot(grammar->cursor);
		const struct infix *infix = accept_infix(grammar->cursor, level);

		if (!infix)
			return true;
		if (count && level < SUM) {
			cursor_error(grammar->cursor, start,
				     "a chain of comparisons means one thing in Python, and "
				     "another in C");
			return error_hint(grammar->cursor->context,
					  "for a < t < b, write (a < t) * (t < b)");
		}
		if (!count_node(grammar) || !parse_level(grammar, level + 1, &right))
			return false;
		if (infix->operation == OP_COUNT)
			*node = apply(grammar->tree, shorthands[0],
				      (const struct node *[]){ *node, right, NULL });
		else if (infix->is_swapped)
			*node = tree_binary(grammar->tree, infix->operation, right, *node);
		else
			*node = tree_binary(grammar->tree, infix->operation, *node, right);
	}
	return false;
}

/* choice = operation ["?" choice ":" choice] */
static bool parse_choice(struct grammar *grammar, const struct node **node)
{
	const struct node *then, *otherwise;

	if (!parse_level(grammar, EQUALITY, node))
		return false;
	if (!cursor_accept(grammar->cursor, '?'))
		return true;
	if (!count_node(grammar) || !descend(grammar, parse_choice, &then) ||
	    !cursor_expect(grammar->cursor, ':', "an operator or ':'") ||
	    !descend(grammar, parse_choice, &otherwise))
		return false;
	*node = tree_make(grammar->tree, OP_SELECT, *node, then, otherwise);
	return true;
}

bool expression_parse(struct cursor *cursor, struct tree *tree, const struct node **root)
{
	return parse_choice(&(struct grammar){ cursor, tree }, root);
}

const struct node *expression_of(struct tree *tree, const char *text, const char *names,
				 const struct node *const *nodes)
{
	struct arena scratch = { 0 };
	struct context context = { &scratch };
	struct tokens tokens = { 0 };
	const struct node *root = NULL;

	tokens_read(&context, text, strlen(text), SYNTAX_FORMULA, &tokens);

	struct cursor cursor = cursor_new(&context, text, tokens);

	parse_choice(&(struct grammar){ &cursor, tree, names, nodes }, &root);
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
