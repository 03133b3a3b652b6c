/* What `fit` does besides, for a recording. */
#ifndef CLI_COMMANDS_FIT_VIDEO_H
#define CLI_COMMANDS_FIT_VIDEO_H

#include "cli/report_options.h"
#include "fit/fit.h"
#include "read/video/video.h"

#define VIDEO_OPTIONS (OPT(REGION) | OPT(START) | OPT(END))

/* Measures it, and ranks the curves by its best clock, which becomes its first. */
bool fit_video(struct invocation *invocation, struct candidates candidates, size_t wanted,
	       struct observation *observation, struct ranking *ranking);

/* One sentence on what was measured, and where. */
const char *observation_text(struct arena *arena, const struct observation *observation);

void observation_add_json(const struct report *report, cJSON *object,
			  const struct observation *observation);

void json_add_points(const struct report *report, cJSON *array, struct points points);

#endif
