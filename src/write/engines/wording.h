/* A call or a spring as an engine's users write it, by the dialect's style. */
#ifndef WRITE_ENGINES_WORDING_H
#define WRITE_ENGINES_WORDING_H

#include "dialect/call.h"

const char *wording_of_call(struct arena *arena, const struct call *call);

/* By one of the style's templates for a spring, with its numbers to so many places. NULL for NULL.
 */
const char *wording_of_spring(struct arena *arena, const struct dialect *dialect,
			      const char *template, const struct spring *spring, int places);

#endif
