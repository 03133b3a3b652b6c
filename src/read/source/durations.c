/* Tells which constants of a sheet or of source code are named durations, and reads them. */
#include "read/source/durations.h"

#include "base/name.h"
#include "read/source/source.h"
#include "read/source/stated_times.h"

/* Design systems name their durations with these words, in an owner that is named for motion. */
#define SPEED_WORDS \
	"instant immediate quick quicker fast faster fastest brief short shorter shortest base " \
	"normal standard regular default medium moderate slow slower slowest long longer longest " \
	"extra very"
#define SPRING_WORDS "stiffness damping response mass bounce tension friction"
#define MOTION_WORDS \
	"motion motions animation animations anim transition transitions timing timings stagger"

bool is_in_motion_owner(struct arena *arena, const char *path)
{
	const char *slash = strrchr(path, '/');
	struct strings owner =
		name_words(arena, arena_copy(arena, path, slash ? (size_t)(slash - path) : 0));

	owner.count -= owner.count &&
		       text_is_one_of(owner.items[owner.count - 1], "tokens constants values");
	return owner.count && text_is_one_of(owner.items[owner.count - 1], MOTION_WORDS);
}

/* Says whether a name is like extraSlow, short2 or pageTransition. */
static bool is_named_for_speed(struct arena *arena, const char *name)
{
	struct strings words = name_words(arena, name);

	FOR_EACH(const char *, word, words)
		if (!text_is_among(*word, strcspn(*word, "0123456789"), SPEED_WORDS))
			return text_is_one_of(words.items[words.count - 1],
					      "transition animation stagger children");
	return words.count;
}

/* Says whether a name is like maxItems or repeatCount. */
static bool is_named_as_count(struct arena *arena, const char *name)
{
	struct strings words = name_words(arena, name);

	return words.count > 1 && text_is_one_of(words.items[words.count - 1], "count items index");
}

/* A plain number has an engine's usual unit, if its size suits that. Returns why not, or NULL. */
static const char *convert_for(struct arena *arena, struct stated_time time,
			       const struct dialect *engine, double *seconds)
{
	double unit = !engine		       ? 0 :
		      engine->times_per_second ? engine->times_per_second :
						 engine->usual_times_per_second;

	return time_in_seconds(arena, time, unit, engine, seconds);
}

bool source_read_duration(const struct file *file, struct item item,
			  const struct string_map *constants, const struct dialect *imported,
			  struct source_duration *duration)
{
	const struct dialect *dialect = source_dialect(file);
	const char *name = duration->name, *slash = strrchr(name, '/');
	struct arena scratch = { 0 };
	double unit = 0;
	bool has_number = false, is_named = name_has_word(name, DURATION_WORDS);

	/* A type comes after the name, and so overrules it. */
	EACH_TOKEN(token, item.key) {
		const char *word = token_text(&scratch, token);
		double own = unit_of_name(&scratch, word);

		unit = own ? own : unit;
		is_named |= text_starts_with(word, "duration");
	}
	if (!unit && slash)
		unit = unit_of_name(&scratch, arena_copy(&scratch, name, (size_t)(slash - name)));
	EACH_TOKEN(token, item.value)
		has_number |= token->kind == TOKEN_NUMBER;

	struct stated_time time = time_read(&scratch, item.value, unit, constants);
	bool is_bare = !time.per_second && !time.is_unclear;

	has_number |= !time.is_unclear; /* It may have the number of another constant. */

	bool is_duration = time.per_second || unit || tokens_find(item.key, "Duration") ||
			   (has_number && is_named) ||
			   (is_bare && is_in_motion_owner(&scratch, name) &&
			    is_named_for_speed(&scratch, slash));
	const char *doubt =
		is_duration ? convert_for(&scratch, time, dialect, &duration->seconds) : NULL;

	if (doubt && imported)
		doubt = convert_for(&scratch, time, imported, &duration->seconds);
	if (is_bare && is_named_as_count(&scratch, slash ? slash : name))
		doubt = "may be a count and not a time; if it is a time, end its name in Ms or "
			"Seconds";
	duration->bare = doubt && is_bare ? item.value.at : NULL;
	duration->refusal = doubt ? text_format(file->context->arena, "it %s%s", doubt,
						is_bare && (dialect || imported) ?
							", or leave out times with --untimed" :
							"") :
				    NULL;
	arena_clear(&scratch);
	return is_duration;
}

/* Says whether a string has a time, a Tailwind class with one, or an interpolated duration. */
static bool quotes_time(struct arena *scratch, const struct token *string)
{
	const char *text = token_text(scratch, string), *hole = strstr(text, "${");

	return tokens_have_time(tokens_in_string(scratch, string)) || strstr(text, " duration-") ||
	       strstr(text, "animate-[") || (hole && name_has_word(hole, DURATION_WORDS));
}

/* Says whether a value is a name or a call, and does not end in a name that the file declares. */
static bool is_foreign(struct arena *scratch, struct tokens value,
		       const struct string_map *constants)
{
	return token_has_kind(tokens_first(value), TOKEN_WORD) &&
	       !token_is(value.at, "null nil undefined None true false") &&
	       !string_map_find(constants, text_format(scratch, ANY_OWNER "%s",
						       token_text(scratch, value.end - 1)));
}

bool source_hides_motion(struct arena *scratch, struct item item,
			 const struct string_map *constants, struct source_duration *duration)
{
	const char *name = duration->name;
	bool names_motion = name_has_word(name, MOTION_WORDS), has_number = false, has_time = false;
	bool names_duration = name_has_word(name, DURATION_WORDS);

	if (token_has_kind(tokens_only(item.value), TOKEN_NUMBER)) {
		duration->bare = item.value.at;
		duration->refusal = "it seems to be a part of a spring, but no curve uses it";
		return name_has_word(name, "spring springs") && name_has_word(name, SPRING_WORDS);
	}
	for (const struct token *token = item.value.at; token < item.value.end; token++) {
		const char *word = token->kind == TOKEN_WORD ? token_text(scratch, token) : "";
		bool is_key = *word && token + 1 < item.value.end && token_is(token + 1, ": =");
		bool is_time = token->kind == TOKEN_STRING && quotes_time(scratch, token);

		/* The times in a function, such as a component, are not constants. */
		if (token_is(token, "=> function"))
			return false;
		names_motion |= name_has_word(word, MOTION_WORDS) ||
				(is_time && strstr(token_text(scratch, token), "animate-["));
		names_duration |= name_has_word(word, DURATION_WORDS);
		has_number |= is_time || token->kind == TOKEN_NUMBER;
		has_time |= is_time || unit_of_name(scratch, word) ||
			    (is_key && is_named_for_speed(scratch, word));
	}
	if (names_duration && !has_number) {
		duration->refusal = "its value comes from other code, which ease cannot see or run";
		return name_has_word(name, DURATION_WORDS) &&
		       is_foreign(scratch, item.value, constants);
	}
	duration->refusal = "its times are in an expression that ease cannot read; declare each as "
			    "a constant, or leave out times with --untimed";
	return has_number && (names_duration || (names_motion && has_time));
}
