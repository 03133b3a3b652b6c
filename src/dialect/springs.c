#include "dialect/springs.h"

enum { LONGEST_MILLISECONDS = 1000000 };

const struct parameter velocity_parameter = {
	"velocity",
	0,
	"v, the speed at the start, in whole moves per second",
	.hidden = true,
	.aliases = "initialVelocity",
	.measure = SPEED_IN_UNITS
};
const struct domain bounces_to_one = { "above -1, and at most 1", -1 + 1e-15, 1 };

struct spring spring_without_overdamping(struct spring spring)
{
	spring.damping = fmin(spring.damping, damping_from_ratio(1, spring.stiffness, spring.mass));
	return spring;
}

struct curve *spring_settle(struct arena *arena, struct call *call, struct spring spring,
			    double rest)
{
	struct swing swing = swing_new(arena, &spring);

	call->spring = spring;
	call->seconds = swing_settling_time(&swing, rest);
	return curve_from_swing(arena, &swing, call->seconds);
}

bool spring_may_last(struct call *call, double seconds)
{
	call->seconds = seconds;
	if (seconds >= 0.001 && seconds <= LONGEST_MILLISECONDS / 1000.0)
		return true;
	call->fault = "this spring does not come to rest between the limits of 1 ms and 1000 s";
	return false;
}

struct curve *spring_cut(struct arena *arena, struct call *call, struct spring spring,
			 double seconds)
{
	struct swing swing = swing_new(arena, &spring);

	call->spring = spring;
	return spring_may_last(call, seconds) ? curve_from_swing(arena, &swing, seconds) : NULL;
}

bool spring_is_at_rest(const struct swing *swing, const struct rest_rule *rule, double seconds)
{
	double distance = swing_distance(swing, seconds), speed = swing_speed(swing, seconds);

	if (rule->stops_past_one && distance < 0)
		return true;
	if (rule->energy > 0)
		return swing->spring.stiffness * distance * distance +
			       swing->spring.mass * speed * speed <=
		       rule->energy;
	return fabs(distance) <= rule->distance && fabs(speed) <= rule->speed;
}

struct curve *spring_run(struct arena *arena, struct call *call, struct spring spring,
			 struct rest_rule rule)
{
	struct swing swing = swing_new(arena, &spring);
	int milliseconds = 0;

	call->is_clamped = rule.stops_past_one;
	while (milliseconds <= LONGEST_MILLISECONDS &&
	       !spring_is_at_rest(&swing, &rule, milliseconds / 1000.0))
		milliseconds++;
	return spring_cut(arena, call, spring, milliseconds / 1000.0);
}

/* Returns when the envelope of an underdamped spring of mass 1 has shrunk to a threshold. */
static double envelope_time(double omega, double ratio, double velocity, double threshold)
{
	double decay = ratio * omega, damped_omega = omega * sqrt(1 - ratio * ratio);
	double amplitude = hypot(1, (decay - velocity) / damped_omega);

	return log(amplitude / threshold) / decay;
}

struct curve *build_compose_spring(struct arena *arena, struct call *call)
{
	double ratio = call->arguments[0], stiffness = call->arguments[1];
	double threshold = call->arguments[2], velocity = call->arguments[3];
	struct spring spring = { stiffness, damping_from_ratio(ratio, stiffness, 1), 1, velocity };
	struct swing swing = swing_new(arena, &spring);
	double seconds = ratio < 1 ? envelope_time(sqrt(stiffness), ratio, velocity, threshold) :
				     swing_settling_time(&swing, threshold);

	return spring_cut(arena, call, spring, floor(seconds * 1000) / 1000);
}
