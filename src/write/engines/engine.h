/* A curve in another engine's words. */
#ifndef WRITE_ENGINES_ENGINE_H
#define WRITE_ENGINES_ENGINE_H

#include "write/export.h"

struct translated {
	const char *line;
	struct call
		call; /* that it says; it has no family if it is a spring by its numbers, or keys */
	bool is_string; /* in code, whatever the style says */
};

/* Where the text will stand. */
enum setting { BY_ITSELF, AS_CONSTANT, WITH_TIME };

/* Fails with status 1 if the engine has nothing within the bound. */
bool translate(struct export *export, const struct dialect *dialect, enum setting setting,
	       struct translated *words);

#endif
