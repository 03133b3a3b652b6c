/*
 * The parts of the CSS reader, in the order in which data flows through them. stylesheet.c drives
 * them for a file, and pasted.c for pasted text.
 */
#ifndef READ_CSS_STYLESHEET_H
#define READ_CSS_STYLESHEET_H

#include "read/css/css.h"
#include "read/curve/calc.h"
#include "read/file.h"

/* rules.c: the rules, variables and @keyframes of a text */

/* Of two definitions the later counts, unless it has the lower rank. */
enum { RANK_UNLAYERED = 1, RANK_UNPREFIXED = 2, RANK_UNCONDITIONAL = 4 };

struct css_declaration {
	const char *name; /* without -webkit-; in lower case, unless it is a variable's */
	struct tokens value;
	unsigned rank;
};

struct css_declarations {
	struct css_declaration *items;
	size_t count;
};

/* All the rules that have one selector. */
struct css_rule {
	const char *selector;	       /* NULL for the root, and for pasted declarations */
	const struct css_rule *parent; /* the rule that it is nested in */
	struct css_declarations declarations;
	struct string_map variables; /* of struct css_variable */
};

struct css_variable {
	struct css_declaration declaration;
	const struct css_rule *rule;
};

struct css_keyframes {
	const char *name;
	struct tokens blocks;
	unsigned rank;
};

struct stylesheet {
	struct file *file;
	bool is_pasted; /* declarations outside any rule make an anonymous rule */
	struct css_rule root;
	struct {
		struct css_rule **items;
		size_t count;
	} rules;
	struct {
		struct css_variable **items;
		size_t count;
	} variables;
	struct {
		struct css_keyframes **items;
		size_t count;
	} keyframes;
	struct string_map rules_by_selector, keyframes_by_name;
	bool has_motion; /* @keyframes, or a rule with a --variable, a transition or an animation */
};

/* Set `file` and `is_pasted` first. It fails only at a limit. */
bool stylesheet_parse(struct stylesheet *sheet, struct tokens tokens);

/* A rule, or else a declaration or whatever ends in a semicolon. */
struct css_statement {
	struct tokens head;
	const struct token *block; /* NULL unless it is a rule */
};

struct css_statement css_take_statement(struct tokens *tokens);

/* A property's name without -webkit-; NULL if it has another prefix. */
const char *css_property_name(struct arena *arena, const struct token *word);

/* Returns false for what is no declaration, or is another browser's. */
bool css_read_declaration(struct arena *arena, struct tokens tokens,
			  struct css_declaration *declaration, bool *is_important);

enum css_family { TRANSITION, ANIMATION, NO_FAMILY };

/* Says whether a property is `transition`, `animation`, or a longhand of either. */
enum css_family css_family_of(const char *property);

/* Warns if the rank says that a definition counts only under a condition. */
void css_note_rank(struct context *context, unsigned rank, const char *what);

/* variables.c */

/*
 * Substitutes variables, which are looked up in the rule, if there is one, and then in the root. On
 * failure, those that could not be substituted stay, so that the rest of the value can be seen.
 */
bool css_substitute(struct context *context, struct stylesheet *sheet, const struct css_rule *rule,
		    struct tokens *value);

/* Whether a term is var(), or a variable of Sass or Less. */
bool css_is_variable(struct tokens term);

/* timing.c: transitions and animations, from the shorthand and the longhands together */

/* A term of a shorthand goes to the first of these that takes it. */
enum css_longhand { DURATION, EASING, DELAY, COUNT, DIRECTION, FILL, STATE, NAME, LONGHAND_COUNT };

/* One comma-separated layer. A term that is not given is empty. */
struct css_layer {
	struct tokens terms[LONGHAND_COUNT];
	struct tokens unknown; /* the first term that no longhand takes */
};

struct css_layer css_read_layer(struct arena *arena, struct tokens value, enum css_family family);

struct css_timing {
	const char *name; /* of the property or the @keyframes; NULL for none */
	struct css_motion motion;
	double count;

	const struct css_rule *rule;
	const char *place;	     /* the selector or the variable that says all this */
	const struct context *notes; /* its warnings; and its error, if it cannot be read */
};

struct css_timings {
	struct css_timing *items;
	size_t count;
};

/* A timing that cannot be read still has its name. */
struct css_timings css_timings_of_rule(struct stylesheet *sheet, const struct css_rule *rule,
				       enum css_family family);

/* Takes over the warnings of another context, and fails with its error if it has one. */
bool css_take_notes(struct context *context, const struct context *notes);

/* keyframes_rule.c: the keys that each property has, and the easing that leads on from each */

struct css_key {
	double offset; /* from 0 to 1 */
	struct tokens value;
	struct tokens easing; /* of its block; empty for the animation's own */
	size_t order;
};

struct css_keys {
	const char *property;
	struct css_key *items;
	size_t count;
};

struct css_properties {
	struct css_keys **items; /* each has its keys in the order of the text */
	size_t count;
	struct string_map by_name;
	struct tokens first_easing; /* of the last 0% block */
};

struct css_properties css_collect_properties(struct stylesheet *sheet,
					     const struct css_keyframes *keyframes);

/*
 * Makes the keys run from 0% to 100%, each with its easing and with variables substituted. It fails
 * for a property whose motion the text alone does not settle.
 */
bool css_settle_keys(struct context *context, struct stylesheet *sheet,
		     const struct css_properties *properties, const struct css_timing *timing,
		     struct css_keys *keys);

/* property_values.c, functions.c and colours.c: the values of keys, as numbers */

/* The values of a property, or of one function in its list. */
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

bool css_read_values(struct context *context, const struct css_keys *keys,
		     struct css_series_list *list);

/* Whether a term is a number, or a calc() that comes to one. */
bool css_quantity(struct arena *arena, struct tokens term, struct quantity *quantity);

/* Takes one number, or fails. With `is_fraction`, a percentage becomes a fraction. */
bool css_take_number(struct context *context, struct tokens *value, bool is_fraction,
		     struct quantity *quantity);

/* Keeps the unit of a component, and fails if this number has another. 0 fits any. */
bool css_merge_unit(struct context *context, struct quantity *kept, struct quantity quantity);

struct css_series css_series_new(struct arena *arena, const char *name, int width, size_t count);

/* Whether a property is `transform`, `filter`, or one that is read like a function of theirs. */
bool css_takes_functions(const char *property);
bool css_read_functions(struct context *context, const struct css_keys *keys,
			struct css_series_list *list);

/* Reads a colour in sRGB: hex, rgb(), hsl() or a name. */
bool css_read_colour(struct arena *arena, struct tokens value, double colour[COLOUR_WIDTH]);

#endif
