/* The operations that a formula may use: their names, derivatives and values. */
#include "formula/elementary.h"
#include "formula/formula.h"
#include "formula/tree.h"

#define TEXT_OF(macro) QUOTED(macro)
#define QUOTED(text) #text

const struct operation_row operation_rows[OP_COUNT] = {
	[OP_ADD] = { NULL, 2, "da + db" },
	[OP_SUBTRACT] = { NULL, 2, "da - db" },
	[OP_MULTIPLY] = { NULL, 2, "da * b + a * db" },
	[OP_DIVIDE] = { NULL, 2, "(da - a / b * db) / b" },
	[OP_NEGATE] = { NULL, 1, "-da" },
	[OP_POW] = { "pow power", 2, "b * pow(a, b - 1) * da + pow(a, b) * log(a) * db" },
	[OP_SIN] = { "sin", 1, "cos(a) * da" },
	[OP_COS] = { "cos", 1, "sin(a) * -da" },
	[OP_TAN] = { "tan", 1, "(1 + tan(a) * tan(a)) * da" },
	[OP_ASIN] = { "asin", 1, "da / sqrt((1 - a) * (1 + a))" },
	[OP_ACOS] = { "acos", 1, "-da / sqrt((1 - a) * (1 + a))" },
	[OP_ATAN] = { "atan", 1, "da / (1 + a * a)" },
	[OP_SINH] = { "sinh", 1, "cosh(a) * da" },
	[OP_COSH] = { "cosh", 1, "sinh(a) * da" },
	[OP_TANH] = { "tanh", 1, "(1 - tanh(a) * tanh(a)) * da" },
	[OP_EXP] = { "exp", 1, "exp(a) * da" },
	[OP_EXP2] = { "exp2 power_of_two", 1, "exp2(a) * (" TEXT_OF(LN_2) " * da)" },
	[OP_LOG] = { "log", 1, "da / a" },
	[OP_LOG2] = { "log2", 1, "da / (" TEXT_OF(LN_2) " * a)" },
	[OP_SQRT] = { "sqrt", 1, "da / (2 * sqrt(a))" },
	[OP_SELECT] = { NULL, 3, "a ? db : dc" },
	[OP_LESS] = { NULL, 2 },
	[OP_LESS_OR_EQUAL] = { NULL, 2 },
	[OP_EQUAL] = { NULL, 2 },
	[OP_UNEQUAL] = { NULL, 2 },
	[OP_ABS] = { "abs", 1 },
	[OP_MIN] = { "min", 2 },
	[OP_MAX] = { "max", 2 },
	[OP_CLAMP] = { "clamp", 3 },
	[OP_FLOOR] = { "floor", 1 },
	[OP_ROUND] = { "round", 1 },
	[OP_SINE_OF_TURNS] = { "sine_of_turns", 1, "cosine_of_turns(a) * (tau * da)" },
	[OP_COSINE_OF_TURNS] = { "cosine_of_turns", 1, "sine_of_turns(a) * (-tau * da)" },
	[OP_EXP2_LESS_ONE] = { "power_of_two_less_one", 1, "exp2(a) * (" TEXT_OF(LN_2) " * da)" },
	[OP_GROUP] = { "group", 1, "da" },
	[OP_SOLVE] = { "solve", 3 },
};

SIMD_INLINE double any_power_of_two(double x)
{
	double result = power_of_two(x > 1023 ? 1023 : x);

	return x > 1023 ? INFINITY : result;
}

#define EACH(operation, expression) \
	case operation: \
		for (int i = 0; i < count; i++) { \
			MAYBE_UNUSED double a = as[i], b = bs[i], c = cs[i]; \
			result[i] = expression; \
		} \
		break

SIMD_KERNEL(run,
	    (enum operation operation, const double *restrict as, const double *restrict bs,
	     const double *restrict cs, double *restrict result, int count),
	    (operation, as, bs, cs, result, count))
{
	switch (operation) {
		EACH(OP_ADD, a + b);
		EACH(OP_SUBTRACT, a - b);
		EACH(OP_MULTIPLY, (a * b));
		EACH(OP_DIVIDE, a / b);
		EACH(OP_NEGATE, -a);
		EACH(OP_POW, pow(a, b));
		EACH(OP_SIN, sine_of_turns(a / TURN));
		EACH(OP_COS, cosine_of_turns(a / TURN));
		EACH(OP_TAN, sine_of_turns(a / TURN) / cosine_of_turns(a / TURN));
		EACH(OP_ASIN, asin(a));
		EACH(OP_ACOS, acos(a));
		EACH(OP_ATAN, atan(a));
		EACH(OP_SINH, sinh(a));
		EACH(OP_COSH, cosh(a));
		EACH(OP_TANH, tanh(a));
		EACH(OP_EXP, any_power_of_two(a * (1 / LN_2)));
		EACH(OP_EXP2, any_power_of_two(a));
		EACH(OP_LOG, log(a));
		EACH(OP_LOG2, log2(a));
		EACH(OP_SQRT, sqrt(a));
		EACH(OP_SELECT, a != 0 ? b : c);
		EACH(OP_LESS, a < b);
		EACH(OP_LESS_OR_EQUAL, a <= b);
		EACH(OP_EQUAL, a == b);
		EACH(OP_UNEQUAL, a != b);
		EACH(OP_ABS, fabs(a));
		EACH(OP_MIN, b < a ? b : a);
		EACH(OP_MAX, a < b ? b : a);
		EACH(OP_CLAMP, number_clamp(a, b, c));
		EACH(OP_FLOOR, floor(a));
		EACH(OP_ROUND, round(a));
		EACH(OP_GROUP, a);
		EACH(OP_SINE_OF_TURNS, sine_of_turns(a));
		EACH(OP_COSINE_OF_TURNS, cosine_of_turns(a));
		EACH(OP_EXP2_LESS_ONE, power_of_two_less_one(a));
	default: /* a leaf, or an operation that is only ever printed */
		for (int i = 0; i < count; i++)
			result[i] = NAN;
	}
}

void operation_run(enum operation operation, const double *const operands[MOST_OPERANDS],
		   double *result, int count)
{
	run(operation, operands[0], operands[1], operands[2], result, count);
}

double operation_apply(enum operation operation, double a, double b, double c)
{
	double result;

	operation_run(operation, (const double *[]){ &a, &b, &c }, &result, 1);
	return result;
}
