#include "track/signal.h"

#include <stdint.h>
#include <string.h>

#include "base/number.h"

const char *const quantity_names[] = {
	"value", "velocity", "acceleration", "speed", "delta", NULL
};

struct signal signal_new(const struct track *track, const struct mapping *mapping)
{
	return (struct signal){ track, *mapping,
				track->type.width > 1 ? track->type : mapping->from.type };
}

struct signal signal_show(struct arena *arena, const struct signal *signal, enum quantity quantity)
{
	if (quantity == SHOW_VALUE || quantity == SHOW_DELTA)
		return (struct signal){ signal->track, signal->mapping, signal->type, quantity };

	struct track *rate = ARENA_NEW(arena, struct track, 1);
	struct signal shown = { rate, signal->mapping, signal->type, quantity };
	double *from = shown.mapping.from.components, *to = shown.mapping.to.components;

	*rate = track_derivative(arena, signal->track);
	if (quantity == SHOW_ACCELERATION)
		*rate = track_derivative(arena, rate);
	for (int i = 0; i < shown.mapping.from.type.width; i++) {
		to[i] -= from[i];
		from[i] = 0;
	}
	if (quantity == SHOW_SPEED) {
		shown.type = plain_mapping.from.type;
		shown.mapping.scale = fabs(shown.mapping.scale);
		shown.mapping.to =
			(struct value){ shown.type,
					{ vector_length(to, shown.mapping.from.type.width) } };
		shown.mapping.from = plain_mapping.from;
	}
	return shown;
}

/* Whether the track's colours are mixed as wholes, and not channel by channel. */
static bool mixes_keys(const struct signal *signal)
{
	return signal->track->type.kind == VALUE_COLOUR && signal->mapping.mix != MIX_PLAIN;
}

/* Turns the amounts in the first column into colours between the blend's keys. */
static void mix_keys(const struct signal *signal, const struct blend *blend, double *const *columns,
		     size_t first, size_t count)
{
	double from[COLOUR_WIDTH], to[COLOUR_WIDTH];

	for (int i = 0; i < COLOUR_WIDTH; i++) {
		from[i] = channel_key(&signal->track->channels[i], blend->from).value;
		to[i] = channel_key(&signal->track->channels[i], blend->to).value;
	}
	colour_mix(signal->mapping.mix, from, to, columns[0] + first,
		   (double *[]){ columns[0] + first, columns[1] + first, columns[2] + first,
				 columns[3] + first },
		   count);
}

/* Clamps the track's own values, which are in the first columns, and applies the mapping. */
static void map(const struct signal *signal, double *const *columns, size_t count)
{
	const struct track *track = signal->track;

	for (int i = 0; signal->mapping.clamp && i < track->type.width; i++) {
		struct bracket keys = track->channels[i].key_range;

		for (size_t row = 0; row < count; row++)
			columns[i][row] = number_clamp(columns[i][row], keys.low, keys.high);
	}
	mapping_apply(&signal->mapping, signal->quantity == SHOW_SPEED ? signal->type : track->type,
		      columns, count);
}

/* Counts the times, from the first on, that lie within low..high. */
SIMD_KERNEL(count_within, (double low, double high, const double *times, size_t count, size_t *run),
	    (low, high, times, count, run))
{
	enum { STRIDE = 32 }; /* of times that are tested at once */
	size_t done = 0;

	for (; done + STRIDE <= count; done += STRIDE) {
		int64_t within = 0;

		for (size_t i = done; i < done + STRIDE; i++)
			within += (times[i] > low) & (times[i] < high);
		if (within < STRIDE)
			break;
	}
	while (done < count && times[done] > low && times[done] < high)
		done++;
	*run = done;
}

/* Fills values for as long as the times lie within the first one's piece. Returns how many. */
static size_t fill_run(const struct piece *piece, const double *times, double *values, size_t count)
{
	double low = piece->from + 2 * TIME_SLACK * fabs(piece->from);
	double high = piece->to - 2 * TIME_SLACK * fabs(piece->to);
	size_t run;

	count_within(low, high, times, count, &run);
	if (run > 1) {
		piece_fill(piece, times, values, run);
		return run;
	}
	*values = piece_value(piece, *times);
	return 1;
}

static void fill_component(const struct track *track, int component, const double *times,
			   double *values, size_t count)
{
	for (size_t done = 0; done < count;) {
		struct piece piece;

		track_find(track, component, probe_at(times[done]), &piece);
		done += fill_run(&piece, times + done, values + done, count - done);
	}
}

static void fill_mixed(const struct signal *signal, const double *times, double *const *columns,
		       size_t count)
{
	for (size_t done = 0, run; done < count; done += run) {
		struct blend blend;

		track_find_blend(signal->track, probe_at(times[done]), &blend);
		run = fill_run(&blend.piece, times + done, columns[0] + done, count - done);
		mix_keys(signal, &blend, columns, done, run);
	}
}

static void fill_speed(const struct track *velocity, const double *times, double *speeds,
		       size_t count)
{
	enum { BATCH = 256 };
	double part[BATCH];

	for (size_t done = 0; done < count; done += BATCH) {
		size_t size = count - done < BATCH ? count - done : BATCH;

		for (int i = 0; i < velocity->type.width; i++) {
			fill_component(velocity, i, times + done, part, size);
			for (size_t row = 0; row < size; row++)
				speeds[done + row] =
					i ? hypot(speeds[done + row], part[row]) : fabs(part[row]);
		}
	}
}

void signal_fill(const struct signal *signal, const double *times, double *const *columns,
		 size_t count)
{
	if (mixes_keys(signal))
		fill_mixed(signal, times, columns, count);
	else if (signal->quantity == SHOW_SPEED)
		fill_speed(signal->track, times, columns[0], count);
	else
		for (int i = 0; i < signal->track->type.width; i++)
			fill_component(signal->track, i, times, columns[i], count);
	map(signal, columns, count);
}

void signal_probe(const struct signal *signal, struct probe probe, double *components)
{
	double values[MOST_COMPONENTS] = { 0 }, *columns[MOST_COMPONENTS];
	struct blend blend;

	for (int i = 0; i < MOST_COMPONENTS; i++)
		columns[i] = &values[i];
	if (mixes_keys(signal)) {
		track_find_blend(signal->track, probe, &blend);
		values[0] = piece_probe(&blend.piece, probe);
		mix_keys(signal, &blend, columns, 0, 1);
	} else {
		track_probe(signal->track, probe, values);
	}
	if (signal->quantity == SHOW_SPEED)
		values[0] = vector_length(values, signal->track->type.width);
	map(signal, columns, 1);
	memcpy(components, values, (size_t)signal->type.width * sizeof *values);
}

void signal_at(const struct signal *signal, double t, double *components)
{
	signal_probe(signal, probe_at(t), components);
}

bool signal_is_translucent(const struct signal *signal)
{
	if (signal->track->type.kind == VALUE_COLOUR)
		return signal->track->channels[ALPHA].range.low < 1;
	return signal->mapping.from.components[ALPHA] < 1 ||
	       signal->mapping.to.components[ALPHA] < 1;
}

struct signal signal_component(struct arena *arena, const struct signal *signal, int component)
{
	struct signal part = *signal;
	int end = signal->mapping.from.type.width > 1 ? component : 0;

	part.track =
		ARENA_KEEP(arena, struct track, track_component(signal->track, component - end));
	part.type = (struct value_type){ VALUE_NUMBER, 1 };
	part.mapping.from = (struct value){ part.type, { signal->mapping.from.components[end] } };
	part.mapping.to = (struct value){ part.type, { signal->mapping.to.components[end] } };
	return part;
}
