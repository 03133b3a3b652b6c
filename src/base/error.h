/* An error is a value: filled in where the trouble is found, and printed once. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>
#include <stdio.h>

#include "base/arena.h"
#include "base/status.h"
#include "base/text.h"

enum { WARNINGS_SHOWN = 16 }; /* one more warning then says that there are others */

struct error {
	enum status status;
	const char *message, *hint;
	const char *source, *spot; /* a text, and the part of it to underline */
	size_t spot_length;
};

struct missing_track {
	const char *name, *reason;
	const char *track;   /* its name within its file, if it could not be read; or NULL */
	size_t file_operand; /* the place of that file on the command line, from 1; or 0 */
};

/* Every function that can fail is given a context: memory, and a place to say what went wrong. */
struct context {
	struct arena *arena;
	struct error error;
	const char *warnings[WARNINGS_SHOWN + 1];
	size_t warning_count, warnings_printed;
	struct {
		struct missing_track *items;
		size_t count;
		bool are_allowed;
	} missing;		 /* see base/missing.h */
	struct outputs *outputs; /* the files that the command will write, for sink.c; or NULL */
	const char *input_use;	 /* what standard input has been taken for */
};

void error_record(struct context *context, enum status status, const char *format, ...)
	PRINTF_LIKE(3);
void error_record_hint(struct context *context, const char *format, ...) PRINTF_LIKE(2);

/*
 * Each of these records an error and returns false, so that a caller can end with `return
 * error_usage(...)`.
 */
#define error_check_failed(context, ...) \
	(error_record(context, STATUS_CHECK_FAILED, __VA_ARGS__), error_false())
#define error_usage(context, ...) (error_record(context, STATUS_USAGE, __VA_ARGS__), error_false())
#define error_system(context, ...) \
	(error_record(context, STATUS_SYSTEM, __VA_ARGS__), error_false())
#define error_hint(context, ...) (error_record_hint(context, __VA_ARGS__), error_false())

static inline bool error_false(void)
{
	return false;
}

/* Puts "PLACE: " before the message, and returns false. */
bool error_prefix(struct context *context, const char *place);

/* A user's text, cut to a length that suits a message. */
const char *error_quote(struct context *context, const char *string);

/* Records a warning, unless the same one has been recorded already. */
void warning_add(struct context *context, const char *format, ...) PRINTF_LIKE(2);

/* Prints the warnings that have not been printed yet. */
void warnings_print(struct context *context, FILE *stream);
void error_print(struct context *context, FILE *stream);

#endif
