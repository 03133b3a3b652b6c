/*
 * An export in an engine's own syntax takes three steps. engine.c chooses one of the engine's
 * curves, syntax.c prints that choice, and constants.c adds the times and names and makes a file of
 * them. If a curve of a set has no near equivalent in the engine, stand_in.c writes a function.
 */
#ifndef WRITE_ENGINES_ENGINE_H
#define WRITE_ENGINES_ENGINE_H

#include "base/string_map.h"
#include "write/export.h"

/* A setting is where the code will be used. Some curves need a wrapper there, or are barred. */
enum setting { BY_ITSELF, AS_CONSTANT, WITH_TIME };

/* A choice is the curve that an export will name, as data. */
struct choice {
	const struct dialect *dialect;
	enum setting setting;
	struct call call;		    /* built from the arguments that will be printed */
	const struct spring_syntax *spring; /* set if the call is a spring given by its numbers */
	const char *fitted, *fitted_name;   /* with no call, these fill `last_resort` */
};

/* Fails with status 1 if the engine has nothing within the export's bound. */
bool engine_choose(struct export *export, const struct dialect *dialect, enum setting setting,
		   struct choice *choice);

/* Returns the template that wraps a family in a setting: NULL for none, or "" if it is barred. */
const char *family_wrapper(const struct family *family, enum setting setting);

/* Returns how many of a call's arguments are printed. The engine uses its defaults for the rest. */
int call_printed_count(const struct call *call);

struct printed_choice {
	const char *text;
	const char *imports; /* the names that the text needs, separated by spaces */
	bool is_string;	     /* in code, the text goes between quotes */
	bool has_arguments, is_wrapped;
};

/* `extra` is one more argument to put last, such as a duration; or NULL. */
struct printed_choice choice_print(struct arena *arena, const struct choice *choice,
				   const char *extra);

/* This is the state of a file of constants while its tracks are being written. */
struct constants_file {
	const struct constants_style *style;
	const struct language *language; /* NULL for a sheet */
	struct text needed;		 /* the names that must be imported, separated by spaces */
	struct text functions;		 /* the stand-ins, which go before the constants */
	struct string_map names;	 /* all that the file declares */
	const char *indent;		 /* what each declaration begins with */
};

/* Adds a function for a track's curve to the file, and gives the name that a constant refers to. */
bool stand_in_write(struct constants_file *file, const struct export *export, const char **name);

#endif
