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

struct css_declaration {
	const char *name; /* without -webkit-; in lower case, unless it is a variable's */
	struct tokens value;
	bool is_important;
	struct css_rule *rule;
	const char *condition; /* the at-rules around it that only a page can settle; or NULL */
	double layer;	       /* higher for a later cascade layer, and 1 outside them all */
	unsigned specificity;
};

struct css_declarations {
	struct css_declaration *items;
	size_t count;
};

struct css_selectors {
	struct css_selector **items;
	size_t count;
};

/* All the rules that have one list of selectors. */
struct css_rule {
	const char *name; /* that list; NULL for the root, and for pasted declarations */
	const struct css_rule *parent; /* the rule that it is nested in */
	struct css_selectors selectors;
	struct css_declarations declarations;
	struct string_map variables; /* of struct css_declarations */
};

/* An attribute selector, such as `[class*="fly up"]`. */
struct css_attribute {
	const char *name, *value;
	char relation; /* the mark before the equals sign, or else '='; or 0 if it has no value */
	bool ignores_case;
	const char *lowered;  /* the value in lower case */
	struct strings words; /* of the value */
};

struct css_attributes {
	struct css_attribute *items;
	size_t count;
};

/* A compound selector, such as `a.b:hover`. It also stands for the element that it describes. */
struct css_selector {
	struct strings parts; /* its simple selectors, except those of attributes */
	struct css_attributes attributes;
	struct css_selector *outer; /* the compound before it; or NULL */
	char combinator;      /* between the two: ' ', '>', '+', '~', or ':' for a pseudo-element */
	unsigned specificity; /* with that of the outer ones */
	struct css_rule *rule;

	/* The element has each class and id in both forms, whichever the selector uses. */
	struct strings own_parts;
	struct css_attributes own_attributes;
	bool is_doubtful; /* among an element's matches, it depends on the order of the classes */

	/* These are found when they are first needed: what applies to the element. */
	bool has_matches;
	struct css_selectors matches;
	struct css_declarations declarations;
};

struct stylesheet {
	struct file *file;
	bool is_pasted; /* declarations outside any rule make an anonymous rule */
	struct css_rule root;
	struct css_selector body;
	struct {
		struct css_rule **items;
		size_t count;
	} rules;
	/* The first definition of each variable in each rule, and of each name of @keyframes. */
	struct css_declarations variables, keyframes;
	struct string_map rules_by_name, selectors_by_part, keyframes_by_name, layers;
	size_t layer_count;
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
			  struct css_declaration *declaration);

enum css_family { TRANSITION, ANIMATION, NO_FAMILY };

/* Says whether a property is `transition`, `animation`, or a longhand of either. */
enum css_family css_family_of(const char *property);

/* selectors.c and cascade.c: which declaration applies to an element */

/* `parent` is a selector of the rule that this one is nested in, or NULL. */
struct css_selector *css_read_selector(struct arena *arena, struct tokens tokens,
				       struct css_selector *parent);

enum css_truth { NEVER, SOMETIMES, ALWAYS };

/* Whether a selector asks for nothing but what the element's own selector says of it. */
enum css_truth css_selector_matches(const struct css_selector *selector,
				    const struct css_selector *element);

/* Makes a rule's selector known, so that elements can be matched with it. */
void css_file_selector(struct stylesheet *sheet, struct css_selector *selector);

enum css_truth css_media_truth(struct arena *arena, struct tokens queries);

/* Returns an element's declarations of one variable; or, given NULL, of all ordinary properties. */
struct css_declarations css_declarations_of(struct stylesheet *sheet, struct css_selector *element,
					    const char *variable);

/*
 * Returns the declaration that wins, or NULL if there are none. If it is under a condition, the
 * context gets a warning; or an error, if another value would hold without that condition.
 */
const struct css_declaration *css_choose(struct context *context, struct css_declarations rivals);

/* Where a condition only decides whether there is any motion, the motion is the one that counts. */
bool css_turns_motion_off(const struct css_declaration *declaration);

bool css_have_one_text(struct arena *arena, struct tokens a, struct tokens b);

/* variables.c */

/*
 * Substitutes variables in a declaration's value, as it is on an element, or in the root if that is
 * NULL. Those that cannot be substituted stay, so that the rest of the value can be seen, and the
 * context gets an error. It fails if the context has any error.
 */
bool css_substitute(struct context *context, struct stylesheet *sheet, struct css_selector *element,
		    const struct css_rule *rule, struct tokens *value);

/* Whether one of these words, or a variable of Sass or Less, stands anywhere in a value. */
bool css_holds(struct tokens value, const char *words);

/* Whether a term is var(), or a variable of Sass or Less. */
bool css_is_variable(struct tokens term);

/* timing.c: transitions and animations, from the shorthand and the longhands together */

/* A term of a shorthand goes to the first of these that takes it. It cannot set the last. */
enum css_longhand {
	DURATION,
	EASING,
	DELAY,
	COUNT,
	DIRECTION,
	FILL,
	STATE,
	NAME,
	COMPOSITION,
	LONGHAND_COUNT
};

/* One comma-separated layer. A term that is not given is empty. */
struct css_layer {
	struct tokens terms[LONGHAND_COUNT];
	struct tokens unknown; /* the first term that no longhand takes */
};

struct css_layer css_read_layer(struct arena *arena, struct tokens value, enum css_family family);

/* Whether a browser drops this declaration of a transition, an animation or a longhand. */
bool css_timing_is_invalid(struct stylesheet *sheet, const struct css_declaration *declaration);

struct css_timing {
	const char *name; /* of the property or the @keyframes; NULL for none */
	struct css_motion motion;
	const char *fill; /* NULL if no declaration sets it */
	struct tokens composition;
	size_t index; /* in its list, where the earlier ones lie just before it */

