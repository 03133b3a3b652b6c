#include "track/signal.h"

#include <string.h>

#include "base/number.h"

const struct mapping plain_mapping = {
	.gamma = 1,
	.from = { { VALUE_NUMBER, 1 }, { 0 } },
	.to = { { VALUE_NUMBER, 1 }, { 1 } },
	.scale = 1,
};

struct signal signal_new(const struct track *track, const struct mapping *mapping)
{
	struct signal signal = { track, *mapping,
				 track->type.width > 1 ? track->type : mapping->from.type };

	for (int i = 0; mapping->clamp && i < track->type.width; i++)
		track_key_range(track, i, &signal.low[i], &signal.high[i]);
	return signal;
}

/* Turns the amounts in the first column into values between a and b, in all the columns. */
static void blend(struct value_type type, enum mix mix, const double *a, const double *b,
		  double *const *columns, size_t count)
{
	if (type.kind == VALUE_COLOUR && mix != MIX_PLAIN) {
		colour_mix(mix, a, b, columns[0], columns, count);
		return;
	}
	for (int i = type.width; i-- > 0;) {
		double from = a[i], to = b[i], *values = columns[i];
		const double *amounts = columns[0];

		for (size_t row = 0; row < count; row++)
			values[row] = value_between(from, to, amounts[row]);
	}
}

static double raise_to(double y, double gamma)
{
	return copysign(pow(fabs(y), gamma), y);
}

static void apply_gamma(double gamma, struct value_type type, double *const *columns, size_t count)
{
	for (int i = 0; gamma != 1 && i < (type.kind == VALUE_COLOUR ? ALPHA : type.width); i++)
		for (size_t row = 0; row < count; row++)
			columns[i][row] = raise_to(columns[i][row], gamma);
}

/* From the track's own values, in the first columns, to the user's. */
static void map(const struct signal *signal, double *const *columns, size_t count)
{
	const struct mapping *mapping = &signal->mapping;
	const double *from = mapping->from.components, *to = mapping->to.components;
	struct value_type own = signal->track->type, ends = mapping->from.type;

	for (int i = 0; mapping->clamp && i < own.width; i++)
		for (size_t row = 0; row < count; row++)
			columns[i][row] =
				number_clamp(columns[i][row], signal->low[i], signal->high[i]);
	if (ends.kind != VALUE_COLOUR)
		apply_gamma(mapping->gamma, own, columns, count);
	for (int i = 0; i < own.width && (ends.width > 1 || *from != 0 || *to != 1); i++)
		blend(ends, mapping->mix, from, to, columns + i, count);
	if (ends.kind == VALUE_COLOUR)
		apply_gamma(mapping->gamma, ends, columns, count);
	for (int i = 0; i < signal->type.width; i++) {
		for (size_t row = 0; mapping->scale != 1 && row < count; row++)
			columns[i][row] *= mapping->scale;
		for (size_t row = 0; mapping->round && row < count; row++)
			columns[i][row] = round(columns[i][row]);
	}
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
		blend(track->type, signal->mapping.mix, span.from, span.to, rest, run);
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
		blend(signal->track->type, signal->mapping.mix, span->from, span->to, columns, 1);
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

double signal_unmap(const struct signal *signal, double value)
{
	const struct mapping *mapping = &signal->mapping;
	double from = mapping->from.components[0], to = mapping->to.components[0];

	return raise_to((value / mapping->scale - from) / (to - from), 1 / mapping->gamma);
}
