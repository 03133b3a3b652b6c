/* Finds what the lexer skips but still matters: stand-ins' comments, #if lines and attributes. */
#include <stdlib.h>

#include "read/source/declarations.h"

bool spans_overlap(struct spans *spans, const char *start, const char *end)
{
	while (spans->next < spans->count && spans->items[spans->next].end <= start)
		spans->next++;
	return spans->next < spans->count && spans->items[spans->next].start < end;
}

/*
 * A stand-in lies between the comments "curve NAME CHECKSUM: TEXT" and "end of NAME". The checksum
 * covers TEXT and the code.
 */
struct spans find_stand_ins(struct code *code)
{
	struct arena *arena = code->arena;
	const char *text = code->file->text;
	struct spans spans = { 0 };

	while ((text = strstr(text, " curve "))) {
		const char *start = text += strlen(" curve ");
		const char *name = arena_copy(arena, start, strcspn(start, " \r\n"));
		char *colon;
		unsigned long checksum = strtoul(start + strlen(name), &colon, 16);

		if (*colon != ':' || colon != start + strlen(name) + strlen(" 12345678"))
			continue;
		text = strstr(colon, text_format(arena, " end of %s", name));
		if (!text)
			break;
		while (strchr("/#", text[-1]))
			text--;

		struct stand_in stand_in = { { .part = colon + 1,
					       .length = strcspn(colon + 1, "\r\n") },
					     checksum != text_checksum(colon + 1, text) };

		*string_map_slot(&code->stand_ins, name) =
			ARENA_KEEP(arena, struct stand_in, stand_in);
		ARENA_APPEND(arena, &spans, ((struct span){ start, text }));
	}
	return spans;
}

struct spans find_conditions(const struct code *code)
{
	const char *line = code->file->text;
	struct spans spans = { 0 };

	for (int depth = 0; *(line = text_skip_blanks(line));) {
		const char *next = line + strcspn(line, "\r\n");
		bool is_guard = !depth && text_starts_with(line, "#ifndef") &&
				text_starts_with(text_skip_blanks(next), "#define");

		if (text_starts_with(line, "#if") && !is_guard && !depth++)
			ARENA_APPEND(code->arena, &spans, ((struct span){ line }));
		if (depth)
			spans.items[spans.count - 1].end = next;
		depth -= depth && text_starts_with(line, "#endif");
		line = next;
	}
	return spans;
}

bool text_has_attribute(const char *start, const char *end, const char *attribute)
{
	for (; (start = memchr(start, '#', (size_t)(end - start))); start++)
		if (text_starts_with(start, attribute))
			return true;
	return false;
}
