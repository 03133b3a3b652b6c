/* CSS's easing functions as data, and how they are written. */
#ifndef WRITE_CSS_EASING_H
#define WRITE_CSS_EASING_H

#include "curve/steps.h"
#include "write/stops.h"

/* A zeroed easing is `linear`. */
struct easing {
	enum { EASING_LINEAR, EASING_BEZIER, EASING_STEPS, EASING_STOPS } kind;
	double handles[4];
	double count;
	enum jump jump;
	struct points stops;
};

#define STEP_END ((struct easing){ EASING_STEPS, .count = 1, .jump = JUMP_END })

/* Returns false if CSS has no easing that is exactly this curve. */
bool easing_from_curve(const struct curve *curve, struct easing *easing);

const struct curve *easing_curve(struct arena *arena, const struct easing *easing);

/* Writes the easing, as a keyword if it has one. */
void easing_add_text(struct text *text, const struct easing *easing);

bool easings_are_equal(const struct easing *a, const struct easing *b);
bool easing_is_step_end(const struct easing *easing);
bool easing_jumps_at_start(const struct easing *easing);
bool easing_jumps_at_end(const struct easing *easing);

/* Adds the track to the export's text: as an exact easing if it is one, or else as linear(). */
bool css_write_easing(struct export *export);

/* Writes linear(), in as few bytes as can be found. */
draft_writer css_write_stops;

/* Finds the Bezier with the least maximum error, rounds its handles, and sets the gap. */
bool bezier_approximate(struct approximation *approximation, double handles[4]);

/* Returns NULL if the export's curve runs from 0 to 1, or else a message with its ends. */
const char *export_why_no_easing(const struct export *export);

#endif
