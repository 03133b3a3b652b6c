/* The curves of a command line, and the options that set them in time. */
#ifndef CLI_CURVES_H
#define CLI_CURVES_H

#include "cli/read.h"
#include "parse/operand.h"

/* All the operands, with --rate, --duration, --loop and --delay. */
bool read_curves(struct invocation *invocation, struct operands *curves);

/* The first operand, which must be one curve, in the same way. */
bool read_curve(struct invocation *invocation, struct operands *curves);

bool read_window(struct invocation *invocation, struct operands curves, struct window *window);

/* For a table whose times begin far from 0, unless there is a --start. */
void warn_of_late_start(struct invocation *invocation, struct operands curves);

/*
 * `grid` holds the pace to use if none is given, or zeros for 101 samples. -n with --fps stretches
 * the curves.
 */
bool read_grid(struct invocation *invocation, struct operands curves, struct grid *grid);

/* From --start on, at the pace of --fps or --step, or else the one that `grid` holds. */
bool read_endless_grid(struct invocation *invocation, struct grid *grid);

/* What each is called in columns and legends: by --label, or by its text, with "#2" on a repeat. */
bool read_names(struct invocation *invocation, struct operands curves, struct strings *names);

/* The command line that gives this output again, in canonical text; cut short if that is very long.
 */
const char *command_line_text(const struct invocation *invocation, struct operands curves);

/* Canonical text that is short enough for a line of a report. */
const char *curve_caption(struct arena *arena, const struct operand *curve);

#endif
