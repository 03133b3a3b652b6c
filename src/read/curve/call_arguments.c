/* The one reader of a call's arguments, by position or by name. */
#include "base/limits.h"
#include "base/nearest.h"
#include "base/number.h"
#include "read/curve/rules.h"

/* One try at reading the arguments as one form. */
struct attempt {
	struct reading *reading;
	unsigned positions; /* as in a family */
	int place;	    /* the parameter for the next unnamed argument */
	bool has_names;	    /* whether any was given with one */
};

static const char *label_of(const struct reading *reading)
{
	return entry_label(reading->parser->context->arena, &reading->call->entry);
}

static bool hint_usage(struct context *context, struct entry entry)
{
	const char *label = entry_label(context->arena, &entry);
	struct text forms = text_new(context->arena);

	if (!*entry_signature(context->arena, &entry))
		return error_hint(context, "%s takes no arguments", label);
	for (; entry.family; entry.family = entry.family->next_form)
		if (!entry.family->needs_one_of)
			text_print(&forms, "%s%s(%s)", forms.length ? ", or " : "", label,
				   entry_signature(context->arena, &entry));
	return error_hint(context, "write %s", forms.bytes);
}

static bool parse_word(struct cursor *cursor, const struct parameter *parameter, double *value)
{
	struct cursor before = *cursor;
	struct name name = cursor_take_name(cursor);

	for (const struct word *word = parameter->words; word->text; word++) {
		*value = word->value;
		if (name_matches_loosely(name.text, word->text))
			return true;
	}

	struct text choices = text_new(cursor->context->arena);

	for (const struct word *word = parameter->words; word->text; word++)
		text_list(&choices, word->text);
	return cursor_expected(&before, text_format(choices.arena, "%s to be one of %s",
						    parameter->name, choices.bytes));
}

/* As in CSS, what calc() gives is rounded and clamped into the parameter's domain. */
static bool parse_calculation(struct reading *reading, int place)
{
	struct cursor *cursor = &reading->parser->cursor;
	const struct domain *domain = reading->call->entry.family->parameters[place]->domain;
	double *value = &reading->call->arguments[place];
	const char *start = cursor_spot(cursor);
	struct quantity quantity;

	if (!parse_quantity(cursor, &quantity))
		return false;
	*value = domain && domain->whole ? floor(quantity.number + 0.5) : quantity.number;
	if (domain)
		*value = number_clamp(*value, domain->low, domain->high);
	reading->call->is_calculated = true;
	return !*quantity.unit ||
	       cursor_error(cursor, start, "expected a number, not a percentage");
}

static bool parse_part(struct reading *reading, int place)
{
	struct parser *parser = reading->parser;
	const struct dialect *outer_scope = parser->scope;
	struct call *part = ARENA_NEW(parser->context->arena, struct call, 1);

	if (parser->depth == LIMIT_NESTING)
		return cursor_error(&parser->cursor, reading->start,
				    "over the limit of %d levels of nesting", LIMIT_NESTING);
	reading->call->parts[place] = part;
	parser->depth++;
	if (reading->call->entry.dialect != &builtin_dialect)
		parser->scope = reading->call->entry.dialect;

	bool read = parse_call(parser, part);

	parser->depth--;
	parser->scope = outer_scope;
	return read;
}

/* point = maker "(" number "," number ")", which gives this parameter and the next */
static bool parse_point(struct reading *reading, int place)
{
	struct cursor *cursor = &reading->parser->cursor, before = *cursor;
	const char *maker = reading->call->entry.family->parameters[place]->point;
	struct value point;

	reading->given[place + 1] = true;
	if (token_is(cursor_take(cursor), maker) && cursor_sees(cursor, '(')) {
		if (!parse_value(cursor, false, &point))
			return false;
		memcpy(&reading->call->arguments[place], point.components, 2 * sizeof(double));
		if (point.type.width == 2)
			return true;
	}
	return cursor_expected(&before, text_format(cursor->context->arena, "%s(x, y)", maker));
}

/* A constant may have its class before it, as in Spring.StiffnessLow. */
static bool accept_constant(struct cursor *cursor, const struct word *constants, double *value)
{
	struct cursor ahead = *cursor;
	struct name name = cursor_take_name(&ahead);
	const char *last_part = strrchr(name.text, '.') ? strrchr(name.text, '.') : name.text;

	for (const struct word *word = constants; word->text; word++) {
		if (name_matches_loosely(last_part, word->text)) {
			*value = word->value;
			*cursor = ahead;
			return true;
		}
	}
	return false;
}

