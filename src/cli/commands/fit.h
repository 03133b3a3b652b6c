/* The declarations that the three files of `ease fit` share. */
#ifndef CLI_COMMANDS_FIT_H
#define CLI_COMMANDS_FIT_H

#include "cli/output_options.h"
#include "fit/fit.h"
#include "read/video/video.h"

#define VIDEO_OPTIONS (OPT(REGION) | OPT(START) | OPT(END))

struct answer {
	struct points rows; /* a table's rows, or a recording's samples */
	struct ranking ranking;
	size_t shown;			 /* how many of the matches are reported */
	struct observation *observation; /* what was seen in a recording, or NULL for a table */
};

/* fit_video.c: measures a recording, and ranks the curves by the clock that fits best. */
bool fit_video(struct invocation *invocation, struct candidates candidates, size_t wanted,
	       struct answer *answer);

/* fit_report.c: writes the answer as text or as JSON. */
bool answer_deliver(struct report *report, const struct answer *answer);

#endif
