/* Which names in source code are those of curves and engines. */
#ifndef READ_SOURCE_IDENTIFIERS_H
#define READ_SOURCE_IDENTIFIERS_H

#include "dialect/dialect.h"
#include "read/lexer.h"

/*
 * Whether a dotted name begins with a curve's, or is that of a call that would change a curve
 * within it. Unless a curve `is_expected`, an everyday word such as `linear` does not count.
 */
bool name_is_a_curve(struct arena *arena, struct tokens name, bool is_called,
		     const struct dialect *engine, bool is_expected);

/* Takes a prefix such as "gsap:" and gives its dialect; or else gives `otherwise`. */
const struct dialect *tokens_take_prefix(struct arena *arena, struct tokens *tokens,
					 const struct dialect *otherwise);

/* Whether the text begins with what can only be meant as a prefix, and is no dialect's. */
bool tokens_have_bad_prefix(struct arena *arena, struct tokens tokens);

#endif
