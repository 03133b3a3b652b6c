/*
 * Finds every easing in some source code, and what stands beside them. It only finds: paste.c says
 * whether they are one curve, and the parser whether each is a curve at all.
 */
#ifndef READ_SOURCE_SEARCH_H
#define READ_SOURCE_SEARCH_H

#include "base/limits.h"
#include "read/source/idiom.h"
#include "read/source/stated_times.h"
#include "track/track.h"

/* What a piece of code is taken for. */
enum expectation {
	/* Anything, in which only what is unmistakably an easing counts. */
	MAY_HOLD_EASING,
	/* An easing, or a call or block that holds one. */
	SHOULD_HOLD_EASING,
	/* An easing itself. An unknown call around one may change it, so is not looked into. */
	IS_EASING,
};

/* An easing: a template of curve text, and the tokens for its holes. */
struct finding {
	const char *template;
	struct match match;
	struct tokens cause;	      /* of the warning that its idiom has */
	const struct dialect *engine; /* if the text names it */
	/* It stands in a string that may be about something else, so any other finding beats it. */
	bool is_weak_match;
	bool is_unity_curve;	     /* which has keys, and no template */
	bool is_default;	     /* CSS's ease, which a later longhand replaces */
	bool is_object, says_spring; /* it is { stiffness: ... }; and has type: "spring" */
	bool is_as_typed; /* only a time stands before it, so its name means what it does when typed
			   */
};

/* Set the first three. */
struct search {
	struct arena *arena;
	const struct dialect *preferred;
	const struct string_map *names; /* the `struct tokens` of a file's constants; or NULL */

	struct {
		struct finding *items;
		size_t count;
	} findings;
	struct stated_time duration, delay;
	enum loop loop;
	bool is_reversed;
	struct stated_time
		target; /* of a spring; not a time, but just as likely to be a variable */
	long work;
};

/* Goes through a whole text, or a declaration's value. */
void search_text(struct search *search, struct tokens tokens, const struct dialect *engine,
		 enum expectation expectation);

/* Notes the times and the target that an idiom has matched. */
void search_note_match(struct search *search, const struct match *match);

static inline bool search_is_over_limit(const struct search *search)
{
	return search->work > LIMIT_PASTED_WORK;
}

#endif
