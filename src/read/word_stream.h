/* A stream of words separated by whitespace, read only as they are needed. */
#ifndef READ_WORD_STREAM_H
#define READ_WORD_STREAM_H

#include "base/input.h"

struct words {
	struct input input;
	size_t taken;	  /* bytes of the input's text */
	size_t line;	  /* breaks passed so far */
	size_t word_line; /* the number of the line that the last word was on */
};

/*
 * The next word that has arrived whole, valid until the next call; NULL if it would have to wait.
 */
const char *words_next(struct words *words);

/*
 * Waits for more. At the end of the stream, `input.ended` is set and a last word may have become
 * whole.
 */
bool words_wait(struct words *words);

#endif
