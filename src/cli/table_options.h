/* The options of a command that writes a table, and the columns that curves make in one. */
#ifndef CLI_TABLE_OPTIONS_H
#define CLI_TABLE_OPTIONS_H

#include "cli/curves.h"

/* Sets up a table with a column of times, after one of frames if it `has_frames`. */
bool read_table(struct invocation *invocation, struct named_tracks curves,
		const struct table_format *fallback, bool has_frames, struct table *table);

/* Prints the warnings so far, and opens the output. */
bool open_table(struct invocation *invocation, struct table *table);

/* A table of the values of curves. For each block, fill in `times` and call sampler_write. */
struct sampler {
	struct table table;
	const struct signal *signals;
	size_t count;
	bool drops_alpha;
	double *times;
	double shortfall; /* the block's last row is evaluated this much later than it says */
	double next_time; /* a delta needs this time, of the row after the block's last */
};

bool read_sampler(struct invocation *invocation, struct named_tracks curves,
		  const struct table_format *fallback, bool has_frames, struct sampler *sampler);
bool sampler_write(struct sampler *sampler, size_t rows);

/* Warns if a curve has changed in the rows so far, but not in print. */
void sampler_check_precision(const struct sampler *sampler);

#endif
