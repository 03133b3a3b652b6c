/* The easings of the blog post "Tweens in Janet". */
#include "dialect/shapes.h"

static struct curve *build_bounce(struct arena *arena, struct call *call)
{
	if (call->arguments[0] == 0)
		return curve_bounce(arena, &penner_bounce, 1);

	/* As printed, the first of the four parabolas is always the least. */
	struct piece runaway = piece_power(arena, 2);

	runaway.gain = 7.5625;
	return curve_flip(arena, curve_from_pieces(arena, &runaway, 1));
}

static const struct shape expo = { "expo", .formula = &expo_formula };
static const struct shape back = { "back", .formula = &back_formula,
				   .constants = { BACK_OVERSHOOT } };
static const struct shape bounce = { "bounce", .build = build_bounce, .gives = GIVES_OUT };
static const struct shape elastic = { "elastic", .build = build_wave, .constants = { 0.3 } };

static const struct family families[] = {
	{ "linear", &linear_shape },
	{ "quad", &quad_shape },
	{ "cubic", &cubic_shape },
	{ "quart", &quart_shape },
	{ "quint", &quint_shape },
	{ "sine", &sine_shape },
	{ "expo", &expo, .note = "The ends are not pinned: in-expo starts at 1/1024." },
	{ "circ", &circ_shape },
	{ "back", &back },
	{ "bounce",
	  &bounce,
	  { &literal_parameter },
	  .note = "Corrected: the post's offsets have their signs reversed, so its in-bounce runs "
		  "as 7.5625 t^2 and ends at 7.5625. This is the usual bounce; literal=1 gives "
		  "what the post's code returns." },
	{ "elastic", &elastic, .note = "The ends are not pinned: in-elastic starts at -1/2048." },
	{ 0 },
};

const struct dialect janet_dialect = {
	.prefix = "janet",
	.engine = "Tweens in Janet",
	.source = "the blog post \"Tweens in Janet\" (2024)",
	.spellings = { { DIRECTION_IN, "in-%" },
		       { DIRECTION_OUT, "out-%" },
		       { DIRECTION_IN_OUT, "in-out-%" } },
	.families = families,
	.precedence = TAKES_BARE_NAMES,
};
