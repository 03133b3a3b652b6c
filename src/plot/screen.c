#include "plot/screen.h"

#include <string.h>

struct cell {
	char glyph[5];
	unsigned char dots;
	bool is_covered; /* by the wide glyph before it */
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

/* From U+3000 on, nearly all are East Asian or emoji, and twice as wide. */
static int glyph_width(const char *glyph)
{
	return (unsigned char)*glyph >= 0xe3 ? 2 : 1;
}

int screen_width_of(const char *text)
{
	int width = 0;

	for (; *text; text += text_character_length(text))
		width += glyph_width(text);
	return width;
}

void screen_write(struct screen *screen, struct spot spot, const char *text, long ink)
{
	for (; *text; spot.x += glyph_width(text), text += text_character_length(text)) {
		struct cell *cell = cell_at(screen, spot),
			    *last = cell_at(screen, (struct spot){ spot.x + glyph_width(text) - 1,
								   spot.y });

		if (!cell || !last)
			continue;
		*last = (struct cell){ .is_covered = true };
		*cell = (struct cell){ .ink = ink };
		memcpy(cell->glyph, text, text_character_length(text));
	}
}

void screen_dot(struct screen *screen, struct spot dot, long ink)
{
	static const unsigned char bits[DOTS_DOWN][DOTS_ACROSS] = {
		{ 0x01, 0x08 }, { 0x02, 0x10 }, { 0x04, 0x20 }, { 0x40, 0x80 }
	};
	struct cell *cell =
		cell_at(screen, (struct spot){ dot.x / DOTS_ACROSS, dot.y / DOTS_DOWN });

	if (!cell || dot.x < 0 || dot.y < 0 || *cell->glyph ||
	    (ink == INK_DIM && cell->dots && cell->ink != INK_DIM))
		return;
	if (cell->ink == INK_DIM && ink != INK_DIM)
		cell->dots = 0;
	cell->dots |= bits[dot.y % DOTS_DOWN][dot.x % DOTS_ACROSS];
	cell->ink = ink;
}

bool screen_has_glyph(const struct screen *screen, struct spot spot)
{
	return !cell_at(screen, spot) || *cell_at(screen, spot)->glyph;
}

/* The nearest in the cube of 216 colours, which more terminals have than all. */
static void add_ink(struct text *out, long ink)
{
	int index = 0;

	for (int shift = 16; ink >= 0 && shift >= 0; shift -= 8) {
		int level = (int)(ink >> shift & 0xff);

		index = 6 * index + (level < 48 ? 0 : level < 115 ? 1 : (level - 35) / 40);
	}
	if (ink == INK_PLAIN)
		text_add(out, "\033[0m");
	else
		text_print(out, "\033[38;5;%dm", ink == INK_DIM ? 244 : 16 + index);
}

void screen_print(const struct screen *screen, bool coloured, struct text *out)
{
	for (int y = 0; y < screen->size.height; y++) {
		const struct cell *row = cell_at(screen, (struct spot){ 0, y }),
				  *end = row + screen->size.width;
		long ink = INK_PLAIN;

		while (end > row && !end[-1].dots && (!*end[-1].glyph || *end[-1].glyph == ' '))
			end--;
		for (const struct cell *cell = row; cell < end; cell++) {
			if (coloured && (cell->dots || *cell->glyph) && cell->ink != ink)
				add_ink(out, ink = cell->ink);
			if (cell->dots)
				text_print(out, "\xe2%c%c", 0xa0 + (cell->dots >> 6),
					   0x80 + (cell->dots & 0x3f));
			else
				text_add(out, *cell->glyph || cell->is_covered ? cell->glyph : " ");
		}
		if (ink != INK_PLAIN)
			add_ink(out, INK_PLAIN);
		text_add(out, "\n");
	}
}
