/* Reads a curve as it is written in source code. Code that has several curves is refused. */
#ifndef READ_SOURCE_PASTE_H
#define READ_SOURCE_PASTE_H

#include "read/curve/curve_text.h"
#include "read/source/search.h"

/* Reads curve text or a pattern, or else source code, whose times count only for --timed. */
bool paste_read_any(struct parser *parser, const char *text, struct named_tracks *tracks);

/* Reads curve text or source code from tokens. Its times are left in the track's `stated`. */
bool paste_read_tokens(struct parser *parser, const char *source, struct tokens tokens,
		       struct named_track *track);

/*
 * Builds the one curve that a search has found, and leaves its times in the track's `stated`. The
 * track keeps nothing from the search's arena.
 */
bool paste_choose(struct parser *parser, struct search *search, struct named_track *track);

#endif
