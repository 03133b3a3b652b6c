/* The easings of Geometry Dash. */
#include "dialect/shapes.h"

#define EDITOR_RANGE .usual = { 0.1, 20 }, .usual_name = "the Geometry Dash editor's range"
#define LINEAR_BELOW 0.01

#define LOOKUP_NOTE \
	"According to the game's modding library, Geode, the triggers for enter effects and area " \
	"effects read this curve from a table of 101 points; table(CURVE) gives those values."
#define RATE_NOTE "According to Geode, the game treats a rate of 0 or less as 2."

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

static const struct family families[] = {
	{ "Linear", &linear_shape, .aliases = "None", .alone = true },
	{ "Ease",
	  SHAPE("ease", .build = build_ease_in, .pinned = true),
	  { &exponent, &literal_parameter },
	  .directions = ONLY(IN_OUT) | ONLY(IN),
	  .note = "This formula is corrected. The source prints the first 1% as t 0.01^(1 - r), "
		  "which for a rate of 2 reaches 1 at t = 0.01, although it calls that a linear "
		  "approximation. literal=1 gives the printed formula. " LOOKUP_NOTE
		  " " RATE_NOTE },
	{ "Ease",
	  SHAPE("ease", .build = build_root, .gives = GIVES_WHOLE, .pinned = true),
	  { &exponent },
	  .directions = ONLY(OUT),
	  .note = "This is not the flip of EaseIn. " RATE_NOTE },
	{ "Elastic",
	  &pinned_wave_shape,
	  { &period },
	  .note = "At the default rate only half a wave fits in; most other engines use a period "
		  "of 0.3. " LOOKUP_NOTE " " RATE_NOTE },
	{ "Bounce", &bounce_shape },
	{ "Exponential", &pinned_expo_shape, .directions = ONLY(IN_OUT), .note = LOOKUP_NOTE },
	{ "Exponential", &pinned_expo_shape, .directions = ONLY(IN),
	  .note = "It jumps by 1/1024 just after 0. According to Geode 2.2074 and two ports of the "
		  "game, the game's own animations use cocos:expoEaseIn instead, "
		  "which differs by 0.001. " LOOKUP_NOTE },
	{ "Exponential", &pinned_expo_shape, .directions = ONLY(OUT), .note = LOOKUP_NOTE },
	{ "Sine", &sine_shape, .note = LOOKUP_NOTE },
	{ "Back", BACK(2.5949095), .directions = ONLY(IN_OUT), .note = LOOKUP_NOTE },
	{ "Back", BACK(2.5949095), .directions = ONLY(IN) | ONLY(OUT),
	  .note = "The source uses s = 2.5949095 in all three directions. According to Geode "
		  "2.2074 and two ports of the game, the game's own animations use "
		  "cocos:backEaseIn and cocos:backEaseOut instead, which differ by up to "
		  "0.132. " LOOKUP_NOTE },
	{ 0 },
};

const struct dialect gd_dialect = {
	.prefix = "gd",
	.engine = "Geometry Dash",
	.source = "the Geometry Dash \"Easings\" page (unversioned)",

	.spellings = { "%In", "%Out", "%InOut" },
	.first_direction = DIRECTION_IN_OUT,
	.families = families,
	.precedence = TAKES_BARE_NAMES,
	.numbered = true,
};
