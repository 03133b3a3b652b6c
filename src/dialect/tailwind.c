#include "dialect/shapes.h"

static const struct family families[] = {
	{ "ease-linear", &linear_shape, .alone = true },
	{ "ease", BEZIERS("ease", MATERIAL_EASES),
	  .note = "CSS's names with Material 2's numbers, 0.01, 0.20 and 0.29 away from CSS's. "
		  "ease-in-out is the default for transitions." },
	{ 0 },
};

const struct dialect tailwind_dialect = {
	.prefix = "tailwind",
	.engine = "Tailwind CSS",
	.source = "Tailwind CSS 4.3",
	.spellings = { { DIRECTION_IN, "%-in" },
		       { DIRECTION_OUT, "%-out" },
		       { DIRECTION_IN_OUT, "%-in-out" } },
	.families = families,
	.idioms =
		(const struct idiom[]){
			{ "*ease-[#1]*", "css:$1" },
			{ "var(--ease-@1)", "ease-$1" },
			{ "*duration-%2*ease-in-out*", "ease-in-out" },
			{ "*duration-%2*ease-%1*", "ease-$1" },
			{ "*ease-in-out*duration-%2*", "ease-in-out" },
			{ "*ease-%1*duration-%2*", "ease-$1" },
			{ 0 },
		},
};
