/* What a CURVE on the command line stands for: curve text, source code, or the tracks of a file. */
#ifndef READ_OPERANDS_H
#define READ_OPERANDS_H

#include "read/curve/curve_text.h"

/* Appends each track that the word stands for. Unreadable ones go to base/missing.h. */
bool operand_read(struct parser *parser, const char *word, struct named_tracks *tracks);

/* Returns the FILE of @FILE or @FILE#TRACK, and sets `track` to the TRACK or to NULL. */
const char *operand_split_file(struct arena *arena, const char *word, const char **track);

/* Returns the file's name without its folder and extension; NULL if the word names no file. */
const char *operand_stem(struct arena *arena, const char *word);

#endif
