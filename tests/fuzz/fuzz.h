/* What every libFuzzer target has. `make fuzz` runs them. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <stdint.h>
#include <stdlib.h>

#include "base/error.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A refusal must have words and a status, and must be printable. */
static inline void require_explanation(struct context *context)
{
	if (!context->error.message || !*context->error.message ||
	    context->error.status == STATUS_DONE)
		abort();
	warnings_print(context, stderr);
	error_print(context, stderr);
}

#endif
