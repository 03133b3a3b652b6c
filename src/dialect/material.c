/* The easing and spring tokens of Material 3. */
#include "dialect/springs.h"

#define TOKEN(name, ratio, stiffness) \
	name, \
		SPRING(name, ", m = 1, k = " #stiffness " and a damping ratio of " #ratio, \
		       build_compose_spring, \
		       .constants = { ratio, stiffness, COMPOSE_THRESHOLD }), \
		.alone = true, .written = "$1", .note = SPRING_NOTE
#define SPRING_NOTE \
	"This is the spring as Compose plays it. The prefix expressive- is ease's own name for " \
	"androidx's ExpressiveMotionTokens. " COMPOSE_SPRING_NOTE

static const struct family families[] = {
	{ "standard", BEZIER("standard", 0.2, 0, 0, 1), ALONE(IN_OUT) },
	{ "standard-accelerate", BEZIER("standard", 0.3, 0, 1, 1), ALONE(IN) },
	{ "standard-decelerate", BEZIER("standard", 0, 0, 0, 1), ALONE(OUT) },
	{ "emphasized", BEZIER("emphasized", 0.2, 0, 0, 1), ALONE(IN_OUT),
	  .note = "On the web this is the same as standard. Android's version, "
		  "android:fast_out_extra_slow_in, is made of two Beziers and differs by up to "
		  "0.17." },
	{ "emphasized-accelerate", BEZIER("emphasized", 0.3, 0, 0.8, 0.15), ALONE(IN) },
	{ "emphasized-decelerate", BEZIER("emphasized", 0.05, 0.7, 0.1, 1), ALONE(OUT) },
	{ "legacy", BEZIER("legacy", 0.4, 0, 0.2, 1), ALONE(IN_OUT) },
	{ "legacy-accelerate", BEZIER("legacy", 0.4, 0, 1, 1), ALONE(IN) },
	{ "legacy-decelerate", BEZIER("legacy", 0, 0, 0.2, 1), ALONE(OUT) },
	{ "linear", BEZIER("linear", 0, 0, 1, 1), ALONE(IN) },
	{ TOKEN("spring-fast-spatial", 0.9, 1400) },
	{ TOKEN("spring-default-spatial", 0.9, 700) },
	{ TOKEN("spring-slow-spatial", 0.9, 300) },
	{ TOKEN("spring-fast-effects", 1, 3800) },
	{ TOKEN("spring-default-effects", 1, 1600) },
	{ TOKEN("spring-slow-effects", 1, 800) },
	{ TOKEN("expressive-spring-fast-spatial", 0.6, 800) },
	{ TOKEN("expressive-spring-default-spatial", 0.8, 380) },
	{ TOKEN("expressive-spring-slow-spatial", 0.8, 200) },
	{ TOKEN("expressive-spring-fast-effects", 1, 3800) },
	{ TOKEN("expressive-spring-default-effects", 1, 1600) },
	{ TOKEN("expressive-spring-slow-effects", 1, 800) },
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
	  .warning =
		  "$1 is taken from the standard motion scheme; if the theme is expressive, write "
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
	.usual_times_per_second = 1000,
	.qualifiers = "md.sys.motion.easing. md.sys.motion. --md-sys-motion-easing- "
		      "md-sys-motion-easing-",
	.style = { "md.sys.motion.easing.$1" },
};
