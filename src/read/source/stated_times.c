/* The durations and delays that stand beside a curve in source code. */
#include "read/source/search.h"

void time_note_number(struct stated_time *time, double number, double per_second)
{
	struct stated_time other = { true, time->is_unclear, number, per_second };

	other.is_unclear |=
		time->is_stated && (time->number != number || time->per_second != per_second);
	*time = other;
}

/* Dart's Duration(milliseconds: 300), Rust's Duration::from_millis(300), Swift's .seconds(1). */
static double unit_named(const struct token *name)
{
	if (token_is(name, "milliseconds from_millis"))
		return 1000;
	return token_is(name, "seconds from_secs from_secs_f32 from_secs_f64");
}

/* Looks through quotes, brackets, calls that only name a unit, and the file's constants. */
static bool unwrap(struct arena *arena, struct tokens *value, double *per_second,
		   const struct string_map *names)
{
	const struct token *only = tokens_only(*value);
	struct tokens rest = *value;

	tokens_accept(&rest, "const");

	struct tokens name = tokens_take_name(&rest);
	const struct token *last = tokens_are_empty(name) ? NULL : name.end - 1;
	const struct tokens *constant =
		tokens_are_empty(rest) ? constant_find(arena, names, name) : NULL;

	if (constant)
		*value = *constant;
	else if (token_has_kind(only, TOKEN_STRING))
		*value = tokens_in_string(arena, only);
	else if (token_has_kind(only, TOKEN_GROUP))
		*value = token_inside(only);
	else if (token_is_group(tokens_only(rest), '(') &&
		 (token_is(last, "Duration") || unit_named(last)))
		*value = token_inside(rest.at);
	else if (unit_named(last) && tokens_accept(&rest, ":"))
		*value = (struct tokens){ rest.at, item_end(rest) };
	else
		return false;
	*per_second = !constant && unit_named(last) ? unit_named(last) : *per_second;
	return true;
}

/* A design token's "value": 200, "unit": "ms". */
static void take_unit_member(struct arena *arena, struct tokens *value, double *per_second)
{
	struct tokens rest = *value, number = { 0 };
	const char *unit = "";

	while (!tokens_are_empty(rest)) {
		struct item item = item_take(&rest);
		const char *key = tokens_only(item.key) && tokens_only(item.value) ?
					  token_text(arena, item.key.at) :
					  "";

		number = strcmp(key, "value") == 0 ? item.value : number;
		unit = strcmp(key, "unit") == 0 ? token_text(arena, item.value.at) : unit;
	}
	if (!tokens_are_empty(number) && text_is_one_of(unit, "s ms")) {
		*value = number;
		*per_second = *unit == 'm' ? 1000 : 1;
	}
}

void time_note(struct arena *arena, struct stated_time *time, struct tokens value,
	       double per_second, const struct string_map *names)
{
	double number;

	for (int i = 0; i < LIMIT_NESTING && unwrap(arena, &value, &per_second, names); i++)
		continue;

	take_unit_member(arena, &value, &per_second);

	const struct token *token = tokens_only(value);

	if (token_seconds(token, &number))
		time_note_number(time, number, 1);
	else if (token_quantity(token, "milliseconds seconds", &number))
		time_note_number(time, number,
				 token_quantity(token, "seconds", &number) ? 1 : 1000);
	else if (token_quantity(token, "", &number) || token_quantity(token, "f d l", &number))
		time_note_number(time, number, number == 0 ? 1 : per_second);
	else
		time->is_stated = time->is_unclear = true;
}
