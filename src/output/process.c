#include "output/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

int process_start(char *const *arguments, const int streams[3], pid_t *process)
{
	posix_spawn_file_actions_t actions;

	/* If our parent left this signal ignored, the child's status would be lost. */
	signal(SIGCHLD, SIG_DFL);
	posix_spawn_file_actions_init(&actions);
	for (int i = 0; i < 3; i++) {
		if (streams[i] == STREAM_EMPTY)
			posix_spawn_file_actions_addopen(&actions, i, "/dev/null", O_RDWR, 0);
		else if (streams[i] != STREAM_INHERITED)
			posix_spawn_file_actions_adddup2(&actions, streams[i], i);
	}

	int fault = posix_spawnp(process, arguments[0], &actions, NULL, arguments, environ);

	posix_spawn_file_actions_destroy(&actions);
	return fault;
}

bool process_pipe(int ends[2])
{
	return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
	       fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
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
