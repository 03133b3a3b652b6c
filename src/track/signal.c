#include "track/signal.h"

#include <string.h>

#include "base/number.h"

struct signal signal_new(const struct track *track, const struct mapping *mapping)
{
	struct signal signal = { track, *mapping,
				 track->type.width > 1 ? track->type : mapping->from.type };

	for (int i = 0; mapping->clamp && i < track->type.width; i++)
		track_key_range(track, i, &signal.low[i], &signal.high[i]);
	return signal;
}

/* From the track's own values, in the first columns, to the user's. */
static void map(const struct signal *signal, double *const *columns, size_t count)
{
	for (int i = 0; signal->mapping.clamp && i < signal->track->type.width; i++)
		for (size_t row = 0; row < count; row++)
			columns[i][row] =
				number_clamp(columns[i][row], signal->low[i], signal->high[i]);
	mapping_apply(&signal->mapping, signal->track->type, columns, count);
}

/* How many of the times, from the first on, are clear of the piece's edges. */
static size_t count_within(const struct piece *piece, const double *times, size_t count)
{
	double low = piece->from + 2 * TIME_SLACK * fabs(piece->from);
	double high = piece->to - 2 * TIME_SLACK * fabs(piece->to);
	size_t within = 0;

	while (within < count && times[within] > low && times[within] < high)
		within++;
	return within;
}

void signal_fill(const struct signal *signal, const double *times, double *const *columns,
		 size_t count)
{
	const struct track *track = signal->track;

	for (size_t done = 0, run; done < count; done += run) {
		double *rest[MOST_COMPONENTS];
		struct span span;

		track_find_at(track, times[done], &span);
		run = count_within(&span.piece, times + done, count - done);
		if (run > 1) {
			piece_fill(&span.piece, times + done, columns[0] + done, run);
		} else {
			run = 1;
			columns[0][done] = piece_value(&span.piece, times[done]);
		}
		if (!span.from)
			continue;
		rest[0] = columns[0] + done;
		for (int i = 1; i < track->type.width; i++)
			rest[i] = columns[i] + done;
		values_blend(track->type, signal->mapping.mix, span.from, span.to, rest, run);
	}
	map(signal, columns, count);
}

void signal_in_span(const struct signal *signal, const struct span *span, double t,
		    double *components)
{
	double values[MOST_COMPONENTS] = { piece_value(&span->piece, t) },
	       *columns[MOST_COMPONENTS];

	for (int i = 0; i < MOST_COMPONENTS; i++)
		columns[i] = &values[i];
	if (span->from)
		values_blend(signal->track->type, signal->mapping.mix, span->from, span->to,
			     columns, 1);
	map(signal, columns, 1);
	memcpy(components, values, (size_t)signal->type.width * sizeof *values);
}

void signal_at(const struct signal *signal, double t, double *components)
{
	struct span span;

	track_find_at(signal->track, t, &span);
	signal_in_span(signal, &span, t, components);
}

bool signal_is_translucent(const struct signal *signal)
{
	double low, high;

	if (signal->track->type.kind != VALUE_COLOUR)
		return signal->mapping.from.components[ALPHA] < 1 ||
		       signal->mapping.to.components[ALPHA] < 1;
	track_key_range(signal->track, ALPHA, &low, &high);
	return low < 1;
}
