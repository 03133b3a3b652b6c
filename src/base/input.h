/* Reads a user's file, or standard input, as UTF-8 text. */
#ifndef BASE_INPUT_H
#define BASE_INPUT_H

#include "base/error.h"

struct input {
	struct context *context;
	const char *name; /* for messages */
	int descriptor;
	struct text text; /* what has been read so far */
	bool ended;
	bool may_be_binary; /* otherwise a zero byte is refused as soon as it is read */
};

/* A path of "-" is standard input, which serves only one `use`, such as "the table". */
bool input_open(struct context *context, const char *path, const char *use, struct input *input);

/* Reads once, and appends the bytes to `text`. */
bool input_read(struct input *input);

void input_close(struct input *input);

/* A guard is called after each read, with the offset of the new bytes. It may refuse the input. */
typedef bool input_guard(void *state, const struct input *input, size_t new_from);

/* Reads all the rest, closes the file, and gives the text after any byte order mark. */
bool input_read_all(struct input *input, size_t limit, input_guard *guard, void *state,
		    char **text);

/* Fails, naming the line, unless all of a text is UTF-8. */
bool input_check_encoding(const struct input *input, const char *text);

/* Returns the text after any byte order mark. */
const char *input_skip_mark(const char *text);

/* Returns the number of the line that a place in a text is on. */
size_t input_line_of(const char *text, const char *place);

#endif
