/* The parser holds the options for reading curves, and what it has noted so far. */
#ifndef READ_CURVE_PARSER_H
#define READ_CURVE_PARSER_H

#include "base/cursor.h"
#include "base/string_map.h"
#include "dialect/call.h"
#include "dialect/catalogue.h"
#include "track/grid.h"
#include "track/keyframes.h"
#include "track/named_duration.h"

/* This says where the text came from. */
enum origin {
	ORIGIN_TYPED,
	ORIGIN_PASTED,	/* source code, whose arguments have been tidied */
	ORIGIN_WRAPPED, /* source code, with something taken off around it */
};

/* This describes the source code that the text was made from. It is all zeros for typed text. */
struct pasted {
	bool is_source;
	enum origin origin;
	bool says_spring; /* it has type: "spring", as in Motion */
	double target;	  /* where a spring ends; or NAN */
	bool has_duration;
	double duration; /* NAN if it is not a number */
};

/* A named argument that says nothing of a curve's shape, but may say something of its times. */
struct skipped_argument {
	const char *name;
	struct tokens value;
	const struct dialect *dialect;
};

/* One parser reads all the operands of a run. Set `context` and `rate`. */
struct parser {
	struct context *context;
	double rate; /* for curves that have that parameter and no value for it; or NAN */
	bool rate_was_used;
	const struct interpolation *interp; /* for keys that name none; or NULL for L */
	bool interp_was_used;
	struct frame_rate frame_rate; /* for a table that counts frames; or zeros */
	bool frame_rate_was_used;
	struct strings angles;	       /* the components that --angle names */
	const char *input_format;      /* what --input-format says that the files are; or NULL */
	bool is_timed;		       /* the times beside a pasted curve count */
	bool is_untimed;	       /* only shapes count, so source code's times are not read */
	bool wants_tracks;	       /* even a table or a lone curve in a file has named tracks */
	bool wants_class;	       /* a Lottie layer comes with all that its CSS class needs */
	bool skips_guesses;	       /* an unknown name gets no hint, since guessing is slow */
	bool has_ends;		       /* --from or --to is given... */
	double from, to;	       /* ...as these numbers */
	double stored;		       /* keys, stops and table points so far */
	const struct dialect *dialect; /* where bare names are looked up first; or NULL */
	struct pasted paste;
	/* The named durations of files are added here; or it is NULL, and they are passed over. */
	struct named_durations *durations;
	/* All the operands, because an alias in one file of tokens may refer to another. */
	char *const *operands;
	size_t operand_count;
	struct string_map checked; /* the names that have been compared with their look-alikes */

	/* The rest is about the curve that is being read. */
	struct cursor cursor;
	struct batches *batches;      /* the text that is being lexed; NULL if tokens were given */
	const struct dialect *engine; /* stands for a prefix before the outermost name; or NULL */
	const struct dialect *scope;  /* the dialect of the enclosing call, which comes first */
	int depth;
	bool is_trying; /* a call is read only to see whether its arguments fit */
	struct {
		struct skipped_argument *items;
		size_t count;
	} skipped;		 /* read/source/ applies or refuses each of these */
	struct entries mentions; /* the distinct entries that the text names */
};

/* Returns the interpolation of a key that names none. */
const struct interpolation *parser_default_interpolation(struct parser *parser);

/* Fails, naming the cause, unless an interpolation's slopes suit values of this type. */
bool interpolation_suits(struct context *context, const struct interpolation *interpolation,
			 struct value_type type);

#endif
