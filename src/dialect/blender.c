/* The interpolations of Blender's keyframes. */
#include "dialect/shapes.h"
#include "formula/elementary.h"

static const struct parameter amplitude = { "amplitude", 0.8,
					    "the size of the wave, in the property's own units",
					    &from_zero };
static const struct parameter period = {
	"period", 4.1,
	"the length of one wave, in frames; 0 means 0.3 of the duration, or 0.45 for IN_OUT"
};
static const struct parameter frames = {
	"frames",
	24,
	"the number of frames between the two keys; only ease has this parameter",
	&above_zero,
	.hidden = true,
	.is_never_written = true
};
static const struct parameter change = {
	"change",
	1,
	"the second key's value minus the first's; only ease has this parameter",
	&not_zero,
	.hidden = true,
	.is_never_written = true
};

/* A wave of period k[0], whose size grows from k[1] to 1 in its last quarter. */
FORMULA(growing_wave, power_of_two(10 * (t - 1)) * cosine_of_turns((1 - t) / k[0]) *
			      (1 - (1 - k[1]) * 4 * (1 - t) / k[0]));

static struct curve *build_elastic(struct arena *arena, struct call *call)
{
	const double *given = call->arguments;
	double size = given[0] / given[3],
	       length = given[1] != 0 ? given[1] / given[2] : default_period(call->entry.direction);
	double seam = fmax(0, 1 - fabs(length) / 4);
	struct piece pieces[2];

	if (fabs(size) >= 1)
		return curve_wave(arena, (struct wave){ length, size, -wave_phase(size) });
	curve_find(curve_wave(arena, (struct wave){ length, fabs(size) }), (struct probe){ 0.5 },
		   &pieces[0]);
	pieces[1] = piece_from_formula(arena, &growing_wave_formula,
				       (double[]){ fabs(length), fabs(size) }, 2);
	pieces[0].to = pieces[0].high = pieces[1].from = pieces[1].low = seam;
	return seam > 0 ? curve_from_pieces(arena, pieces, 2) :
			  curve_from_pieces(arena, pieces + 1, 1);
}

static const struct family families[] = {
	{ "CONSTANT", &hold_shape, .alone = true },
	{ "LINEAR", &linear_shape, .alone = true },
	{ "BEZIER", &smoothstep_shape, ALONE(IN_OUT),
	  .note = "This is the curve between two keys that have their default handles. For more "
		  "keys, use a timeline with auto or hermite." },
	{ "SINE", &sine_shape, .aliases = "Sinusoidal" },
	{ "QUAD", &quad_shape, .aliases = "Quadratic" },
	{ "CUBIC", &cubic_shape },
	{ "QUART", &quart_shape, .aliases = "Quartic" },
	{ "QUINT", &quint_shape, .aliases = "Quintic" },
	{ "EXPO", &continuous_expo_shape, .aliases = "Exponential" },
	{ "CIRC", &circ_shape, .aliases = "Circular" },
	{ "BACK", &wide_back_shape, { OVERSHOOT("back", BACK_OVERSHOOT) } },
	{ "BOUNCE", &bounce_shape },
	{ "ELASTIC",
	  SHAPE("elastic", .build = build_elastic, .pinned = true),
	  { &amplitude, &period, &frames, &change },
	  .note = "The amplitude is not scaled with the change, so a large change hardly "
		  "overshoots and a small one overshoots a lot. If the amplitude is larger than "
		  "the change, a fall is not the mirror image of a rise. The defaults are those of "
		  "an inserted key; keyframe_points.add() sets them to 0." },
	{ 0 },
};

/* A family alone has its default easing. */
#define AUTOMATIC(name, stem, easing) \
	{ name, stem easing }, \
	{ \
		name "_AUTO", stem easing \
	}
#define IN(stem, menu) AUTOMATIC(stem, stem, "_EASE_IN"), AUTOMATIC(menu, stem, "_EASE_IN")
#define OUT(stem) AUTOMATIC(stem, stem, "_EASE_OUT")

static const struct alias aliases[] = {
	IN("SINE", "Sinusoidal"),
	IN("QUAD", "Quadratic"),
	AUTOMATIC("CUBIC", "CUBIC", "_EASE_IN"),
	IN("QUART", "Quartic"),
	IN("QUINT", "Quintic"),
	IN("EXPO", "Exponential"),
	IN("CIRC", "Circular"),
	OUT("BACK"),
	OUT("BOUNCE"),
	OUT("ELASTIC"),
	{ 0 },
};

static const struct idiom idioms[] = {
	{ "interpolation='%1' & easing='%2'", "$1_$2", IDIOM_SCATTERED },
	{ "interpolation='%1'", "$1", IDIOM_SCATTERED },
	{ 0 },
};

const struct dialect blender_dialect = {
	.prefix = "blender",
	.engine = "Blender",
	.source = "Blender 3.4's keyframes; ease joins a key's interpolation and its easing into "
		  "one name",
	.note = SINGLE_PRECISION_NOTE,
	.spellings = { "%_EASE_IN %_IN", "%_EASE_OUT %_OUT", "%_EASE_IN_OUT %_IN_OUT" },
	.families = families,
	.idioms = idioms,
	.aliases = aliases,
};
