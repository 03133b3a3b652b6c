/* Motion's easings and springs. */
#include "base/number.h"
#include "base/solve.h"
#include "curve/bezier.h"
#include "curve/steps.h"
#include "dialect/springs.h"
#include "formula/elementary.h"

enum { NEWTON_STEPS = 11, POLL_MILLISECONDS = 50, LONGEST_MILLISECONDS = 20000 };

#define BACK_OUT 0.33, 1.53, 0.69, 0.99

#define RESTS \
	&velocity_parameter, \
		REST_LIMIT("restDelta", 0.005, "the largest distance from 1 that counts as rest"), \
		REST_LIMIT("restSpeed", 0.01, "the largest speed that counts as rest")
#define REST_NOTE \
	"The spring is exactly 1 whenever it is within both rest limits, and it ends at the " \
	"first multiple of 0.05 s at which that is so. For a move of 5 units or more, Motion's " \
	"limits are 0.5 and 2 units. ease refuses a spring that still moves at 20 s. "
#define PHYSICAL \
	.stem = "spring", .shape = &physical, \
	.parameters = { STIFFNESS(100), DAMPING(10), MASS(1), RESTS }, .alone = true, \
	.note = REST_NOTE "A visualDuration without a bounce is ignored."

static const struct word directions[] = { { "end", 0 }, { "start", 1 }, { 0 } };
static const struct parameter direction = { "direction", 0, "which end of a step has its jump",
					    .words = directions, .written = "\"$1\"" };
static const struct parameter visual_duration = {
	"visualDuration", REQUIRED, "roughly when the spring first reaches 1, in seconds",
	&above_zero
};
static const struct parameter duration = { "duration", 0.8,
					   "the length in seconds, clamped to between 0.01 and 10",
					   &above_zero };

static const struct parameter is_function = {
	"function", 0,
	"whether a duration over 10 is in milliseconds, as in Motion's spring function; only ease "
	"has this parameter",
	.words = truths, .hidden = true
};

static struct curve *build_anticipate(struct arena *arena, struct call *call)
{
	return curve_pin(curve_chain(arena, curve_flip(arena, build_bezier(arena, call)),
				     curve_flip(arena, curve_expo(arena, 0, 1))));
}

/* The instant at the middle belongs to the first half. */
static struct curve *build_mirror(struct arena *arena, struct call *call)
{
	const struct curve *f = call->parts[0]->curve;

	return curve_flip(arena, curve_chain(arena, f, curve_flip(arena, f)));
}

static double short_level(const double *k, double step)
{
	return fmin(step, floor(k[0] * 0.999)) / k[0];
}

static struct curve *build_short_steps(struct arena *arena, struct call *call)
{
	struct curve *steps = curve_stairs(arena, call->arguments[0], short_level, call->arguments);

	return call->arguments[1] != 0 ? curve_flip(arena, steps) : steps;
}

/* Cuts a spring into the intervals in which it moves and those in which it snaps to 1. */
struct snapping {
	struct swing swing;
	struct rest_rule rule;
	double seconds;
	bool rests, rises;
	struct {
		struct piece *items;
		size_t count;
	} pieces;
};

static bool has_changed(void *state, double seconds)
{
	const struct snapping *snapping = state;

	return spring_is_at_rest(&snapping->swing, &snapping->rule, seconds) != snapping->rests;
}

static bool has_turned(void *state, double seconds)
{
	const struct snapping *snapping = state;

	return (swing_speed(&snapping->swing, seconds) > 0) != snapping->rises;
}

static void end_stretch(struct arena *arena, struct snapping *snapping, double seconds)
{
	struct piece piece = snapping->rests ?
				     piece_constant(0, 1, 1) :
				     piece_from_swing(&snapping->swing, snapping->seconds);

	piece.from =
		snapping->pieces.count ? snapping->pieces.items[snapping->pieces.count - 1].to : 0;
	piece.to = seconds / snapping->seconds;
	if (!snapping->rests) {
		piece.low = piece.from * snapping->seconds;
		piece.high = seconds;
	}
	if (piece.to > piece.from)
		ARENA_APPEND(arena, &snapping->pieces, piece);
	snapping->rests = !snapping->rests;
}

/* Ends the stretch if the spring starts or stops resting within some time. */
static void seek_change(struct arena *arena, struct snapping *snapping, struct bracket times)
{
	if (bisect_step(has_changed, snapping, &times, 0))
		end_stretch(arena, snapping, times.low);
}

/*
 * A rest that is shorter than a millisecond lies around a turn, so both sides of a turn are
 * searched.
 */
