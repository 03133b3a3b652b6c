#include "cli/commands/diff_pairs.h"

#include <string.h>

#include "base/name.h"

struct operand {
	struct named_tracks tracks;
	struct strings *words; /* of each name */
	size_t shared;	       /* how many words they all begin with */
};

static struct operand side_of(struct arena *arena, struct named_tracks tracks)
{
	struct operand side = { tracks, ARENA_NEW(arena, struct strings, tracks.count), SIZE_MAX };

	for (size_t i = 0; i < tracks.count; i++) {
		struct strings words = side.words[i] = name_words(arena, tracks.items[i].name);
		size_t same = 0;

		while (same < side.shared && same + 1 < words.count &&
		       strcmp(words.items[same], side.words[0].items[same]) == 0)
			same++;
		side.shared = same;
	}
	return side;
}

/* camelCase loses the gap before a digit, so the key has none there either. */
static const char *key_of(struct arena *arena, const struct operand *side, size_t index,
			  bool is_short)
{
	struct strings words = side->words[index];
	struct text key = text_new(arena);

	for (size_t i = is_short ? side->shared : 0; i < words.count; i++)
		text_print(&key, "%s%s", text_is_digit(*words.items[i]) || !key.length ? "" : " ",
			   words.items[i]);
	return key.bytes;
}

size_t *find_partners(struct arena *arena, struct named_tracks a, struct named_tracks b)
{
	static const bool is_short[][2] = {
		{ false, false }, { true, true }, { true, false }, { false, true }
	};
	struct operand first = side_of(arena, a), second = side_of(arena, b);
	size_t *partners =
		memset(ARENA_NEW(arena, size_t, a.count), 0xff, a.count * sizeof(size_t));
	bool *is_taken = ARENA_NEW(arena, bool, b.count);

	for (size_t round = 0; round < COUNT_OF(is_short); round++) {
		struct string_map free = { arena };

		for (size_t i = b.count; i-- > 0;)
			if (!is_taken[i])
				*string_map_slot(&free, key_of(arena, &second, i,
							       is_short[round][1])) = &is_taken[i];
		for (size_t i = 0; i < a.count; i++) {
			bool *taken = partners[i] == NO_PARTNER ?
					      string_map_find(&free, key_of(arena, &first, i,
									    is_short[round][0])) :
					      NULL;

			if (taken && !*taken) {
				*taken = true;
				partners[i] = (size_t)(taken - is_taken);
			}
		}
	}
	return partners;
}
