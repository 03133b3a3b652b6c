/* What `plot` draws, and what it calls each. */
#ifndef CLI_COMMANDS_PLOT_SUBJECTS_H
#define CLI_COMMANDS_PLOT_SUBJECTS_H

#include "cli/curves.h"
#include "write/pictures/picture.h"

/* More than so many crowd one panel. */
enum { MANY_CURVES = 8 };

/* Fills in the subjects, and gives a title for what their names leave out; or NULL. */
bool read_subjects(struct invocation *invocation, struct named_tracks curves,
		   struct arrangement *arrangement, const char **shared);

/* Makes a lone vector a subject for each of its components. */
void subjects_split(struct arena *arena, struct arrangement *arrangement);

#endif