static void find_stretches(struct arena *arena, struct snapping *snapping, int milliseconds)
{
	for (int i = 0; i < milliseconds; i++) {
		struct bracket times = { i / 1000.0, (i + 1) / 1000.0 };

		snapping->rises = swing_speed(&snapping->swing, times.low) > 0;
		if (bisect_step(has_turned, snapping, &times, 0))
			seek_change(arena, snapping, (struct bracket){ i / 1000.0, times.low });
		seek_change(arena, snapping, times);
	}
	end_stretch(arena, snapping, snapping->seconds);
}

static struct curve *snap(struct arena *arena, struct call *call, struct spring spring,
			  const double limits[2])
{
	struct snapping snapping = { swing_new(arena, &spring), { limits[0], limits[1] } };
	int milliseconds = 0;

	while (milliseconds < LONGEST_MILLISECONDS &&
	       !has_changed(&snapping, milliseconds / 1000.0))
		milliseconds += POLL_MILLISECONDS;
	call->spring = spring;
	if (milliseconds == LONGEST_MILLISECONDS) {
		call->fault = "Motion gives no length to a spring that still moves at 20 s";
		return NULL;
	}
	snapping.seconds = milliseconds / 1000.0;
	if (!spring_may_last(call, snapping.seconds))
		return NULL;
	find_stretches(arena, &snapping, milliseconds);
	return curve_pin(curve_from_pieces(arena, snapping.pieces.items, snapping.pieces.count));
}

static struct curve *build_physical(struct arena *arena, struct call *call)
{
	const double *given = call->arguments;

	return snap(arena, call, (struct spring){ given[0], given[1], given[2], given[3] },
		    given + 4);
}

static double ratio_of(double bounce)
{
	return number_clamp(ratio_from_bounce(bounce), 0.05, 20);
}

/* Returns when an overdamped spring of frequency 1 is as far as a critical one is at `time`. */
static double overdamped_time(struct arena *arena, double ratio, double time)
{
	struct spring spring = spring_from_ratio(1, ratio, 0);
	struct swing swing = swing_new(arena, &spring);
	double wanted = (1 + time) * exp(-time);

	for (int i = 0; ratio > 1 && i < NEWTON_STEPS; i++)
		time += (swing_distance(&swing, time) - wanted) / swing_speed(&swing, time);
	return time;
}

static struct curve *build_visual(struct arena *arena, struct call *call)
{
	const double *given = call->arguments;
	double ratio = ratio_of(given[1]);

	return snap(arena, call,
		    spring_from_ratio(overdamped_time(arena, ratio, TURN / 1.2) / given[0], ratio,
				      given[2]),
		    given + 3);
}

/* Returns when the envelope of a spring of frequency 1 is 0.001, by Motion's own Newton steps. */
static double fading_time(double ratio)
{
	double time = 5;

	for (int i = 0; i < NEWTON_STEPS; i++) {
		double envelope = ratio < 1 ? ratio * exp(-ratio * time) / sqrt(1 - ratio * ratio) :
					      (1 + time) * exp(-time);
		double fall = ratio < 1 ? ratio * envelope : time * exp(-time);

		time += (envelope - 0.001) / fall;
	}
	return time;
}

static struct curve *build_timed(struct arena *arena, struct call *call)
{
	if (call->arguments[2] != 0 && call->arguments[0] > 10)
		call->arguments[0] /= 1000;
	call->arguments[2] = 0;

	double seconds = number_clamp(call->arguments[0], 0.01, 10);
	double ratio = ratio_of(call->arguments[1]);
	double omega = overdamped_time(arena, ratio, fading_time(ratio)) / seconds;

	return spring_cut(arena, call, spring_from_ratio(omega, ratio, 0), seconds);
}

static const struct shape physical = { "motion spring", SPRING_EQUATION, .build = build_physical,
				       .gives = GIVES_WHOLE };

static const struct family spring_forms[] = {
	{ PHYSICAL, .needs_one_of = "stiffness damping mass",
	  .ignores = "duration bounce visualDuration", .next_form = &spring_forms[1] },
	{ "spring",
	  SPRING("motion spring", ", m = 1, and a period without damping of 1.2 visualDuration",
		 build_visual),
	  { &visual_duration, BOUNCE(0, &bounces_to_one), RESTS },
	  .alone = true,
	  .positions = POSITIONS(0) | POSITIONS(2),
	  .ignores = "duration",
	  .next_form = &spring_forms[2],
	  .note = REST_NOTE
	  "Version 12.43 ignores the velocity here, and takes a negative bounce as 0." },
	{ "spring",
	  SPRING("motion spring", ", m = 1, and the k that brings it within 0.001 in the duration",
		 build_timed),
	  { &duration, BOUNCE(0.3, &bounces_to_one), &is_function },
	  .alone = true,
	  .ignores = "velocity restDelta restSpeed",
	  .note = "This is not the same as the built-in spring(duration=, bounce=). For a duration "
		  "of 0.5 and a bounce of 0.3, they differ by up to 0.30." },
};

