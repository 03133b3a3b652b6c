/* What a CURVE on the command line stands for: curve text, source code, or the tracks of a file. */
#ifndef READ_OPERANDS_H
#define READ_OPERANDS_H

#include "read/curve/curve_text.h"

/* Appends each track that the word stands for. */
bool operand_read(struct parser *parser, const char *word, struct named_tracks *tracks);

/* The FILE of @FILE or @FILE#TRACK, with `track` NULL if there is none. */
const char *operand_split_file(struct arena *arena, const char *word, const char **track);

/* The name of that file, less its folder and its extension; NULL if the word names none. */
const char *operand_stem(struct arena *arena, const char *word);

#endif
