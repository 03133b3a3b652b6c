/* Reads curve text: a call, a timeline or a pattern. */
#ifndef READ_CURVE_CURVE_TEXT_H
#define READ_CURVE_CURVE_TEXT_H

#include "read/curve/parser.h"
#include "track/named_track.h"

/* One curve or timeline. What fails leaves no warning. */
bool named_track_parse(struct parser *parser, const char *text, struct named_track *track);

/* Appends that, or each curve of a pattern. */
bool named_tracks_parse(struct parser *parser, const char *text, struct named_tracks *tracks);

bool parser_sees_pattern(struct context *context, const char *text);

#endif