static bool parse_number(struct reading *reading, int place)
{
	struct cursor *cursor = &reading->parser->cursor;
	const struct parameter *parameter = reading->call->entry.family->parameters[place];
	double *value = &reading->call->arguments[place];

	if (parameter->is_seconds && token_seconds(cursor_peek(cursor), value))
		return cursor_take(cursor);
	if (cursor_sees_calc(cursor))
		return parse_calculation(reading, place);
	if (token_has_kind(cursor_peek(cursor), TOKEN_NUMBER))
		return cursor_number(cursor, "a number", value);
	return cursor_expected(
		cursor, text_format(cursor->context->arena, "a number for %s", parameter->name));
}

static bool parse_divisor(struct cursor *cursor, double *value)
{
	double divisor = 1;
	bool read = !cursor_accept(cursor, '/') || cursor_number(cursor, "a number", &divisor);

	*value /= divisor;
	return read;
}

bool parse_parameter(struct reading *reading, int place)
{
	struct cursor *cursor = &reading->parser->cursor;
	const struct parameter *parameter = reading->call->entry.family->parameters[place];
	double *value = &reading->call->arguments[place];
	const char *start = cursor_spot(cursor);

	reading->given[place] = true;
	if (parameter->is_curve)
		return parse_part(reading, place);
	if (parameter->words)
		return parse_word(cursor, parameter, value);
	if (parameter->point)
		return parse_point(reading, place);
	if (parameter->constants && accept_constant(cursor, parameter->constants, value))
		return true;
	if (parameter->is_slope && cursor_sees(cursor, '('))
		return parse_value(cursor, false, &reading->slopes[place]);
	if (!parse_number(reading, place) ||
	    (parameter->is_weight && !parse_divisor(cursor, value)))
		return false;
	return domain_allows(parameter->domain, *value) ||
	       cursor_error(cursor, start, "%s must be %s", parameter->name,
			    parameter->domain->phrase);
}

/* `ahead` is past the argument's first word, for an error to underline. */
static bool parse_by_position(struct attempt *attempt, struct cursor *ahead)
{
	struct reading *reading = attempt->reading;
	const char *start = cursor_spot(&reading->parser->cursor);

	reading->positions++;

	bool takes_so_many = attempt->positions >= POSITIONS(reading->positions);

	if (!takes_so_many || attempt->place == entry_parameter_count(&reading->call->entry))
		return cursor_error(ahead, start, "too many arguments for %s", label_of(reading));
	if (attempt->has_names && cursor_spot(ahead) != start)
		return cursor_error(ahead, start,
				    "an argument without a name cannot follow one with a name");

	int place = attempt->place;

	attempt->place += reading->call->entry.family->parameters[place]->point ? 2 : 1;
	return parse_parameter(reading, place);
}

/* Skips an argument that has no effect on the shape. One that may change the times is kept. */
static void skip_argument(struct reading *reading, const char *name)
{
	struct parser *parser = reading->parser;
	struct cursor *cursor = &parser->cursor;
	const struct dialect *dialect = reading->call->entry.dialect;
	struct skipped_argument skipped = { text_format(parser->context->arena, "%s", name),
					    cursor->rest, dialect };

	while (cursor_peek(cursor) && !token_is(cursor_peek(cursor), ", ) ] }"))
		cursor_take(cursor);
	skipped.value.end = cursor->rest.at;
	if (strcmp(name, "duration") == 0 || text_is_one_of(name, dialect->ignores))
		ARENA_APPEND(parser->context->arena, &parser->skipped, skipped);
}

static bool is_ignored(const struct entry *entry, const char *name)
{
	return text_is_one_of(name, entry->family->ignores) ||
	       text_is_one_of(name, entry->dialect->ignores);
}

/* argument = [word ("=" | ":")] value */
static bool parse_argument(struct attempt *attempt)
{
	struct reading *reading = attempt->reading;
	struct cursor *cursor = &reading->parser->cursor, ahead = *cursor;
	const char *start = cursor_spot(cursor);
	struct name word = cursor_take_name(&ahead);
	const char *name = word.text;

	if (!text_is_letter(*name) || !token_is(cursor_peek(&ahead), "= :"))
		return parse_by_position(attempt, &ahead);

	int place = entry_find_parameter(&reading->call->entry, name);

	if (place < 0 && cursor_sees(&ahead, ':') && catalogue_dialect(name))
		return parse_by_position(attempt, &ahead);
	if (place < 0 && !is_ignored(&reading->call->entry, name))
		return cursor_error(&ahead, start, "%s has no parameter '%s' here",
				    label_of(reading), name);
	if (place >= 0 && reading->given[place])
		return cursor_error(&ahead, start, "%s is given twice", name);
	attempt->has_names = true;
	*cursor = ahead;
	cursor_take(cursor);
	if (place < 0)
		skip_argument(reading, name);
	return place < 0 || parse_parameter(reading, place);
}

