/* Reads curve text: a call, a timeline or a pattern. */
#ifndef READ_CURVE_CURVE_TEXT_H
#define READ_CURVE_CURVE_TEXT_H

#include "read/curve/parser.h"
#include "track/named_track.h"

/* Reads one curve or timeline. A failure leaves no warning behind. */
bool named_track_parse(struct parser *parser, const char *text, struct named_track *track);

/* Appends one curve or timeline, or each curve of a pattern. */
bool named_tracks_parse(struct parser *parser, const char *text, struct named_tracks *tracks);

bool tokens_are_pattern(struct tokens tokens);

/*
 * Says whether text begins with a timeline's key, with path data, or with a call of a known curve.
 */
bool text_begins_as_curve(struct arena *arena, const char *text);

/*
 * Reads one curve or timeline from all of the tokens. An error has a caret if it lies in `source`,
 * which may be NULL. A name with no prefix must be that of a curve of `engine`, unless that is
 * NULL.
 */
bool named_track_from_tokens(struct parser *parser, const char *source, struct tokens tokens,
			     const struct dialect *engine, struct named_track *track);

/* Reads the arguments in a pair of parentheses, for a call that is not in the catalogue. */
bool arguments_from_tokens(struct parser *parser, const char *source, const struct token *group,
			   const struct family *family, struct call *call);

/* These read a key's interpolation: a letter, a curve or a spline. */
bool interpolation_parse(struct parser *parser, const char *text,
			 const struct interpolation **interpolation);
bool interpolation_from_tokens(struct parser *parser, const char *source, struct tokens tokens,
			       const struct dialect *engine,
			       const struct interpolation **interpolation);

/* Reads a number, a colour, or a vector with or without parentheses. */
bool value_parse(struct context *context, const char *text, struct value *value);

#endif
