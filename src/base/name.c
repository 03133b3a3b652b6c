#include "base/name.h"

#include <string.h>

static bool is_in_word(char c)
{
	return text_is_letter(c) || text_is_digit(c) || c & 0x80;
}

static bool is_capital(char c)
{
	return c >= 'A' && c <= 'Z';
}

/* A word begins at the I of "fadeIn", and at the F of "UIFade". */
static bool begins_word(const char *c)
{
	return is_capital(*c) && (!is_capital(c[-1]) || (c[1] >= 'a' && c[1] <= 'z'));
}

struct strings name_words(struct arena *arena, const char *name)
{
	char *out = arena_allocate(arena, 2 * strlen(name) + 1, 1);
	struct strings words = { 0 };

	for (const char *c = name; *c; c++) {
		if (!is_in_word(*c))
			continue;
		if (c == name || !is_in_word(c[-1]) || begins_word(c)) {
			out += words.count > 0;
			ARENA_APPEND(arena, &words, out);
		}
		*out++ = (char)text_lower(*c);
	}
	return words;
}

const char *name_join(struct arena *arena, struct strings words, enum name_case name_case)
{
	static const char *const joints[] = {
		[SNAKE_CASE] = "_", [CAMEL_CASE] = "", [PASCAL_CASE] = "", [KEBAB_CASE] = "-"
	};
	struct text name = text_new(arena);

	for (size_t i = 0; i < words.count; i++) {
		const char *word = words.items[i];
		bool has_capital = name_case == PASCAL_CASE || (name_case == CAMEL_CASE && i);

		text_print(&name, "%s%c%s", i ? joints[name_case] : "",
			   has_capital ? text_upper(*word) : *word, word + 1);
	}
	return name.bytes;
}

bool name_has_word(const char *name, const char *words)
{
	struct arena scratch = { 0 };
	struct strings own = name_words(&scratch, name);
	bool has = false;

	FOR_EACH(const char *, word, own)
		has = has || text_is_one_of(*word, words);
	arena_clear(&scratch);
	return has;
}

size_t names_shared_length(const char *a, const char *b, size_t most)
{
	size_t shared = 0;

	for (size_t i = 0; i < most && a[i] && a[i] == b[i]; i++)
		shared = a[i] == '/' ? i + 1 : shared;
	return shared;
}
