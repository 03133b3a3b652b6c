/* A curve as it stands in source code. A text that holds several is refused, never guessed at. */
#ifndef READ_SOURCE_PASTE_H
#define READ_SOURCE_PASTE_H

#include "read/curve/curve_text.h"
#include "read/source/search.h"

/* Reads curve text or a pattern, or else source code, whose times count only for --timed. */
bool paste_read_any(struct parser *parser, const char *text, struct named_tracks *tracks);

/* Reads one curve or its source code from tokens in `source`. Its times are only `stated`. */
bool paste_read_tokens(struct parser *parser, const char *source, struct tokens tokens,
		       struct named_track *track);

/* Builds the one curve that a search of part of `original` has found. Its times are only `stated`.
 * The track keeps nothing from the search's arena. */
bool paste_choose(struct parser *parser, struct search *search, const char *original,
		  struct named_track *track);

#endif
