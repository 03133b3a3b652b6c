/* React Native and Reanimated: their easings and springs. */
#include "dialect/springs.h"
#include "formula/elementary.h"

enum { MOST_HALVINGS = 100, STIFFEST = 8000 };

#define SPRING_NOTE "A damping ratio above 1 counts as 1. " MILLISECOND_NOTE
#define ANIMATED_RESTS \
	&velocity_parameter, &clamping, \
		REST_LIMIT("restDisplacementThreshold", 0.001, \
			   "the largest distance from 1 that counts as rest"), \
		REST_LIMIT("restSpeedThreshold", 0.001, "the largest speed that counts as rest")
#define REANIMATED_RESTS \
	MASS(4), \
		REST_LIMIT("energyThreshold", 6e-9, \
			   "the fraction of the starting energy that counts as rest"), \
		&velocity_parameter, &clamping

static const struct parameter bounciness = { "bounciness", 1, "how often the curve passes 1",
					     .usual = { 0.2, 8 } };
static const struct parameter step_count = { "n", 10, "the number of steps", &counting };
static const struct parameter rounds_up = { "roundToNextStep", 1,
					    "whether the first step is taken at the start",
					    .words = truths };
static const struct parameter clamping = { "overshootClamping", 0,
					   "whether the spring ends when it first passes 1",
					   .words = truths, .hidden = true };
static const struct parameter tension = { "tension", 40, "what sets k, as k = 3.62 tension + 85.4",
					  &from_zero };
static const struct parameter friction = { "friction", 7, "what sets c, as c = 3 friction + 1",
					   &from_zero };
static const struct parameter duration = {
	"duration", 550, "a time in milliseconds; the spring runs about 1.5 times as long",
	&above_zero
};

FORMULA(elastic, 1 - cosine_of_turns(t / 4) * cosine_of_turns(t / 4) * cosine_of_turns(t / 4) *
				 cosine_of_turns(k[0] * t / 2));

static struct curve *build_elastic(struct arena *arena, struct call *call)
{
	return curve_periodic(arena, &elastic_formula, call->arguments,
			      2 / (fabs(call->arguments[0]) + 1.5));
}

static struct curve *build_in(struct arena *arena, struct call *call)
{
	struct section whole = { call->parts[0]->curve, .width = 1, .gain = 1 };

	return curve_from_sections(arena, &whole, 1);
}

/* `given` begins at the velocity. */
static struct curve *animate(struct arena *arena, struct call *call, struct spring spring,
			     const double *given)
{
	spring.velocity = given[0];
	return spring_run(
		arena, call, spring_without_overdamping(spring),
		(struct rest_rule){ given[2], given[3], .stops_past_one = given[1] != 0 });
}

static struct spring from_tension(double pull, double drag)
{
	return (struct spring){ 3.62 * pull + 85.4, 3 * drag + 1, 1 };
}

static struct curve *build_by_tension(struct arena *arena, struct call *call)
{
	const double *given = call->arguments;

	return animate(arena, call, from_tension(given[0], given[1]), given + 2);
}

/* Returns the friction at which Origami's spring of this tension does not bounce. */
static double calm_friction(double t)
{
	if (t <= 18)
		return ((0.0007 * t - 0.031) * t + 0.64) * t + 1.28;
	if (t <= 44)
		return ((0.000044 * t - 0.006) * t + 0.36) * t + 2;
	return ((4.5e-7 * t - 0.000332) * t + 0.1078) * t + 5.84;
}

static struct curve *build_by_bounciness(struct arena *arena, struct call *call)
{
	const double *given = call->arguments;
	double pull = 0.5 + 199.5 * given[1] / 34, calm = 1 - given[0] / 42.5;

	return animate(arena, call,
		       from_tension(pull, 0.01 + (calm_friction(pull) - 0.01) * calm * calm),
		       given + 2);
}

static struct curve *build_by_stiffness(struct arena *arena, struct call *call)
{
	const double *given = call->arguments;

	return animate(arena, call, (struct spring){ given[0], given[1], given[2] }, given + 3);
}

/* The arguments of withSpring. In its other form the first two are stiffness and damping. */
enum { WITH_DURATION, WITH_RATIO, WITH_MASS, WITH_THRESHOLD, WITH_VELOCITY, WITH_CLAMPING };

static struct curve *reanimate(struct arena *arena, struct call *call, double stiffness,
			       double damping)
{
	const double *given = call->arguments;
	double mass = given[WITH_MASS], velocity = given[WITH_VELOCITY];
	struct rest_rule rule = { .energy = given[WITH_THRESHOLD] *
					    (stiffness + mass * velocity * velocity),
				  .stops_past_one = given[WITH_CLAMPING] != 0 };

	return spring_run(arena, call,
			  spring_without_overdamping(
				  (struct spring){ stiffness, damping, mass, fmax(velocity, 0) }),
			  rule);
}

