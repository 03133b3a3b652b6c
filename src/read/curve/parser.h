/* The rules of curve text, which call one another. From outside, start at curve_text.h. */
#ifndef READ_CURVE_PARSER_H
#define READ_CURVE_PARSER_H

#include "base/lexer.h"
#include "base/scanner.h"
#include "base/string_map.h"
#include "dialect/call.h"
#include "dialect/catalogue.h"
#include "track/grid.h"
#include "track/keyframes.h"

/* Some callers still set the scanner by position. */
#pragma GCC diagnostic ignored "-Wmissing-braces"

/* Where the text is from. */
enum origin {
	ORIGIN_TYPED,
	ORIGIN_PASTED,	/* source code, whose arguments have been tidied */
	ORIGIN_WRAPPED, /* source code, with something taken off around it */
};

/* What is known of the source code that the text is made from. Zeros for typed text. */
struct pasted {
	bool is_source;
	enum origin origin;
	bool says_spring; /* as Motion's transitions do */
	double target;	  /* of a spring; or NAN */
	bool has_duration;
	double duration; /* NAN if it is no number */
};

/* One parser reads all the operands of a run. Set `context` and `rate`. */
struct parser {
	union {
		struct scanner scanner;
		struct context *context;
	};
	double rate; /* for curves that have that parameter and no value for it; or NAN */
	bool rate_was_used;
	const struct interpolation *interp; /* for keys that name no way; or NULL for L */
	bool interp_was_used;
	struct frame_rate frame_rate; /* of a table that counts frames; or zeros */
	bool frame_rate_was_used;
	const char *input_format; /* what --input-format says that the files are; or NULL */
	bool is_timed;		  /* the times beside a pasted curve count */
	bool wants_tracks;  /* a file alone is all of its tracks by name, even a table or a lone
			       curve */
	bool skips_guesses; /* at what an unknown name may have meant, which take long */
	bool has_ends;	    /* --from or --to is given... */
	double from, to;    /* ...as these numbers */
	double ignored_duration; /* the last argument of that name that had no effect; or NAN */
	double stored;		 /* keys, stops and table points so far */
	int depth;

	const struct dialect *dialect; /* where bare names are looked up first; or NULL */
	const struct dialect *scope;   /* and before that: the dialect of the call around them */
	struct pasted paste;
	bool is_trying;		   /* a call is read only to see whether its arguments fit */
	struct string_map checked; /* the names that have been compared with their look-alikes */

	struct entries mentions; /* the distinct entries that the text names */
};

/* Each of these reads one rule. A call comes back built. */
bool parse_call(struct parser *parser, struct call *call);
bool parse_name(struct parser *parser, struct entry *entry);
bool parse_call_after_name(struct parser *parser, const char *start, const struct entry *entry,
			   struct call *call);
bool parse_stops(struct parser *parser, struct call *call);
bool parse_formula(struct parser *parser, struct call *call);
bool parse_path(struct parser *parser, struct call *call);
bool parse_timeline(struct parser *parser, struct keyframes *keyframes);

/*
 * After a call has failed: if its name is bare, adds the dialects in which its arguments fit to the
 * hint.
 */
void hint_fitting_dialects(const struct parser *at_name);

/* Whether a word is one of the ways that only a timeline has, such as "auto". */
bool word_is_spline(const char *word);

/* A key's `how`: a letter, a curve or a spline. */
bool parse_interpolation(struct parser *parser, const struct interpolation **found);

/* The way of a key that names none. */
const struct interpolation *parser_default_interpolation(struct parser *parser);

/* Fails, naming the cause, unless a way's slopes suit values of this type. */
bool interpolation_suits(struct context *context, const struct interpolation *interpolation,
			 struct value_type type);

/* Notes the entry for `mentions`. */
void parser_mention(struct parser *parser, const struct entry *entry);

/* Counts keys, stops or points, and fails at the limit. */
bool parser_store(struct parser *parser, const char *start, double count);

/* Whether SVG path data starts here. */
bool parser_sees_path(const struct parser *parser);

/* Whether a timeline starts here, rather than four numbers in brackets. */
bool parser_sees_timeline(const struct parser *parser);

#endif
