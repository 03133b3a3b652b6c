/* Pasted code may combine the engines' idioms in any way. Each text is read or has an error. */
#include <stdlib.h>
#include <string.h>

#include "dialect/catalogue.h"
#include "read/source/paste.h"
#include "suite.h"

enum { PAIRS = 3000 };

#define PICK(seed, choices) (choices)[random_bits(seed) % COUNT_OF(choices)]

/* Returns code that fits a pattern, more or less. */
static const char *fill_pattern(struct arena *arena, const char *pattern, uint64_t *seed)
{
	static const char *const parts[] = { "In", "Out", "linear", "QUAD", "300" };
	static const char *const values[] = { "0.5", "x", "easeIn", "'linear'", "damping: 9", "" };
	struct text code = text_new(arena);

	for (const char *c = pattern; *c; c++) {
		if (strchr("%~#@$", *c))
			text_add(&code, *c++ == '%' ? PICK(seed, parts) : PICK(seed, values));
		else
			text_append(&code, *c == '&' ? "," : *c == '*' ? " " : c, 1);
	}
	return code.bytes;
}

/* Returns code for every idiom, and the text of each line of spellings.tsv. */
static struct strings collect_pieces(struct arena *arena, uint64_t *seed)
{
	struct strings pieces = { 0 };
	FILE *file = fopen("tests/cli/spellings.tsv", "r");
	char text[1000];

	if (!file)
		abort();
	while (fscanf(file, "%*[^\t]\t%999[^\t]\t%*[^\n]", text) == 1)
		ARENA_APPEND(arena, &pieces, text_format(arena, "%s", text));
	fclose(file);
	assert_true(pieces.count > 100);
	for (size_t i = 0; dialects[i]; i++)
		for (const struct idiom *idiom = dialects[i]->idioms; idiom && idiom->pattern;
		     idiom++)
			ARENA_APPEND(arena, &pieces, fill_pattern(arena, idiom->pattern, seed));
	return pieces;
}

static void check_pair(const char *first, const char *second, uint64_t *seed)
{
	static const char *const joins[] = { "$1, $2", "{ $1, $2 }", "play($1, $2)",
					     "x ? $1 : $2" };
	struct arena scratch = { 0 };
	struct context context = { &scratch };
	struct parser parser = { .context = &context,
				 .rate = NAN,
				 .skips_guesses = true,
				 .is_timed = random_unit(seed) < 0.5 };
	const char *text = FILL_TEMPLATE(&scratch, PICK(seed, joins), first, second);
	struct named_tracks tracks = { 0 };

	if (paste_read_any(&parser, text, &tracks) ? !tracks.count : !context.error.message)
		fail_msg("%s gives neither a curve nor an error", text);
	arena_clear(&scratch);
}

TEST(any_two_idioms_give_a_curve_or_an_error)
{
	uint64_t seed = 1;
	struct strings pieces = collect_pieces(context->arena, &seed);

	for (size_t i = 0; pieces.count && i < PAIRS; i++)
		check_pair(pieces.items[i % pieces.count],
			   pieces.items[random_bits(&seed) % pieces.count], &seed);
}

GROUP(pasted, CASE(any_two_idioms_give_a_curve_or_an_error))
