/*
 * Finds which names of two sets are the same name. Equal names pair first. The others are tried in
 * rounds, each of which overlooks more of what an export does to a name (see write/set.c).
 */
#include <string.h>

#include "base/name.h"
#include "base/string_map.h"
#include "cli/commands/diff.h"

enum { MOST_DROPPED_WORDS = 12 };

/* Each rule overlooks what those before it do, and more. */
enum spelling_rule {
	AS_WRITTEN,
	BY_WORDS,	/* fade-in is fadeIn, and quickMs is quick */
	AS_IDENTIFIER,	/* ease2x is 2x, defaultEase is default, and only ASCII counts */
	WITHOUT_NUMBER, /* fadeIn2 is fadeIn, in a set that has that name too */
};

struct candidate {
	struct member *member;
	struct strings words;
	size_t shared;		/* how many of its words all the set's tracks begin with */
	struct candidate *next; /* the next one that has the same key in this round */
};

struct name_set {
	struct candidate *items;
	size_t count;
	size_t shared;	    /* how many words all its tracks begin with */
	size_t shared_path; /* the length of the segments that all its tracks begin with */
	enum spelling_rule rule;
	size_t dropped; /* how many of the shared words this round leaves out */
};

/* Counts the leading words that a name shares with a model. It always leaves the name one. */
static size_t count_shared(struct strings words, struct strings model, size_t most)
{
	size_t same = 0;

	while (same < most && same + 1 < words.count && same < model.count &&
	       strcmp(words.items[same], model.items[same]) == 0)
		same++;
	return same;
}

/* The shared words are those of the tracks, which come first; or with none, of the durations. */
static struct name_set name_set_of(struct arena *arena, struct members members)
{
	struct name_set set = { ARENA_NEW(arena, struct candidate, members.count), members.count,
				members.count ? MOST_DROPPED_WORDS : 0, SIZE_MAX };

	for (size_t i = 0; i < members.count; i++) {
		struct member *member = &members.items[i];
		struct strings words = name_words(arena, member->name);

		while (member->kind != MEMBER_TRACK && words.count > 1 &&
		       text_is_one_of(words.items[words.count - 1],
				      "ms millis milliseconds seconds"))
			words.count--;
		set.items[i] = (struct candidate){ member, words };
		if (member->kind != members.items->kind)
			continue;
		set.shared = count_shared(words, set.items->words, set.shared);
		set.shared_path =
			names_shared_length(members.items->name, member->name, set.shared_path);
	}
	FOR_EACH(struct candidate, candidate, set)
		candidate->shared = count_shared(candidate->words, set.items->words, set.shared);
	return set;
}

/* Words are joined with nothing between, because camelCase loses the gap before a digit. */
static char *key_of(struct arena *arena, const struct name_set *set,
		    const struct candidate *candidate)
{
	const char *name = candidate->member->name;
	struct text key = text_new(arena);

	if (set->rule == AS_WRITTEN)
		return text_format(arena, "%s",
				   name + names_shared_length(set->items->member->name, name,
							      set->dropped ? set->shared_path : 0));
	for (size_t i = set->dropped < candidate->shared ? set->dropped : candidate->shared;
	     i < candidate->words.count; i++)
		for (const char *c = candidate->words.items[i]; *c; c++)
			text_append(&key, c, set->rule == BY_WORDS || !(*c & 0x80));
	if (set->rule == BY_WORDS)
		return key.bytes;
	while (text_ends_with(key.bytes, "ease"))
		text_cut(&key, key.length - strlen("ease"));
	return key.bytes +
	       (text_starts_with(key.bytes, "ease") && text_is_digit(key.bytes[4]) ? 4 : 0);
}

/* Returns a key without the number that set it apart from another of `keys`, or NULL. */
static char *without_number(char *key, const struct string_map *keys)
{
	for (size_t length = strlen(key); length && text_is_digit(key[length - 1]);) {
		key[--length] = '\0';
		if (text_ends_with(key, "ease"))
			key[length -= strlen("ease")] = '\0';
		if (string_map_find(keys, key))
			return key;
	}
	return NULL;
}

/* Returns the key of each candidate that still needs a partner of this kind, and otherwise NULL. */
static char **keys_of(struct arena *arena, const struct name_set *set, enum member_kind kind)
{
	char **keys = ARENA_NEW(arena, char *, set->count);
	struct string_map all = { arena };

	for (size_t i = 0; set->rule == WITHOUT_NUMBER && i < set->count; i++)
		*string_map_slot(&all, key_of(arena, set, &set->items[i])) = &set->items[i];
	for (size_t i = 0; i < set->count; i++) {
		const struct member *member = set->items[i].member;

		if (!member->partner && (member->kind == kind || member->kind == MEMBER_UNREADABLE))
			keys[i] = key_of(arena, set, &set->items[i]);
		if (keys[i] && set->rule == WITHOUT_NUMBER)
			keys[i] = without_number(keys[i], &all);
	}
	return keys;
}

/* Candidates that have the same key pair in the order of their files. */
static void pair_by_keys(const struct name_set *a, const struct name_set *b, enum member_kind kind)
{
	struct arena scratch = { 0 };
	struct string_map waiting = { &scratch };
	char **first = keys_of(&scratch, a, kind), **second = keys_of(&scratch, b, kind);

	for (size_t i = b->count; i-- > 0;) {
		if (second[i]) {
			b->items[i].next = string_map_find(&waiting, second[i]);
			*string_map_slot(&waiting, second[i]) = &b->items[i];
		}
	}
	for (size_t i = 0; i < a->count; i++) {
		struct candidate *found = first[i] ? string_map_find(&waiting, first[i]) : NULL;

		if (found) {
			*string_map_slot(&waiting, first[i]) = found->next;
			found->member->partner = a->items[i].member;
			a->items[i].member->partner = found->member;
		}
	}
	arena_clear(&scratch);
}

void find_partners(struct members first, struct members second)
{
	static const enum spelling_rule rounds[][2] = { { AS_WRITTEN, AS_WRITTEN },
							{ BY_WORDS, BY_WORDS },
							{ AS_IDENTIFIER, AS_IDENTIFIER },
							{ AS_IDENTIFIER, WITHOUT_NUMBER },
							{ WITHOUT_NUMBER, AS_IDENTIFIER } };
	struct arena scratch = { 0 };
	struct name_set a = name_set_of(&scratch, first), b = name_set_of(&scratch, second);

	for (size_t round = 0; round < COUNT_OF(rounds); round++) {
		a.rule = rounds[round][0];
		b.rule = rounds[round][1];
		for (a.dropped = 0; a.dropped <= a.shared; a.dropped++) {
			for (b.dropped = 0; b.dropped <= b.shared; b.dropped++) {
				pair_by_keys(&a, &b, MEMBER_TRACK);
				pair_by_keys(&a, &b, MEMBER_DURATION);
			}
		}
	}
	arena_clear(&scratch);
}
