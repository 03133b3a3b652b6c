/* Keeps a grid of characters and Braille dots, and prints it. */
#include <string.h>

#include "write/pictures/screen.h"

struct cell {
	char glyph[5];
	unsigned char dots;
	bool is_covered; /* the wide glyph before it covers this cell */
	long ink;
};

struct screen screen_new(struct arena *arena, struct size size)
{
	return (struct screen){ size, ARENA_NEW(arena, struct cell,
						(size_t)size.width * (size_t)size.height) };
}

static struct cell *cell_at(const struct screen *screen, struct spot spot)
{
	bool is_inside = spot.x >= 0 && spot.x < screen->size.width && spot.y >= 0 &&
			 spot.y < screen->size.height;

	return is_inside ? &screen->cells[spot.y * screen->size.width + spot.x] : NULL;
}

void screen_write(struct screen *screen, struct spot spot, const char *text, long ink)
{
	for (; *text; text += utf8_length(text)) {
		int width = (int)display_character_width(text);
		struct cell *first = cell_at(screen, spot);
		struct cell *last = cell_at(screen, (struct spot){ spot.x + width - 1, spot.y });

		if (first && last) {
			*last = (struct cell){ .is_covered = true };
			*first = (struct cell){ .ink = ink };
			memcpy(first->glyph, text, utf8_length(text));
		}
		spot.x += width;
	}
}

void screen_dot(struct screen *screen, struct spot dot, long ink)
{
	static const unsigned char bits[DOTS_DOWN][DOTS_ACROSS] = {
		{ 0x01, 0x08 }, { 0x02, 0x10 }, { 0x04, 0x20 }, { 0x40, 0x80 }
	};
	struct cell *cell =
		cell_at(screen, (struct spot){ dot.x / DOTS_ACROSS, dot.y / DOTS_DOWN });

	if (!cell || dot.x < 0 || dot.y < 0 || *cell->glyph)
		return;
	/* A character has one ink, so dim dots give way to others. */
	if (ink == INK_DIM && cell->dots && cell->ink != INK_DIM)
		return;
	if (ink != INK_DIM && cell->ink == INK_DIM)
		cell->dots = 0;
	cell->dots |= bits[dot.y % DOTS_DOWN][dot.x % DOTS_ACROSS];
	cell->ink = ink;
}

bool screen_has_glyph(const struct screen *screen, struct spot spot)
{
	return !cell_at(screen, spot) || *cell_at(screen, spot)->glyph;
}

/*
 * Returns the nearest of a terminal's 216 colours, whose levels are 0, 95, 135, 175, 215 and 255.
 */
static int nearest_in_cube(long rgb)
{
	enum { CUBE_START = 16 };
	int index = 0;

	for (int shift = 16; shift >= 0; shift -= 8) {
		int level = (int)(rgb >> shift & 0xff);

		index = 6 * index + (level < 48 ? 0 : level < 115 ? 1 : (level - 35) / 40);
	}
	return CUBE_START + index;
}

static void add_ink(struct text *out, long ink)
{
	enum { MIDDLE_GREY = 244 };

	if (ink == INK_PLAIN)
		text_add(out, "\033[0m");
	else
		text_print(out, "\033[38;5;%dm",
			   ink == INK_DIM ? MIDDLE_GREY : nearest_in_cube(ink));
}

static void add_character(struct text *out, const struct cell *cell)
{
	if (cell->dots) /* U+2800 + dots, in UTF-8 */
		text_print(out, "\xe2%c%c", 0xa0 + (cell->dots >> 6), 0x80 + (cell->dots & 0x3f));
	else if (*cell->glyph)
		text_add(out, cell->glyph);
	else if (!cell->is_covered)
		text_add(out, " ");
}

static bool is_blank(const struct cell *cell)
{
	return !cell->dots && (!*cell->glyph || *cell->glyph == ' ');
}

static void print_line(const struct cell *cells, int width, bool coloured, struct text *out)
{
	long ink = INK_PLAIN;

	while (width > 0 && is_blank(&cells[width - 1]))
		width--;
	for (const struct cell *cell = cells; cell < cells + width; cell++) {
		if (coloured && (cell->dots || *cell->glyph) && cell->ink != ink) {
			ink = cell->ink;
			add_ink(out, ink);
		}
		add_character(out, cell);
	}
	if (ink != INK_PLAIN)
		add_ink(out, INK_PLAIN);
	text_add(out, "\n");
}

void screen_print(const struct screen *screen, bool coloured, struct text *out)
{
	for (int y = 0; y < screen->size.height; y++)
		print_line(cell_at(screen, (struct spot){ 0, y }), screen->size.width, coloured,
			   out);
}
