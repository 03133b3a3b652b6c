/* A formula is a smooth function of one variable and a few constants. */
#ifndef CURVE_FORMULA_H
#define CURVE_FORMULA_H

#include <stddef.h>

#include "base/simd.h"

typedef void formula_loop(const double *restrict constants, double *restrict t, size_t count);

/* Each replaces every t of a block with its value. */
struct formula {
	formula_loop *portable, *vector;
};

#define FORMULA_LOOP(loop, name) \
	static void loop(const double *restrict k, double *restrict t, size_t count) \
	{ \
		for (size_t i = 0; i < count; i++) \
			t[i] = name##_at(k, t[i]); \
	}

#define FORMULA_WITH(linkage, name) \
	SIMD_INLINE double name##_at(const double *k, double t); \
	FORMULA_LOOP(name##_portable, name) \
	SIMD_FUNCTION FORMULA_LOOP(name##_vector, name) \
	linkage struct formula name##_formula = { name##_portable, name##_vector }; \
	SIMD_INLINE double name##_at(MAYBE_UNUSED const double *k, double t)

#ifdef __GNUC__
#define MAYBE_UNUSED __attribute__((unused))
#else
#define MAYBE_UNUSED
#endif

/*
 * Defines `name_formula` from the body that follows, which sees `t` and the constants `k`:
 *
 *	FORMULA(square) { return t * t; }
 *
 * The body is compiled twice, into a portable loop and a vector one.
 */
#define FORMULA(name) FORMULA_WITH(static const, name)

/* The same, for a formula that a header declares. */
#define SHARED_FORMULA(name) FORMULA_WITH(const, name)

#endif
