/* Running another program, without a shell. */
#ifndef BASE_PROCESS_H
#define BASE_PROCESS_H

#include <stdbool.h>
#include <sys/types.h>

#include "base/error.h"

/* A child's streams are its descriptors 0 to 3. Each is one of ours, or one of these values. */
enum { STREAM_COUNT = 4, STREAM_INHERITED = -1, STREAM_EMPTY = -2 };

/* Returns 0 or an errno. The child starts with no signal blocked. */
int process_start(char *const *arguments, const int streams[STREAM_COUNT], pid_t *process);

/* Returns NULL if the child succeeded, or else words such as "ended with status 1". */
const char *process_wait(struct arena *arena, pid_t process);

#endif
