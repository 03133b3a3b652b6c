#include "base/sink.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/process.h"

enum { DRAIN_SIZE = 64 << 10, MOST_LINKS = 40 };

/* This names the unfinished file, so that a signal handler can remove it. */
static char temporary[PATH_MAX];
static volatile sig_atomic_t temporary_exists;

static void remove_temporary(void)
{
	if (temporary_exists)
		unlink(temporary);
	temporary_exists = false;
}

/* No signal can come between making the file and being ready to remove it. */
static int create_temporary(void)
{
	sigset_t before = fatal_hold(remove_temporary);

	atexit(remove_temporary);

	int descriptor = mkstemp(temporary), reason = errno;

	temporary_exists = descriptor >= 0;
	fatal_release(&before);
	errno = reason;
	return descriptor;
}

static bool fail(struct sink *sink)
{
	return error_system(sink->context, "cannot write %s: %s", sink->name, strerror(errno));
}

static int folder_length(const char *path)
{
	const char *slash = strrchr(path, '/');

	return slash ? (int)(slash - path) + 1 : 0;
}

/* Says whether the path is in a folder of open descriptors: /dev/fd, or a process's under /proc. */
static bool names_descriptor(struct arena *arena, const char *path)
{
	char folder[PATH_MAX];

	return realpath(text_format(arena, "%.*s.", folder_length(path), path), folder) &&
	       (strcmp(folder, "/dev/fd") == 0 || text_matches("/proc/*/fd", folder));
}

/*
 * Unlike realpath, this follows a link to a file that does not exist yet, and does not go on from a
 * descriptor to the file behind it.
 */
static const char *follow_links(struct arena *arena, const char *path)
{
	for (int i = 0; i < MOST_LINKS && !names_descriptor(arena, path); i++) {
		char link[PATH_MAX];
		ssize_t length = readlink(path, link, sizeof link);

		if (length <= 0)
			break;
		path = text_format(arena, "%.*s%.*s", *link == '/' ? 0 : folder_length(path), path,
				   (int)length, link);
	}
	return path;
}

/* Our own descriptor is shared, so that its position moves on. Another process's is appended to. */
static bool open_descriptor(struct sink *sink, const char *path)
{
	int number = (int)strtol(path + folder_length(path), NULL, 10);
	struct stat named, own;
	bool is_own = stat(path, &named) == 0 && fstat(number, &own) == 0 &&
		      named.st_dev == own.st_dev && named.st_ino == own.st_ino;

	sink->descriptor = is_own ? fcntl(number, F_DUPFD_CLOEXEC, STDERR_FILENO + 1) :
				    open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
	return sink->descriptor >= 0 || fail(sink);
}

static bool open_replacement(struct sink *sink, const char *path, const struct stat *old)
{
	mode_t mask = umask(0);

	umask(mask);
	if (old && access(path, W_OK) != 0)
		return fail(sink);
	sink->target = path;
	snprintf(temporary, sizeof temporary, "%.*s.ease-XXXXXX", folder_length(sink->target),
		 sink->target);
	sink->descriptor = create_temporary();
	if (sink->descriptor < 0)
		return fail(sink);
	/*
	 * Only root may give a file away, and some file systems have no modes; neither is worth
	 * failing for.
	 */
	if (old && fchown(sink->descriptor, old->st_uid, old->st_gid) != 0)
		errno = 0;
	fchmod(sink->descriptor, old ? old->st_mode & 07777 : 0666 & ~mask);
	return true;
}

/* A file that does not exist yet is known by its folder and its name there. */
struct identity {
	struct stat status; /* zeros for a pipe or a device, which writing does not replace */
	const char *new_name;
};

struct outputs {
	struct output {
		const char *path;
		struct identity identity;
		bool is_input, is_table;
	} items[2];
	size_t count;
	bool may_rewrite_tables;
};

/* A NULL path stands for the stream. */
static struct identity identify(struct arena *arena, const char *path, int stream)
{
	struct identity file = { .new_name = "" };

	if ((path ? stat(path, &file.status) : fstat(stream, &file.status)) == 0) {
		file.status.st_ino = S_ISREG(file.status.st_mode) ? file.status.st_ino : 0;
	} else if (path) {
		path = follow_links(arena, path);
		file.new_name = path + folder_length(path);
		stat(text_format(arena, "%.*s.", folder_length(path), path), &file.status);
	}
	return file;
}

static bool are_one_file(const struct identity *a, const struct identity *b)
{
	return a->status.st_ino && a->status.st_ino == b->status.st_ino &&
	       a->status.st_dev == b->status.st_dev && strcmp(a->new_name, b->new_name) == 0;
}

