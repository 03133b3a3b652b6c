/* Matches the patterns of dialect/dialect.h against tokens. */
#ifndef READ_SOURCE_IDIOM_H
#define READ_SOURCE_IDIOM_H

#include "dialect/dialect.h"
#include "read/lexer.h"

enum { HOLE_WHOLE, HOLE_EASING, HOLE_DURATION = 7, HOLE_DELAY, HOLE_TARGET, HOLE_COUNT };

/* Some tokens; or, if it has `part`, so many bytes of a word. */
struct hole {
	struct tokens tokens;
	const char *part;
	size_t length;
};

struct match {
	const struct idiom *idiom;
	const struct dialect *dialect;
	struct hole holes[HOLE_COUNT];
};

static inline bool hole_is_empty(struct hole hole)
{
	return hole.part ? !hole.length : tokens_are_empty(hole.tokens);
}

/* Whose idioms are tried: an engine that the text has named, alone; else --dialect's first. */
struct engines {
	const struct dialect *named, *preferred;
};

/* The first idiom of a kind that the tokens begin with. The built-in ones come last. */
bool idiom_find(struct arena *arena, struct engines engines, enum idiom_kind kind,
		struct tokens tokens, struct match *match);

/* What a scattered idiom has found. */
struct scattering {
	struct match first;
	/* The same with what a part had the second time, if it came twice and differed. */
	struct match other;
	bool differs;
	struct {
		struct tokens *items;
		size_t count;
	} places;
};

bool idiom_find_scattered(struct arena *arena, struct engines engines, struct tokens tokens,
			  struct scattering *found);

#endif
