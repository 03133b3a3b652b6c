/*
 * What the engines' springs share. They differ only in how their arguments give the physics, and in
 * their rules for coming to rest.
 */
#ifndef DIALECT_SPRINGS_H
#define DIALECT_SPRINGS_H

#include "dialect/shapes.h"

#define SPRING_EQUATION \
	"y from 0 to 1, where m y'' + c y' + k (y - 1) = 0 and y'(0) = v, with t in seconds"

/* `mapping` says how the engine's arguments give those numbers. Any constants follow. */
#define SPRING(group, mapping, ...) WHOLE(group, SPRING_EQUATION mapping, __VA_ARGS__)

#define STIFFNESS(fallback) \
	PARAMETER("stiffness", fallback, "k, how hard the spring pulls towards 1", &above_zero)
#define DAMPING(fallback) PARAMETER("damping", fallback, "c, the friction", &above_zero)
#define MASS(fallback) PARAMETER("mass", fallback, "m, the inertia", &above_zero)
#define RATIO(name, fallback) \
	PARAMETER(name, fallback, "the damping ratio; below 1, the spring overshoots", &above_zero)
#define PERIOD(name, fallback) \
	PARAMETER(name, fallback, "d, the undamped period in seconds", &above_zero, \
		  .is_seconds = true)
#define BOUNCE(fallback, domain) \
	PARAMETER("bounce", fallback, "b; above 0 the spring overshoots, and below 0 it creeps", \
		  domain)
#define REST_LIMIT(name, fallback, summary) \
	PARAMETER(name, fallback, summary, &above_zero, .hidden = true)

#define BY_PERIOD ", m = 1 and k = (2 pi / d)^2"
#define BY_BOUNCE BY_PERIOD ", and a damping ratio of 1 - b, or 1 / (1 + b) for b < 0"

/* The keys of a spring in JavaScript, for a template of a form that has them in this order. */
#define SPRING_KEYS "stiffness: $1, damping: $2, mass: $3"

#define MILLISECOND_NOTE \
	"The engine checks for rest once a frame, whereas ease checks every millisecond. Rest " \
	"limits are in the value's own units, so for a move " \
	"of 200 pixels, divide them by 200."

/* The built-in spring is at rest within this distance of 1. */
#define USUAL_REST 0.001

extern const struct parameter velocity_parameter;
extern const struct domain bounces_to_one;

/* Returns the spring with its damping ratio limited to 1. */
struct spring spring_without_overdamping(struct spring spring);

/* Builds a spring that ends once it stays within `rest` of 1. */
struct curve *spring_settle(struct arena *arena, struct call *call, struct spring spring,
			    double rest);

/* Says whether a length is one that an engine's spring may have. If not, sets the fault. */
bool spring_may_last(struct call *call, double seconds);

/* Builds a spring that ends at a given time. */
struct curve *spring_cut(struct arena *arena, struct call *call, struct spring spring,
			 double seconds);

/* A spring is at rest if its distance and speed are within these limits, or if its energy is. */
struct rest_rule {
	double distance, speed;
	double energy; /* the limit on k distance^2 + m speed^2 */
	bool stops_past_one;
};

bool spring_is_at_rest(const struct swing *swing, const struct rest_rule *rule, double seconds);

/* Builds a spring that ends on the first whole millisecond at which it is at rest. */
struct curve *spring_run(struct arena *arena, struct call *call, struct spring spring,
			 struct rest_rule rule);

/* Builds Compose's spring from a damping ratio, a stiffness, a threshold and a velocity. */
struct curve *build_compose_spring(struct arena *arena, struct call *call);

#define COMPOSE_THRESHOLD 0.01
#define COMPOSE_SPRING_NOTE \
	"It ends with a jump of up to the threshold. Compose rounds the time down to whole " \
	"milliseconds, and ease does not."

#endif
