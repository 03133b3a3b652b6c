/* The easings of Geometry Dash. */
#include "dialect/shapes.h"

#define EDITOR_RANGE .usual = { 0.1, 20 }, .usual_name = "the Geometry Dash editor's range"
#define LINEAR_BELOW 0.01

#define LOOKUP_NOTE \
	"For enter and area effects the public modding headers have a table of 101 points, which " \
	"table(CURVE) gives."
#define RATE_NOTE "The public modding headers take a rate of 0 or less as 2."

static const struct parameter exponent = { "rate",	   2,
					   "the exponent", &not_zero,
					   EDITOR_RANGE,   .aliases = "easeRate" };
static const struct parameter period = {
	"rate", 2, "the length of one wave", &not_zero, EDITOR_RANGE, .aliases = "easeRate"
};

static struct curve *build_ease_in(struct arena *arena, struct call *call)
{
	double rate = call->arguments[0];
	bool literal = call->arguments[1] != 0;
	struct point joint = { LINEAR_BELOW, pow(LINEAR_BELOW, literal ? 2 - rate : rate) };
	struct piece pieces[] = { piece_line((struct point){ 0, 0 }, joint, 0, joint.t),
				  piece_power(arena, rate) };

	pieces[1].from = pieces[1].low = joint.t;
	return curve_from_pieces(arena, pieces, 2);
}

static const struct shape ease_in = {
	"ease",
	.build = build_ease_in,
	.pinned = true,
};
static const struct shape ease_out = { "ease", .build = build_root, .gives = GIVES_WHOLE,
				       .pinned = true };
static const struct shape back = { "back", .formula = &back_formula, .constants = { 2.5949095 } };

static const struct family families[] = {
	{ "Linear", &linear_shape, .aliases = "None", .alone = true },
	{ "Ease",
	  &ease_in,
	  { &exponent, &literal_parameter },
	  .directions = ONLY(IN_OUT) | ONLY(IN),
	  .note = "Corrected: the source prints the first 1% as t 0.01^(1 - r), which reaches 1 at "
		  "t = 0.01 for rate 2, against its own note that this is a linear approximation. "
		  "literal=1 gives the printed formula. " RATE_NOTE " " LOOKUP_NOTE },
	{ "Ease",
	  &ease_out,
	  { &exponent },
	  .directions = ONLY(OUT),
	  .note = "This is not the flip of EaseIn. " RATE_NOTE },
	{ "Elastic",
	  &pinned_wave_shape,
	  { &period },
	  .note = "At the default rate only half a wave fits in; most other engines use a period "
		  "of 0.3. " RATE_NOTE " " LOOKUP_NOTE },
	{ "Bounce", &bounce_shape },
	{ "Exponential", &pinned_expo_shape, .directions = ONLY(IN_OUT), .note = LOOKUP_NOTE },
	{ "Exponential", &pinned_expo_shape, .directions = ONLY(IN),
	  .note = "It jumps by 1/1024 just after 0. The public modding headers (Geode, 2.2074) and "
		  "two ports give the game's actions cocos:expoEaseIn instead, which is 0.001 "
		  "away. " LOOKUP_NOTE },
	{ "Exponential", &pinned_expo_shape, .directions = ONLY(OUT), .note = LOOKUP_NOTE },
	{ "Sine", &sine_shape, .note = LOOKUP_NOTE },
	{ "Back", &back, .directions = ONLY(IN_OUT), .note = LOOKUP_NOTE },
	{ "Back", &back, .directions = ONLY(IN) | ONLY(OUT),
	  .note = "The source uses s = 2.5949095 in all three directions. The public modding "
		  "headers (Geode, 2.2074) and two ports give the game's actions cocos:backEaseIn "
		  "and cocos:backEaseOut instead, which are 0.132 away. " LOOKUP_NOTE },
	{ 0 },
};

const struct dialect gd_dialect = {
	.prefix = "gd",
	.engine = "Geometry Dash",
	.source = "the Geometry Dash \"Easings\" page (unversioned)",

	.spellings = { { DIRECTION_IN_OUT, "%InOut" },
		       { DIRECTION_IN, "%In" },
		       { DIRECTION_OUT, "%Out" } },
	.families = families,
	.precedence = TAKES_BARE_NAMES,
	.numbered = true,
};
