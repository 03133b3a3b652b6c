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

static const struct family families[] = {
	{ "linear", &linear_shape },
	{ "quad", &quad_shape },
	{ "cubic", &cubic_shape },
	{ "quart", &quart_shape },
	{ "quint", &quint_shape },
	{ "sine", &sine_shape },
	{ "expo", &expo_shape,
	  .note = "The ends are not set to exactly 0 and 1, so in-expo starts at 1/1024." },
	{ "circ", &circ_shape },
	{ "back", BACK(BACK_OVERSHOOT) },
	{ "bounce",
	  SHAPE("bounce", .build = build_bounce, .gives = GIVES_OUT),
	  { &literal_parameter },
	  .note = "This formula is corrected. The post's offsets have their signs reversed, so its "
		  "in-bounce is 7.5625 t^2 and ends at 7.5625. ease gives the usual bounce, and "
		  "literal=1 gives what the post's code returns." },
	{ "elastic", SHAPE("elastic", .build = build_wave, .constants = { 0.3 }),
	  .note = "The ends are not set to exactly 0 and 1, so in-elastic starts at -1/2048." },
	{ 0 },
};

const struct dialect janet_dialect = {
	.prefix = "janet",
	.engine = "Tweens in Janet",
	.source = "the blog post \"Tweens in Janet\" (2024)",
	.spellings = { "in-%", "out-%", "in-out-%" },
	.families = families,
	.precedence = TAKES_BARE_NAMES,
};
