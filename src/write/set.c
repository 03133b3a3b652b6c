/* Names the members of an exported set, and has the one loop that writes its tracks. */
#include "base/missing.h"
#include "base/number.h"
#include "base/quote.h"
#include "base/scratch.h"
#include "base/string_map.h"
#include "write/export.h"

struct namer {
	struct exports *exports;
	struct naming_rule rule;
	struct string_map taken;
	struct string_map clashes; /* counts how often a name has had to be numbered */
};

/* Returns the words of --name and of a name, without other letters than ASCII if so asked. */
static struct strings words_of(const struct namer *namer, const char *name, bool takes_any_letter)
{
	const char *prefix = namer->exports->name;
	char *whole = text_format(namer->taken.arena, "%s %s", prefix ? prefix : "", name);

	for (char *c = whole; *c && !takes_any_letter; c++)
		*c = (char)(*c & 0x80 ? ' ' : *c);
	return name_words(namer->taken.arena, whole);
}

static const char *join(const struct namer *namer, struct strings words, const char *unit)
{
	struct arena *arena = namer->taken.arena;

	return text_format(arena, "%s%s", name_join(arena, words, namer->rule.name_case), unit);
}

static bool is_reserved(const struct namer *namer, const char *name)
{
	return namer->rule.is_reserved && namer->rule.is_reserved(namer->rule.state, name);
}

static bool is_identifier_already(const struct namer *namer, const char *name)
{
	return strcmp(name, join(namer, words_of(namer, name, namer->rule.takes_any_letter), "")) ==
		       0 &&
	       !text_is_digit(*name) && !is_reserved(namer, name);
}

/*
 * Makes an identifier that ends in `unit`. It gets "ease" in front if it would begin with a digit,
 * "ease" behind if it is reserved, and a number if it is taken. diff_names.c undoes these steps.
 */
static const char *identifier_for(struct namer *namer, const char *given, const char *place,
				  const char *unit)
{
	struct context *context = namer->exports->context;
	struct arena *arena = context->arena;
	struct strings words = words_of(namer, given, namer->rule.takes_any_letter);
	const char *wanted = join(namer, words_of(namer, given, true), unit);
	const char *plain = join(namer, words, "");

	if (!*plain || (text_is_digit(*plain) && namer->rule.name_case != KEBAB_CASE))
		words = name_words(arena, text_format(arena, "ease %s", plain));
	else if (is_reserved(namer, join(namer, words, unit)))
		ARENA_APPEND(arena, &words, "ease");

	const char *stem = join(namer, words, unit), *name = stem;

	ARENA_APPEND(arena, &words, "");
	while (string_map_count(&namer->taken, name) > 1 || is_reserved(namer, name)) {
		words.items[words.count - 1] =
			text_format(arena, "%zu", 1 + string_map_count(&namer->clashes, stem));
		name = join(namer, words, unit);
	}
	if (strcmp(name, wanted) != 0)
		warning_add(context, "%s is named %s, as '%s' is taken or is no identifier in %s",
			    place, name, error_quote(context, *wanted ? wanted : given),
			    namer->rule.title);
	return name;
}

/* Tracks whose names are identifiers already go first, so that they keep those names. */
void exports_name(struct exports *exports, struct naming_rule rule)
{
	struct context *context = exports->context;
	struct namer namer = { exports, rule, { context->arena }, { context->arena } };

	if (!exports->is_set)
		return;
	for (int round = 0; round < 2; round++)
		FOR_EACH(struct export, export, *exports)
			if (is_identifier_already(&namer, export->name) == (round == 0))
				export->identifier =
					identifier_for(&namer, export->name, export->place, "");
	FOR_EACH(struct named_duration, duration, exports->durations)
		duration->name = identifier_for(
			&namer, duration->name,
			text_format(context->arena, "'%s'", error_quote(context, duration->name)),
			rule.duration_unit ? rule.duration_unit : "");
}

const char *milliseconds_text(struct arena *arena, double seconds)
{
	return number_text(arena, 1000 * seconds, 3);
}

void exports_add_durations(struct exports *exports, const char *template)
{
	struct arena *arena = exports->context->arena;

	FOR_EACH(const struct named_duration, duration, exports->durations) {
		const char *seconds = number_text(arena, duration->seconds, 6);
		const char *holes[] = { duration->name, milliseconds_text(arena, duration->seconds),
					number_text(arena, 1000 * duration->seconds, 0),
					strpbrk(seconds, ".e") ?
						seconds :
						text_format(arena, "%s.0", seconds) };

		text_add(&exports->text, duration > exports->durations.items ? "\n" : "");
		text_add_template(&exports->text, template, holes);
	}
}

const char *export_description(const struct export *export)
{
	static const char *const endings[] = { [LOOP_ONCE] = "",
					       [LOOP_REPEAT] = ", in a loop",
					       [LOOP_PINGPONG] = ", there and back in a loop" };
	const struct track *track = export->track;
	struct text text = text_new(export->context->arena);

	text_print(&text, "%s: %s s", export->name, number_text(text.arena, track->length, 6));
	if (track->delay != 0)
		text_print(&text, " after a delay of %s s",
			   number_text(text.arena, track->delay, 6));
	text_add(&text, endings[track->loop]);
	if (track->loop != LOOP_ONCE && !track_is_endless(track))
		text_print(&text, " of %s passes", number_text(text.arena, track->passes, 6));
	text_add(&text, ".");
	return quote_for_comment(text.arena, text.bytes);
}

/* Writes a track in scratch memory, and copies out its text and its measured errors. */
static bool write_in_scratch(const struct exports *exports, struct export *export,
			     track_writer *write, void *state)
{
	struct export work = *export;
	struct scratch scratch;

	scratch_begin(exports->context, &scratch);
	work.text = text_new(exports->context->arena);

	bool is_written = write(exports, &work, state);

	export->text = text_new(scratch.outer);
	text_add(&export->text, work.text.bytes);
	export->gap = work.gap;
	export->miss = work.miss;
	export->missed_bound = work.missed_bound;
	scratch_end(exports->context, &scratch);
	return is_written;
}

bool exports_write_each(struct exports *exports, track_writer *write, void *state)
{
	struct context *context = exports->context;
	size_t kept = 0;

	FOR_EACH(struct export, export, *exports) {
		if (write_in_scratch(exports, export, write, state))
			exports->items[kept++] = *export;
		else if (exports->is_set && context->error.status == STATUS_USAGE)
			missing_add(context, export->place, context->error.message);
		else
			return exports->is_set && error_prefix(context, export->place);
	}
	exports->count = kept;
	return kept || exports->durations.count || missing_refuse(context);
}

void exports_join(struct exports *exports, const char *separator)
{
	FOR_EACH(const struct export, export, *exports) {
		text_add(&exports->text, export > exports->items ? separator : "");
		text_add(&exports->text, export->text.bytes);
	}
}

static bool write_sheet_line(const struct exports *exports, struct export *export, void *state)
{
	bool (**write)(struct export * export) = state;

	if (exports->is_set)
		text_print(&export->text, "\n%s = ", export->identifier);
	return (*write)(export);
}

bool exports_write_sheet(struct exports *exports, bool (*write)(struct export *export))
{
	exports_name(exports, (struct naming_rule){ KEBAB_CASE, "a sheet", true });
	if (!exports_write_each(exports, write_sheet_line, (void *)&write))
		return false;
	if (exports->is_set)
		text_print(&exports->text, "# %s%s", exports->command,
			   exports->durations.count ? "\n" : "");
	exports_add_durations(exports, SHEET_DURATION);
	exports_join(exports, "");
	return true;
}
