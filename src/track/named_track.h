/* Readers and writers meet at the named track: a track, its name, and what its source states. */
#ifndef TRACK_NAMED_TRACK_H
#define TRACK_NAMED_TRACK_H

#include "base/error.h"
#include "dialect/call.h"
#include "dialect/catalogue.h"
#include "track/keyframes.h"

/* These are the times that are written beside a curve. A time that is not stated is NAN. */
struct timing {
	double duration, delay;
	enum loop loop;
	double passes; /* 0 if the loop is endless */
	bool is_reversed;
	const char *doubt; /* why a time that is stated cannot be read; or NULL */
	bool is_from_css;  /* so during the delay, a step at the very start is not yet taken */
};

#define NO_TIMING ((struct timing){ NAN, NAN })

/*
 * This keeps what a stylesheet states of a track, so that a class can be written that plays as it
 * does. A Lottie layer's class has only the declarations and the doubt.
 */
struct css_original {
	struct track track;	      /* forwards, with its own easings, and with no limits */
	const struct channel *played; /* the channels that a browser makes of that */
	bool is_reversed;
	bool has_steps;	  /* a key has steps(), whose end values depend on the delay and the loop */
	const char *fill; /* the fill mode */
	struct strings declarations; /* of the element's own, such as "transform-origin: top" */
	const char *doubt;	     /* why one of those cannot be settled; or NULL */
	/* This text says how other rules play the same keys; NULL or empty if all are alike. */
	const char *other_plays;
	bool has_unreadable_play; /* one of those rules cannot be read */
};

/* A track of a Godot Animation keeps this, so that it can be written back as the same track. */
struct godot_target {
	const char *animation;	/* its name; the tracks of one animation share this pointer */
	const char *path;	/* the NodePath */
	const char *type;	/* such as "value" or "position_3d" */
	const char *value_type; /* such as "float", "bool" or "Vector2"; NULL for a Bezier track */
	bool is_discrete, captures;
	/* Its animation also has markers, or method, audio, animation or disabled tracks. */
	bool has_extras;
	size_t track_count; /* how many tracks of its animation are listed */
};

struct godot_key {
	double time, transition;
	double value[4];
};

/*
 * Godot 4 rounds a track of integers as it plays it, so the track has a key for each step. These
 * are the file's own keys, which are written back for as long as the steps have not been edited.
 */
struct godot_ramp {
	struct godot_key *items;
	size_t count;
	double length;
	enum loop loop;
	bool is_cubic, wraps;
	const struct channel *steps; /* what the keys were rounded into; an edit replaces them */
};

/* A role says what a track does to the thing that it animates, in the terms of CSS. */
struct role {
	const char *property; /* NULL if it is not known */
	const char *value;    /* a template, such as "rotate({1}deg)" */
	int position;	      /* among the tracks that make up the property's value together */
	const char *before;   /* what must stand before it if no track does; or NULL */
	const struct css_original *original; /* NULL unless it is from @keyframes or a class */
	bool is_added; /* it is an animation of its own, which CSS appends to those before it */
	const struct godot_target *godot; /* NULL unless it is from a Godot Animation */
	struct godot_ramp *ramp;	  /* NULL unless Godot 4 rounds it */
	/* For this fraction of its first pass, Godot does not set the property at all. */
	double unset_fraction;
};

struct named_track {
	struct track track;
	const struct call *call; /* the outermost; NULL if the track is made of keys */
	struct entries mentions;

	const char *name;    /* in a column or a legend */
	const char *text;    /* canonical; NULL if named_track_text is to make it from the keys */
	const char *caption; /* in a picture, if not its name */
	const char *format;  /* of the file that it is a track of; or NULL */

	const char *operand; /* the word on the command line that it came from */
	size_t file_operand; /* the place of that file on the command line, from 1; or 0 */

	bool has_length;      /* its source says how long it is */
	struct timing stated; /* what stands beside it, until named_track_take_times */
	struct role role;

	/* It is a ping-pong that plays differently backwards, so one pass holds both directions. */
	bool is_unfolded;
	/* Its negative delay is where its axis starts, so the default window starts there. */
	bool is_shown_from_delay;

	double late_start; /* the first time of a table that mostly waits for it; otherwise 0 */
	bool is_own_text;  /* a timeline says all of it, so its text need not name the file */
};

struct named_tracks {
	struct named_track *items;
	size_t count;
};

/* Makes a track of a call, which must have been built. */
struct named_track named_track_from_call(struct arena *arena, const struct call *call);

struct named_track named_track_from_keyframes(struct arena *arena,
					      const struct keyframes *keyframes);

/* Prepares a track for an edit, after which it is no longer the call or the keys that it was. */
void named_track_detach(struct arena *arena, struct named_track *track);

/* Makes each pass play backwards. A call stays a call. */
bool named_track_mirror(struct context *context, struct named_track *track);

/* Keeps only a window of time, as track_cut does. */
bool named_track_cut(struct context *context, struct named_track *track, struct window window);

/* Gives it the duration, the delay, the loop and the direction that are `stated`. */
bool named_track_take_times(struct context *context, struct named_track *track);

static inline bool named_track_is_spring(const struct named_track *track)
{
	return track->call && track->call->spring.mass > 0;
}

/* Returns the canonical text, which reads back as the same curve. */
const char *named_track_text(struct arena *arena, const struct named_track *track);

#endif
