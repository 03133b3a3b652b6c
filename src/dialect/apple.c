/* Apple: the timing curves and springs of Core Animation, UIKit and SwiftUI. */
#include "dialect/springs.h"
#include "formula/elementary.h"

#define SOURCE "the figures on developer.apple.com; Apple's own code was not run"
#define TIMED .ignores = "duration"
#define LENGTH_NOTE \
	"Apple states no length, so ease ends it by the same rule as the built-in spring."
#define RESPONSE_NOTE \
	"The equation is inferred, because Apple describes these arguments only in " \
	"words. " LENGTH_NOTE
#define PRESET(name, bounce) \
	name, \
		SPRING(name, BY_BOUNCE ", where b is extraBounce + " #bounce, build_preset, \
		       .constants = { 0, 0, bounce }), \
		{ PERIOD("duration", 0.5), &extra_bounce }, .alone = true, .note = LENGTH_NOTE

static const struct parameter extra_bounce = { "extraBounce", 0,
					       "the amount that is added to the preset's bounce" };

static struct curve *build_preset(struct arena *arena, struct call *call)
{
	double bounce = call->arguments[1] + call->arguments[2];

	if (domain_allows(&signed_fraction, bounce))
		return spring_settle(
			arena, call,
			spring_from_ratio(TURN / call->arguments[0], ratio_from_bounce(bounce), 0),
			USUAL_REST);
	call->fault = "with extraBounce, the bounce must stay between -1 and 1";
	return NULL;
}

static struct curve *build_by_response(struct arena *arena, struct call *call)
{
	return spring_settle(arena, call,
			     spring_from_ratio(TURN / call->arguments[0], call->arguments[1], 0),
			     USUAL_REST);
}

static const struct family by_response = { "spring",
					   SPRING("apple spring", BY_PERIOD, build_by_response),
					   { PERIOD("response", 0.5),
					     RATIO("dampingFraction", 0.825) },
					   .alone = true,
					   .note = RESPONSE_NOTE };

static const struct family families[] = {
	{ "linear", &linear_shape, .alone = true, TIMED },
	{ "ease", BEZIERS("ease", CSS_EASES), TIMED },
	{ "circularEase", &circ_shape, .as_constant = "UnitCurve$1",
	  .as_timed = ".timingCurve($1, $2)" },
	{ "kCAMediaTimingFunctionDefault", BEZIER("css ease", 0.25, 0.1, 0.25, 1), .alone = true,
	  .written = "CAMediaTimingFunction(name: .default)", .as_constant = "", .as_timed = "",
	  .note = "This is Core Animation's default. SwiftUI's default is apple:default." },
	{ "timingCurve", &bezier_shape, HANDLES("x1", "y1", "x2", "y2"), .alone = true, TIMED },
	{ "default",
	  SPRING("apple default", BY_PERIOD ", d = 0.55, and a damping ratio of 1",
		 build_by_response, .constants = { 0.55, 1 }),
	  .alone = true,
	  .note = "This is SwiftUI's default. Before iOS 17, the default was "
		  "easeInOut. " RESPONSE_NOTE },
	{ "spring",
	  SPRING("apple spring", BY_BOUNCE, build_preset),
	  { PERIOD("duration", 0.5), BOUNCE(0, &signed_fraction) },
	  .alone = true,
	  .next_form = &by_response,
	  .note = "With no arguments, ease assumes this form. " LENGTH_NOTE },
	{ PRESET("smooth", 0) },
	{ PRESET("snappy", 0.15) },
	{ PRESET("bouncy", 0.3) },
	{ "interactiveSpring",
	  SPRING("interactive", BY_PERIOD, build_by_response),
	  { PERIOD("response", 0.15), RATIO("dampingFraction", 0.86) },
	  .alone = true,
	  .note = RESPONSE_NOTE },
	{ 0 },
};

