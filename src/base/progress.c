#include "base/progress.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

struct progress progress_new(int descriptor, double total)
{
	struct stat file;
	bool to_file = descriptor != STDOUT_FILENO ?
			       !isatty(descriptor) :
			       fstat(descriptor, &file) == 0 && S_ISREG(file.st_mode);
	double now = clock_seconds();

	return (struct progress){ to_file && isatty(STDERR_FILENO), false, total, now, now + 1 };
}

struct progress progress_without_total(void)
{
	return (struct progress){ isatty(STDERR_FILENO), .due = clock_seconds() + 1 };
}

static bool is_due(struct progress *progress)
{
	double now = progress->wanted ? clock_seconds() : 0;

	if (!progress->wanted || now < progress->due)
		return false;
	progress->due = now + 0.2;
	return progress->shown = true;
}

void progress_update(struct progress *progress, double done)
{
	if (done <= progress->total && is_due(progress))
		fprintf(stderr, ERASE_LINE "ease: %.0f%% of %.0f rows, %.0f s to go",
			100 * done / progress->total, progress->total,
			(clock_seconds() - progress->began) * (progress->total - done) / done);
}

void progress_count(struct progress *progress, const char *what, size_t done)
{
	if (is_due(progress))
		fprintf(stderr, ERASE_LINE "ease: %s %zu", what, done);
}

void progress_end(struct progress *progress)
{
	if (progress->shown)
		fputs(ERASE_LINE, stderr);
}
