/* Runs another program, without a shell. */
#ifndef BASE_PROCESS_H
#define BASE_PROCESS_H

#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

#include "base/error.h"

/* A child's streams are its descriptors 0 to 3. Each is one of ours, or one of these values. */
enum { STREAM_COUNT = 4, STREAM_INHERITED = -1, STREAM_EMPTY = -2 };

/* Returns 0 or an errno. The child starts with no signal blocked. */
int process_start(char *const *arguments, const int streams[STREAM_COUNT], pid_t *process);

/* Returns NULL if the child succeeded, or else words such as "ended with status 1". */
const char *process_wait(struct arena *arena, pid_t process);

/* fatal.c: cleaning up if a signal ends the program. */

/* Blocks the fatal signals until fatal_release. After that, such a signal calls `tidy` first. */
sigset_t fatal_hold(void (*tidy)(void));
void fatal_release(const sigset_t *before);

/* tool.c: a child program whose output ease reads: gnuplot or ffmpeg. It does not outlive ease. */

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
