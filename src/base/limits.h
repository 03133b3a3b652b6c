/* The limits that the manual states. Past one, the program refuses with the word "limit". */
#ifndef BASE_LIMITS_H
#define BASE_LIMITS_H

enum {
	LIMIT_ROWS_OUT = 1000000000,
	LIMIT_PLOT_POINTS = 1000000,
	LIMIT_PLOT_CURVES = 2000,
	LIMIT_NESTING = 64,
	LIMIT_FORMULA_NODES = 10000,
	LIMIT_KEYS = 1000000,	/* keys, stops and table points in all */
	LIMIT_BREAKS = 1000000, /* jumps and corners in a window */
	LIMIT_EVALUATIONS = 100000000,
	LIMIT_CURVE_BYTES = 64 << 20,
	LIMIT_PASTED_BYTES = 64 << 10, /* source code around a curve */
	LIMIT_PASTED_WORK = 100000,    /* values in that code, with its constants expanded */
	LIMIT_ROWS_IN = 10000000,
	LIMIT_TABLE_BYTES = 1 << 30,
	LIMIT_JSON_BYTES = 64 << 20,
	LIMIT_LINE_BYTES = 1 << 20,
	LIMIT_EXPORT_BYTES = 64 << 20,
	LIMIT_TRACKS = 100000,	    /* in a file, with precompositions expanded */
	LIMIT_FILE_WORK = 30000000, /* objects and numbers that are visited in one file */
	LIMIT_BUFFER_BYTES = 1 << 30,
	LIMIT_FRAMES = 600, /* of a recording */
	LIMIT_PICTURE_PIXELS = 20000000,
};

#endif
