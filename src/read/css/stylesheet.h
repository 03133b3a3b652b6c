/*
 * The parts of the CSS reader, in the order in which data flows through them; keyframes.h has the
 * rest. The files behind listing.h drive them for a file, and pasted.c for pasted text.
 */
#ifndef READ_CSS_STYLESHEET_H
#define READ_CSS_STYLESHEET_H

#include "read/css/css.h"
#include "read/file.h"

/* rules.c: the rules, variables and @keyframes of a text */

struct css_declaration {
	const char *name; /* without -webkit-; in lower case, unless it is a variable's */
	struct tokens value;
	struct css_rule *rule;
	const char *condition;	      /* the at-rules around it that depend on the page; or NULL */
	const char *unresolved;	      /* the mixin, loop or the like that may make it; or NULL */
	const struct token *position; /* where it stands in the cascade's order */
	double layer;		      /* higher for a later cascade layer, and 1 outside them all */
	unsigned specificity;	      /* the cascade adds that of the selector that matches */
	bool is_important;
};

struct css_declarations {
	struct css_declaration *items;
	size_t count;
};

struct css_selectors {
	struct css_selector **items;
	size_t count;
};

/* A selector can test an element, or describe the element that its own rule applies to. */
enum css_use { AS_TEST, AS_ELEMENT, USE_COUNT };

/* Rules that have the same list of selectors are merged into one. */
struct css_rule {
	const char *name;   /* that list; NULL for the root, and for pasted declarations */
	struct tokens head; /* that list, with any nesting resolved */
	const struct token *only_block;		   /* NULL if several rules were merged */
	struct css_rule *parent;		   /* the rule that it is nested in */
	struct css_selectors selectors[USE_COUNT]; /* css_selectors_of parses these */
	struct css_declarations timing; /* its transitions, animations and their longhands */
	struct string_map variables;	/* holds a struct css_declarations for each */
	bool has_variables;
	const struct css_selector *root; /* if it has this, its variables are kept in the root */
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

/* An :is(), :where() or :not(). */
struct css_selector_list {
	const char *text;
	bool is_negated;
	struct css_selectors selectors;
};

/* A compound selector, such as `a.b:hover`, or the element that one describes. */
struct css_selector {
	struct strings parts; /* the simple selectors that are compared as text */
	struct css_attributes attributes;
	struct {
		struct css_selector_list *items;
		size_t count;
	} lists;
	struct css_selector *outer; /* the compound before it; or NULL */
	char combinator;      /* between the two: ' ', '>', '+', '~', or ':' for a pseudo-element */
	unsigned specificity; /* including that of the outer compounds */
	const struct css_rule *rule;

	/* Only an element has these. They give each class and id in both forms. */
	struct strings own_parts;
	struct css_attributes own_attributes;
	bool has_unknown_ancestors;
};

/* What encloses a statement. */
struct css_nest {
	struct css_rule *rule; /* NULL outside any rule */
	bool is_theme;	       /* directly in Tailwind's @theme, whose variables are the root's */
	const char *condition, *unresolved;
	struct bracket
		layer; /* the layer's rank is `high`, and its sublayers' ranks are below it */

	/* These are set within a mixin. */
	const struct token *position; /* that of the call */
	struct tokens content;	      /* the block that the call passes */
	int mixin_levels;
};

/* An @include or its like. */
struct css_call {
	struct tokens head;
	struct css_nest nest;
};

struct stylesheet {
	struct file *file;
	struct arena *arena;
	bool is_pasted;		 /* declarations outside any rule make an anonymous rule */
	bool may_need_compiling; /* it is a file, and its name does not end in .css */
	bool is_less;
	struct css_rule root;
	struct css_selector *html, *body; /* the elements that enclose all others */
	struct {
		struct css_rule **items;
		size_t count;
	} rules;
	/* These hold each name's first declaration. A variable has one for each rule. */
	struct css_declarations properties, variables, keyframes;
	struct string_map rules_by_name, declarations_by_name, keyframes_by_name, layers;
	struct string_map indexes, easings; /* these are filled as they are needed */
	size_t layer_count;
	bool has_motion; /* @keyframes, or a rule with a --variable, a transition or an animation */

