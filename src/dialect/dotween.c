/* DOTween's eases, for Unity. */
#include "curve/limited.h"
#include "dialect/shapes.h"

#define FLASH_NOTE \
	"With an even number of strokes, it ends at 0. DOVirtual.EasedValue does not round the " \
	"amplitude down, so it gives other values for a fractional one."
#define FLASH_EQUATION "floor(amplitude) strokes, up and down in turn, which the period shrinks"

static const struct domain stroke_counts = { "from 1 to the limit of 10000", 1, 10000 };
static const struct parameter overshoot = { "overshoot", BACK_OVERSHOOT,
					    "how far the curve pulls back", .usual = { 0.3, 8 },
					    .aliases = "overshootOrAmplitude" };
static const struct parameter amplitude = { "amplitude", BACK_OVERSHOOT,
					    "the size of the wave; a value below 1 counts as 1",
					    .usual = { 1, 4 }, .aliases = "overshootOrAmplitude" };
static const struct parameter period = {
	"period", 0,
	"the length of one wave, in seconds; 0 means 0.3 of the duration, or 0.45 for InOut",
	.usual = { 0.08, 2 }, .is_never_written = true
};
static const struct parameter duration = {
	"duration",
	1,
	"the tween's length, by which the period is divided; only ease has this parameter",
	&above_zero,
	.hidden = true,
	.is_never_written = true
};
static const struct parameter strokes = { "amplitude",
					  1,
					  "the number of strokes up or down",
					  &stroke_counts,
					  .aliases = "overshootOrAmplitude",
					  .counts_points = true };
static const struct parameter fading = {
	"period", 0, "how much the strokes shrink (up to 1) or grow (down to -1)"
};

static struct curve *build_elastic(struct arena *arena, struct call *call)
{
	const double *given = call->arguments;

	return curve_uneven_elastic(arena, fmax(1, given[0]),
				    given[1] != 0 ? given[1] / given[2] :
						    default_period(call->entry.direction),
				    call->entry.direction);
}

/* Returns the values between which stroke k runs, where k counts from 1. */
static struct bracket stroke_range(int k, int count, double fade)
{
	int next_of_like_parity = k + (k + count) % 2;
	double elapsed = next_of_like_parity / (double)count;
	double lift = fade > 0 && count % 2 ? elapsed : 0;
	double height = fade > 0 ? 1 - fade * elapsed : 1 + fade * (1 - elapsed);

	return (struct bracket){ lift, lift + height };
}

/* Strokes go up and down in turn. One is a single piece, or two halves if it is an InOut. */
static struct curve *flash(struct arena *arena, const struct call *call, const struct curve *up)
{
	const struct curve *down = curve_reverse(arena, up);
	int count = (int)call->arguments[0], last_half = (int)up->breaks;
	struct piece *pieces = ARENA_NEW(arena, struct piece, 2 * (size_t)count);
	size_t used = 0;

	for (int k = 1; k <= count; k++) {
		struct bracket range = stroke_range(k, count, call->arguments[1]);

		for (int half = 0; half <= last_half; half++) {
			struct piece *piece = &pieces[used++];

			curve_find(k % 2 ? up : down, (struct probe){ 0.25 + half / 2.0 }, piece);
			piece_place(piece, (k - 1.0) / count, 1.0 / count);
			piece->from = piece > pieces ? piece[-1].to : 0;
			if (half == last_half)
				piece->to = k / (double)count;
			piece_scale(piece, range.low, range.high);
		}
	}
	return curve_clamped(arena, curve_from_pieces(arena, pieces, used), -INFINITY, 1);
}

static struct curve *build_flash(struct arena *arena, struct call *call)
{
	return flash(arena, call, curve_power(arena, 1));
}

static struct curve *build_eased_flash(struct arena *arena, struct call *call)
{
	return flash(arena, call,
		     curve_from_in(arena, curve_power(arena, 2), call->entry.direction));
}

static const struct family families[] = {
	{ "Unset", SHAPE("unset", .formula = &quad_formula), ALONE(OUT),
	  .note = "It plays as OutQuad, the library's default ease." },
	{ "Linear", &linear_shape, .alone = true },
	{ "Sine", &sine_shape },
	{ "Quad", &quad_shape },
	{ "Cubic", &cubic_shape },
	{ "Quart", &quart_shape },
	{ "Quint", &quint_shape },
	{ "Expo", &pinned_expo_shape },
	{ "Circ", &circ_shape },
	{ "Elastic",
	  WHOLE("elastic", NULL, build_elastic),
	  { &amplitude, &period, &duration },
	  .note = "The default amplitude is the same as Back's overshoot, so OutElastic peaks at "
		  "1.867, whereas Penner's peaks at 1.373. An amplitude of 1 gives Penner's "
		  "curve." },
	{ "Back", &wide_back_shape, { &overshoot } },
	{ "Bounce", &bounce_shape },
	{ "Flash",
	  WHOLE("flash", FLASH_EQUATION, build_flash),
	  { &strokes, &fading },
	  .alone = true,
	  .note = FLASH_NOTE },
	{ "Flash",
	  WHOLE("eased flash", FLASH_EQUATION "; each is a quad", build_eased_flash),
	  { &strokes, &fading },
	  .note = FLASH_NOTE },
	{ 0 },
};

static const struct idiom idioms[] = {
	{ "SetEase(#1)", "$1", .supersedes = true },
	{ "SetEase(#1,$2)", "$1($2)", .supersedes = true },
	{ "~1.on%2+=$3", .kind = IDIOM_KEYED },
	{ "~1.onComplete=$3", .kind = IDIOM_KEYED },
	{ "Ease.%1,@2,$3", "$1($2,$3)" },
	{ "DO%1Move%2(#3,#7,$4)", "" },
	{ "DO%1Rotate%2(#3,#7,$4)", "" },
	{ "DOScale%1(#3,#7,$4)", "" },
	{ "DOAnchorPos%1(#3,#7,$4)", "" },
	{ "DOFade(#3,#7)", "" },
	{ "DOColor(#3,#7,$4)", "" },
	/*
	 * Any other tween has a duration too. The rest of its name fills that hole, and since it is
	 * no number, the duration counts as unreadable.
	 */
	{ "DO%7($1)", "" },
	{ 0 },
};

static const struct constants_style constants = {
	.language = "csharp",
	.imports = { { "using DG.Tweening;\n", NEEDS_CURVE },
		     { "using UnityEngine;\n", "AnimationCurve" } },
	CSHARP_CLASS,
	.constant = "const Ease $1 = $2;",
	.with_arguments = "static readonly TweenParams $1 = new TweenParams()$2;",
	.duration = "const float $1 = $4f;",
	.duration_unit = "Seconds",
};

const struct dialect dotween_dialect = {
	.prefix = "dotween",
	.engine = "DOTween",
	.source = "DOTween 1.2.765, for Unity",
	.note = SINGLE_PRECISION_NOTE,
	.spellings = { "In%", "Out%", "InOut%" },
	.families = families,
	.idioms = idioms,
	.harmless = "tween-params() set-id() set-link() set-target() set-update() set-auto-kill()",
	.modules = "DG",
	.times_per_second = 1,
	.numbered = true,
	.qualifiers = "Ease. DG.Tweening.Ease.",
	.style = { "Ease.$1", ".SetEase(Ease.$1, $2)", .whole_suffix = "f", .suffix = "f",
		   .last_resort = ".SetEase($1)", .last_resort_imports = "AnimationCurve",
		   .resort = RESORT_TO_UNITY, .constants = &constants },
};
