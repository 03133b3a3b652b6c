/* From a finding to curve text, each byte of which remembers its place in the user's own. */
#ifndef READ_SOURCE_RENDER_H
#define READ_SOURCE_RENDER_H

#include "read/source/search.h"

struct rendering {
	struct text text;
	struct {
		const char **items;
		size_t count;
	} origins;
};

/* Drops quotes, the f of 1.5f and spare commas, and applies the idioms for parts of a curve. */
struct rendering render_finding(struct search *search, const struct finding *finding,
				const struct dialect *engine);

/* Moves an error's caret from the curve text to `original`. */
void rendering_move_caret(const struct rendering *rendering, const char *original,
			  struct error *error);

#endif
