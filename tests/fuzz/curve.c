/* Any text is refused, or is a curve whose canonical text reads back with the same values. */
#include <math.h>
#include <string.h>

#include "fuzz.h"
#include "read/curve/curve_text.h"
#include "read/operands.h"

static bool parse(struct context *context, const char *text, struct named_tracks *curves)
{
	struct parser parser = { .context = context, .rate = NAN };

	return operand_read(&parser, text, curves);
}

static void require_round_trip(struct context *context, const struct named_track *curve)
{
	static const double shares[] = { -0.5, 0, 1e-300, 0.01, 0.29, 0.5, 1 - 0x1p-53, 1, 2.3 };
	const char *text = named_track_text(context->arena, curve);
	struct named_tracks again = { 0 };

	if (!parse(context, text, &again) ||
	    strcmp(text, named_track_text(context->arena, again.items)) != 0)
		abort();
	for (size_t i = 0; i < COUNT_OF(shares); i++) {
		double t = fmin(shares[i] * curve->track.length, 1e308);
		double value = track_at(&curve->track, 0, t);

		if (isfinite(value) && value != track_at(&again.items->track, 0, t))
			abort();
	}
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct arena arena = { 0 };
	struct context context = { &arena };
	struct named_tracks curves = { 0 };

	if (size && *data == '@')
		return 0;
	if (parse(&context, arena_copy(&arena, (const char *)data, size), &curves))
		require_round_trip(&context, &curves.items[curves.count - 1]);
	else
		require_explanation(&context);
	arena_clear(&arena);
	return 0;
}
