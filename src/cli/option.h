/* Every option of every command. One table drives parsing, help and completion. */
#ifndef CLI_OPTION_H
#define CLI_OPTION_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum option_id {
#define OPTION(id, ...) OPTION_##id,
#include "cli/options.h"
#undef OPTION
	OPTION_COUNT
};

/*
 * A set has a bit for each of the first 64 options. The end of options.h says how to have more, and
 * the compiler reports an OPT that does not fit.
 */
typedef uint64_t option_set;

enum { OPTION_SET_BITS = 64 };

#define OPT(name) ((option_set)1 << OPTION_##name)

static inline bool option_set_has(option_set set, enum option_id id)
{
	return (int)id < OPTION_SET_BITS && set >> id & 1;
}

#define FILE_OPTIONS (OPT(DIALECT) | OPT(FPS) | OPT(INPUT_FORMAT) | OPT(PARTIAL))
#define TEXT_OPTIONS (FILE_OPTIONS | OPT(RATE) | OPT(INTERP) | OPT(TIMED) | OPT(ANGLE))
#define EDIT_OPTIONS (OPT(REVERSE) | OPT(PACE) | OPT(DURATION) | OPT(MAX_SPEED))
#define CURVE_OPTIONS (TEXT_OPTIONS | EDIT_OPTIONS | OPT(LOOP) | OPT(DELAY))
#define WINDOW_OPTIONS (OPT(START) | OPT(END) | OPT(CYCLES))
#define GRID_OPTIONS (OPT(SAMPLES) | OPT(STEP) | OPT(NO_ENDPOINT))
#define VALUE_OPTIONS \
	(OPT(CLAMP) | OPT(GAMMA) | OPT(FROM) | OPT(TO) | OPT(MIX) | OPT(SCALE) | OPT(ROUND))
#define REPORT_OPTIONS (OPT(FORMAT) | OPT(OUTPUT) | OPT(PRECISION))
#define ARRAY_OPTIONS \
	(OPT(TYPE) | OPT(NAME) | OPT(BYTE) | OPT(DIRECTIVE) | OPT(ENDIAN) | OPT(PROGMEM))
#define TABLE_OPTIONS \
	(REPORT_OPTIONS | ARRAY_OPTIONS | OPT(GNUPLOT) | OPT(NO_HEADER) | OPT(LABEL) | OPT(TITLE))

/* Returns the word at this index among those that an option takes, or NULL after the last. */
typedef const char *choice_list(size_t index);

struct option_row {
	const char *name;
	char letter;
	const char *argument; /* what the help calls its value; NULL if it takes none */
	const char *help;
	choice_list *choices;
	const char *alias;
};

extern const struct option_row option_rows[OPTION_COUNT];

/* Finds the option that has this name, up to any "=". Returns OPTION_COUNT if there is none. */
enum option_id option_named(const char *name);

/* Finds the option that a word such as --fps, --fps=30, -n or -n30 begins with, likewise. */
enum option_id option_find(const char *word);

/* These list what --format takes, for each kind of command. */
choice_list table_format_choices, report_format_choices, target_choices, canvas_choices;

#endif
