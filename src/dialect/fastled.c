/*
 * FastLED's easings and waves. Each takes and returns a whole number from 0 to TOP, which is 255 or
 * 65535.
 */
#include "curve/steps.h"
#include "dialect/shapes.h"

#define AVR k[0]
#define TOP k[1]

#define LEAST(a, b) ((a) < (b) ? (a) : (b))
#define INPUT LEAST(floor((TOP + 1) * t), TOP)
#define SCALE(a, b) floor((a) * ((b) + 1) / (TOP + 1))

#define FOLD(i) LEAST(i, TOP - (i))
#define HALF_QUAD(j) (AVR < 1 ? 2 * SCALE(j, j) : floor((j) * ((j) + 1) / 128))
#define QUAD(i) ((i) < TOP / 2 ? HALF_QUAD(FOLD(i)) : TOP - HALF_QUAD(FOLD(i)))
#define CUBIC(i) LEAST(3 * SCALE(i, i) - 2 * SCALE(SCALE(i, i), i), TOP)
#define APPROXIMATE(i) \
	((i) < 64  ? floor((i) / 2) : \
	 (i) < 192 ? 32 + floor(3 * ((i)-64) / 2) : \
		     255 - floor((255 - (i)) / 2))
#define TRIANGLE(i) (2 * FOLD(i))
#define DIM_VIDEO(i) (floor((i) * (i) / 256) + LEAST(i, 1))
#define DIM_LINEAR(i) ((i) < 128 ? floor(((i) + 1) / 2) : SCALE(i, i))

/* A quarter of the wave is four lines, over j = 0 to 64. */
#define QUARTER(j) \
	((j) < 16 ? floor(49 * (j) / 16) : \
	 (j) < 32 ? 49 + floor(41 * ((j)-16) / 16) : \
	 (j) < 48 ? 90 + floor(27 * ((j)-32) / 16) : \
		    117 + floor(10 * ((j)-48) / 16))
#define HALF_WAVE(i) QUARTER(LEAST((i)-128 * floor((i) / 128), 128 + 128 * floor((i) / 128) - (i)))

FORMULA(in_out_quad, QUAD(INPUT) / TOP);
FORMULA(in_out_cubic, CUBIC(INPUT) / TOP);
FORMULA(in_out_approximate, APPROXIMATE(INPUT) / TOP);
FORMULA(triangle_wave, TRIANGLE(INPUT) / TOP);
FORMULA(quad_wave, QUAD(TRIANGLE(INPUT)) / TOP);
FORMULA(cubic_wave, CUBIC(TRIANGLE(INPUT)) / TOP);
FORMULA(sine_wave, (128 + (INPUT < 128 ? 1 : -1) * HALF_WAVE(INPUT)) / TOP);
FORMULA(cosine_wave, (128 + (INPUT < 64 ? 1 : INPUT < 192 ? -1 : 1) * HALF_WAVE(INPUT + 64)) / TOP);
FORMULA(dim_raw, SCALE(INPUT, INPUT) / TOP);
FORMULA(dim_video, DIM_VIDEO(INPUT) / TOP);
FORMULA(dim_linear, DIM_LINEAR(INPUT) / TOP);
FORMULA(brighten_raw, (TOP - SCALE(TOP - INPUT, TOP - INPUT)) / TOP);
FORMULA(brighten_video, (TOP - DIM_VIDEO(TOP - INPUT)) / TOP);
FORMULA(brighten_linear, (TOP - DIM_LINEAR(TOP - INPUT)) / TOP);

static struct curve *build(struct arena *arena, struct call *call)
{
	const double *k = call->arguments;

	return curve_stairs_of(arena, TOP + 1,
			       piece_from_formula(arena, call->entry.family->shape->formula, k, 2));
}

