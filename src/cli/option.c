#include "cli/option.h"

#include "analyze/traits.h"
#include "dialect/catalogue.h"
#include "export/export.h"
#include "output/c_array.h"
#include "output/figure.h"
#include "output/table.h"
#include "track/signal.h"

const char *table_format_choices(size_t index)
{
	return formats[index] ? formats[index]->name : NULL;
}

const char *report_format_choices(size_t index)
{
	return (const char *[]){ "text", "json", NULL }[index];
}

const char *precision_choices(size_t index)
{
	return (const char *[]){ "float", "double", NULL }[index];
}

const char *target_choices(size_t index)
{
	return target_at(index).name;
}

const char *canvas_choices(size_t index)
{
	return canvases[index] ? canvases[index]->name : NULL;
}

static const char *loop_choices(size_t index)
{
	return loop_names[index];
}

/* By `enum mix`. */
static const char *mix_choices(size_t index)
{
	return (const char *[]){ "plain", "linear", "oklab", NULL }[index];
}

static const char *quantity_choices(size_t index)
{
	return quantity_names[index];
}

static const char *type_choices(size_t index)
{
	return c_types[index].name;
}

static const char *property_choices(size_t index)
{
	return property_names[index];
}

static const char *dialect_choices(size_t index)
{
	return engines[index] ? engines[index]->prefix : NULL;
}

const struct option_row option_rows[OPTION_COUNT] = {
	[OPTION_RATE] = { "rate", 'r', "R",
			  "the curve's own parameter named rate; not a sampling rate, for which "
			  "see --fps" },
	[OPTION_INTERP] = { "interp", 0, "HOW",
			    "how a table's rows, and keys that name no way, are joined: auto, natural, pchip, a letter or a curve (L)" },
	[OPTION_DURATION] = { "duration", 0, "S",
			      "stretch one pass of the curve to S seconds, as in 2, 2s or 250ms" },
	[OPTION_SPEED] = { "speed", 0, "V",
			   "ease at V units a second, instead of in a fixed time" },
	[OPTION_LOOP] = { "loop", 0, "MODE", "how it goes on after one pass", loop_choices },
	[OPTION_DELAY] = { "delay", 0, "S", "hold the first value for S seconds" },
	[OPTION_START] = { "start", 0, "S", "the first time (0)" },
	[OPTION_END] = { "end", 0, "S", "the last time" },
	[OPTION_CYCLES] = { "cycles", 0, "N", "end after the delay and N cycles (1)" },
	[OPTION_SAMPLES] = { "samples", 'n', "N",
			     "N even times, both ends included (101); with --fps, N frames",
			     .alias = "count" },
	[OPTION_FPS] = { "fps", 0, "F", "F frames a second, as in 60 or 30000/1001" },
	[OPTION_STEP] = { "step", 0, "S", "a row every S seconds" },
	[OPTION_NO_ENDPOINT] = { "no-endpoint", 0, NULL, "leave the end out, for a seamless loop" },
	[OPTION_CLAMP] = { "clamp", 0, NULL,
			   "keep the curve within 0..1, or a timeline within its keys" },
	[OPTION_GAMMA] = { "gamma", 0, "G",
			   "raise the curve, or a colour's channels, to the power G; or 'cie' for CIE lightness" },
	[OPTION_FROM] = { "from", 0, "A",
			  "the value at 0: a number, a vector 1,2 or a colour '#f00' (0)" },
	[OPTION_TO] = { "to", 0, "B", "the value at 1 (1)" },
	[OPTION_MIX] = { "mix", 0, "SPACE", "how colours blend", mix_choices },
	[OPTION_SCALE] = { "scale", 0, "K", "multiply every component by K" },
	[OPTION_ROUND] = { "round", 0, NULL, "round values to whole numbers" },
	[OPTION_HEX] = { "hex", 0, NULL, "write a colour as #rrggbb" },
	[OPTION_SHOW] = { "show", 0, "A,B", "what to give of each curve (value)",
			  quantity_choices },
	[OPTION_INVERSE] = { "inverse", 0, NULL,
			     "take values, and print when each is first reached" },
	[OPTION_CHANGES] = { "changes", 0, NULL, "skip a line that equals the one before" },
	[OPTION_REQUIRE] = { "require", 0, "A,B", "end with status 1 unless these hold",
			     property_choices },
	[OPTION_MAX_ERROR] = { "max-error", 0, "E", "end with status 1 if a gap is over E" },
	[OPTION_COLUMNS] = { "columns", 0, "T,V",
			     "the columns of time and value, by name or number" },
	[OPTION_DIALECT] = { "dialect", 0, "D",
			     "the engine in which bare names are looked up first",
			     dialect_choices },
	[OPTION_TOP] = { "top", 0, "N", "show the best N (5)" },
	[OPTION_PLOT] = { "plot", 0, "FILE", "draw the data, the fits and the residuals" },
	[OPTION_PANELS] = { "panels", 0, NULL, "give each curve a panel" },
	[OPTION_RANGE] = { "range", 0, "LOW,HIGH", "the values that the axis shows" },
	[OPTION_PATH] = { "path", 0, NULL,
			  "draw a vector's y against its x, with a dot for each frame" },
	[OPTION_TITLE] = { "title", 0, "TEXT", "the title of the plot" },
	[OPTION_SIZE] = { "size", 0, "WxH", "in pixels, or in characters for text" },
	[OPTION_GUI] = { "gui", 0, NULL, "show it in a window" },
	[OPTION_LONG] = { "long", 'l', NULL,
			  "show numbers, parameters and shapes, even in a pipe" },
	[OPTION_FORMAT] = { "format", 'f', "FORMAT", "what to write" },
	[OPTION_GNUPLOT] = { "gnuplot", 'g', NULL,
			     "short for -f gnuplot: a script to pipe to gnuplot" },
	[OPTION_OUTPUT] = { "output", 'o', "FILE",
			    "write to FILE, in the format of its extension" },
	[OPTION_PRECISION] = { "precision", 'p', "N",
			       "decimal places, 0 to 17 (9; 6 in aligned text)" },
	[OPTION_LABEL] = { "label", 0, "A,B", "name the curves" },
	[OPTION_NO_HEADER] = { "no-header", 0, NULL, "leave the header out of csv and tsv" },
	[OPTION_TYPE] = { "type", 0, "TYPE", "of a C array", type_choices },
	[OPTION_NAME] = { "name", 0, "NAME", "of a C array (ease_table)" },
	[OPTION_PROPERTY] = { "property", 0, "TEXT",
			      "the declaration in @keyframes, as in 'translate: {1}px {2}px'" },
	[OPTION_VAR] = { "var", 0, "TEXT",
			 "what stands for the seconds in an ffmpeg expression (t)" },
	[OPTION_PROGMEM] = { "progmem", 0, NULL, "put a C array in an AVR's flash" },
	[OPTION_VERBOSE] = { "verbose", 'v', NULL, "report the error reached, and the duration" },
	[OPTION_HELP] = { "help", 'h', NULL, "show this help" },
	[OPTION_VERSION] = { "version", 0, NULL, "show the version" },
};
