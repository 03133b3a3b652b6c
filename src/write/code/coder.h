/* Writes statements in a language. */
#ifndef WRITE_CODE_CODER_H
#define WRITE_CODE_CODER_H

#include "base/string_map.h"
#include "write/code/compose.h"
#include "write/code/language.h"

/* Set the first group of members, and then call coder_begin. */
struct coder {
	const struct language *language;
	struct text *out;
	const char *solver; /* the name of that helper */
	bool is_module;
	int margin;		 /* the depth of its functions */
	struct string_map names; /* those that are declared outside the functions */
	bool has_privates;

	struct notation notation;
	struct composer composer;
	int depth;
	int temporaries;   /* so far in this function */
	const char *clock; /* stands for t in the next expression, if t is there once; or NULL */
	size_t longest_array;
	bool needs_solver, calls_library;
	bool overflows; /* a number or a count is more than the language can hold */
};

void coder_begin(struct coder *coder);

/* A name that is not taken, for a helper or an array of a function. */
const char *coder_private_name(struct coder *coder, const char *owner, const char *word);

/* A line from a template. */
#define coder_line(coder, template, ...) \
	coder_add_line(coder, template, (const char *[]){ __VA_ARGS__ })
void coder_add_line(struct coder *coder, const char *template, const char *const *parts);

/*
 * A line that opens a block, one that closes a block and opens the next, and the end of the last.
 */
void coder_open(struct coder *coder, const char *template, const char *part);
void coder_reopen(struct coder *coder, const char *template, const char *part);
void coder_close(struct coder *coder);

/* `parameters` are names, up to a NULL. */
void coder_open_function(struct coder *coder, const char *name, const char *const *parameters,
			 const char *result_type, bool is_helper);

/* Declares the parts that some expressions share, and gives the text of each. */
void coder_expressions(struct coder *coder, const struct node *const *roots, size_t count,
		       const char **texts);
const char *coder_expression(struct coder *coder, const struct node *root);

/* Declares an array, and gives the name that it has. */
const char *coder_array(struct coder *coder, const char *owner, const char *name,
			const double *items, size_t count);

/* The helper that OP_SOLVE calls. */
void coder_write_solver(struct coder *coder);

#endif
