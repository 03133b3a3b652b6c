/* Any file, of any format, is refused, or each of its tracks is refused or has values. */
#include <stdio.h>
#include <unistd.h>

#include "fuzz.h"
#include "read/curve/curve_text.h"
#include "read/operands.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct arena arena = { 0 };
	struct context context = { &arena };
	struct parser parser = { .context = &context, .rate = NAN };
	struct named_tracks tracks = { 0 };
	FILE *file = tmpfile();

	if (!file || fwrite(data, 1, size, file) != size || fseek(file, 0, SEEK_SET) != 0)
		abort();
	if (!operand_read(&parser, text_format(&arena, "@/dev/fd/%d", fileno(file)), &tracks))
		require_explanation(&context);
	FOR_EACH(const struct named_track, track, tracks) {
		struct track rate = track_derivative(&arena, &track->track);

		for (int i = 0; i < 8; i++) {
			track_at(&track->track, i % rate.type.width, rate.length * i / 7);
			track_at(&rate, i % rate.type.width, rate.length * i / 7);
		}
	}
	fclose(file);
	arena_clear(&arena);
	return 0;
}
