/* Declares how the readers of sheets and of source code find their named durations. */
#ifndef READ_SOURCE_DURATIONS_H
#define READ_SOURCE_DURATIONS_H

#include "read/file.h"
#include "read/source/item.h"

#define DURATION_WORDS "duration durations dur durs delay delays"

/* Says whether a path lies in an owner with a name such as Motion or AnimationTokens. */
bool is_in_motion_owner(struct arena *arena, const char *path);

struct source_duration {
	const char *name;
	double seconds;
	const char *refusal;	  /* why it cannot be read; or NULL */
	const struct token *bare; /* the start of its value, if that has no unit that can be told */
};

/*
 * Says whether a constant's value, type or name makes it a duration, and reads it if so. The
 * caller sets the duration's name. `constants` and the `imported` engine may be NULL.
 */
bool source_read_duration(const struct file *file, struct item item,
			  const struct string_map *constants, const struct dialect *imported,
			  struct source_duration *duration);

/*
 * Says whether a declaration that is neither a curve nor a duration still has numbers of motion in
 * it, as `durations = ["100ms", "400ms"]` has. If so, it gives the duration a refusal.
 */
bool source_hides_motion(struct arena *scratch, struct item item,
			 const struct string_map *constants, struct source_duration *duration);

#endif
