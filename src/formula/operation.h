/* What a formula is made of. */
#ifndef FORMULA_OPERATION_H
#define FORMULA_OPERATION_H

#include <stdbool.h>

enum operation {
	OP_NUMBER,
	OP_VARIABLE, /* t */
	OP_CONSTANT, /* k[n] */
	OP_NAME,     /* anything else that has a name in printed text */

	OP_ADD,
	OP_SUBTRACT,
	OP_MULTIPLY,
	OP_DIVIDE,
	OP_NEGATE,
	OP_POW,
	OP_SIN,
	OP_COS,
	OP_TAN,
	OP_ASIN,
	OP_ACOS,
	OP_ATAN,
	OP_SINH,
	OP_COSH,
	OP_TANH,
	OP_EXP,
	OP_EXP2,
	OP_LOG,
	OP_LOG2,
	OP_SQRT,
	OP_SELECT, /* a ? b : c */

	/* These change over, and so make jumps and corners. */
	OP_LESS,
	OP_LESS_OR_EQUAL,
	OP_EQUAL,
	OP_UNEQUAL,
	OP_ABS,
	OP_MIN,
	OP_MAX,
	OP_CLAMP,
	OP_FLOOR,

	/* Users cannot type these. */
	OP_ROUND,
	OP_SINE_OF_TURNS,
	OP_COSINE_OF_TURNS,
	OP_EXP2_LESS_ONE,
	OP_GROUP, /* a itself, which tidying does not look into */
	OP_SOLVE, /* the parameter at which a Bezier's x, with handles b and c, is a */

	OP_COUNT
};

enum { MOST_OPERANDS = 3 };

struct operation_row {
	const char *names; /* of the function, separated by spaces; NULL for an operator */
	int arity;
	const char *derivative; /* in the operands a, b, c and theirs, da, db, dc; NULL if it has
				   none */
};

extern const struct operation_row operation_rows[OP_COUNT];

/* Fills `result` from blocks of operands. */
void operation_run(enum operation operation, const double *const operands[MOST_OPERANDS],
		   double *result, int count);

double operation_apply(enum operation operation, double a, double b, double c);

#endif
