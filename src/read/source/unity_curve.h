/* Converts the keys of Unity's AnimationCurve, and reads one from C#. */
#ifndef READ_SOURCE_UNITY_CURVE_H
#define READ_SOURCE_UNITY_CURVE_H

#include "base/lexer.h"
#include "read/curve/curve_text.h"
#include "track/interpolation.h"

/* This is one component of a Keyframe. A weight that is not in use is EVEN_WEIGHT. */
struct unity_key {
	double time, value, in_slope, out_slope, in_weight, out_weight;
};

/* Converts `count` keys, of type.width components each. The length is left at 0. */
bool unity_keyframes(struct context *context, const struct unity_key *keys, size_t count,
		     struct value_type type, struct keyframes *keyframes);

/* Takes `AnimationCurve(...)`, or one of its three presets, with any initializer after it. */
bool unity_take_curve(struct tokens *tokens);

/* Reads those tokens, once splice.c has tidied them. An error has a caret in `source`. */
bool unity_read_curve(struct parser *parser, struct tokens tokens, const char *source,
		      struct named_track *track);

#endif