static bool check_required(struct reading *reading)
{
	const struct entry *entry = &reading->call->entry;

	if (entry_needs_body(entry) && !reading->call->body)
		return cursor_error(&reading->parser->cursor, reading->start,
				    "%s needs something in parentheses", label_of(reading));
	for (int i = 0; i < entry_parameter_count(entry); i++) {
		const struct parameter *parameter = entry->family->parameters[i];

		if (!reading->given[i] && isnan(parameter->fallback))
			return cursor_error(
				&reading->parser->cursor, reading->start, "%s needs %s%s",
				label_of(reading), parameter->is_curve ? "" : "its ",
				parameter->is_curve ? parameter->summary : parameter->name);
	}
	return true;
}

static bool suits_form(const struct attempt *attempt)
{
	struct reading *reading = attempt->reading;
	const struct family *family = reading->call->entry.family;
	bool has_one = !family->needs_one_of;

	for (int i = 0; i < entry_parameter_count(&reading->call->entry); i++) {
		const char *name = family->parameters[i]->name;

		if (reading->given[i] && text_is_one_of(name, family->needs_one_of))
			has_one = true;
	}
	if (has_one && attempt->positions & POSITIONS(reading->positions))
		return true;
	return cursor_error(&reading->parser->cursor, reading->start,
			    "these arguments of %s need names", label_of(reading));
}

bool require_arguments(struct reading *reading)
{
	return check_required(reading) ||
	       hint_usage(reading->parser->context, reading->call->entry);
}

static bool parse_body(struct parser *parser, struct call *call)
{
	switch (call->entry.family->body) {
	case BODY_STOPS:
		return parse_stops(parser, call);
	case BODY_FORMULA:
		return parse_formula(parser, call);
	default:
		return parse_path(parser, call);
	}
}

/* arguments = stops | expression | path | [argument {"," argument}] */
static bool parse_form(struct attempt *attempt)
{
	struct reading *reading = attempt->reading;
	struct cursor *cursor = &reading->parser->cursor, outer;
	char opener = *cursor_spot(cursor);

	cursor_enter(cursor, opener, &outer);
	if (reading->call->entry.family->body) {
		if (!parse_body(reading->parser, reading->call))
			return false;
	} else if (cursor_peek(cursor) || !cursor->after) {
		do {
			if (!parse_argument(attempt))
				return false;
		} while (cursor_accept(cursor, ','));
	}
	return cursor_leave(cursor, &outer, opener == '(' ? "',' or ')'" : "',' or ']'") &&
	       check_required(reading) && suits_form(attempt);
}

bool parse_arguments(struct reading *reading)
{
	struct cursor *cursor = &reading->parser->cursor, before = *cursor;
	struct entry first = reading->call->entry;
	bool has_body = first.family->body;
	ptrdiff_t farthest = -1;
	struct error error = { 0 };

	for (struct entry form = first; form.family; form.family = form.family->next_form) {
		*cursor = before;
		*reading->call = call_new(&form);
		*reading = (struct reading){ reading->parser, reading->call, reading->start,
					     .slopes = reading->slopes };
		reading->call->is_later_form = form.family != first.family;

		struct attempt attempt = { reading, form.family->positions };

		if (!attempt.positions)
			attempt.positions =
				reading->call->is_later_form ? POSITIONS(0) : ANY_POSITIONS;
		if (parse_form(&attempt))
			return true;

		/* Passing the closing bracket takes no token, but is one step farther. */
		ptrdiff_t reached =
			cursor->rest.at - before.rest.at +
			(cursor->after == before.after && cursor->rest.end == before.rest.end);

		if (reached > farthest) {
			farthest = reached;
			error = cursor->context->error;
		}
	}
	cursor->context->error = error;
	if (!error.hint && !has_body && !reading->call->parts[0])
		hint_usage(cursor->context, first);
	return false;
}
