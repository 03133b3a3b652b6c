#include "base/quote.h"

#include <string.h>

#include "base/display.h"

const char *quote_for_shell(struct arena *arena, const char *string)
{
	const char *c = string;

	while (text_is_letter(*c) || text_is_digit(*c) || (*c && strchr("-_.,:/@+=%", *c)))
		c++;
	if (!*c && c != string)
		return string;

	struct text word = text_new(arena);

	text_add(&word, "'");
	for (c = string; *c; c++) {
		if (*c == '\'')
			text_add(&word, "'\\'");
		text_append(&word, c, 1);
	}
	text_add(&word, "'");
	return word.bytes;
}

/* "??" begins a trigraph, and "coding:" names the encoding of a Python file. */
static bool ends_in_hazard(const struct text *comment)
{
	static const char *const hazards[] = { "*/", "/*", "??", "coding:", "coding=" };

	for (size_t i = 0; i < COUNT_OF(hazards); i++) {
		size_t length = strlen(hazards[i]);

		if (comment->length >= length &&
		    strcmp(comment->bytes + comment->length - length, hazards[i]) == 0)
			return true;
	}
	return false;
}

/* `breaker` goes before the last character of a hazard, to make it harmless. */
static const char *make_comment(struct arena *arena, const char *string, const char *breaker)
{
	struct text comment = text_new(arena);

	for (const char *c = display_text(arena, string); *c; c++) {
		bool is_ascii = !(*c & 0x80);
		bool joins_next_line = *c == '\\' && !c[1 + strspn(c + 1, " ")];

		text_append(&comment, is_ascii && !joins_next_line ? c : "_", 1);
		if (ends_in_hazard(&comment)) {
			text_cut(&comment, comment.length - 1);
			text_print(&comment, "%s%c", breaker, *c);
		}
	}
	return comment.bytes;
}

const char *quote_for_comment(struct arena *arena, const char *string)
{
	return make_comment(arena, string, " ");
}

/* Bytes outside ASCII always stand within single quotes. They are replaced by a call of printf. */
const char *quote_command_for_comment(struct arena *arena, const char *command)
{
	struct text ascii = text_new(arena);

	for (const char *c = command; *c; c++) {
		if (*c & 0x80)
			text_print(&ascii, "%s\\%o%s",
				   c > command && c[-1] & 0x80 ? "" : "'\"$(printf '",
				   (unsigned char)*c, c[1] & 0x80 ? "" : "')\"'");
		else
			text_append(&ascii, c, 1);
	}
	return make_comment(arena, ascii.bytes, "''");
}
