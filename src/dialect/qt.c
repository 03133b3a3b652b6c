/* Qt's QEasingCurve. */
#include "dialect/shapes.h"
#include "formula/elementary.h"

#define DEFAULT_NOTE "A negative argument means the default."

static const struct parameter rebound = { "amplitude", 1, "the height of the rebounds",
					  .usual = { 0.1, 4 } };

static double argument(const struct call *call, int index)
{
	return call->arguments[index] < 0 ? call->entry.family->parameters[index]->fallback :
					    call->arguments[index];
}

static double amplitude_of(const struct call *call)
{
	return argument(call, 0) * (call->entry.direction == DIRECTION_OUT_IN ? 2 : 1);
}

static struct curve *build_elastic(struct arena *arena, struct call *call)
{
	return curve_uneven_elastic(arena, fmax(1, amplitude_of(call)), argument(call, 1),
				    call->entry.direction);
}

static struct curve *build_expo(struct arena *arena, struct call *call)
{
	return curve_offset_expo(arena, 1, call->entry.direction);
}

static struct curve *build_back(struct arena *arena, struct call *call)
{
	return curve_wide_back(arena, argument(call, 0), call->entry.direction);
}

static struct curve *build_bounce(struct arena *arena, struct call *call)
{
	return curve_bounce(arena, &penner_bounce, amplitude_of(call));
}

/* The weight is k[0] + k[1] t. */
FORMULA(blend, t + (k[0] + k[1] * t) * ((1 - cosine_of_turns(t / 2)) / 2 - t));

/* The weight falls from 1 to 0 between 0.15 and 0.65. */
static struct curve *build_blend(struct arena *arena, MAYBE_UNUSED struct call *call)
{
	static const double seams[] = { 0, 0.15, 0.65, 1 },
			    weights[][2] = { { 1, 0 }, { 1.3, -2 }, { 0, 0 } };
	struct piece pieces[3];

	for (int i = 0; i < 3; i++) {
		pieces[i] = piece_from_formula(arena, &blend_formula, weights[i], 2);
		pieces[i].from = pieces[i].low = seams[i];
		pieces[i].to = pieces[i].high = seams[i + 1];
	}
	return curve_from_pieces(arena, pieces, 3);
}

/* One full wave between 0 and 1, which starts k[0] turns after its trough. */
FORMULA(full_wave, (1 - cosine_of_turns(t + k[0])) / 2);

static const struct family families[] = {
	{ "Linear", &linear_shape, .alone = true },
	{ "Quad", &quad_shape },
	{ "Cubic", &cubic_shape },
	{ "Quart", &quart_shape },
	{ "Quint", &quint_shape },
	{ "Sine", &sine_shape },
	{ "Expo", WHOLE("expo", NULL, build_expo) },
	{ "Circ", &circ_shape },
	{ "Elastic",
	  WHOLE("elastic", NULL, build_elastic),
	  { &amplitude_parameter, &period_parameter },
	  .note = "With an amplitude above 1, In is not the flip of Out. OutIn doubles the "
		  "amplitude. " DEFAULT_NOTE },
	{ "Back",
	  SHAPE("back", .build = build_back),
	  { &overshoot_parameter },
	  .note = DEFAULT_NOTE },
	{ "Bounce",
	  SHAPE("bounce", .build = build_bounce, .gives = GIVES_OUT),
	  { &rebound },
	  .note = "OutIn doubles the amplitude. " DEFAULT_NOTE },
	{ "Curve", SHAPE("curve", .build = build_blend), .directions = ONLY(IN) | ONLY(OUT) },
	{ "SineCurve", SHAPE("sine wave", .formula = &full_wave_formula, .gives = GIVES_WHOLE),
	  .alone = true, .note = "It rises to 1 and comes back to 0." },
	{ "CosineCurve",
	  SHAPE("cosine wave", .formula = &full_wave_formula, .gives = GIVES_WHOLE,
		.constants = { 0.25 }),
	  .alone = true, .note = "It starts and ends at 1/2." },
	{ 0 },
};

#define WITH_SETTINGS "$1(overshoot=$2,amplitude=$3,period=$4)"

static const struct idiom idioms[] = {
	{ "type:Easing.Bezier%5 & bezierCurve:[#1,#2,#3,#4,#6,#6]", "css:cubic-bezier($1,$2,$3,$4)",
	  IDIOM_SCATTERED },
	{ "type:Easing.%1 & overshoot:#2 & amplitude:#3 & period:#4", WITH_SETTINGS,
	  IDIOM_SCATTERED },
	{ "QEasingCurve::~1 & setOvershoot(#2) & setAmplitude(#3) & setPeriod(#4)",
	  "QEasingCurve::" WITH_SETTINGS, IDIOM_SCATTERED },
	{ "QEasingCurve.~1 & setOvershoot(#2) & setAmplitude(#3) & setPeriod(#4)",
	  "QEasingCurve." WITH_SETTINGS, IDIOM_SCATTERED },
	{ "[]{QEasingCurve curve;curve.setCustomType(#1);return curve;}()", "$1" },
	{ "setEasingCurve(#1)", "$1" },
	{ "QEasingCurve(#1)", "$1" },
	{ "QEasingCurve %2(#1)", "$1" },
	{ "easing.type:#1", "$1", IDIOM_KEYED },
	{ 0 },
};

static const struct constants_style constants = {
	.language = "c",
	.taken = "curve",
	.imports = { { "#include <QEasingCurve>\n", NEEDS_CURVE },
		     { "#include <math.h>\n", NEEDS_MATHS } },
	.duration = "constexpr auto $1 = $3;",
	.duration_unit = "Ms",
	.constant = "const QEasingCurve $1 = $2;",
	.with_arguments = "const QEasingCurve $1 = [] { $2 return curve; }();",
	.stand_in = { "$1", .untimed = "const QEasingCurve $1 = [] { QEasingCurve curve; "
				       "curve.setCustomType($2); return curve; }();" },
};

const struct dialect qt_dialect = {
	.prefix = "qt",
	.engine = "Qt",
	.source = "QEasingCurve in Qt 5.15 and 6.4",
	.spellings = { "In%", "Out%", "InOut%", "OutIn%" },
	.families = families,
	.idioms = idioms,
	.harmless = "return-curve",
	.times_per_second = 1000,
	.precedence = TAKES_BARE_NAMES,
	.qualifiers = "QEasingCurve:: QEasingCurve::Type:: QEasingCurve. QEasingCurve.Type. "
		      "QtCore.QEasingCurve. QtCore.QEasingCurve.Type. Easing.",
	.style = { "QEasingCurve::$1", "QEasingCurve curve(QEasingCurve::$1);$2",
		   " curve.set$3($2);", .constants = &constants },
};
