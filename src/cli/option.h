/* Every option of every command. One table drives parsing, help and completion. */
#ifndef CLI_OPTION_H
#define CLI_OPTION_H

#include <stddef.h>
#include <stdint.h>

enum option_id {
#define OPTION(id, ...) OPTION_##id,
#include "cli/options.h"
#undef OPTION
	OPTION_COUNT
};

typedef uint64_t option_set;

/* --version comes after --help and belongs to no command, so it needs no bit. */
_Static_assert(OPTION_HELP < 64, "an option_set has one bit for each option");

#define OPT(name) ((option_set)1 << OPTION_##name)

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

/* The index-th word that an option takes; NULL after the last. */
typedef const char *choice_list(size_t index);

struct option_row {
	const char *name;
	char letter;
	const char *argument; /* NULL for a switch */
	const char *help;
	choice_list *choices;
	const char *alias;
};

extern const struct option_row option_rows[OPTION_COUNT];

/* What --format takes, by the kind of command. */
choice_list table_format_choices, report_format_choices, target_choices, canvas_choices;

choice_list input_format_choices;

#endif
