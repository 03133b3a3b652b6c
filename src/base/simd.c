#include "base/simd.h"

#include <stdlib.h>

/*
 * glibc has already asked the processor. The compiler's built-in asks again at every start, which
 * is slow in a virtual machine.
 */
#if SIMD_BUILT && defined(__GLIBC__) && __GLIBC_MINOR__ >= 34
#include <sys/platform/x86.h>
#define PROCESSOR_HAS(glibc_name, compiler_name) CPU_FEATURE_ACTIVE(glibc_name)
#elif SIMD_BUILT
#define PROCESSOR_HAS(glibc_name, compiler_name) __builtin_cpu_supports(compiler_name)
#else
#define PROCESSOR_HAS(glibc_name, compiler_name) false
#endif

bool simd_is_usable(void)
{
	static enum { UNASKED, USABLE, UNUSABLE } answer;

	if (answer == UNASKED) {
		/* Every processor with BMI2 has LZCNT too. */
		bool present = PROCESSOR_HAS(AVX2, "avx2") && PROCESSOR_HAS(FMA, "fma") &&
			       PROCESSOR_HAS(BMI1, "bmi") && PROCESSOR_HAS(BMI2, "bmi2");

		answer = present && !getenv("EASE_PORTABLE") ? USABLE : UNUSABLE;
	}
	return answer == USABLE;
}
