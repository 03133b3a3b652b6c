#include "read/curve/pattern.h"

#include <string.h>

#include "base/nearest.h"
#include "dialect/catalogue.h"
#include "dialect/guess.h"

/* Takes words and stars. */
static const char *take_glob(struct scanner *scanner)
{
	struct text glob = text_new(scanner->context->arena);
	char word[WORD_SIZE];

	for (;;) {
		scanner_word(scanner, word);
		text_add(&glob, word);
		if (!scanner_accept(scanner, '*'))
			return glob.bytes;
		text_add(&glob, "*");
	}
}

bool scanner_sees_pattern(const struct scanner *scanner)
{
	struct scanner ahead = *scanner;
	char word[WORD_SIZE];

	scanner_word(&ahead, word);
	if (!*word || !scanner_accept(&ahead, ':') || !catalogue_dialect(word))
		return *scanner->at == '*';
	scanner_word(&ahead, word);
	return *ahead.at == '*';
}

static bool has_name_like(struct arena *arena, const struct entry *entry, const char *folded_glob)
{
	struct text name = text_new(arena);

	for (size_t i = 0; entry_name(entry, i, &name); i++)
		if (text_matches(folded_glob, name_folded(arena, name.bytes)))
			return true;
	return false;
}

static void add_names_like(struct arena *arena, const struct dialect *dialect, const char *glob,
			   struct entries *matches)
{
	for (struct entry entry = { dialect }; entry_next(&entry);)
		if (!entry_needs_arguments(&entry) &&
		    has_name_like(arena, &entry, name_folded(arena, glob)))
			ARENA_APPEND(arena, matches, entry);
}

static bool add_counterparts(struct scanner *scanner, const char *start, const char *name,
			     struct entries *matches)
{
	struct context *context = scanner->context;
	struct entry model, counterpart;

	if (!catalogue_find_anywhere(name, &model)) {
		const char *near = guess_name(context->arena, NULL, name);

		scanner_error(scanner, start, "no curve is named '%s'", error_quote(context, name));
		if (near)
			error_hint(context, "did you mean the name in %s?", near);
		return false;
	}
	for (size_t i = 0; engines[i]; i++)
		if (catalogue_find_counterpart(&model, engines[i], &counterpart))
			ARENA_APPEND(context->arena, matches, counterpart);
	return true;
}

/* pattern = (dialect | "*") ":" {word | "*"} */
bool parse_pattern(struct scanner *scanner, struct entries *matches)
{
	const struct dialect *dialect = catalogue_dialect(take_glob(scanner));

	if (!scanner_expect(scanner, ':', "':' and a name, as in *:BackIn"))
		return false;

	const char *start = scanner->at, *glob = take_glob(scanner);

	*matches = (struct entries){ 0 };
	if (*scanner->at)
		return scanner_expected(scanner, "the end of the pattern");
	if (!strchr(glob, '*') && !add_counterparts(scanner, start, glob, matches))
		return false;
	for (size_t i = 0; strchr(glob, '*') && engines[i]; i++)
		if (!dialect || dialect == engines[i])
			add_names_like(scanner->context->arena, engines[i], glob, matches);
	return matches->count ||
	       scanner_error(scanner, start, "no curve that needs no arguments matches '%s'",
			     error_quote(scanner->context, glob));
}
