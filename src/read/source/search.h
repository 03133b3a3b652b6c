/*
 * Finds every easing in some source code, and what stands beside them. It only finds: paste.c says
 * whether they are one curve, and the parser whether each is a curve at all.
 */
#ifndef READ_SOURCE_SEARCH_H
#define READ_SOURCE_SEARCH_H

#include "base/lexer.h"
#include "base/limits.h"
#include "base/string_map.h"
#include "dialect/dialect.h"
#include "read/source/item.h"
#include "read/source/stated_times.h"
#include "track/named_track.h"

/* idiom.c matches the patterns of dialect/dialect.h against tokens. */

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

const char *hole_text(struct arena *arena, struct hole hole);

/* Whose idioms are tried: an engine that the text has named, alone; else --dialect's first. */
struct engines {
	const struct dialect *named, *preferred;
};

/* Finds the first idiom of a kind that the tokens begin with. The built-in ones come last. */
bool idiom_find(struct arena *arena, struct engines engines, enum idiom_kind kind,
		struct tokens tokens, struct match *match);

/* What a scattered idiom has found. */
struct scattering {
	struct match first;
	/* If a part came twice and differed, this match has what it held the second time. */
	struct match other;
	bool differs;
	struct {
		struct tokens *items;
		size_t count;
	} places;
};

bool idiom_find_scattered(struct arena *arena, struct engines engines, struct tokens tokens,
			  struct scattering *found);

/* identifiers.c tells which names are those of curves and engines. */

/*
 * Says whether a dotted name begins with a curve's, or is that of a call that would change a curve
 * within it. Unless a curve `is_expected`, an everyday word such as `linear` does not count.
 */
bool name_is_a_curve(struct arena *arena, struct tokens name, bool is_called,
		     const struct dialect *engine, bool is_expected);

/* Takes a prefix such as "gsap:" and gives its dialect; or else gives `otherwise`. */
const struct dialect *tokens_take_prefix(struct arena *arena, struct tokens *tokens,
					 const struct dialect *otherwise);

/* Says whether the text begins with what can only be meant as a prefix, and is no dialect's. */
bool tokens_have_bad_prefix(struct arena *arena, struct tokens tokens);

/* search.c goes through the code, with the help of search_chain.c and search_idiom.c. */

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
	struct tokens cause;	      /* what its idiom's warning quotes */
	const struct dialect *engine; /* if the text names it */
	/* It stands in a string that may be about something else, so any other finding beats it. */
	bool is_weak_match;
	bool is_unity_curve;	     /* which has keys */
	bool is_default;	     /* CSS's ease, which a later longhand replaces */
	bool is_object, says_spring; /* it is { stiffness: ... }; and has type: "spring" */
	/* Only a time stands before it, so its name means what it does when typed. */
	bool is_as_typed;
	bool is_stand_in;
	bool is_quoted; /* so its words are not the names of constants */
};

/* A key, an argument or a modifier that is neither applied nor known to be harmless. */
struct unapplied {
	const char *name;
	struct tokens place;
};

/* A function that `ease export` has written in place of a curve, between two comments. */
struct stand_in {
	const char *start, *end; /* of its code */
	struct hole curve;	 /* the curve text in the first comment */
	bool is_edited;		 /* the checksum no longer fits */
};

/* A caller sets the first four members. */
struct search {
	struct arena *arena;
	const struct dialect *preferred;
	const struct string_map *names;	    /* the `struct tokens` of a file's constants; or NULL */
	const struct string_map *stand_ins; /* by their functions' names; or NULL */

	struct {
		struct finding *items;
		size_t count;
	} findings;
	struct {
		struct unapplied *items;
		size_t count;
	} unapplied;
	struct stated_time duration, delay;
	const struct timing *css_timing; /* has a CSS animation's loop and direction; or NULL */
	struct context *notes; /* keeps the stylesheet reader's warnings until a curve is chosen */
	struct stated_time target; /* a spring's; no time, but as likely to be a variable */
	struct tokens whole;	   /* all the tokens, unless anything else stands around them */
	const char *keys;	   /* those of the idiom that it is within, if that has its own */
	long work;
	struct visit *visits; /* the constants that have been searched */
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

/* Where in the text the search is. */
struct place {
	const struct dialect *engine;
	enum expectation expectation;
	enum key_role role;
	bool has_key, is_weak_match;
	bool is_in_harmless_call;
	bool is_quoted; /* a word in a string is not the name of a constant */
	int depth;
};

static inline struct place expecting(struct place place, enum expectation expectation)
{
	return (struct place){ place.engine, expectation, .is_weak_match = place.is_weak_match,
			       .is_quoted = place.is_quoted, .depth = place.depth };
}

struct finding *search_add(struct search *search, const char *template, struct tokens tokens,
			   struct place place);
void search_remove(struct search *search, size_t index);

/* Goes through the value of a constant, if the tokens name one. */
bool search_constant(struct search *search, struct tokens name, struct place place);

/* These go through one value, the items of a list, and a name with the calls chained to it. */
void search_value(struct search *search, struct tokens value, struct place place);
void search_list(struct search *search, struct tokens list, struct place place);
void search_chain(struct search *search, struct tokens value, struct place place);

/* Adds a finding if an object's members are a spring's, and no tween's. */
bool search_spring(struct search *search, struct tokens members, struct place place);

/* Finds what a matched idiom stands for. */
void search_match(struct search *search, const struct match *match, struct place place);

/* A scattered idiom takes the place of what has been found at its parts, from finding `first` on.
 */
void search_scattered(struct search *search, struct tokens tokens, size_t first,
		      struct place place);

/*
 * accounting.c keeps track of all that stands beside an easing. Where times count, each key,
 * argument and modifier must be applied or be known to be harmless.
 */

/* Says whether the engine reads an easing or a time under this key, as far as its row tells. */
bool search_reads_key(const struct search *search, const char *name, const struct dialect *engine);

/* Applies a key or a call such as `duration` or `SetDelay`. False if the name is no such time. */
bool search_apply_time(struct search *search, const char *name, struct tokens value,
		       const struct dialect *engine);

/* Says whether any engine's row lists a key, or with `is_call` a call, as harmless. */
bool name_is_harmless(struct arena *arena, const char *name, bool is_call);

/* Notes something that is not applied. With no `name`, its text names it. */
void search_note_unapplied(struct search *search, const char *name, struct tokens place);

/* Returns the name of something that is still unaccounted for once a search is over, or NULL. */
const char *search_find_unapplied(const struct search *search);

/* How far a search had come before it went through some part. */
struct progress {
	size_t findings, unapplied, times;
};

struct progress search_progress(const struct search *search);

/*
 * Forgets what was noted in a part that is harmless by its name, and returns true. It does not if
 * the part has turned out to hold an easing, a time, a spread, keyframes or a repeat.
 */
bool search_excuse(struct search *search, struct progress before, struct tokens part);

/*
 * splice.c gives the curve that a finding stands for. It drops quotes, the f of 1.5f and spare
 * commas, puts in the file's constants, and applies the idioms for the parts of a curve.
 */
struct tokens finding_tokens(struct search *search, const struct finding *finding);

#endif
