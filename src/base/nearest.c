#include "base/nearest.h"

#include <string.h>

#include "base/text.h"

enum { LONGEST = 40 };

static const char *skip_separators(const char *name)
{
	while (*name == '-' || *name == '_' || *name == '.' || *name == ' ')
		name++;
	return name;
}

bool name_matches_loosely(const char *a, const char *b)
{
	for (;; a++, b++) {
		a = skip_separators(a);
		b = skip_separators(b);
		if (!*a || text_lower(*a) != text_lower(*b))
			return !*a && !*b;
	}
}

bool name_may_contain(const char *name, const char *word)
{
	for (word = skip_separators(word); *word && *word != ' '; word++) {
		if (skip_separators(word) != word)
			continue;
		while (text_lower(*name) != text_lower(*word))
			if (!*name++)
				return false;
		name++;
	}
	return true;
}

/* Writes up to `most` letters of a name, in lower case and without separators, and counts them. */
static size_t fold(const char *name, char *letters, size_t most)
{
	size_t count = 0;

	for (name = skip_separators(name); *name && count < most; name = skip_separators(name + 1))
		letters[count++] = (char)text_lower(*name);
	return count;
}

const char *name_folded(struct arena *arena, const char *name)
{
	char *folded = arena_allocate(arena, strlen(name) + 1, 1);

	fold(name, folded, strlen(name));
	return folded;
}

static int least(int a, int b)
{
	return a < b ? a : b;
}

/* Returns the fewest letters to add, drop, change or swap with a neighbour to make a into b. */
static int count_edits(const char *a, int a_count, const char *b, int b_count)
{
	int edits[LONGEST + 1][LONGEST + 1] = { { 0 } };

	for (int i = 0; i <= a_count; i++) {
		for (int j = 0; j <= b_count; j++) {
			int best = i + j;

			if (i && j)
				best = least(least(edits[i - 1][j], edits[i][j - 1]) + 1,
					     edits[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
			if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
				best = least(best, edits[i - 2][j - 2] + 1);
			edits[i][j] = best;
		}
	}
	return edits[a_count][b_count];
}

void nearest_offer(struct nearest *nearest, const char *name, const char *shown)
{
	char a[LONGEST] = "", b[LONGEST] = "";
	int a_count = (int)fold(nearest->wanted, a, LONGEST), b_count = (int)fold(name, b, LONGEST);
	int distance = count_edits(a, a_count, b, b_count);
	int allowed = (a_count + 1) / 3;

	if (a_count >= 3 && a_count < b_count && memcmp(a, b, (size_t)a_count) == 0)
		distance = least(distance, allowed);
	if (distance > allowed || (nearest->count && distance > nearest->distance))
		return;
	if (distance < nearest->distance)
		nearest->count = 0;
	nearest->distance = distance;
	for (int i = 0; i < nearest->count; i++)
		if (strcmp(nearest->names[i], shown) == 0)
			return;
	if (nearest->count < NEAREST_KEPT)
		nearest->names[nearest->count++] = arena_copy(nearest->arena, shown, strlen(shown));
}

const char *nearest_list(const struct nearest *nearest)
{
	struct text list = text_new(nearest->arena);

	for (int i = 0; i < nearest->count; i++)
		text_print(&list, "%s%s",
			   !i			  ? "" :
			   i + 1 < nearest->count ? ", " :
						    " or ",
			   nearest->names[i]);
	return nearest->count ? list.bytes : NULL;
}