static struct curve *build_with_spring(struct arena *arena, struct call *call)
{
	return reanimate(arena, call, call->arguments[0], call->arguments[1]);
}

/* Returns the fraction of its energy that the engine expects to be left after 1.5 durations. */
static double energy_left(const double *given, double stiffness)
{
	double mass = given[WITH_MASS], velocity = fmax(given[WITH_VELOCITY], 0);
	double omega = given[WITH_RATIO] * sqrt(stiffness / mass);
	double seconds = 1.5 * given[WITH_DURATION] / 1000;
	double distance = (1 + (omega - velocity) * seconds) * exp(-omega * seconds);
	double speed = omega * distance - (omega - velocity) * exp(-omega * seconds);

	return (stiffness * distance * distance + mass * speed * speed) /
	       (stiffness + mass * velocity * velocity);
}

/* This follows the engine's own bisection, which stops early; bisect() would find other digits. */
static struct curve *build_with_duration(struct arena *arena, struct call *call)
{
	const double *given = call->arguments;
	double low = 0, high = STIFFEST, stiffness = high / 2;

	for (int i = 0; i < MOST_HALVINGS; i++) {
		double excess = energy_left(given, stiffness) / given[WITH_THRESHOLD] - 1;

		if (fabs(excess) <= 0.001)
			break;
		if (excess > 0)
			low = stiffness;
		else
			high = stiffness;
		stiffness = (low + high) / 2;
	}
	return reanimate(arena, call, stiffness,
			 damping_from_ratio(given[WITH_RATIO], stiffness, given[WITH_MASS]));
}

#define OLD_REST(name, fallback, summary) \
	PARAMETER(name, fallback, summary, &above_zero, .measure = LIMIT_IN_UNITS)

static const struct family by_bounciness = {
	"spring",
	SPRING("rn spring", ", m = 1, and k and c from the formulas of the design tool Origami",
	       build_by_bounciness),
	{ PARAMETER("bounciness", 8, "how much the spring oscillates", &from_zero),
	  PARAMETER("speed", 12, "how quick the spring is", &from_zero), ANIMATED_RESTS },
	.alone = true,
	.note = SPRING_NOTE
};
static const struct family of_version_3 = {
	"withSpring",
	SPRING("reanimated spring", "", build_by_stiffness),
	{ STIFFNESS(100), DAMPING(10), MASS(1), &velocity_parameter, &clamping,
	  OLD_REST("restDisplacementThreshold", 0.01,
		   "the largest distance from 1 that counts as rest"),
	  OLD_REST("restSpeedThreshold", 2, "the largest speed that counts as rest") },
	.alone = true,
	.needs_one_of = "restDisplacementThreshold restSpeedThreshold",
	.note = "This is the spring of Reanimated 3.19, because version 4 has neither rest "
		"threshold. " SPRING_NOTE
};
static const struct family by_stiffness = { "spring",
					    SPRING("rn spring", "", build_by_stiffness),
					    { STIFFNESS(100), DAMPING(10), MASS(1),
					      ANIMATED_RESTS },
					    .alone = true,
					    .positions = ANY_POSITIONS,
					    .ignores = "tension friction",
					    .next_form = &by_bounciness,
					    .note = SPRING_NOTE };
static const struct family by_duration = {
	"withSpring",
	SPRING("reanimated spring",
	       ", and the k below 8000 that brings it to rest in 1.5 durations",
	       build_with_duration),
	{ &duration, RATIO("dampingRatio", 1), REANIMATED_RESTS },
	.alone = true,
	.ignores = "stiffness damping",
	.next_form = &of_version_3,
	.note = SPRING_NOTE
};

