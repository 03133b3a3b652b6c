/*
 * Searches source code for easings, and for the times and options that stand beside them. A search
 * only collects findings. paste.c then has the curve parser read them, and refuses the code unless
 * they are all the same curve.
 */
#ifndef READ_SOURCE_SEARCH_H
#define READ_SOURCE_SEARCH_H

#include "base/limits.h"
#include "dialect/dialect.h"
#include "read/source/item.h"
#include "read/source/stated_times.h"
#include "track/named_track.h"

/* An idiom's pattern has numbered holes, which capture the user's code (see dialect/dialect.h). */
enum { HOLE_WHOLE, HOLE_EASING, HOLE_DURATION = 7, HOLE_DELAY, HOLE_TARGET, HOLE_COUNT };

/* A hole holds tokens or, if `part` is set, `length` bytes of text such as part of a word. */
struct hole {
	struct tokens tokens;
	const char *part;
	size_t length;
};

struct match {
	const struct idiom *idiom;
	const struct dialect *dialect;
	struct hole holes[HOLE_COUNT];

	/* Only a scattered idiom has these. They say where each of its parts was found. */
	struct {
		struct tokens *items;
		size_t count;
	} parts;
	/* If a part was found twice with different text, these holes have the second text. */
	struct hole *other_holes;
};

/* Says how sure the search is that a piece of code is an easing. */
enum expectation {
	/* The code may be anything, so only what is unmistakably an easing counts. */
	MAY_HOLD_EASING,
	/* The code is an easing, or a call or block that contains one. */
	SHOULD_HOLD_EASING,
	/* The code is the easing itself. An unknown call may change it, so is not looked into. */
	IS_EASING,
};

/* A finding is an easing, given as a template of curve text and the tokens for its holes. */
struct finding {
	const char *template;
	struct match match;
	const struct dialect *engine; /* the engine that the code names; or NULL */
	bool is_weak_match; /* it is in a string that may mean something else, so others beat it */
	bool is_unity_curve;
	bool is_default;  /* it is CSS's default easing, which a later longhand replaces */
	bool is_object;	  /* it is a spring's members, as in { stiffness: 100 } */
	bool says_spring; /* one of those members is type: "spring" */
	bool is_as_typed; /* only a time stands before it, so its name means what it does if typed
			   */
	bool is_stand_in;
	bool is_quoted; /* it is in a string, so its words are not the names of constants */
};

/* This is a key, an argument or a modifier that is neither applied nor known to be harmless. */
struct unapplied {
	const char *name; /* or NULL if the text of `place` names it */
	struct tokens place;
};

/* A stand-in is a function that `ease export` wrote in place of a curve, between two comments. */
struct stand_in {
	struct hole curve; /* the curve text in the first comment */
	bool is_edited;	   /* the checksum in that comment no longer fits the code */
};

/* A caller sets the members of the first group, of which only `arena` is required. */
struct search {
	struct arena *arena;
	const struct dialect *preferred;    /* from --dialect, or from the file's first comment */
	const char *source;		    /* the text in which errors are shown */
	const struct string_map *constants; /* the values of a file's constants, as tokens */
	const struct string_map *stand_ins; /* a file's stand-ins, by their names */
	struct tokens whole; /* all the tokens, unless anything else stands around them */

	struct {
		struct finding *items;
		size_t count;
	} findings;
	struct {
		struct unapplied *items;
		size_t count;
	} unapplied;
	struct stated_time duration, delay;
	struct stated_time target; /* where a spring ends; like a time, it must be one number */
	const struct timing *css_timing; /* has a CSS animation's loop and direction; or NULL */
	struct context *notes;		 /* keeps the warnings until a curve has been read */
	const char *keys;		 /* the keys of the idiom that is being searched; or NULL */
	long work;
	struct visit *visits; /* the constants that have been searched */
};

/* A place describes the surroundings of the code that is being searched. */
struct place {
	const struct dialect *engine; /* the engine that the code has named; or NULL */
	enum expectation expectation;
	enum key_role role;
	bool has_key, is_weak_match, is_in_harmless_call, is_quoted;
	int depth;
};

/* Returns the place of something that is nested in `place`. */
static inline struct place expecting(struct place place, enum expectation expectation)
{
	return (struct place){ place.engine, expectation, .is_weak_match = place.is_weak_match,
			       .is_quoted = place.is_quoted, .depth = place.depth };
}

