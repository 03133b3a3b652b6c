#include "base/scratch.h"

#include <string.h>

void scratch_begin(struct context *context, struct scratch *scratch)
{
	*scratch = (struct scratch){ .outer = context->arena,
				     .warning_count = context->warning_count };
	context->arena = &scratch->arena;
}

/* Returns the string, or a copy in the outer arena if the string is about to be freed. */
static const char *rescue(const struct scratch *scratch, const char *string)
{
	if (!string || !arena_holds(&scratch->arena, string))
		return string;
	return arena_copy(scratch->outer, string, strlen(string));
}

void scratch_end(struct context *context, struct scratch *scratch)
{
	struct error *error = &context->error;
	const char *source = rescue(scratch, error->source);

	if (source)
		error->spot = source + (error->spot - error->source);
	error->source = source;
	error->message = rescue(scratch, error->message);
	error->hint = rescue(scratch, error->hint);
	for (size_t i = scratch->warning_count; i < context->warning_count; i++)
		context->warnings[i] = rescue(scratch, context->warnings[i]);
	context->arena = scratch->outer;
	arena_clear(&scratch->arena);
}