#define ROW(name, function, top, what) \
	.stem = name, .alone = true, .positions = POSITIONS(0), \
	.shape = WHOLE(name, \
		       "f(i) / " #top ", where i = min(floor((" #top " + 1) t), " #top \
		       "), and f is " what, \
		       build, .formula = &function##_formula, .constants = { 0, top })
#define AVR_NOTE \
	.parameters = { &avr }, .note = "An ATmega, as in the Arduino Uno, gets numbers that " \
					"differ by 1 for half of the inputs."
#define CUBIC_NOTE \
	.note = "This is smoothstep, which differs from Penner's cubic by up to 0.119. Its " \
		"rounding makes it step down in places."

static const struct parameter avr = {
	"avr",
	0,
	"whether to give the numbers that an ATmega gets; only ease has this parameter",
	.words = truths,
	.hidden = true,
	.is_never_written = true
};

static const struct family families[] = {
	{ ROW("ease8InOutQuad", in_out_quad, 255, "a quad InOut in whole numbers"), AVR_NOTE },
	{ ROW("ease8InOutCubic", in_out_cubic, 255, "smoothstep in whole numbers"), CUBIC_NOTE },
	{ ROW("ease8InOutApprox", in_out_approximate, 255,
	      "three lines, of slopes 1/2, 3/2 and 1/2") },
	{ ROW("ease16InOutQuad", in_out_quad, 65535, "a quad InOut in whole numbers") },
	{ ROW("ease16InOutCubic", in_out_cubic, 65535, "smoothstep in whole numbers"), CUBIC_NOTE },
	{ ROW("triwave8", triangle_wave, 255, "2 min(i, 255 - i)") },
	{ ROW("quadwave8", quad_wave, 255, "ease8InOutQuad of triwave8"), AVR_NOTE },
	{ ROW("cubicwave8", cubic_wave, 255, "ease8InOutCubic of triwave8") },
	{ ROW("sin8", sine_wave, 255, "a sine wave about 128, in 16 lines") },
	{ ROW("cos8", cosine_wave, 255, "sin8 of i + 64") },
	{ ROW("dim8_raw", dim_raw, 255, "floor(i (i + 1) / 256)") },
	{ ROW("dim8_video", dim_video, 255, "floor(i^2 / 256) + 1, but 0 at 0") },
	{ ROW("dim8_lin", dim_linear, 255, "floor((i + 1) / 2) below 128, else dim8_raw") },
	{ ROW("brighten8_raw", brighten_raw, 255, "255 - dim8_raw(255 - i)") },
	{ ROW("brighten8_video", brighten_video, 255, "255 - dim8_video(255 - i)") },
	{ ROW("brighten8_lin", brighten_linear, 255, "255 - dim8_lin(255 - i)") },
	{ 0 },
};

/* The argument of such a call is the input. */
static const struct idiom idioms[] = {
	{ "ease8%1(@2)", "ease8$1" },
	{ "ease16%1(@2)", "ease16$1" },
	{ "%1wave8(@2)", "$1wave8" },
	{ "sin8(@2)", "sin8" },
	{ "cos8(@2)", "cos8" },
	{ "dim8%1(@2)", "dim8$1" },
	{ "brighten8%1(@2)", "brighten8$1" },
	{ 0 },
};

static const struct constants_style constants = {
	.language = "c",
	.taken = "ease8InOutQuad ease8InOutCubic ease8InOutApprox ease16InOutQuad ease16InOutCubic "
		 "triwave8 quadwave8 cubicwave8 sin8 cos8",
	.imports = { { "#include <FastLED.h>\n", NEEDS_CURVE } },
	.duration = "constexpr auto $1 = $3;",
	.duration_unit = "Ms",
	.constant = "constexpr auto $1 = $2;",
};

const struct dialect fastled_dialect = {
	.prefix = "fastled",
	.engine = "FastLED",
	.source = "FastLED 3.10, with FASTLED_SCALE8_FIXED 1",
	.note = "For the library's own 8-bit table, sample with -n 256 --to 255 --round.",
	.families = families,
	.is_integer = true,
	.qualifiers = "fl::",
	.idioms = idioms,
	.style = { .constants = &constants },
};
