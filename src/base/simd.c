#include "base/simd.h"

#include <stdlib.h>

bool simd_is_usable(void)
{
#if SIMD_BUILT
	static enum { UNASKED, USABLE, UNUSABLE } answer;

	if (answer == UNASKED) {
		/* Every processor with BMI2 has LZCNT too. */
		bool present = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
			       __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");

		answer = present && !getenv("EASE_PORTABLE") ? USABLE : UNUSABLE;
	}
	return answer == USABLE;
#else
	return false;
#endif
}