#define BROWSER_NOTE \
	"When Motion hands an animation to the browser, it uses a Bezier instead: (0, 0.65, " \
	"0.55, 1) for circIn, and (0.55, 0, 1, 0.45) for circOut. Those two are the wrong way " \
	"round."

#define BACK_NOTE "This is a Bezier, which version 12.43 solves to within 0.0011."

/* The browser gets another curve for such a name, but the right one for a function. */
#define AS_FLIP_OF(direction, twin) \
	.directions = ONLY(direction), .written = "reverseEasing(" twin ")", \
	.imports = "reverseEasing " twin, .written_within = "$1"

static const struct shape back = { "back", .build = build_bezier, .gives = GIVES_OUT,
				   .constants = { BACK_OUT } };

static const struct family families[] = {
	{ "linear", &linear_shape, .alone = true, .written_within = "cubicBezier(0, 0, 1, 1)",
	  .imports_within = "cubicBezier" },
	{ "ease", BEZIERS("ease", CSS_EASES), .note = "Version 12.43 solves it to within 0.0004." },
	{ "circ", &circ_shape, .note = BROWSER_NOTE, AS_FLIP_OF(IN, "circOut") },
	{ "circ", &circ_shape, .note = BROWSER_NOTE, AS_FLIP_OF(OUT, "circIn") },
	{ "circ", &circ_shape, .directions = ONLY(IN_OUT) },
	{ "back", &back,
	  .note = BACK_NOTE " When Motion hands backIn to the browser, it uses a different one.",
	  AS_FLIP_OF(IN, "backOut") },
	{ "back", &back, .note = BACK_NOTE, .directions = ONLY(OUT) | ONLY(IN_OUT) },
	{ "anticipate", WHOLE("anticipate", NULL, build_anticipate, .constants = { BACK_OUT }),
	  .alone = true },
	{ "cubicBezier", &bezier_shape, HANDLES("x1", "y1", "x2", "y2"), .alone = true,
	  .written = "[$2]", .imports = "", .written_within = "$1($2)" },
	{ "steps",
	  WHOLE("steps", "floor(n min(t, 0.999)) / n, or with start ceil(n max(t, 0.001)) / n",
		build_short_steps),
	  { STEP_COUNT("numSteps", REQUIRED), &direction },
	  .alone = true,
	  .note = "With end, it never reaches 1." },
	{ "reverseEasing",
	  &flip_shape,
	  { &curve_parameter },
	  .alone = true,
	  .note = "This is the same as the built-in flip, and not the built-in reverse." },
	{ "mirrorEasing",
	  WHOLE("inout", "chain(f, flip(f)), but f(1) / 2 at 1/2", build_mirror),
	  { &curve_parameter },
	  .alone = true },
	{ PHYSICAL, .positions = POSITIONS(0), .ignores = "visualDuration",
	  .next_form = spring_forms },
	{ 0 },
};

static const struct idiom idioms[] = {
	{ "useSpring(#2,{$1})", "spring($1)" },
	{ "animate(#2,{%3:#9},{$1})" },
	{ "animate(#2,#9,{$1})" },
	{ "spring({$1})", "spring($1,function=true)", .needs_engine = true },
	{ 0 },
};

static const struct constants_style constants = {
	JS_CONSTANTS_IN_SECONDS,
	.imports = { { "import { $1 } from \"motion\";\n",
		       "anticipate backIn backInOut backOut circIn circInOut circOut cubicBezier "
		       "easeIn easeInOut easeOut mirrorEasing reverseEasing steps" } },
	.stand_in = { JS_STAND_IN },
};

const struct dialect motion_dialect = {
	.prefix = "motion",
	.engine = "Motion",
	.source = "Motion 15, once Framer Motion",
	.spellings = { "%In", "%Out", "%InOut" },
	.families = families,
	.idioms = idioms,
	.keys = "duration delay ease",
	.harmless = "initial animate exit variants layout while-* when ease function "
		    "delay-children stagger-children",
	.modules = "motion framer-motion",
	.times_per_second = 1,
	.ignores = "delay repeat repeatType repeatDelay delayChildren staggerChildren when ease "
		   "function",
	.has_velocity_in_units = true,
	.style = { .quotes = QUOTES_NAMES,
		   .imports = "$1",
		   .spring = { "spring", "{ type: \"spring\", " SPRING_KEYS "$9 }" },
		   .moving_spring = { "spring",
				      "{ type: \"spring\", " SPRING_KEYS ", velocity: $4$9 }" },
		   .timed = "{ duration: $2, ease: $1 }",
		   .delayed = "{ duration: $2, delay: $3, ease: $1 }",
		   .spring_delay_argument = "delay: $1",
		   .delayed_spring = "$1",
		   .takes_negative_delay = true,
		   .constants = &constants },
};
