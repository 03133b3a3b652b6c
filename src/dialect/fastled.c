/* Each function takes and gives a whole number from 0 to `top`, which is 255 or 65535. */
#include "curve/steps.h"
#include "dialect/shapes.h"

struct input {
	long long i, top;
	bool is_avr;
};

static long long scale(long long a, long long b, long long top)
{
	return a * (b + 1) / (top + 1);
}

static long long quad(struct input in)
{
	bool is_late = in.i > in.top / 2;
	long long j = is_late ? in.top - in.i : in.i;
	long long half = in.is_avr ? j * (j + 1) / 128 : 2 * scale(j, j, in.top);

	return is_late ? in.top - half : half;
}

static long long cubic(struct input in)
{
	long long square = scale(in.i, in.i, in.top),
		  y = 3 * square - 2 * scale(square, in.i, in.top);

	return y < in.top ? y : in.top;
}

static long long approximate(struct input in)
{
	if (in.i < 64)
		return in.i / 2;
	return in.i < 192 ? 32 + 3 * (in.i - 64) / 2 : 255 - (255 - in.i) / 2;
}

static long long same(struct input in)
{
	return in.i;
}

static long long sine(struct input in)
{
	static const int bases[] = { 0, 49, 90, 117 }, slopes[] = { 49, 41, 27, 10 };
	long long falls = in.i / 64 % 2, offset = falls ? 63 - in.i % 64 : in.i % 64;
	long long y = bases[offset / 16] + slopes[offset / 16] * (offset % 16 + falls) / 16;

	return in.i < 128 ? 128 + y : 128 - y;
}

static long long dim_raw(struct input in)
{
	return scale(in.i, in.i, in.top);
}

static long long dim_video(struct input in)
{
	return in.i * in.i / 256 + (in.i > 0);
}

static long long dim_linear(struct input in)
{
	return in.i < 128 ? (in.i + 1) / 2 : dim_raw(in);
}

enum function { QUAD, CUBIC, APPROXIMATE, SAME, SINE, DIM_RAW, DIM_VIDEO, DIM_LINEAR };

static long long (*const functions[])(struct input in) = { quad, cubic,	  approximate, same,
							   sine, dim_raw, dim_video,   dim_linear };

/* What is done around a function. */
enum use { PLAIN, OF_TRIANGLE, SHIFTED, MIRRORED };

/* The constants. */
enum { AVR, FUNCTION, USE, TOP };

static double level(const double *k, double step)
{
	struct input in = { (long long)fmin(step, k[TOP]), (long long)k[TOP], k[AVR] != 0 };
	enum use use = (enum use)k[USE];

	if (use == OF_TRIANGLE)
		in.i = 2 * (in.i < 128 ? in.i : 255 - in.i);
	if (use == SHIFTED)
		in.i = (in.i + 64) % 256;
	if (use == MIRRORED)
		in.i = 255 - in.i;

	long long y = functions[(int)k[FUNCTION]](in);

	return (double)(use == MIRRORED ? 255 - y : y) / k[TOP];
}

static struct curve *build(struct arena *arena, struct call *call)
{
	return curve_stairs(arena, call->arguments[TOP] + 1, level, call->arguments);
}

#define ROW(name, function, use, top, what) \
	.stem = name, .alone = true, .positions = POSITIONS(0), \
	.shape = WHOLE(name, \
		       "f(i) / " #top ", where i = min(floor((" #top " + 1) t), " #top \
		       "), and f is " what, \
		       build, .constants = { 0, function, use, top })
#define AVR_NOTE \
	.parameters = { &avr }, .note = "An ATmega, as in the Arduino Uno, gets numbers that " \
					"differ by 1 in half the entries."
#define CUBIC_NOTE \
	.note = "This is smoothstep, 0.119 from Penner's cubic, and it steps down here and there."

static const struct parameter avr = { "avr", 0,
				      "1 for the numbers on an ATmega; ease's own parameter",
				      .words = truths, .hidden = true };

static const struct family families[] = {
	{ ROW("ease8InOutQuad", QUAD, PLAIN, 255, "a quad InOut in whole numbers"), AVR_NOTE },
	{ ROW("ease8InOutCubic", CUBIC, PLAIN, 255, "smoothstep in whole numbers"), CUBIC_NOTE },
	{ ROW("ease8InOutApprox", APPROXIMATE, PLAIN, 255,
	      "three lines, of slopes 1/2, 3/2 and 1/2") },
	{ ROW("ease16InOutQuad", QUAD, PLAIN, 65535, "a quad InOut in whole numbers") },
	{ ROW("ease16InOutCubic", CUBIC, PLAIN, 65535, "smoothstep in whole numbers"), CUBIC_NOTE },
	{ ROW("triwave8", SAME, OF_TRIANGLE, 255, "2 min(i, 255 - i)") },
	{ ROW("quadwave8", QUAD, OF_TRIANGLE, 255, "ease8InOutQuad of triwave8"), AVR_NOTE },
	{ ROW("cubicwave8", CUBIC, OF_TRIANGLE, 255, "ease8InOutCubic of triwave8") },
	{ ROW("sin8", SINE, PLAIN, 255, "a sine wave about 128, in 16 lines") },
	{ ROW("cos8", SINE, SHIFTED, 255, "sin8 of i + 64") },
	{ ROW("dim8_raw", DIM_RAW, PLAIN, 255, "floor(i (i + 1) / 256)") },
	{ ROW("dim8_video", DIM_VIDEO, PLAIN, 255, "floor(i^2 / 256) + 1, but 0 at 0") },
	{ ROW("dim8_lin", DIM_LINEAR, PLAIN, 255, "floor((i + 1) / 2) below 128, else dim8_raw") },
	{ ROW("brighten8_raw", DIM_RAW, MIRRORED, 255, "255 - dim8_raw(255 - i)") },
	{ ROW("brighten8_video", DIM_VIDEO, MIRRORED, 255, "255 - dim8_video(255 - i)") },
	{ ROW("brighten8_lin", DIM_LINEAR, MIRRORED, 255, "255 - dim8_lin(255 - i)") },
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

const struct dialect fastled_dialect = {
	.prefix = "fastled",
	.engine = "FastLED",
	.source = "FastLED 3.10, with FASTLED_SCALE8_FIXED 1",
	.note = "For the library's own 8-bit table, sample with -n 256 --to 255 --round.",
	.families = families,
	.is_integer = true,
	.qualifiers = "fl::",
	.idioms = idioms,
};
