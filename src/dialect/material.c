/* The easing and spring tokens of Material 3. */
#include "dialect/springs.h"

#define TOKEN(stem, ratio, stiffness) \
	{ \
		stem, \
			SPRING(stem, ", m = 1, k = " #stiffness " and a damping ratio of " #ratio, \
			       build_compose_spring, \
			       .constants = { ratio, stiffness, COMPOSE_THRESHOLD }), \
			.alone = true, .written = "$1", \
			.note = "As Compose plays it. The prefix expressive-, for androidx's " \
				"ExpressiveMotionTokens, is ease's spelling. " COMPOSE_SPRING_NOTE \
	}

static const struct family families[] = {
	BEZIER_ROW("standard", "standard", IN_OUT, 0.2, 0, 0, 1),
	BEZIER_ROW("standard-accelerate", "standard", IN, 0.3, 0, 1, 1),
	BEZIER_ROW("standard-decelerate", "standard", OUT, 0, 0, 0, 1),
	{ "emphasized", BEZIER("emphasized", 0.2, 0, 0, 1), .alone = true,
	  .directions = ONLY(IN_OUT),
	  .note = "On the web this is just standard. The curve of two pieces, up to 0.17 away, is "
		  "android:fast_out_extra_slow_in." },
	BEZIER_ROW("emphasized-accelerate", "emphasized", IN, 0.3, 0, 0.8, 0.15),
	BEZIER_ROW("emphasized-decelerate", "emphasized", OUT, 0.05, 0.7, 0.1, 1),
	BEZIER_ROW("legacy", "legacy", IN_OUT, 0.4, 0, 0.2, 1),
	BEZIER_ROW("legacy-accelerate", "legacy", IN, 0.4, 0, 1, 1),
	BEZIER_ROW("legacy-decelerate", "legacy", OUT, 0, 0, 0.2, 1),
	BEZIER_ROW("linear", "linear", IN, 0, 0, 1, 1),
	TOKEN("spring-fast-spatial", 0.9, 1400),
	TOKEN("spring-default-spatial", 0.9, 700),
	TOKEN("spring-slow-spatial", 0.9, 300),
	TOKEN("spring-fast-effects", 1, 3800),
	TOKEN("spring-default-effects", 1, 1600),
	TOKEN("spring-slow-effects", 1, 800),
	TOKEN("expressive-spring-fast-spatial", 0.6, 800),
	TOKEN("expressive-spring-default-spatial", 0.8, 380),
	TOKEN("expressive-spring-slow-spatial", 0.8, 200),
	TOKEN("expressive-spring-fast-effects", 1, 3800),
	TOKEN("expressive-spring-default-effects", 1, 1600),
	TOKEN("expressive-spring-slow-effects", 1, 800),
	{ 0 },
};

static const struct idiom idioms[] = {
	{ "var(--md-sys-motion-easing-%1,$2)", "$1" },
	{ "attr/motionEasing%1Interpolator", "$1", IDIOM_SCATTERED },
	{ "R.attr.motionEasing%1Interpolator", "$1", IDIOM_SCATTERED },
	{ "MotionTokens.Easing%1CubicBezier", "$1" },
	{ "%1SpatialSpec() & MotionScheme.expressive()", "expressive-spring-$1-spatial",
	  IDIOM_SCATTERED },
	{ "%1SpatialSpec() & MotionScheme.standard()", "spring-$1-spatial", IDIOM_SCATTERED },
	{ "%1SpatialSpec()", "spring-$1-spatial", IDIOM_SCATTERED,
	  .warning = "$1 is taken from the standard scheme; if the theme is expressive, write "
		     "MotionScheme.expressive() before it" },
	{ "%1EffectsSpec()", "spring-$1-effects", IDIOM_SCATTERED },
	{ 0 },
};

const struct dialect material_dialect = {
	.prefix = "material",
	.engine = "Material 3",
	.source = "the tokens of @material/web 2.5.0",
	.families = families,
	.idioms = idioms,
	.qualifiers = "md.sys.motion.easing. md.sys.motion. --md-sys-motion-easing- "
		      "md-sys-motion-easing-",
	.style = { "md.sys.motion.easing.$1" },
};
