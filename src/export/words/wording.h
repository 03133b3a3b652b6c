/* A call or a spring as an engine's users write it, by the dialect's style. */
#ifndef EXPORT_WORDS_WORDING_H
#define EXPORT_WORDS_WORDING_H

#include "dialect/call.h"

const char *wording_of_call(struct arena *arena, const struct call *call);

/* With its numbers to so many places. NULL if the engine has no such spring. */
const char *wording_of_spring(struct arena *arena, const struct dialect *dialect,
			      const struct spring *spring, bool is_clamped, int places);

#endif
