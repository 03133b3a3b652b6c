/* A child program whose output ease reads: gnuplot or ffmpeg. It does not outlive ease. */
#ifndef BASE_TOOL_H
#define BASE_TOOL_H

#include <stdio.h>
#include <sys/types.h>

#include "base/error.h"

/* The caller sets the first group of members. */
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

/* Says how a tool ended. Each member is NULL if all went well. */
struct outcome {
	const char *fate; /* such as "ended with status 1" */
	const char *first_complaint, *last_complaint;
	const char *log; /* all that it wrote to standard error; this is never NULL */
};

/* Waits for the tool to end. If its output has not all been read, it is killed first. */
struct outcome tool_finish(struct tool *tool);

#endif
