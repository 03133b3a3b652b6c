/* What `plot` draws, and what it calls each. */
#ifndef CLI_COMMANDS_PLOT_SUBJECTS_H
#define CLI_COMMANDS_PLOT_SUBJECTS_H

#include "cli/curves.h"
#include "write/pictures/picture.h"

/* More curves than this crowd one panel. */
enum { MANY_CURVES = 8 };

/* Fills in the subjects. `shared` gets the start that was cut from all their names, or NULL. */
bool read_subjects(struct invocation *invocation, struct named_tracks curves,
		   struct arrangement *arrangement, const char **shared);

/* Turns a single vector into one subject for each of its components. */
void subjects_split(struct arena *arena, struct arrangement *arrangement);

#endif
