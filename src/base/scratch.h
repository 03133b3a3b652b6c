/*
 * Memory for the work on one track, which is freed before the next track:
 *
 *	struct scratch scratch;
 *
 *	scratch_begin(context, &scratch);
 *	bool is_done = work(context, track);
 *	scratch_end(context, &scratch);
 *
 * Between the two calls, context->arena is the scratch arena. The context's error and warnings
 * survive; any other result must be copied to `scratch.outer` first. A list or text that was
 * allocated before scratch_begin stays in its own arena when it grows. Scratches may nest.
 */
#ifndef BASE_SCRATCH_H
#define BASE_SCRATCH_H

#include "base/error.h"

struct scratch {
	struct arena arena;
	struct arena *outer;  /* the arena that the context had before */
	size_t warning_count; /* the number of warnings that the context had before */
};

void scratch_begin(struct context *context, struct scratch *scratch);
void scratch_end(struct context *context, struct scratch *scratch);

#endif
