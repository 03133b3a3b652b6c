/* What must be undone if a signal ends the program. */
#ifndef BASE_FATAL_H
#define BASE_FATAL_H

#include <signal.h>

/* Blocks the fatal signals until fatal_release. After that, such a signal calls `tidy` first. */
sigset_t fatal_hold(void (*tidy)(void));
void fatal_release(const sigset_t *before);

#endif
