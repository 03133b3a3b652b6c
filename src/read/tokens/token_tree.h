/* Collects the groups and tokens of a file of design tokens, and follows their aliases. */
#ifndef READ_TOKENS_TOKEN_TREE_H
#define READ_TOKENS_TOKEN_TREE_H

#include "read/file.h"

/* This is a group or a token. A token may have others nested under it, as a group does. */
struct design_token {
	const char *key;
	const char *path;   /* the keys from the top, joined by dots; NULL for the top itself */
	const char *name;   /* the name of its track, which has slashes */
	const char *set;    /* the top-level group that it is in */
	const char *type;   /* its own type, as name_folded gives it; or NULL */
	const cJSON *value; /* NULL for a group */
	const cJSON *base;  /* names the group that it extends; or NULL */
	const char *fault;  /* why it could not inherit from that group; or NULL */
	bool is_bare;	    /* its value stands directly in its group, with no $value */
	enum { NOT_EXTENDED, BEING_EXTENDED, EXTENDED } progress;
	struct design_token *parent;
	struct design_tokens {
		struct design_token **items;
		size_t count;
	} members;
};

struct token_tree {
	struct file *file;    /* the file that is being listed; all work counts towards its limit */
	struct context quiet; /* holds the error of the token that was read last */
	cJSON *json;
	struct design_tokens all; /* in the file's order, and then those that are inherited */
	struct string_map by_path, within_sets;

	/* These are the other files on the command line, which are read if an alias needs them. */
	struct token_tree *others;
	size_t other_count;
};

/* A trail is a value, the token that it is part of, and the aliases that have led to it. */
struct trail {
	const struct design_token *token;
	const cJSON *value;
	const struct trail *before;
	int depth;
};

/* Collects the tokens of some JSON. If that reaches a limit, it sets the file's `is_broken`. */
void token_tree_open(struct token_tree *tree, struct file *file, cJSON *json);
void token_tree_close(struct token_tree *tree);

/* Returns a token's own type or its nearest group's; or NULL. */
const char *design_token_type(const struct design_token *token);

/* Returns the length of the {a.b} or var(--x) that a text begins with; or 0. */
size_t alias_length(const char *text);

/* Returns the alias or the $ref that is the whole of a value; or NULL. */
const char *alias_of(const cJSON *value);

/* Finds the value that an alias or a $ref stands for. An error goes to the tree's `quiet`. */
bool alias_follow(struct token_tree *tree, const char *alias, const struct trail *before,
		  struct trail *trail);

#endif
