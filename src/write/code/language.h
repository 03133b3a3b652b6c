/*
 * A language is a row of templates. The comment beside each says what $1, $2 and so on stand for.
 */
#ifndef WRITE_CODE_LANGUAGE_H
#define WRITE_CODE_LANGUAGE_H

#include "base/name.h"
#include "formula/print.h"
#include "write/tables/array.h"

/*
 * This says how a language writes a table as one constant array. In the templates, $1 is the name,
 * $2 the type and $3 the number of columns. None has the number of rows, which a stream does not
 * know.
 */
struct table_syntax {
	/* One of these comes before the entries. `nested` is NULL if it is the same as `flat`. */
	const char *flat, *nested;
	const char *row, *row_end; /* these stand around a row of several columns */
	const char *end;	   /* it begins with the last entry's comma, if one is allowed */
	/* These are by `enum type_id`, and NULL where the language has none. */
	const char *types[TYPE_COUNT], *suffixes[TYPE_COUNT];
	const char *vectors[TYPE_COUNT]; /* a row of two to four columns is this and its width */
	const char *globals; /* a table of one of these names would replace the library's */
	size_t most_entries; /* a longer table does not compile; 0 for no limit */
};

struct language {
	const char *name;
	const char *title;	/* for messages */
	const char *extensions; /* of its files, separated by spaces */
	struct notation notation;
	const char *rewrites[OP_COUNT]; /* replace the functions that it lacks; in a, b and c */
	bool lacks_negative_powers;
	bool clamps_in_floats;			/* though its numbers are doubles */
	const struct language *other_precision; /* or NULL */

	const char *comment, *indent;
	/* This line is left out if the library has a prefix, like "math.", that is never used. */
	const char *import;
	const char *gap;      /* between functions */
	const char *reserved; /* names, separated by spaces */
	const char *(*name_fault)(const char *name);
	enum name_case name_case;
	const char *private_prefix; /* of the names of helpers; or NULL */
	const char *allow_any_case; /* goes before a function not named in lower case; or NULL */

	int deepest;	 /* an expression that nests further is cut into parts; 0 for the usual */
	int most_locals; /* that are free for an expression's parts; 0 for no limit */
	const char *register_name; /* number; if it has those in place of variables */
	bool is_one_line;
	const char *number_type;
	const char *function;  /* name, parameters, type of the result */
	const char *helper;    /* like `function`, for a private one; or NULL */
	const char *parameter; /* name */
	const char *ignore;    /* a parameter that is not used; or NULL */
	const char *constant, *variable, *index_constant, *index_variable; /* name, value */
	const char *assign;						   /* name, value */
	const char *rebind; /* like `assign`, for a parameter; NULL if that is not allowed */
	const char *result;
	const char *when, *or_when, *otherwise, *loop_while, *repeat; /* each opens a block */
	const char *end;					      /* closes one; or NULL */
	const char *midpoint, *to_index;

	const char *array, *array_end; /* name and count, before the items; and what follows them */
	bool has_inner_arrays, has_capital_arrays;
	size_t longest_safe_array; /* some compilers refuse a longer one; 0 for no limit */
	size_t most_array_numbers; /* a file with more does not compile; 0 for no limit */
	struct table_syntax table;

	/* Several results are returned in a named type with a constructor, or else in a list. */
	const char *small_vectors[5], *colour;
	const char *list_type; /* count, the types with commas between; NULL if it has none */
	const char *list;      /* the values with commas between; NULL to store them in `out` */

	/*
	 * These make a module of several curves. In its templates $1 is its name, and $2 that in
	 * capitals.
	 */
	const char *module_start, *module_end;
	bool indents_module;
	const char *duration;	     /* a named duration, as exports_add_durations takes it */
	const char *module_function; /* in place of `function`; or NULL */
	/* These enclose a curve that has helpers, in a language that allows few local names. */
	const char *scope_start, *scope_end;
};

/* The list ends with NULL. */
extern const struct language *const languages[];

extern const struct language c_language, js_language;

/* Returns why a name cannot be used, such as "is not an identifier"; or NULL. */
const char *language_name_fault(const struct language *language, const char *name);

#endif
