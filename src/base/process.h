/* Running another program, without a shell. */
#ifndef BASE_PROCESS_H
#define BASE_PROCESS_H

#include <stdbool.h>
#include <sys/types.h>

#include "base/error.h"

/* For its standard input, output and error, and one more: a descriptor, or one of these. */
enum { STREAM_COUNT = 4, STREAM_INHERITED = -1, STREAM_EMPTY = -2 };

/* Returns 0 or an errno. No signal is held back from it. */
int process_start(char *const *arguments, const int streams[STREAM_COUNT], pid_t *process);

/* NULL if it succeeded; otherwise what became of it, such as "ended with status 1". */
const char *process_wait(struct arena *arena, pid_t process);

#endif