	struct {
		struct css_call *items;
		size_t count;
	} calls;
	struct string_map mixins;    /* holds their blocks as declarations */
	const char *keyframes_mixin; /* the name of a mixin that holds @keyframes; or NULL */
	struct string_map arguments; /* maps each word of a construct to that construct's text */
	struct css_declarations unresolved; /* what may make tracks whose names are unknown */
};

/* The caller sets the members that precede `root`. It fails only at a limit. */
bool stylesheet_parse(struct stylesheet *sheet, struct tokens tokens);

/* Counts work towards the file's limit, and fails once the file is over it. */
static inline bool css_spend(struct stylesheet *sheet, double work)
{
	return file_spend(sheet->file->context, sheet->file, work);
}

/* A rule, or else a declaration or whatever ends in a semicolon. */
struct css_statement {
	struct tokens head;
	const struct token *block; /* NULL unless it is a rule */
};

struct css_statement css_take_statement(struct tokens *tokens);

void css_add_statements(struct stylesheet *sheet, struct tokens tokens, struct css_nest nest);

/* Returns false if the tokens are not a declaration. */
bool css_add_declaration(struct stylesheet *sheet, struct tokens tokens, struct css_nest nest);

struct css_declaration css_declaration_in(struct css_nest nest, const char *name,
					  struct tokens value);

/* Keeps a declaration under its name. The first of each name also goes into `firsts`, if given. */
void css_define(struct string_map *map, struct css_declarations *firsts,
		struct css_declaration declaration);

/* Returns a property's name without -webkit-, or NULL if it has another vendor's prefix. */
const char *css_property_name(struct arena *arena, const struct token *word);

/* Sets the name, value and importance. Returns false for another browser's declaration, or none. */
bool css_read_declaration(struct arena *arena, struct tokens tokens,
			  struct css_declaration *declaration);

enum css_family { TRANSITION, ANIMATION, NO_FAMILY };

/* Says whether a property is `transition`, `animation`, or a longhand of either. */
enum css_family css_family_of(const char *property);

/* Returns a rule's last declaration of a family, or NULL. */
const struct css_declaration *css_last_timing(const struct css_rule *rule, enum css_family family);

/* preprocessor.c: mixins, loops and whatever else only a preprocessor can expand */

#define CSS_COMPILE_HINT "compile the file first, as in: sass motion.scss | ease list @-"

/* Returns the hint of an error. For a Less file, the hint to compile names Less's compiler. */
const char *css_hint_of(const struct stylesheet *sheet, const struct context *notes);

/* Returns false if the statement is plain CSS. */
bool css_add_construct(struct stylesheet *sheet, struct css_statement statement,
		       struct css_nest nest);

/* Call this last, because Less and @extend may use what is defined later. */
void css_expand_calls(struct stylesheet *sheet);

/* Says whether a keyframe's selector, a property or a name begins with such syntax, or has #{}. */
bool css_needs_preprocessor(struct tokens head);

/* Says whether a value has arithmetic, a function or the like that Sass or Less may evaluate. */
bool css_has_expression(const struct stylesheet *sheet, struct tokens value);

/* Says whether a token is a minus sign that touches a variable, as in `-$gap`. */
bool css_is_negation(const struct token *token, struct tokens value);

bool css_refuse_unresolved(struct context *context, const char *construct);

/* nesting.c */

/* Returns a list of selectors with regular spaces, as it is compiled within a rule or NULL. */
const char *css_selector_text(struct stylesheet *sheet, struct tokens head,
			      const struct css_rule *parent);

/* selectors.c */

/* Returns a rule's selectors, which are parsed on the first call. A named rule has at least one. */
struct css_selectors css_selectors_of(struct stylesheet *sheet, struct css_rule *rule,
				      enum css_use use);

/* Returns the element that a rule's first selector describes, or NULL for the root. */
const struct css_selector *css_element_of(struct stylesheet *sheet, struct css_rule *rule);

/* Makes an element that has only a type, such as `body`. */
struct css_selector *css_page_element(struct arena *arena, const char *type,
				      struct css_selector *parent);

/* matching.c: whether a selector or a media query applies */

enum css_truth { NEVER, SOMETIMES, ALWAYS };

enum css_truth css_match(struct stylesheet *sheet, const struct css_selector *selector,
			 const struct css_selector *element);
enum css_truth css_match_media(struct arena *arena, struct tokens queries);

/* Says whether an element has a simple selector, such as ".a". */
bool css_has_part(const struct css_selector *element, const char *part);

/* Returns the next sibling or ancestor outwards, and how the two are related; NULL at the root. */
const struct css_selector *css_outer_element(const struct stylesheet *sheet,
					     const struct css_selector *element, char *combinator);

/* cascade.c: which declaration wins */

/*
 * Returns a new list of the declarations that set a custom property, or all or part of any other
 * property, on an element. There are none if the element is NULL.
 */
struct css_declarations css_declarations_of(struct stylesheet *sheet,
					    const struct css_selector *element, const char *name);

/*
 * Returns the declaration that wins, or NULL if there are none. If it is under a condition, the
 * context gets a warning; or an error, if another value would win without that condition. It
 * also gets an error if an unresolved declaration would win.
 */
const struct css_declaration *css_choose(struct context *context, struct css_declarations rivals);

/* Given a rule's first definition of a variable, returns the one that wins in that rule. */
struct css_declaration css_choose_variable(struct context *context,
					   const struct css_declaration *first);

/* Recognises `animation: none` and its like, which are ignored if they are under a condition. */
bool css_turns_motion_off(const struct css_declaration *declaration);

bool css_have_one_text(struct arena *arena, struct tokens a, struct tokens b);

/* variables.c */

/*
 * Substitutes variables in a declaration's value, as it is on an element, or in the root if that is
 * NULL. Those that cannot be substituted stay, so that the rest of the value can be seen, and the
 * context gets an error, as it does for an expression. It fails if the context has any error.
 */
bool css_substitute(struct context *context, struct stylesheet *sheet,
		    const struct css_selector *element, const struct css_rule *rule,
		    struct tokens *value);

/* Says whether a value contains one of these words, or a variable of Sass or Less. */
bool css_holds(struct tokens value, const char *words);

/* Says whether a term is var(), or a variable of Sass or Less. */
bool css_is_variable(struct tokens term);

/* timing.c: transitions and animations, from the shorthand and the longhands together */

/* A term of a shorthand goes to the first of these that accepts it, but never to COMPOSITION. */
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

/* Says whether a browser drops this declaration of a transition, an animation or a longhand. */
bool css_timing_is_invalid(struct stylesheet *sheet, const struct css_declaration *declaration);

struct css_easing {
	const struct interpolation *interpolation;
	bool overshoots;
};

/* Builds an easing function, once for each distinct text. Returns NULL after an error. */
const struct css_easing *css_build_easing(struct context *context, struct stylesheet *sheet,
					  struct tokens tokens);

struct css_timing {
	const char *name; /* of the property or the @keyframes; NULL for none */
	struct css_motion motion;
	const char *fill; /* NULL if no declaration sets it */
	struct tokens composition;
	size_t index; /* in its array, so that the earlier layers can be found */
	const struct css_selector *element;
	const struct context *notes; /* its warnings; and its error, if it cannot be read */
};

struct css_timings {
	struct css_timing *items;
	size_t count;
};

/* These give at least one timing. A timing that cannot be read still has its name. */
struct css_timings css_read_timings(struct stylesheet *sheet, const struct css_selector *element,
				    struct css_declarations declarations, enum css_family family);
struct css_timings css_timings_of(struct stylesheet *sheet, const struct css_selector *element,
				  enum css_family family);
struct css_timings css_timings_in_variable(struct stylesheet *sheet,
					   struct css_declaration variable);

/* Fails with another context's error if it has one, and otherwise takes over its warnings. */
bool css_take_notes(struct context *context, const struct context *notes);

/* properties.c */

/* Says whether `setter` sets all or part of a property, as `margin` does `margin-top`. */
bool css_sets(const char *setter, const char *property);

/* Says whether either of two properties sets the other. */
bool css_overlap(const char *a, const char *b);

#endif
