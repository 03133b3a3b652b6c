/* Tailwind's easing classes. */
#include "dialect/shapes.h"

static const struct family families[] = {
	{ "ease-linear", &linear_shape, .alone = true },
	{ "ease", BEZIERS("ease", MATERIAL_EASES),
	  .note = "These have CSS's names but Material 2's numbers, so In, Out and InOut differ "
		  "from CSS's by up to 0.01, 0.20 and 0.29. "
		  "ease-in-out is the default for transitions." },
	{ 0 },
};

#define IS_ASSUMED "$1 is taken as Tailwind's, as this text does not set the variable"

static const struct idiom idioms[] = {
	{ "class%2=$1", .kind = IDIOM_KEYED },
	{ "var(--ease-%1)", "ease-$1", .needs_engine = true },
	{ "var(--ease-in)", "ease-in", .warning = IS_ASSUMED },
	{ "var(--ease-out)", "ease-out", .warning = IS_ASSUMED },
	{ "var(--ease-in-out)", "ease-in-out", .warning = IS_ASSUMED },
	{ "ease -[#1] & duration-%7 & delay-%8", "css:$1", IDIOM_SCATTERED,
	  .has_underscores = true },
	{ "ease -[#1]", "css:$1", IDIOM_SCATTERED, .has_underscores = true },
	{ "ease-%1 & duration-%7 & delay-%8", "ease-$1", IDIOM_SCATTERED },
	{ "ease-%1", "ease-$1", IDIOM_SCATTERED, .needs_engine = true },
	{ 0 },
};

static const struct constants_style constants = {
	JS_CONSTANTS_IN_MILLISECONDS,
};

const struct dialect tailwind_dialect = {
	.prefix = "tailwind",
	.engine = "Tailwind CSS",
	.source = "Tailwind CSS 4.3",
	.spellings = { "%-in", "%-out", "%-in-out" },
	.families = families,
	.idioms = idioms,
	.times_per_second = 1000,
	.style = { .quotes = QUOTES_CALLS,
		   .last_resort = "ease-[$1]",
		   .resort = RESORT_TO_CSS,
		   .constants = &constants },
};