	struct css_selector *element;
	const char *place;	     /* the selector or the variable that says all this */
	const struct context *notes; /* its warnings; and its error, if it cannot be read */
};

struct css_timings {
	struct css_timing *items;
	size_t count;
};

/* A timing that cannot be read still has its name. */
struct css_timings css_read_timings(struct stylesheet *sheet, struct css_selector *element,
				    struct css_declarations declarations, enum css_family family);

/* Takes over the warnings of another context, and fails with its error if it has one. */
bool css_take_notes(struct context *context, const struct context *notes);

/* keyframes_rule.c: the keys that each property has, and the easing that leads on from each */

struct css_key {
	double offset; /* from 0 to 1 */
	struct tokens value;
	struct tokens easing, composition; /* of its block; empty for the animation's own */
	size_t order;

	/* These are set when the keys are settled. */
	struct tokens
		underlying; /* the element's own value, if `value` is added to it or is empty */
	const struct interpolation *interpolation;
	bool overshoots;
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

struct css_properties css_collect_properties(struct stylesheet *sheet, struct tokens blocks);

/*
 * Makes the keys run from 0% to 100%, each with its easing and with variables substituted. It fails
 * for a property whose motion the text alone does not settle.
 */
bool css_settle_keys(struct context *context, struct stylesheet *sheet,
		     const struct css_properties *properties, const struct css_timing *timing,
		     struct css_keys *keys);

/* own_values.c: what the element has beneath its animation */

/* Returns the declaration that sets all or part of a property on an element, or NULL. */
const struct css_declaration *css_find_own(struct context *context, struct stylesheet *sheet,
					   struct css_selector *element, const char *property);

/* Whether the element's transform-origin may lie outside the plane of the page. */
bool css_origin_has_depth(struct stylesheet *sheet, struct css_selector *element);

/* Returns another of the properties that sets all or part of the same value, or NULL. */
const char *css_find_overlap(struct css_properties properties, const char *name);

/* Finds the value that a missing end has, and that an added key is added to. */
bool css_find_underlying(struct context *context, struct stylesheet *sheet,
			 const struct css_timing *timing, const char *property,
			 struct tokens *value);

/* Gives the element's own declarations that a class needs in order to play this property alike. */
struct css_original css_find_original(struct stylesheet *sheet, const struct css_timing *timing,
				      const char *property);

/* properties.c: the properties that can be blended */

enum css_type {
	LENGTH,
	ANGLE,
	LENGTH_OR_NUMBER, /* this and the next two need no unit */
	NUMBER,
	FRACTION, /* a number or a percentage */
	COLOUR,
	ORIGIN,
	SWITCH, /* visible or hidden */
	FUNCTIONS
};

#define ANY_VALUE \
	{ \
		-INFINITY, INFINITY \
	}
#define NOT_NEGATIVE \
	{ \
		0, INFINITY \
	}

struct css_property {
	const char *names; /* patterns, separated by spaces */
	enum css_type type;
	int most; /* how many numbers it may hold */
	struct bracket limits;
	const char *initial; /* NULL if the element's own value may be any */
};

/* Returns NULL for a property that ease does not blend. */
const struct css_property *css_find_property(const char *name);

/* Whether a declaration of `setter` sets all or part of a property, as `margin` does `margin-top`.
 */
bool css_sets(const char *setter, const char *property);

/* property_values.c, functions.c and colours.c: the values of keys, as numbers */

/* The values of a property, or of one function in its list. */
struct css_series {
	const char *name; /* the property's or the function's */
	struct value_type type;
	double *values;
	struct role role;
	struct bracket limits;
	bool is_switch;
	bool exceeds_limits; /* a key does, as that of an opacity may */
};

/* Returns the values at the start (0) or the end (1) of the segment that follows a key. */
static inline double *css_series_values(const struct css_series *series, size_t key, size_t end)
{
	return series->values + (2 * key + end) * (size_t)series->type.width;
}

/* The reading of one property's keys. Set the first four. */
struct css_values {
	struct context *context;
	const struct css_property *property;
	const struct css_keys *keys;
	bool has_depth; /* the origin or a transform leaves the plane, so a perspective shows */
	struct css_series *items;
	size_t count;
	bool is_invalid; /* reading failed at a value that browsers drop */
};

bool css_read_values(struct css_values *values);

/* Whether it is certain that a browser drops this declaration. */
bool css_value_is_invalid(struct arena *arena, const struct css_declaration *declaration);

/* Whether a term is a number, or a calc() that comes to one. */
bool css_quantity(struct arena *arena, struct tokens term, struct quantity *quantity);

/* Takes one number, or fails. */
bool css_take_number(struct context *context, struct tokens *value, struct quantity *quantity);

/* Fails unless a number suits its place. A percentage that stands for a fraction becomes one. */
bool css_check_number(struct css_values *values, enum css_type type, struct bracket limits,
		      struct quantity *quantity);

/* Keeps the unit of a component, and fails if this number has another. 0 fits any. */
bool css_merge_unit(struct context *context, struct quantity *kept, struct quantity quantity);

struct css_series *css_add_series(struct css_values *values, const char *name, int width);

/* Reads `transform`, `filter`, or a property that is read like one of their functions. */
bool css_read_functions(struct css_values *values);

/* Reads a colour in sRGB: hex, rgb(), hsl() or a name. */
bool css_read_colour(struct arena *arena, struct tokens value, double colour[COLOUR_WIDTH]);

/* keyframes_track.c */

struct css_animation {
	struct css_keys keys;
	struct css_series series;
	struct timing timing;
	struct css_original original;
};

bool css_animation_track(struct context *context, const struct css_animation *animation,
			 struct named_track *track);

#endif
