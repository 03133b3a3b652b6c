/* Cleans up if a signal ends the program. */
#include "base/arena.h"
#include "base/process.h"

static const int fatal_signals[] = { SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM };

static void (*volatile tidy_up)(void);

static void die_tidily(int number)
{
	tidy_up();
	signal(number, SIG_DFL);
	raise(number);
}

sigset_t fatal_hold(void (*tidy)(void))
{
	sigset_t fatal, before;

	sigemptyset(&fatal);
	for (size_t i = 0; i < COUNT_OF(fatal_signals); i++)
		sigaddset(&fatal, fatal_signals[i]);
	sigprocmask(SIG_BLOCK, &fatal, &before);
	tidy_up = tidy;
	for (size_t i = 0; i < COUNT_OF(fatal_signals); i++) {
		struct sigaction action;

		if (sigaction(fatal_signals[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
			sigaction(fatal_signals[i],
				  &(struct sigaction){ .sa_handler = die_tidily, .sa_mask = fatal },
				  NULL);
	}
	return before;
}

void fatal_release(const sigset_t *before)
{
	sigprocmask(SIG_SETMASK, before, NULL);
}
