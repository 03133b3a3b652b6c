/* Running another program, without a shell. */
#ifndef OUTPUT_PROCESS_H
#define OUTPUT_PROCESS_H

#include <stdbool.h>
#include <sys/types.h>

#include "base/error.h"

enum { STREAM_INHERITED = -1, STREAM_EMPTY = -2 };

/*
 * `streams` are descriptors for its standard input, output and error, or one of the above. Returns
 * 0 or an errno.
 */
int process_start(char *const *arguments, const int streams[3], pid_t *process);

/* A pipe whose ends no child inherits, so that a child which writes to it ends when we do. */
bool process_pipe(int ends[2]);

/* NULL if it succeeded; otherwise what became of it, such as "ended with status 1". */
const char *process_wait(struct arena *arena, pid_t process);

#endif
