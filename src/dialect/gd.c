#include "dialect/shapes.h"

#define EDITOR_RANGE .usual = { 0.1, 20 }, .usual_name = "the Geometry Dash editor's range"
#define LINEAR_BELOW 0.01

static const struct parameter exponent = { "rate", 2, "r: the exponent", &not_zero, EDITOR_RANGE };
static const struct parameter period = { "rate", 2, "p: the length of one wave", &not_zero,
					 EDITOR_RANGE };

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
	"In = t 0.01^(r - 1) up to t = 0.01, then t^r",
	.build = build_ease_in,
	.pinned = true,
};
static const struct shape ease_out = { "ease", "t^(1/r)", .build = build_root, .gives = GIVES_WHOLE,
				       .pinned = true };
static const struct shape back = { "back", BACK_EQUATION ", with s = 2.5949095", &back_formula,
				   .constant = 2.5949095 };

static const struct family families[] = {
	{ "Linear", &linear_shape, .aliases = "None", .alone = true },
	{ "Ease",
	  &ease_in,
	  { &exponent, &literal_parameter },
	  .directions = ONLY(IN_OUT) | ONLY(IN),
	  .note = "Corrected: the source prints the first 1% as t 0.01^(1 - r), which reaches 1 "
		  "at t = 0.01 for rate 2, against its own note that this is a linear "
		  "approximation. literal=1 gives the printed formula." },
	{ "Ease",
	  &ease_out,
	  { &exponent },
	  .directions = ONLY(OUT),
	  .note = "This is not the flip of EaseIn." },
	{ "Elastic",
	  &pinned_wave_shape,
	  { &period },
	  .note = "At the default rate only half a wave fits in; most other engines use a period "
		  "of 0.3." },
	{ "Bounce", &bounce_shape },
	{ "Exponential", &pinned_expo_shape, .note = "In jumps by 1/1024 just after 0." },
	{ "Sine", &sine_shape },
	{ "Back", &back,
	  .note = "The source uses s = 2.5949095 in all three directions. Third-party "
		  "transcriptions say that the game uses it only for InOut, like cocos; for In "
		  "and Out the gap is 0.132." },
	{ 0 },
};

const struct dialect gd_dialect = {
	.prefix = "gd",
	.engine = "Geometry Dash",
	.source = "the Geometry Dash \"Easings\" page (unversioned)",
	.note = "The game looks the eased curve up in a table of 101 points; table(CURVE) gives "
		"those values.",
	.spellings = { { DIRECTION_IN_OUT, "%InOut" },
		       { DIRECTION_IN, "%In" },
		       { DIRECTION_OUT, "%Out" } },
	.families = families,
	.numbered = true,
};
