/* Describes an export, which writes tracks in another language, exactly or within a bound. */
#ifndef WRITE_EXPORT_H
#define WRITE_EXPORT_H

#include "analyze/distance.h"
#include "base/name.h"
#include "dialect/dialect.h"
#include "track/mapping.h"
#include "track/named_duration.h"
#include "track/named_track.h"

/* What a target's text can hold, and so which options it takes. */
enum feature {
	HOLDS_LENGTH = 1 << 0,
	HOLDS_DELAY = 1 << 1,
	HOLDS_ENDS = 1 << 2, /* --from and --to */
	HOLDS_ROUNDING = 1 << 3,
	HOLDS_COMPONENTS = 1 << 4, /* vectors and colours */
	HOLDS_NAME = 1 << 5,
	HOLDS_PROPERTY = 1 << 6,
	HOLDS_CLAMP = 1 << 7,
	HOLDS_PRECISION = 1 << 8, /* --type */
	HOLDS_VARIABLE = 1 << 9,
	IS_EXACT = 1 << 10, /* and so takes no bound */
	HOLDS_SEVERAL = 1 << 11,
	HOLDS_STATED_TIME = 1 << 12, /* times beside an easing, in a set or with --timed */
	HOLDS_LOOP = 1 << 13,
	HOLDS_COUNTS = 1 << 14,	   /* whole numbers, for firmware */
	HOLDS_DURATIONS = 1 << 15, /* named durations */
	HOLDS_TIME = HOLDS_LENGTH | HOLDS_LOOP,
	HOLDS_CLOCK = HOLDS_TIME | HOLDS_DELAY,
	HOLDS_MOTION = HOLDS_CLOCK | HOLDS_ENDS | HOLDS_ROUNDING | HOLDS_COMPONENTS | HOLDS_CLAMP,
};

struct language;

/* One track of those that are exported. */
struct export
{
	struct context *context;
	const struct track *track;
	const struct call *call; /* the outermost, or NULL if the track is not a call's */
	struct mapping mapping;
	/* The bound is in the track's values if the user gave it, or else a fraction of their
	 * range. */
	double bound;
	bool has_bound;

	const char *name;	/* without the leading segments that all the tracks share */
	const char *place;	/* its whole name in quotes, for messages */
	const char *identifier; /* what exports_name calls it in the output; or NULL */
	struct role role;
	size_t file_operand; /* as in a named track */
	bool has_length;

	struct text text; /* the result, for a target that writes each track by itself */
	struct gap gap;	  /* the largest error, in the track's own values */
	struct gap miss;  /* the first error that is over its bound; or zeros */
	double missed_bound;
};

struct exports {
	struct context *context;
	const struct target *target;
	struct export *items;
	size_t count;
	bool is_set;   /* each is declared under its name, even if there is only one */
	bool is_timed; /* the times are written beside the easings */
	bool is_typescript;
	struct named_durations durations; /* exports_name makes their names identifiers */
	bool has_labels;		  /* the names are from --label */

	const char *name, *property, *variable; /* NULL unless the user gave them */
	const char *title; /* the leading segments that all the tracks' names share; or NULL */
	const char *stem;  /* the name of their file, without its extension; or NULL */
	enum precision {
		PRECISION_SINGLE,
		PRECISION_DOUBLE,
		PRECISION_U8,
		PRECISION_U16,
		PRECISION_USUAL
	} precision;
	bool has_ends, is_in_flash; /* --from or --to, and --progmem */
	const char *command;	    /* the command line that makes this output, for a comment */

	struct text text; /* the result, with no line break at its end */
};

struct target {
	const char *name;
	bool (*write)(struct exports *exports);
	unsigned features;
	bool approximate; /* missing the default bound is no failure */
	const struct language *language;
	const struct dialect *dialect;
};

#define DEFAULT_EXPORT_NAME "ease_curve"

extern const struct target css_target, bezier_target, ffmpeg_target, timeline_target,
	keyframes_target, spline_target, json_target, unity_target, tres_target,
	godot_animation_target;

/* C with --type u8 or u16. */
extern const struct target integer_target;

struct target target_of_language(const struct language *language);
struct target target_of_dialect(const struct dialect *dialect);

/* Returns the type of the values after --from and --to. */
struct value_type export_type(const struct export *export);

/* A component of the exported values is from + (to - from) * a channel. */
struct value_source {
	int channel;
	double from, to;
};

struct value_source export_source(const struct export *export, int component);

/* Returns the error that is allowed in a channel, in the track's own values. */
double export_bound(const struct export *export, int channel);

/* Records the error of a channel that has this bound. */
void export_include_gap(struct export *export, struct gap gap, double bound);

/* Sets of tracks (set.c) */

struct naming_rule {
	enum name_case name_case;
	const char *title; /* of the language */
	bool takes_any_letter;
	/* Whether a name is not free to use; or NULL. */
	bool (*is_reserved)(const void *state, const char *name);
	const void *state;
	const char *duration_unit; /* ends a duration's name if its type has no unit; or NULL */
};

/*
 * If the tracks are a set, gives each, and each duration, an identifier that begins with any
 * --name. One that is taken, reserved or invalid is changed, with a warning.
 */
void exports_name(struct exports *exports, struct naming_rule rule);

/* Adds one track's part of the output to export->text. */
typedef bool track_writer(const struct exports *exports, struct export *export, void *state);

/*
 * Writes each track in scratch memory, of which only its text and its errors are kept. A track of
 * a set that is refused as bad input is taken out of the list and noted as missing.
 */
bool exports_write_each(struct exports *exports, track_writer *write, void *state);

/* Adds the tracks' texts to the result, with a separator between them. */
void exports_join(struct exports *exports, const char *separator);

/*
 * Adds a line for each named duration, with no line break after the last. In the template $1 is the
 * name, $2 the milliseconds, $3 those as a whole number, and $4 the seconds, with a decimal point.
 */
void exports_add_durations(struct exports *exports, const char *template);

const char *milliseconds_text(struct arena *arena, double seconds);

#define SHEET_DURATION "$1 = $2ms"
#define UNTIMED_ADVICE "--untimed leaves the times out"

/* Writes a lone track by itself, and a set as the lines of a sheet. */
bool exports_write_sheet(struct exports *exports, bool (*write)(struct export *export));

/* Returns a track's name and times for a comment, such as "pop: 0.3 s, in a loop." */
const char *export_description(const struct export *export);

#endif