static const struct alias aliases[] = {
	{ "easeInEaseOut", "easeInOut" },
	{ "kCAMediaTimingFunctionLinear", "linear" },
	{ "kCAMediaTimingFunctionEaseIn", "easeIn" },
	{ "kCAMediaTimingFunctionEaseOut", "easeOut" },
	{ "kCAMediaTimingFunctionEaseInEaseOut", "easeInOut" },
	{ "curveLinear", "linear" },
	{ "curveEaseIn", "easeIn" },
	{ "curveEaseOut", "easeOut" },
	{ "curveEaseInOut", "easeInOut" },
	{ 0 },
};

#define NEEDS_DURATION \
	"UIKit derives this spring from the animator's duration, by a rule that Apple does not " \
	"publish"

static const struct parameter second_velocity = {
	"dy", 0, "the second component of UIKit's velocity, which must be 0 or equal to the first",
	.hidden = true
};

/* `given` begins at the velocity. */
static struct curve *interpolate(struct arena *arena, struct call *call, struct spring spring,
				 double *given)
{
	if (given[1] != 0 && given[1] != given[0]) {
		call->fault = "the velocity differs between dx and dy, so this is two springs";
		return NULL;
	}
	given[1] = 0;
	spring.velocity = given[0];
	return spring_settle(arena, call, spring, USUAL_REST);
}

static struct curve *build_by_bounce(struct arena *arena, struct call *call)
{
	double *given = call->arguments;

	return interpolate(arena, call,
			   spring_from_ratio(TURN / given[0], ratio_from_bounce(given[1]), 0),
			   given + 2);
}

static struct curve *build_by_stiffness(struct arena *arena, struct call *call)
{
	double *given = call->arguments;
	struct spring spring = { given[1], given[2], given[0] };

	if (spring_ratio(&spring) > 1)
		call->warning = "this spring's damping ratio is above 1, and counts as 1, as it "
				"does by default in SwiftUI";
	return interpolate(arena, call, spring_without_overdamping(spring), given + 3);
}

static const struct family by_stiffness = {
	"interpolatingSpring",
	SPRING("apple spring", "", build_by_stiffness),
	{ MASS(1), STIFFNESS(REQUIRED), DAMPING(REQUIRED), &velocity_parameter, &second_velocity },
	.alone = true,
	.note = "A damping ratio above 1 counts as 1, which is inferred from SwiftUI's Spring "
		"type. " LENGTH_NOTE
};

static const struct family interpolating[] = {
	{ "interpolatingSpring",
	  SPRING("apple spring", BY_BOUNCE, build_by_bounce),
	  { PERIOD("duration", 0.5), BOUNCE(0, &signed_fraction), &velocity_parameter,
	    &second_velocity },
	  .alone = true,
	  .aliases = "UISpringTimingParameters",
	  .next_form = &by_stiffness,
	  .note = LENGTH_NOTE },
	{ 0 },
};

static const struct dialect annex = { "apple",
				      "SwiftUI and UIKit",
				      SOURCE,
				      .families = interpolating,
				      .qualifiers = ". Animation.",
				      .times_per_second = 1 };

