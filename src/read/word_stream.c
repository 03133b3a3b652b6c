#include "read/word_stream.h"

#include <string.h>

#include "base/limits.h"

const char *words_next(struct words *words)
{
	char *bytes = words->input.text.bytes;

	for (const char *c = bytes + words->taken; text_is_space(*c) || input_skip_mark(c) > c;) {
		words->line += *c == '\n';
		c = text_is_space(*c) ? c + 1 : input_skip_mark(c);
		words->taken = (size_t)(c - bytes);
	}

	char *word = bytes + words->taken, *end = word;

	while (*end && !text_is_space(*end))
		end++;
	if (end == word || (!*end && !words->input.ended))
		return NULL;
	words->word_line = words->line + 1;
	words->line += *end == '\n';
	words->taken = (size_t)(end - bytes) + (*end != '\0');
	*end = '\0';
	return word;
}

bool words_wait(struct words *words)
{
	struct text *text = &words->input.text;
	size_t left = text->length - words->taken;

	memmove(text->bytes, text->bytes + words->taken, left);
	text_cut(text, left);
	words->taken = 0;
	if (left > LIMIT_LINE_BYTES)
		return error_usage(words->input.context, "%s has a word over the limit of 1 MiB",
				   words->input.name);
	return input_read(&words->input);
}
