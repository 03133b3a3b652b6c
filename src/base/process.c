#include "base/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

int process_start(char *const *arguments, const int streams[STREAM_COUNT], pid_t *process)
{
	posix_spawn_file_actions_t actions;
	posix_spawnattr_t attributes;
	sigset_t none;

	/* If our parent left this signal ignored, the child's status would be lost. */
	signal(SIGCHLD, SIG_DFL);
	sigemptyset(&none);
	posix_spawnattr_init(&attributes);
	posix_spawnattr_setsigmask(&attributes, &none);
	posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
	posix_spawn_file_actions_init(&actions);
	for (int i = 0; i < STREAM_COUNT; i++) {
		if (streams[i] == STREAM_EMPTY)
			posix_spawn_file_actions_addopen(&actions, i, "/dev/null", O_RDWR, 0);
		else if (streams[i] != STREAM_INHERITED)
			posix_spawn_file_actions_adddup2(&actions, streams[i], i);
	}

	int fault = posix_spawnp(process, arguments[0], &actions, &attributes, arguments, environ);

	posix_spawn_file_actions_destroy(&actions);
	posix_spawnattr_destroy(&attributes);
	return fault;
}

const char *process_wait(struct arena *arena, pid_t process)
{
	int status;

	if (waitpid(process, &status, 0) < 0)
		return text_format(arena, "was lost: %s", strerror(errno));
	if (WIFSIGNALED(status))
		return text_format(arena, "was ended by a signal: %s", strsignal(WTERMSIG(status)));
	return WEXITSTATUS(status) ?
		       text_format(arena, "ended with status %d", WEXITSTATUS(status)) :
		       NULL;
}
