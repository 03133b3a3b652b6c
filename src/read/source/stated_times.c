#include "read/source/stated_times.h"

#include "base/limits.h"
#include "base/name.h"
#include "base/number.h"
#include "dialect/catalogue.h"

/* A bare number below this is taken to be seconds, and a larger one to be milliseconds. */
enum { FEWEST_MILLISECONDS = 10 };

double unit_of_name(struct arena *arena, const char *name)
{
	static const struct {
		const char *words;
		double per_second;
	} units[] = { { "seconds secs sec", 1 },
		      { "milliseconds millis msec ms", 1e3 },
		      { "microseconds micros", 1e6 },
		      { "minutes", 1.0 / 60 } };
	struct strings words = name_words(arena, name);
	double per_second = text_ends_with(name, "TimeInterval");

	/* Rust has from_secs_f32. */
	words.count -= words.count > 1 && text_is_one_of(words.items[words.count - 1], "f32 f64");
	for (size_t i = 0; words.count && i < COUNT_OF(units); i++)
		if (text_is_one_of(words.items[words.count - 1], units[i].words))
			per_second = units[i].per_second;
	return per_second;
}

/* Returns the unit that a call, a key or a suffix names. A conversion such as toMillis has none. */
static double unit_of_word(struct arena *arena, const char *name)
{
	struct strings words = name_words(arena, name);

	return words.count == 1 || text_ends_with(name, "TimeInterval") ||
			       (words.count && text_is_one_of(words.items[0], "from of")) ?
		       unit_of_name(arena, name) :
		       0;
}

struct time_reader {
	struct arena *arena;
	const struct string_map *constants;
	int steps; /* bounds the work, since a constant may be made of itself */
};

static struct stated_time read_time(struct time_reader *reader, struct tokens value, double unit);

/* Returns the milliseconds of a duration that an engine publishes, as text; or NULL. */
static const char *find_published(struct arena *arena, const char *name)
{
	const char *wanted = text_format(arena, " %s=", name), *found = NULL;

	for (size_t i = 0; !found && dialects[i]; i++)
		found = dialects[i]->durations ? strstr(dialects[i]->durations, wanted) : NULL;
	return found ? found + strlen(wanted) : NULL;
}

/* Reads 300, 300f, 0.3s, 300.milliseconds, 0.3.seconds or Durations.short3. */
static struct stated_time read_number(struct arena *arena, struct tokens value, double unit)
{
	struct stated_time time = { 1, .per_second = 1 };
	const char *suffix = number_scan(tokens_text(arena, value), &time.number);
	const char *published = find_published(arena, tokens_text(arena, value));

	if (published && number_scan(published, &time.number))
		return (struct stated_time){ 1, false, time.number, 1000 };
	if (token_seconds(tokens_only(value), &time.number))
		return time;
	time.is_unclear = !suffix;
	suffix = suffix ? suffix + (*suffix == '.') : "";
	time.per_second = text_is_identifier(suffix) ? unit_of_word(arena, suffix) : 0;
	time.is_unclear |= !time.per_second && *suffix && !text_is_one_of(suffix, "f F d D l L");
	time.per_second = time.per_second ? time.per_second : unit;
	return time;
}

/* Reads Dart's `seconds: 1, milliseconds: 600`, or a design token's `value: 200, unit: "ms"`. */
static struct stated_time read_members(struct time_reader *reader, struct tokens members)
{
	struct stated_time sum = { 1 };

	while (!tokens_are_empty(members)) {
		struct item item = item_take(&members);
		const char *key = item_name(item) ? token_text(reader->arena, item_name(item)) : "";
		double unit = unit_of_word(reader->arena, key);
		struct stated_time term = read_time(reader, item.value, unit);
		const char *word =
			tokens_only(item.value) ? token_text(reader->arena, item.value.at) : "";

		if (strcmp(key, "unit") == 0 && text_is_one_of(word, "s ms")) {
			sum.per_second = *word == 'm' ? 1000 : 1;
		} else if (strcmp(key, "value") == 0) {
			sum.number = term.number;
			sum.is_unclear |= term.is_unclear || term.per_second;
		} else if (unit) {
			sum.number += term.number * 1000 / term.per_second;
			sum.per_second = 1000;
			sum.is_unclear |= term.is_unclear;
		} else {
			sum.is_unclear = true;
		}
	}
	return sum;
}

/* Reads a time through any constants, quotes, brackets, and calls that only name a unit. */
static struct stated_time read_time(struct time_reader *reader, struct tokens value, double unit)
{
	tokens_accept(&value, "const new");
	if (tokens_find(value, "as"))
		value.end = tokens_find(value, "as");

	struct tokens rest = value, name = tokens_take_name(&rest);
	const struct tokens *constant = constant_find(reader->arena, reader->constants, value);
	const char *last = tokens_are_empty(name) ? "" : token_text(reader->arena, name.end - 1);
	const struct token *only = tokens_only(rest);

	if (++reader->steps > LIMIT_NESTING)
		return (struct stated_time){ 1, true };
	if (constant)
		return read_time(reader, *constant,
				 unit ? unit : unit_of_name(reader->arena, last));
	if (token_has_kind(only, TOKEN_STRING) && !*last)
		return read_time(reader, tokens_in_string(reader->arena, only), unit);
	if (!token_has_kind(only, TOKEN_GROUP) || *only->start == '[' ||
	    (*last && strcmp(last, "Duration") != 0 && !unit_of_word(reader->arena, last)))
		return read_number(reader->arena, value, unit);
	if (tokens_find(token_inside(only), ":"))
		return read_members(reader, token_inside(only));
	return read_time(reader, token_inside(only),
			 *last ? unit_of_name(reader->arena, last) : unit);
}

struct stated_time time_read(struct arena *arena, struct tokens value, double per_second,
			     const struct string_map *constants)
{
	struct stated_time time =
		read_time(&(struct time_reader){ arena, constants }, value, per_second);

	time.value = value;
	return time;
}

void time_note(struct stated_time *time, struct stated_time statement)
{
	statement.is_unclear |= time->is_unclear ||
				(time->statements && (time->number != statement.number ||
						      time->per_second != statement.per_second));
	statement.statements += time->statements;
	*time = statement;
}

const char *time_in_seconds(struct arena *arena, struct stated_time time, double guess,
			    const struct dialect *engine, double *seconds)
{
	bool is_likely = (guess == 1) == (fabs(time.number) < FEWEST_MILLISECONDS);
	double unit = time.per_second ? time.per_second : time.number == 0 ? 1 : guess * is_likely;
	const char *text = error_quote(&(struct context){ arena }, tokens_text(arena, time.value));

	if (time.is_unclear)
		return text_format(arena, "is not one number%s%s", *text ? ": " : "", text);
	if (!unit && engine)
		return text_format(
			arena,
			"is %g, whose unit is not clear even for %s; end its name in Ms or Seconds",
			time.number, engine->engine);
	if (!unit)
		return text_format(arena,
				   "has no unit; end its name in Ms or Seconds, or name the engine "
				   "with --dialect if that counts in %s",
				   fabs(time.number) < FEWEST_MILLISECONDS ? "seconds" :
									     "milliseconds");
	*seconds = time.number / unit;
	return NULL;
}
