/*
 * The choice, at run time, between vector instructions and the portable code. Both give the same
 * bytes.
 */
#ifndef BASE_SIMD_H
#define BASE_SIMD_H

#include <stdbool.h>

#if defined(__x86_64__) && defined(__GNUC__)
#define SIMD_BUILT 1
/* Marks a function that may be called only if simd_is_usable(). */
#define SIMD_FUNCTION __attribute__((target("avx2,fma,bmi,bmi2,lzcnt")))
#else
#define SIMD_BUILT 0
#define SIMD_FUNCTION
#endif

/* Marks a function that must be inlined for its caller's loop to become vector code. */
#ifdef __GNUC__
#define SIMD_INLINE static inline __attribute__((always_inline))
#else
#define SIMD_INLINE static inline
#endif

/* Marks a function that must not be inlined, so that its caller needs no stack frame. */
#ifdef __GNUC__
#define SELDOM_CALLED __attribute__((noinline))
#else
#define SELDOM_CALLED
#endif

/* Says whether the processor has the instructions, and EASE_PORTABLE is not set. */
bool simd_is_usable(void);

/*
 * Begins a static function over a block of numbers. Its body is compiled twice, once for vectors,
 * and each call picks the one that the processor can run:
 *
 *	SIMD_KERNEL(halve, (double *values, size_t count), (values, count))
 *	{ ... }
 */
#define SIMD_KERNEL(name, parameters, arguments) \
	SIMD_INLINE void name##_body parameters; \
	SIMD_FUNCTION static void name##_by_vectors parameters \
	{ \
		name##_body arguments; \
	} \
	static void name parameters \
	{ \
		if (simd_is_usable()) \
			name##_by_vectors arguments; \
		else \
			name##_body arguments; \
	} \
	SIMD_INLINE void name##_body parameters

#endif
