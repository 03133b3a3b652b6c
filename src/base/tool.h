/* A program that works for ease, gnuplot or ffmpeg. It does not outlive ease. */
#ifndef BASE_TOOL_H
#define BASE_TOOL_H

#include <stdio.h>
#include <sys/types.h>

#include "base/error.h"

/* Set the first group. */
struct tool {
	struct context *context;
	const char *debian_package; /* elsewhere it goes by the program's name */
	FILE *input;		    /* or NULL */
	FILE *notes;		    /* for its descriptor 3; or NULL */

	FILE *output;
	FILE *complaints;
	pid_t process;
};

bool tool_start(struct tool *tool, char *const *arguments);

/* How it ended. Each is NULL if all was well. */
struct outcome {
	const char *fate; /* such as "ended with status 1" */
	const char *first_complaint, *last_complaint;
};

/* Waits for it; or, unless all its output has been read, stops it. */
struct outcome tool_finish(struct tool *tool);

#endif
