/* The groups and tokens of a file of design tokens, and the aliases between them. */
#ifndef READ_TOKENS_TOKEN_TREE_H
#define READ_TOKENS_TOKEN_TREE_H

#include "read/file.h"

/* A group, a token, or a token that has others nested under it. */
struct design_token {
	const char *key, *path,
		*name;	    /* the path has dots and the name slashes; the top has none */
	const char *set;    /* the top-level group that it is in */
	const char *type;   /* its own, in lower case; or NULL */
	const cJSON *value; /* NULL for a group */
	const cJSON *base;  /* names the group that it extends; or NULL */
	const char *fault;  /* why it could not inherit from that group; or NULL */
	enum { NOT_EXTENDED, BEING_EXTENDED, EXTENDED } progress;
	struct design_token *parent;
	struct design_tokens {
		struct design_token **items;
		size_t count;
	} members;
};

struct token_tree {
	struct file *file;    /* the one that is being listed, which pays for all the work */
	struct context quiet; /* holds the error of the token that was read last */
	cJSON *json;
	struct design_tokens all; /* in the file's order, and then those that are inherited */
	struct string_map by_path, within_sets;

	/* The other files on the command line. They are read when an alias first needs them. */
	struct token_tree *others;
	size_t other_count;
};

/* A value, the token that it is part of, and the values whose aliases have led to it. */
struct trail {
	const struct design_token *token;
	const cJSON *value;
	const struct trail *before;
	int depth;
};

/* Collects the tokens of the file's JSON. At a limit, the file is left broken. */
void token_tree_open(struct token_tree *tree, struct file *file);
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
