/* Robert Penner's easing equations. */
#include "dialect/shapes.h"

static const struct family families[] = {
	{ "linear", &linear_shape, .alone = true },
	{ "Sine", &sine_shape },
	{ "Quad", &quad_shape },
	{ "Cubic", &cubic_shape },
	{ "Quart", &quart_shape },
	{ "Quint", &quint_shape },
	{ "Expo", &pinned_expo_shape, .note = "In jumps by 1/1024 just after 0." },
	{ "Circ", &circ_shape },
	{ "Back", &wide_back_shape },
	{ "Elastic", &classic_elastic_shape },
	{ "Bounce", &bounce_shape },
	{ 0 },
};

const struct dialect penner_dialect = {
	.prefix = "penner",
	.engine = "easings.net",
	.source = "Robert Penner's equations as easings.net gives them (commit d2563f0d)",
	.spellings = { "easeIn%", "easeOut%", "easeInOut%" },
	.families = families,
	.precedence = TAKES_BARE_NAMES,
};