bool sink_declare_outputs(struct context *context, const char *path, const char *second)
{
	struct outputs *outputs = context->outputs = ARENA_NEW(context->arena, struct outputs, 1);
	const struct output *items = outputs->items;

	for (; outputs->count < (second ? 2 : 1); path = second) {
		const char *file = path_is_standard_output(path) ? NULL : path;

		outputs->items[outputs->count++] =
			(struct output){ file, identify(context->arena, file, STDOUT_FILENO) };
	}
	/* Two results can follow each other on standard output. */
	if ((!items[0].path && !items[1].path) ||
	    !are_one_file(&items[0].identity, &items[1].identity))
		return true;
	error_usage(context, "two outputs would both be written to '%s'",
		    items[1].path ? items[1].path : items[0].path);
	return error_hint(context, "give each a file of its own");
}

void sink_protect_input(struct context *context, const char *path, bool is_table)
{
	if (!context->outputs)
		return;

	struct identity input =
		identify(context->arena, strcmp(path, "-") == 0 ? NULL : path, STDIN_FILENO);

	for (size_t i = 0; i < context->outputs->count; i++) {
		struct output *output = &context->outputs->items[i];

		if (output->path && !*input.new_name && are_one_file(&output->identity, &input)) {
			output->is_input = true;
			output->is_table = is_table;
		}
	}
}

void sink_allow_rewriting_tables(struct context *context)
{
	if (context->outputs)
		context->outputs->may_rewrite_tables = true;
}

/* All the outputs are checked before the first is opened, so that a refusal writes nothing. */
static bool check_outputs(struct context *context)
{
	const struct outputs *outputs = context->outputs;

	for (size_t i = 0; outputs && i < outputs->count; i++) {
		const struct output *output = &outputs->items[i];

		if (output->is_input && !(output->is_table && outputs->may_rewrite_tables)) {
			error_usage(context, "'%s' is an input, so the output may not replace it",
				    output->path);
			return error_hint(context, "write to another file");
		}
	}
	return true;
}

bool sink_open(struct context *context, const char *path, struct sink *sink)
{
	struct stat file;

	*sink = (struct sink){ context, text_new(context->arena), "standard output",
			       STDOUT_FILENO };
	if (!check_outputs(context))
		return false;
	if (path_is_standard_output(path))
		return true;
	sink->name = text_format(context->arena, "'%s'", path);
	path = follow_links(context->arena, path);
	if (names_descriptor(context->arena, path))
		return open_descriptor(sink, path);
	if (stat(path, &file) != 0)
		return errno == ENOENT ? open_replacement(sink, path, NULL) : fail(sink);
	if (S_ISREG(file.st_mode))
		return open_replacement(sink, path, &file);
	sink->descriptor = open(path, O_WRONLY | O_CLOEXEC);
	return sink->descriptor >= 0 || fail(sink);
}

static bool write_all(struct sink *sink, const char *bytes, size_t length)
{
	for (size_t done = 0; done < length;) {
		ssize_t count = write(sink->descriptor, bytes + done, length - done);

		if (count < 0)
			return false;
		done += (size_t)count;
	}
	return true;
}

bool sink_flush(struct sink *sink)
{
	bool written = write_all(sink, sink->buffer.bytes, sink->buffer.length);

	text_cut(&sink->buffer, 0);
	return written || fail(sink);
}

bool sink_drain(struct sink *sink)
{
	return sink->buffer.length < DRAIN_SIZE || sink_flush(sink);
}

bool sink_close(struct sink *sink, bool complete)
{
	if (complete)
		complete = sink_flush(sink);
	else if (!sink->target)
		write_all(sink, sink->buffer.bytes, sink->buffer.length);
	if (sink->descriptor != STDOUT_FILENO && close(sink->descriptor) != 0 && complete)
		complete = fail(sink);
	if (complete && sink->target && rename(temporary, sink->target) != 0)
		complete = fail(sink);
	if (!complete)
		remove_temporary();
	temporary_exists = false;
	return complete;
}

bool sink_deliver(struct context *context, const char *path, const struct text *text)
{
	struct sink sink;

	if (!sink_open(context, path, &sink))
		return false;
	sink.buffer = *text;
	return sink_close(&sink, true);
}

bool path_is_standard_output(const char *path)
{
	return !path || strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0 ||
	       strcmp(path, "/dev/fd/1") == 0;
}

const char *path_extension(const char *path)
{
	const char *dot = path ? strrchr(path + folder_length(path), '.') : NULL;

	return dot ? dot + 1 : "";
}
