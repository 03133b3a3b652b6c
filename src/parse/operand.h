/* What a CURVE on the command line stands for. */
#ifndef PARSE_OPERAND_H
#define PARSE_OPERAND_H

#include "parse/parser.h"

struct operand {
	struct track track;
	struct call call; /* the outermost; it has no family in a timeline */
	struct entries mentions;
	const char *text;	    /* canonical; or NULL until operand_text makes it from... */
	struct keyframes keyframes; /* ...these, as they were written */
	const char *name;	    /* in a column or a legend */
	const char *format;	    /* of the file that it is a track of; or NULL */
	const char *caption;	    /* in a picture, if not its name */
	double late_start; /* of a table whose times begin far from 0, as in a log; otherwise 0 */
};

struct operands {
	struct operand *items;
	size_t count;
};

/*
 * Appends the curve or timeline, or each curve of a pattern, that a word or the @file it names
 * holds.
 */
bool operands_parse(struct parser *parser, const char *word, struct operands *operands);

/* What that does for text, in parse/operand.c; and for a file, in parse/file.c. */
bool operands_parse_text(struct parser *parser, const char *text, struct operands *operands);
bool operands_parse_file(struct parser *parser, const char *word, struct operands *operands);

/*
 * After operands_parse_text has failed: the same text, as it may stand in source code. If there is
 * nothing to unwrap, the error stays.
 */
bool operands_parse_pasted(struct parser *parser, const char *text, struct operands *operands);

/* The FILE of @FILE or @FILE#TRACK, with `track` NULL if there is none. */
const char *operand_split_file(struct arena *arena, const char *word, const char **track);

/* Builds the track of a timeline. */
struct operand operand_from_keyframes(struct parser *parser, const struct keyframes *keyframes);

/* Canonical text, which parses back to the same curve. */
const char *operand_text(struct arena *arena, const struct operand *operand);

#endif
