#include "base/input.h"
#include "base/display.h"
#include "base/sink.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_SIZE = 64 << 10 };

bool input_open(struct context *context, const char *path, const char *use, struct input *input)
{
	*input = (struct input){ context, path, STDIN_FILENO, text_new(context->arena) };
	sink_protect_input(context, path, false);
	if (strcmp(path, "-") != 0 && strcmp(path, "/dev/stdin") != 0) {
		input->descriptor = open(path, O_RDONLY | O_CLOEXEC);
		return input->descriptor >= 0 ||
		       error_usage(context, "cannot read '%s': %s", path, strerror(errno));
	}
	if (context->input_use)
		return error_usage(context, "standard input cannot give both %s and %s",
				   context->input_use, use);
	context->input_use = use;
	input->name = "standard input";
	return true;
}

static bool refuse_encoding(const struct input *input, const char *why)
{
	error_usage(input->context, "%s is not UTF-8 text: %s", input->name, why);
	return error_hint(input->context, "save it as UTF-8 text or CSV, or convert it with iconv");
}

static bool has_no_zeros(const struct input *input, const char *bytes, size_t count)
{
	return !memchr(bytes, '\0', count) ||
	       refuse_encoding(input, "it holds zero bytes, as UTF-16 and binary files do");
}

void input_close(struct input *input)
{
	if (input->descriptor > STDIN_FILENO)
		close(input->descriptor);
	input->descriptor = -1;
}

bool input_read(struct input *input)
{
	char *bytes = text_reserve(&input->text, READ_SIZE);
	ssize_t count = read(input->descriptor, bytes, READ_SIZE);

	if (count < 0)
		return error_usage(input->context, "cannot read %s: %s", input->name,
				   strerror(errno));
	text_cut(&input->text, input->text.length + (size_t)count);
	input->ended = count == 0;
	return input->may_be_binary || has_no_zeros(input, bytes, (size_t)count);
}

static bool read_to_end(struct input *input, size_t limit, input_guard *guard, void *state)
{
	struct stat file;
	size_t size = fstat(input->descriptor, &file) == 0 && S_ISREG(file.st_mode) ?
			      (size_t)file.st_size :
			      0;

	if (size <= limit)
		text_reserve(&input->text, size);
	while (size <= limit && input->text.length <= limit) {
		size_t new_from = input->text.length;

		if (input->ended)
			return true;
		if (!input_read(input) || (guard && !guard(state, input, new_from)))
			return false;
	}
	return error_usage(input->context, "%s is over the limit of %zu MiB", input->name,
			   limit >> 20);
}

/* Skips whole blocks of ASCII, in a loop that the compiler turns into vector code. */
static const char *skip_ascii(const char *c, const char *end)
{
	enum { BLOCK = 64 };

	for (; end - c >= BLOCK; c += BLOCK) {
		char bits = 0;

		for (int i = 0; i < BLOCK; i++)
			bits = (char)(bits | c[i]);
		if (bits & 0x80)
			break;
	}
	return c;
}

bool input_check_encoding(const struct input *input, const char *text)
{
	for (const char *c = skip_ascii(text, text + strlen(text)); *c;) {
		size_t length = *c & 0x80 ? utf8_length(c) : 1;

		if (!length)
			return refuse_encoding(input, text_format(input->context->arena,
								  "line %zu has the byte 0x%02X",
								  input_line_of(text, c),
								  (unsigned char)*c));
		c += length;
	}
	return true;
}

bool input_read_all(struct input *input, size_t limit, input_guard *guard, void *state, char **text)
{
	bool whole = (input->may_be_binary ||
		      has_no_zeros(input, input->text.bytes, input->text.length)) &&
		     read_to_end(input, limit, guard, state);
	char *bytes = input->text.bytes;

	input_close(input);
	*text = bytes + (input_skip_mark(bytes) - bytes);
	return whole && (input->may_be_binary || input_check_encoding(input, bytes));
}

const char *input_skip_mark(const char *text)
{
	return strncmp(text, "\xef\xbb\xbf", 3) == 0 ? text + 3 : text;
}

size_t input_line_of(const char *text, const char *place)
{
	size_t line = 1;

	for (const char *c = text; c < place; c++)
		line += text_ends_line(c);
	return line;
}
