/* `ease follow` eases a value towards a target that keeps changing. */
#include "base/number.h"
#include "base/progress.h"
#include "cli/commands/commands.h"
#include "cli/table_options.h"
#include "read/tables/table_reader.h"
#include "track/grid.h"

enum { FRAME, TIME, TARGET, VALUE };

struct chase {
	struct follower follower;
	struct points rows;
	struct grid grid; /* endless, unless there is an --end */
	bool rounds;
	size_t due;   /* how many of the rows have set the target so far */
	double frame; /* the number of the next frame */
	bool is_over;
};

static bool read_follower(struct invocation *invocation, const struct track *track,
			  struct frame_rate frame_rate, struct follower *follower)
{
	*follower = (struct follower){ track_one_pass(track, 1), frame_rate, track->length,
				       .delay = track->delay };
	if (track->keyframes)
		return error_usage(invocation->context,
				   "follow needs an easing such as CubicOut, not a timeline");
	if (!forbid_with(invocation, OPTION_SPEED, OPT(DURATION)) ||
	    !read_number(invocation, OPTION_SPEED, NULL, &follower->speed) ||
	    !read_number(invocation, OPTION_FROM, NULL, &follower->value))
		return false;
	follower->target = follower->value;
	if (has_option(invocation, OPTION_SPEED))
		follower->duration = 0;
	if (follower->duration == 0 && follower->speed == 0) {
		warning_add(invocation->context,
			    "a --%s of 0 makes each ease take one second, as in League of Legends",
			    has_option(invocation, OPTION_SPEED) ? "speed" : "duration");
		follower->duration = 1;
	}
	return true;
}

static double frame_of_row(const struct chase *chase, size_t row)
{
	return frame_rate_row_at(chase->grid.frame_rate,
				 chase->rows.items[row].t - chase->grid.start);
}

/* Returns the fewest frames that the run is known to need. */
static double frames_needed(const struct chase *chase)
{
	const struct follower *follower = &chase->follower;

	if (isfinite(chase->grid.count))
		return chase->grid.count;
	if (chase->due < chase->rows.count)
		return frame_of_row(chase, chase->rows.count - 1) + 1;
	return chase->frame +
	       (follower->state == FOLLOWER_RESTING ? 0 : follower->frames - follower->elapsed);
}

static void take_frame(struct chase *chase, struct column *columns, size_t row)
{
	struct follower *follower = &chase->follower;
	double target = follower->target;

	for (; chase->due < chase->rows.count && frame_of_row(chase, chase->due) <= chase->frame;
	     chase->due++)
		target = chase->rows.items[chase->due].y;
	follower_step(follower, target);
	columns[FRAME].values[row] = chase->frame;
	columns[TIME].values[row] = grid_time(&chase->grid, chase->frame);
	columns[TARGET].values[row] =
		chase->rounds ? number_to_whole(follower->target) : follower->target;
	columns[VALUE].values[row] =
		chase->rounds ? number_to_whole(follower->value) : follower->value;
	chase->frame++;
	chase->is_over = isfinite(chase->grid.count) ? chase->frame >= chase->grid.count :
						       chase->due == chase->rows.count &&
							       follower->state == FOLLOWER_RESTING;
}

static bool write_frames(struct chase *chase, struct table *table)
{
	struct progress progress = progress_new(table->sink.descriptor, 0);
	bool written = true;

	while (written && !chase->is_over) {
		size_t count = 0;

		while (count < BLOCK_ROWS && !chase->is_over)
			take_frame(chase, table->items, count++);
		progress.total = frames_needed(chase);
		written = table_has_room(table, progress.total) && table_write(table, count);
		progress_update(&progress, table->rows);
	}
	progress_end(&progress);
	return written;
}

static bool run(struct invocation *invocation)
{
	struct table_request request = { TABLE_OF_TARGETS, invocation->values[OPTION_COLUMNS] };
	struct chase chase = { .grid.frame_rate = { 60, 1 },
			       .rounds = has_option(invocation, OPTION_ROUND) };
	struct named_tracks curves;
	struct table table;
	struct rows rows;

	if (!forbid_operands_after(invocation, 2) || !read_curve(invocation, &curves) ||
	    !(has_option(invocation, OPTION_END) ? read_grid(invocation, curves, &chase.grid) :
						   read_endless_grid(invocation, &chase.grid)) ||
	    !read_follower(invocation, &curves.items->track, chase.grid.frame_rate,
			   &chase.follower) ||
	    !read_table(invocation, curves, &csv_format, true, &table))
		return false;
	table_add_column(&table, COLUMN_VALUE, "target", "target");
	table_add_column(&table, COLUMN_VALUE, "value", "value");
	if (has_option(invocation, OPTION_FPS))
		request.frame_rate = chase.grid.frame_rate;
	if (!table_read(invocation->context, table_path(invocation, 1), &request, &rows))
		return false;
	chase.rows = rows.points;
	return open_table(invocation, &table) && table_close(&table, write_frames(&chase, &table));
}

static const struct own_option own_options[] = {
	{ OPTION_SPEED },
	{ OPTION_DURATION, "make each ease take this long (default: the curve's length)" },
	{ OPTION_DELAY, "wait this long before an ease that starts from rest" },
	{ OPTION_END, "stop at this time (default: when the value has come to rest)" },
	{ OPTION_FPS, "write this many frames a second (default: 60)" },
	{ OPTION_FROM, "start the value at this number (default: 0)" },
	{ 0 },
};

const struct command follow_command = {
	.name = "follow",
	.operands = "CURVE [FILE]",
	.summary = "ease a value towards a target that keeps changing",
	.examples = { "printf '0,100\\n0.5,20\\n' | ease follow CubicOut --duration 0.4 --fps 10",
		      "printf '0,100\\n0.5,20\\n' | ease follow SmoothStep --speed 80 -g | "
		      "gnuplot" },
	.description =
		"Reads rows of time and target from FILE or standard input. Whenever the "
		"target changes, a new ease starts from the present value, as a health bar's "
		"does in a game. It prints a row for each frame, with the columns frame, t, "
		"target and value.",
	.options = OPT(RATE) | OPT(INPUT_FORMAT) | OPT(PARTIAL) | OPT(DURATION) | OPT(DELAY) |
		   OPT(START) | OPT(END) | OPT(FPS) | OPT(FROM) | OPT(ROUND) | OPT(COLUMNS) |
		   (TABLE_OPTIONS & ~OPT(LABEL)),
	.own_options = own_options,
	.formats = table_format_choices,
	.takes = TAKES_A_CURVE,
	.has_frames = true,
	.run = run,
};
