/* What the keys of one property hold, as numbers: one series, or one for each function of a list.
 */
#ifndef READ_CSS_PROPERTY_VALUES_H
#define READ_CSS_PROPERTY_VALUES_H

#include "read/curve/calc.h"
#include "read/curve/curve_text.h"
#include "read/lexer.h"

struct css_series {
	const char *name; /* the property's or the function's */
	struct value_type type;
	double *values; /* key after key */
	struct role role;
};

struct css_series_list {
	struct css_series *items;
	size_t count;
};

/* `values` has the text of each of `count` keys, with its variables put in. */
bool css_read_values(struct context *context, const char *property, const struct tokens *values,
		     size_t count, struct css_series_list *list);

/* What follows is shared with read/css/functions.c. */

/* Fails, unless it is a number. With `is_share`, a percentage becomes one. */
bool css_read_number(struct context *context, const struct token *token, bool is_share,
		     struct quantity *quantity);

/* Keeps the unit of a component, and fails if this number has another. 0 fits any. */
bool css_merge_unit(struct context *context, struct quantity *kept, struct quantity quantity);

struct css_series css_series_new(struct arena *arena, const char *name, int width, size_t count);

/* Whether a property is `transform`, `filter`, or one that is read like a function of theirs. */
bool css_takes_functions(const char *property);
bool css_read_functions(struct context *context, const char *property, const struct tokens *values,
			size_t count, struct css_series_list *list);

#endif
