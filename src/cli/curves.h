/* The curves of a command line, with the options that shape them. */
#ifndef CLI_CURVES_H
#define CLI_CURVES_H

#include "cli/read.h"
#include "parse/operand.h"

/* All the operands, with --rate, --duration, --loop and --delay. */
bool read_curves(struct invocation *invocation, struct operands *curves);

/* The first operand, which must be one curve, in the same way. */
bool read_curve(struct invocation *invocation, struct operands *curves);

#endif