static const struct family families[] = {
	{ "linear", &linear_shape, .alone = true },
	{ "ease", BEZIER("ease", 0.42, 0, 1, 1), .alone = true,
	  .note = "This is CSS's ease-in, not its ease. React Native's own values differ from "
		  "these by up to 0.00008." },
	{ "quad", &quad_shape, .alone = true },
	{ "cubic", &cubic_shape, .alone = true },
	{ "poly", &power_shape, { EXPONENT("n", REQUIRED) }, .alone = true },
	{ "sin", &sine_shape, .alone = true },
	{ "circle", &circ_shape, .alone = true },
	{ "exp", &expo_shape, .alone = true },
	{ "back", &overshoot_shape, { OVERSHOOT("s", BACK_OVERSHOOT) }, .alone = true },
	{ "bounce", &bounce_shape, ALONE(OUT),
	  .note = "This is already an Out curve, so out(bounce) bounces at the start." },
	{ "elastic",
	  WHOLE("elastic", NULL, build_elastic),
	  { &bounciness },
	  ALONE(OUT),
	  .note = "This is already an Out curve." },
	{ "bezier", &bezier_shape, HANDLES("x1", "y1", "x2", "y2"), .alone = true,
	  .aliases = "bezierFn", .written_within = "Easing.bezierFn($2)",
	  .note = "ease solves this exactly, as Reanimated does. React Native's own solver is "
		  "inexact near a vertical tangent, by 0.083 for (1, 0, 0, 1)." },
	{ "step0", WHOLE("instant", NULL, build_rounded_steps, .constants = { 1, true }),
	  .alone = true, .written = "Easing.steps(1)" },
	{ "step1", &hold_shape, .alone = true, .written = "Easing.steps(1, false)" },
	{ "steps",
	  &rounded_steps_shape,
	  { &step_count, &rounds_up },
	  .alone = true,
	  .note = "Only Reanimated has it." },
	{ "in", WHOLE("in", "f(t)", build_in), { &curve_parameter }, .alone = true },
	{ "out", &flip_shape, { &curve_parameter }, .alone = true },
	{ "inOut", &inout_shape, { &curve_parameter }, .alone = true },
	{ "spring",
	  SPRING("rn spring", ", and m = 1", build_by_tension),
	  { &tension, &friction, ANIMATED_RESTS },
	  .alone = true,
	  .positions = POSITIONS(0),
	  .next_form = &by_stiffness,
	  .note = SPRING_NOTE },
	{ "withSpring",
	  SPRING("reanimated spring", "", build_with_spring),
	  { STIFFNESS(900), DAMPING(120), REANIMATED_RESTS },
	  .alone = true,
	  .written = "$1($2)",
	  .positions = ~POSITIONS(1), /* one alone is the target */
	  .next_form = &by_duration,
	  .note = "These are the defaults of Reanimated 4. Version 3 has a stiffness of 100, a "
		  "damping of 10 and a mass of 1. ease follows version 3 if either of its rest "
		  "thresholds is given. " SPRING_NOTE },
	{ 0 },
};

static const struct idiom idioms[] = {
	{ "withSpring(#9,{$1},$2)", "withSpring($1)" },
	{ "withSpring(@9)", "withSpring" },
	{ "withTiming(#2,{$1},$3)", .fallback = "inOut(quad)" },
	{ "withTiming(#2,#1,$3)", "$1" },
	{ "withTiming(#2)", "inOut(quad)" },
	{ "withRepeat(#1,$2)", "$1", .unapplied = "withRepeat" },
	{ "withDelay(#8,#1)", "$1" },
	{ "Animated.timing(#2,{$1})", .fallback = "inOut(ease)" },
	{ "Animated.timing(#2,#1)", "$1" },
	{ "Animated.spring(#2,{$1})", "spring($1)" },
	{ "toValue:#9", "", IDIOM_PART },
	{ 0 },
};

static const struct constants_style constants = {
	JS_CONSTANTS_IN_MILLISECONDS,
	.imports = { { "import { $1 } from \"react-native-reanimated\";\n", "Easing" } },
	/* Reanimated runs an easing on the UI thread, which only a worklet can reach. */
	.stand_in = { JS_STAND_IN, .function = "function $1($2) {\n    \"worklet\";" },
};

/* A spring in a set is only its configuration, since the call would start an animation. */
#define AT_REST "{ " SPRING_KEYS " }"
#define MOVING "{ toValue: 1, " SPRING_KEYS ", velocity: $4, useNativeDriver: true }"
#define CLAMPED "{ " SPRING_KEYS ", velocity: $5, overshootClamping: true }"

const struct dialect rn_dialect = {
	.prefix = "rn",
	.engine = "React Native",
	.source = "React Native 0.86 and Reanimated 4.8",
	.families = families,
	.idioms = idioms,
	.keys = "duration delay easing",
	.spring_keys = "stiffness damping mass",
	.harmless = "use-native-driver is-interaction reduce-motion",
	.modules = "react-native react-native-reanimated",
	.times_per_second = 1000,
	.qualifiers = "Easing. Animated.",
	.ignores = "toValue useNativeDriver delay isInteraction reduceMotion",
	.has_velocity_in_units = true,
	.style = { "Easing.$1", "Easing.$1($2)", .always_calls = true, .imports = "Easing",
		   .spring = { "withSpring", "withSpring(1, " AT_REST ")", .as_constant = AT_REST },
		   .moving_spring = { "spring", "Animated.spring(value, " MOVING ")",
				      .as_constant = MOVING },
		   .clamped_spring = { "withSpring", "withSpring(1, " CLAMPED ")",
				       .as_constant = CLAMPED },
		   .timed = "{ duration: $2, easing: $1 }",
		   .delayed = "{ duration: $2, delay: $3, easing: $1 }", .constants = &constants },
};
