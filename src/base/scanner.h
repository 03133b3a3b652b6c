/* The tokens of curve text. Spaces and comments may stand between any two. */
#ifndef BASE_SCANNER_H
#define BASE_SCANNER_H

#include "base/error.h"

/* After each call, `at` is on the next token. */
struct scanner {
	struct context *context;
	const char *source, *at;
	const char *last_end; /* of the token before */
};

enum { WORD_SIZE = 64 };

struct scanner scanner_new(struct context *context, const char *source);

/* Takes the text up to `end` as a token. */
void scanner_advance(struct scanner *scanner, const char *end);

bool scanner_accept(struct scanner *scanner, char c);
bool scanner_accept_text(struct scanner *scanner, const char *token);
bool scanner_sees_number(const struct scanner *scanner);

/* Takes letters, digits and separators, with the spaces between them. Empty if there are none. */
void scanner_word(struct scanner *scanner, char word[WORD_SIZE]);

/*
 * The tokens from `start` on that have been taken, with one space for each run of spaces and
 * comments.
 */
const char *scanner_taken_since(const struct scanner *scanner, const char *start);

/* These fail with "expected WHAT", and a caret. */
bool scanner_expect(struct scanner *scanner, char c, const char *what);
bool scanner_number(struct scanner *scanner, const char *what, double *value);
bool scanner_expected(struct scanner *scanner, const char *what);

/* Fails, underlining from `start` to the end of the last token taken. */
#define scanner_error(scanner, start, ...) \
	(error_record((scanner)->context, STATUS_USAGE, __VA_ARGS__), \
	 scanner_underline(scanner, start), error_false())

void scanner_underline(struct scanner *scanner, const char *start);

#endif