/* Returns the engine that the code has named, or else the preferred one, which may be NULL. */
static inline const struct dialect *search_engine(const struct search *search,
						  const struct dialect *named)
{
	return named ? named : search->preferred;
}

static inline bool search_is_over_limit(const struct search *search)
{
	return search->work > LIMIT_PASTED_WORK;
}

/* search.c goes through values, lists and objects. */

/* Searches a whole text, or the value of a declaration whose name has this role. */
void search_text(struct search *search, struct tokens tokens, enum key_role role,
		 enum expectation expectation);

void search_value(struct search *search, struct tokens value, struct place place);
void search_list(struct search *search, struct tokens list, struct place place);

/* Searches the value of a constant. Returns false if the tokens name none. */
bool search_constant(struct search *search, struct tokens name, struct place place);

/* Adds a finding, and returns true, if an object's members are those of a spring. */
bool search_spring(struct search *search, struct tokens members, struct place place);

struct finding *search_add(struct search *search, const char *template, struct tokens tokens,
			   struct place place);
void search_remove(struct search *search, size_t index);

/* search_chain.c goes through a name and the calls that are chained to it. */

void search_chain(struct search *search, struct tokens value, struct place place);

/* idiom.c matches the engines' idioms, and search_idiom.c acts on a match. */

static inline bool hole_is_empty(struct hole hole)
{
	return hole.part ? !hole.length : tokens_are_empty(hole.tokens);
}

const char *hole_text(struct arena *arena, struct hole hole);

/*
 * Finds the first idiom of a kind that the tokens begin with or, if it is scattered, contain. The
 * idioms of the `named` engine are tried, or if that is NULL those of every engine, starting with
 * the preferred one. The built-in idioms come last.
 */
bool idiom_find(const struct search *search, const struct dialect *named, enum idiom_kind kind,
		struct tokens tokens, struct match *match);

/* Notes the times, the target and the warning of a match. */
void search_note_match(struct search *search, const struct match *match);

/* Notes a match, and finds the easing that it stands for or contains. */
void search_match(struct search *search, const struct match *match, struct place place);

/* Looks for a scattered idiom. It replaces the findings, from `first` on, that lie in its parts. */
void search_scattered(struct search *search, struct tokens tokens, size_t first,
		      struct place place);

/* identifiers.c tells which names belong to curves. */

/*
 * Says whether a dotted name begins with the name of a curve, or is that of a call that would
 * change a curve within it. An everyday word such as `linear` counts only if a curve `is_expected`.
 */
bool name_is_a_curve(struct arena *arena, struct tokens name, bool is_called,
		     const struct dialect *engine, bool is_expected);

/*
 * accounting.c keeps track of all that stands beside an easing. Where times count, each key,
 * argument and modifier must be applied or be known to be harmless.
 */

/* Returns false if the engine is known to ignore an easing or a time under this key. */
bool search_reads_key(const struct search *search, const char *name, const struct dialect *engine);

/* Applies a key or a call such as `duration` or `SetDelay`. Returns false for any other name. */
bool search_apply_time(struct search *search, const char *name, struct tokens value,
		       const struct dialect *engine);

/* Says whether any engine lists a key, or with `is_call` a call, as harmless. */
bool name_is_harmless(struct arena *arena, const char *name, bool is_call);

void search_note_unapplied(struct search *search, const char *name, struct tokens place);

/* Returns the name of something that a finished search has not accounted for, or NULL. */
const char *search_find_unapplied(const struct search *search);

/* A checkpoint records how much a search had found before it went through some part. */
struct checkpoint {
	size_t findings, unapplied, times;
};

struct checkpoint search_checkpoint(const struct search *search);

/*
 * Accepts a part whose name is harmless, and forgets what was noted as unapplied within it. Returns
 * false instead if the part contains an easing, a time, a spread, keyframes or a repeat.
 */
bool search_accept_harmless(struct search *search, struct checkpoint before, struct tokens part);

/*
 * splice.c turns a finding into the tokens of curve text. It drops quotes, the f of 1.5f and spare
 * commas, substitutes the file's constants, and applies the idioms for the parts of a curve.
 */
struct tokens finding_tokens(struct search *search, const struct finding *finding);

#endif