static const struct idiom idioms[] = {
	{ "CAMediaTimingFunction(name:*.default)", "kCAMediaTimingFunctionDefault" },
	{ "CAMediaTimingFunction(name:#1)", "$1" },
	{ "CAMediaTimingFunction(controlPoints:$1)", "timingCurve($1)" },
	{ "[CAMediaTimingFunction functionWithName:#1]", "$1" },
	{ "[CAMediaTimingFunction functionWithControlPoints:@1:@2:@3:@4]",
	  "timingCurve($1,$2,$3,$4)" },
	{ "timingCurve(.%1,duration:#7)", "$1" },
	{ ".timingCurve(.%1,duration:#7)", "$1" },
	{ "Animation.timingCurve(.%1,duration:#7)", "$1" },
	{ "Animation(~1(duration:duration))", "$1", .needs_engine = true },
	{ "Animation(@1)", "$1", .needs_engine = true },
	{ "SwiftUI.Animation~1", "$1" },
	{ "SwiftUI.UnitCurve~1", "$1" },
	{ "withAnimation(#1,$2)", "$1" },
	{ ".animation(#1,$2)", "$1" },
	{ ".curveEase%1", "ease$1" },
	{ ".curveLinear", "linear" },
	{ "UIView.animate(withDuration:#7,$1)" },
	{ "UIViewPropertyAnimator(duration:#7,$1)" },
	{ "UICubicTimingParameters(*(x:#1,y:#2),*(x:#3,y:#4))", "timingCurve($1,$2,$3,$4)" },
	{ "UISpringTimingParameters(dampingRatio:$1)", .refusal = NEEDS_DURATION },
	{ "usingSpringWithDamping:", .kind = IDIOM_SCATTERED, .refusal = NEEDS_DURATION },
	{ "UISpringTimingParameters($1)", "$0" },
	{ "Spring(response:#1,dampingRatio:#2)", "spring(response=$1,dampingFraction=$2)" },
	{ "interpolatingSpring($1)", "$0" },
	{ "interpolatingSpring", "$0" },
	{ "~1.delay(#8)", "$1", IDIOM_PART },
	{ "~1.repeatForever($2)", "$1", IDIOM_PART, .unapplied = "repeatForever" },
	{ "~1.repeatCount($2)", "$1", IDIOM_PART, .unapplied = "repeatCount" },
	{ "~1.speed(#2)", "$1", IDIOM_PART, .unapplied = "speed" },
	{ "initialVelocity:.zero", "", IDIOM_PART },
	{ "CGVector(dx:#1,dy:#2)", "$1,dy=$2", IDIOM_PART },
	{ 0 },
};

static const struct constants_style constants = {
	.language = "swift",
	.imports = { { "import SwiftUI\n" } },
	.taken = "Animation CustomAnimation SwiftUI TimeInterval UnitCurve",
	.container = "public enum $1 {",
	.container_name = "Easings",
	.member_prefix = "    public static ",
	.constant = "let $1 = $2",
	.duration = "let $1: TimeInterval = $4",
	.implied_type = "Animation",
	.stand_in = { "Animation($1($2))",
		      "\nprivate struct $1: CustomAnimation {\n"
		      "    let duration: TimeInterval\n\n"
		      "    func animate<V: VectorArithmetic>(value: V, time: TimeInterval, "
		      "context: inout AnimationContext<V>) -> V? {\n"
		      "        time < duration ? value.scaled(by: $2(time / duration)) : nil\n"
		      "    }\n}\n",
		      .untimed = "func $1(duration: TimeInterval) -> Animation { $2 }",
		      .untimed_argument = "duration: duration" },
};

const struct dialect apple_dialect = {
	.prefix = "apple",
	.engine = "Core Animation and SwiftUI",
	.source = SOURCE,
	.spellings = { "%In", "%Out", "%InOut" },
	.families = families,
	.idioms = idioms,
	.durations = " .zero=0",
	.harmless = "blend-duration animations allow-user-interaction begin-from-current-state",
	.annex = &annex,
	.modules = "SwiftUI UIKit AppKit QuartzCore",
	.times_per_second = 1,
	.aliases = aliases,
	.qualifiers = ". Animation. UnitCurve. CAMediaTimingFunctionName.",
	.ignores = "blendDuration",
	.style = { ".$1", ".$1($2)",
		   .spring = { "spring", ".spring(response: $1, dampingFraction: $2)" },
		   .moving_spring = { "interpolatingSpring",
				      ".interpolatingSpring(mass: $1, stiffness: $2, damping: $3, "
				      "initialVelocity: $4)" },
		   .duration_argument = "duration: $1", .timed = "$1", .delayed = "$1.delay($3)",
		   .delayed_spring = "$1.delay($3)", .constants = &constants },
};
