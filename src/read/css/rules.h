/* A stylesheet's rules, variables and @keyframes, and which definition of each counts. */
#ifndef READ_CSS_RULES_H
#define READ_CSS_RULES_H

#include "read/file.h"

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

/* All the rules with one selector. */
struct css_rule {
	const char *selector;	       /* NULL for the root */
	const struct css_rule *parent; /* that it is nested in */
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

/* Fails only at a limit. */
bool stylesheet_parse(struct file *file, struct tokens tokens, struct stylesheet *sheet);

/* A rule, or else a declaration or whatever ends in a semicolon. */
struct css_statement {
	struct tokens head;
	const struct token *block; /* NULL unless it is a rule */
};

struct css_statement css_take_statement(struct tokens *tokens);

/* A property's name without -webkit-; NULL if it has another prefix. */
const char *css_property_name(struct arena *arena, const struct token *word);

/* False for what is no declaration, or is another browser's. */
bool css_read_declaration(struct arena *arena, struct tokens tokens,
			  struct css_declaration *declaration, bool *is_important);

/* Whether a property is "animation" or "transition", or one of its longhands. */
bool css_is_of_family(const char *property, const char *family);

/* Warns, if the rank says that it counts only under a condition. */
void css_note_rank(struct context *context, unsigned rank, const char *what);

#endif
