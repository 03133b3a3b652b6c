/*
 * A formula is a smooth function of one variable and a few constants. It is written once, as a C
 * expression: the compiler makes loops of it, and its text gives the tree from which its
 * derivatives, its equation and its code in other languages are made.
 */
#ifndef FORMULA_FORMULA_H
#define FORMULA_FORMULA_H

#include <stddef.h>

#include "base/arena.h"
#include "base/simd.h"

enum { FORMULA_MOST_CONSTANTS = 16 }; /* for a built-in formula */

/* Replaces every t of a block with its value. */
typedef void formula_loop(const double *restrict constants, double *restrict t, size_t count);

struct formula {
	/* A built-in formula has these. */
	formula_loop *loop;
	const char *text; /* NULL if no expression can say it */

	/* A formula that is made at run time has these. */
	const struct node *root;
	const struct program *program;

	const struct formula *derivative; /* NULL to have it worked out from the tree */
};

/*
 * Compiles a tree into a program. With `takes_limits`, a result such as 0/0 is replaced by the
 * limit beside it, which may be infinite.
 */
const struct formula *formula_compile(struct arena *arena, const struct node *root,
				      bool takes_limits);

/* Makes an empty cache for derivatives_find. */
struct derivatives *derivatives_new(struct arena *arena);

/* Returns the exact derivative by t, over the same constants. The formula must be smooth. */
const struct formula *derivatives_find(struct derivatives *derivatives,
				       const struct formula *formula);

void program_run(const struct program *program, const double *constants, double *t, size_t count);

static inline void formula_run(const struct formula *formula, const double *constants, double *t,
			       size_t count)
{
	if (formula->program)
		program_run(formula->program, constants, t, count);
	else
		formula->loop(constants, t, count);
}

#ifdef __GNUC__
#define MAYBE_UNUSED __attribute__((unused))
#else
#define MAYBE_UNUSED
#endif

/* Begins a formula_loop, whose parameters are `k`, `t` and `count`. */
#define FORMULA_LOOP(name) \
	SIMD_KERNEL(name, (const double *restrict k, double *restrict t, size_t count), \
		    (k, t, count))

#define FORMULA_WITH(linkage, name, expression, slope) \
	SIMD_INLINE double name##_at(MAYBE_UNUSED const double *k, double t) \
	{ \
		return expression; \
	} \
	FORMULA_LOOP(name##_loop) \
	{ \
		for (size_t i = 0; i < count; i++) \
			t[i] = name##_at(k, t[i]); \
	} \
	linkage struct formula name##_formula = { name##_loop, #expression, .derivative = slope }

/*
 * Defines `name_formula` from an expression in `t` and the constants `k`, which may use macros:
 *
 *	FORMULA(line, k[0] + k[1] * t);
 *
 * It may call the functions that formula/operation.c lists.
 */
#define FORMULA(name, expression) FORMULA_WITH(static const, name, expression, NULL)

/* Defines a formula whose derivative is needed so often that it is compiled too, as `slope`. */
#define FORMULA_AND_SLOPE(name, expression, slope) \
	FORMULA_WITH(static const, name, expression, &slope##_formula)

#define FORMULA_OF_ORDER(name, at, order, text, slope) \
	static void name##_loop(const double *restrict k, double *restrict t, size_t count) \
	{ \
		for (size_t i = 0; i < count; i++) \
			t[i] = at(k, order, t[i]); \
	} \
	static const struct formula name##_formula = { name##_loop, text, .derivative = slope }

/*
 * Defines a formula and its first two derivatives from one function, at(k, order, t). The text is
 * for export, and may be NULL.
 */
#define FORMULA_BY_ORDER(name, at, text) \
	FORMULA_OF_ORDER(name##_acceleration, at, 2, NULL, NULL); \
	FORMULA_OF_ORDER(name##_velocity, at, 1, NULL, &name##_acceleration_formula); \
	FORMULA_OF_ORDER(name, at, 0, text, &name##_velocity_formula)

/* Defines a formula that a header declares. */
#define SHARED_FORMULA(name, expression) FORMULA_WITH(const, name, expression, NULL)

#endif
