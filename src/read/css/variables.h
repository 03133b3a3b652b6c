/* Puts a stylesheet's variables into a value, and works out its calc(). */
#ifndef READ_CSS_VARIABLES_H
#define READ_CSS_VARIABLES_H

#include "read/css/rules.h"

/*
 * Variables are sought in the rule, if there is one, and then in the root. If this fails, what
 * could not be put in is left as it stands, so that the rest of the value can still be seen.
 */
bool css_expand(struct context *context, struct stylesheet *sheet, const struct css_rule *rule,
		struct tokens *value);

/* Whether var() stands anywhere in a value. */
bool css_has_var(struct tokens value);

#endif
