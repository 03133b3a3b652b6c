/* The curves of a command line, with the options that shape them. */
#ifndef CLI_CURVES_H
#define CLI_CURVES_H

#include "cli/option_values.h"
#include "read/curve/curve_text.h"

/* All the operands, with --rate, --duration, --loop and --delay. */
bool read_curves(struct invocation *invocation, struct named_tracks *curves);

/* The first operand, which must be one curve, in the same way. */
bool read_curve(struct invocation *invocation, struct named_tracks *curves);

/* All of them, and how many the first operand stands for. */
bool read_curves_counting(struct invocation *invocation, struct named_tracks *curves,
			  size_t *of_first);

/* Sets a parser up by the options that say how curves are read. */
bool read_parser(struct invocation *invocation, struct parser *parser);

/* Fails if --fps has had no effect. */
bool require_fps_used(struct invocation *invocation, const struct parser *parser);

/* Of the curves of a pattern, keeps only the first if its dialect has precedence over the rest. */
void curves_prefer_one(struct named_tracks *curves);

#endif
