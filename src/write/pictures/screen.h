/* A grid of characters, each of which is a glyph or two by four Braille dots. */
#ifndef WRITE_PICTURES_SCREEN_H
#define WRITE_PICTURES_SCREEN_H

#include "base/terminal.h"
#include "base/text.h"

enum { DOTS_ACROSS = 2, DOTS_DOWN = 4 };

/* Besides 0xRRGGBB. */
enum { INK_PLAIN = -1, INK_DIM = -2 };

struct screen {
	struct size size;
	struct cell *cells;
};

/* From the top left. */
struct spot {
	int x, y;
};

struct screen screen_new(struct arena *arena, struct size size);

/* What would lie outside is left out. */
void screen_write(struct screen *screen, struct spot spot, const char *text, long ink);

/* The spot is in dots. */
void screen_dot(struct screen *screen, struct spot dot, long ink);

bool screen_has_glyph(const struct screen *screen, struct spot spot);

void screen_print(const struct screen *screen, bool coloured, struct text *out);

#endif
