/*
 * Reads and checks the values of options. Each function leaves its result alone if the option was
 * not given.
 */
#ifndef CLI_OPTION_VALUES_H
#define CLI_OPTION_VALUES_H

#include "cli/command.h"
#include "dialect/parameter.h"
#include "track/grid.h"
#include "write/tables/table.h"

/* `domain` is NULL for any number. */
bool read_number(struct invocation *invocation, enum option_id id, const struct domain *domain,
		 double *number);
bool read_seconds(struct invocation *invocation, enum option_id id, const struct domain *domain,
		  double *seconds);

/* Reads --fps. */
bool read_frame_rate(struct invocation *invocation, struct frame_rate *frame_rate);

/* Reads --precision. */
bool read_places(struct invocation *invocation, int *places);

/* Reads the index of one of the option's choices. */
bool read_choice(struct invocation *invocation, enum option_id id, size_t *index);

/* Finds the index of the choice that one word of a list names. */
bool find_choice(struct invocation *invocation, enum option_id id, const char *word, size_t *index);

/* Reads words that are separated by commas, and says for each choice whether it is among them. */
bool read_choices(struct invocation *invocation, enum option_id id, const bool **chosen);

/* Splits an option's value at its commas. */
struct strings read_list(struct invocation *invocation, enum option_id id);

/*
 * Returns the path of the table that the operand at this index names, or "-" if there is none. An @
 * before it, as a file of curves needs, is allowed.
 */
const char *table_path(const struct invocation *invocation, size_t index);

/* Fails if any of these options was given, saying that it "does not apply" and then `why`. */
bool forbid_options(struct invocation *invocation, option_set options, const char *why);

/* Fails if the option was given together with any of the others. */
bool forbid_with(struct invocation *invocation, enum option_id id, option_set others);

/* Fails if there are more operands than this. */
bool forbid_operands_after(struct invocation *invocation, size_t most);

static inline bool has_option(const struct invocation *invocation, enum option_id id)
{
	return invocation->values[id];
}

#endif
