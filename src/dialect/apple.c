#include "dialect/springs.h"
#include "formula/elementary.h"

#define TIMED .ignores = "duration"
#define LENGTH_NOTE "Its length is ease's choice: that of the built-in spring."
#define RESPONSE_NOTE "Apple gives the mapping only in words; it is inferred. " LENGTH_NOTE
#define PRESET(stem, bounce) \
	{ \
		stem, \
			SPRING(stem, BY_BOUNCE ", where b is extraBounce + " #bounce, \
			       build_preset, .constants = { 0, 0, bounce }), \
			{ PERIOD("duration", 0.5), &extra_bounce }, .alone = true, \
								    .note = LENGTH_NOTE \
	}

static const struct parameter extra_bounce = { "extraBounce", 0, "what is added to its bounce" };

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
	{ "circularEase", &circ_shape },
	{ "kCAMediaTimingFunctionDefault", BEZIER("css ease", 0.25, 0.1, 0.25, 1), .alone = true,
	  .written = "CAMediaTimingFunction(name: .default)",
	  .note = "Core Animation's default. SwiftUI's is apple:default." },
	{ "timingCurve", &bezier_shape, HANDLES("x1", "y1", "x2", "y2"), .alone = true, TIMED },
	{ "default",
	  SPRING("apple default", BY_PERIOD ", d = 0.55, and a damping ratio of 1",
		 build_by_response, .constants = { 0.55, 1 }),
	  .alone = true,
	  .note = "SwiftUI's default, which was easeInOut before iOS 17. " RESPONSE_NOTE },
	{ "spring",
	  SPRING("apple spring", BY_BOUNCE, build_preset),
	  { PERIOD("duration", 0.5), BOUNCE(0, &signed_fraction) },
	  .alone = true,
	  .next_form = &by_response,
	  .note = "That this form is meant when there is no argument is ease's "
		  "choice. " LENGTH_NOTE },
	PRESET("smooth", 0),
	PRESET("snappy", 0.15),
	PRESET("bouncy", 0.3),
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

static const struct idiom idioms[] = {
	{ "CAMediaTimingFunction(name:*.default)", "kCAMediaTimingFunctionDefault" },
	{ "CAMediaTimingFunction(name:#1)", "$1" },
	{ "CAMediaTimingFunction(controlPoints:$1)", "timingCurve($1)" },
	{ "*[CAMediaTimingFunction functionWithName:%1]*", "$1" },
	{ "[CAMediaTimingFunction functionWithControlPoints:@1:@2:@3:@4]",
	  "timingCurve($1,$2,$3,$4)" },
	{ "withAnimation(#1)*", "$1" },
	{ ".animation(#1*", "$1" },
	{ "#1.delay(#2)", "$1" },
	{ "#1.repeatForever($2)", "$1" },
	{ "#1.repeatCount($2)", "$1" },
	{ "*.curveEase%1*", "ease$1" },
	{ "UICubicTimingParameters(*x:#1,y:#2)*x:#3,y:#4))", "timingCurve($1,$2,$3,$4)" },
	{ 0 },
};

const struct dialect apple_dialect = {
	.prefix = "apple",
	.engine = "Core Animation and SwiftUI",
	.source = "the figures on developer.apple.com; documented, not run",
	.spellings = { { DIRECTION_IN, "%In" },
		       { DIRECTION_OUT, "%Out" },
		       { DIRECTION_IN_OUT, "%InOut" } },
	.families = families,
	.aliases = aliases,
	.qualifiers = ". Animation. UnitCurve. CAMediaTimingFunctionName.",
	.ignores = "blendDuration",
	.idioms = idioms,
	.style = { ".$1", ".$1($2)", .springs = { ".spring(response: $7, dampingFraction: $5)" } },
};
