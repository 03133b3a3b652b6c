#include "read/curve/call_arguments.h"

#include <string.h>

#include "base/limits.h"
#include "base/nearest.h"
#include "base/number.h"
#include "dialect/catalogue.h"
#include "read/curve/calc.h"
#include "read/curve/literal.h"

/* One try at reading the arguments as one form. */
struct attempt {
	struct reading *reading;
	unsigned positions; /* as in a family */
	int place;	    /* of the next argument without a name */
	bool has_names;	    /* whether any was given with one */
};

static const char *label_of(const struct reading *reading)
{
	return entry_label(reading->parser->scanner.context->arena, &reading->call->entry);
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

static bool parse_word(struct scanner *scanner, const struct parameter *parameter, double *value)
{
	struct scanner before = *scanner;
	char text[WORD_SIZE];

	scanner_word(scanner, text);
	for (const struct word *word = parameter->words; word->text; word++) {
		*value = word->value;
		if (name_matches_loosely(text, word->text))
			return true;
	}

	struct text choices = text_new(scanner->context->arena);

	for (const struct word *word = parameter->words; word->text; word++)
		text_list(&choices, word->text);
	return scanner_expected(&before, text_format(choices.arena, "%s to be one of %s",
						     parameter->name, choices.bytes));
}

/* As in CSS, what calc() gives is rounded and clamped into the parameter's domain. */
static bool parse_calculation(struct reading *reading, int place)
{
	struct scanner *scanner = &reading->parser->scanner;
	const struct domain *domain = reading->call->entry.family->parameters[place]->domain;
	double *value = &reading->call->arguments[place];
	const char *start = scanner->at;
	struct quantity quantity;

	if (!parse_quantity(scanner, &quantity))
		return false;
	*value = domain && domain->whole ? floor(quantity.number + 0.5) : quantity.number;
	if (domain)
		*value = number_clamp(*value, domain->low, domain->high);
	reading->call->is_calculated = true;
	return !*quantity.unit ||
	       scanner_error(scanner, start, "expected a number, not a percentage");
}

static bool parse_part(struct reading *reading, int place)
{
	struct parser *parser = reading->parser;
	const struct dialect *outer_scope = parser->scope;
	struct call *part = ARENA_NEW(parser->scanner.context->arena, struct call, 1);

	if (parser->depth == LIMIT_NESTING)
		return scanner_error(&parser->scanner, reading->start,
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

static bool parse_point(struct reading *reading, int place)
{
	struct scanner *scanner = &reading->parser->scanner;
	const char *maker = reading->call->entry.family->parameters[place]->point;
	double *values = &reading->call->arguments[place];

	reading->given[place + 1] = true;
	if (!scanner_accept_text(scanner, maker))
		return scanner_expected(scanner,
					text_format(scanner->context->arena, "%s(x, y)", maker));
	return scanner_expect(scanner, '(', "'('") &&
	       scanner_number(scanner, "a number", &values[0]) &&
	       scanner_expect(scanner, ',', "','") &&
	       scanner_number(scanner, "a number", &values[1]) &&
	       scanner_expect(scanner, ')', "')'");
}

/* A constant may have its class before it, and a time its unit after it. */
static bool accept_other_number(struct scanner *scanner, const struct parameter *parameter,
				double *value)
{
	struct scanner ahead = *scanner;
	const char *end = parameter->is_seconds ? number_scan_seconds(scanner->at, value) : NULL;
	char text[WORD_SIZE];

	scanner_word(&ahead, text);

	const char *last_part = strrchr(text, '.') ? strrchr(text, '.') : text;
	for (const struct word *word = parameter->constants; word && word->text; word++) {
		if (name_matches_loosely(last_part, word->text)) {
			*value = word->value;
			end = ahead.last_end;
		}
	}
	if (end)
		scanner_advance(scanner, end);
	return end;
}

static bool parse_number(struct reading *reading, int place)
{
	struct scanner *scanner = &reading->parser->scanner;
	const struct parameter *parameter = reading->call->entry.family->parameters[place];
	double *value = &reading->call->arguments[place];

	if (accept_other_number(scanner, parameter, value))
		return true;
	if (scanner_sees_calc(scanner))
		return parse_calculation(reading, place);
	if (scanner_sees_number(scanner))
		return scanner_number(scanner, "a number", value);
	return scanner_expected(
		scanner, text_format(scanner->context->arena, "a number for %s", parameter->name));
}

static bool parse_divisor(struct scanner *scanner, double *value)
{
	double divisor = 1;
	bool read = !scanner_accept(scanner, '/') || scanner_number(scanner, "a number", &divisor);

	*value /= divisor;
	return read;
}

bool parse_parameter(struct reading *reading, int place)
{
	struct scanner *scanner = &reading->parser->scanner;
	const struct parameter *parameter = reading->call->entry.family->parameters[place];
	double *value = &reading->call->arguments[place];
	const char *start = scanner->at;

	reading->given[place] = true;
	if (parameter->is_curve)
		return parse_part(reading, place);
	if (parameter->words)
		return parse_word(scanner, parameter, value);
	if (parameter->point)
		return parse_point(reading, place);
	if (parameter->is_slope && *start == '(')
		return parse_value(scanner, false, &reading->slopes[place]);
	if (!parse_number(reading, place) ||
	    (parameter->is_weight && !parse_divisor(scanner, value)))
		return false;
	return domain_allows(parameter->domain, *value) ||
	       scanner_error(scanner, start, "%s must be %s", parameter->name,
			     parameter->domain->phrase);
}

/* `ahead` is past the argument's first word, for an error to underline. */
static bool parse_by_position(struct attempt *attempt, struct scanner *ahead)
{
	struct reading *reading = attempt->reading;
	const char *start = reading->parser->scanner.at;

	reading->positions++;

	bool takes_so_many = attempt->positions >= POSITIONS(reading->positions);

	if (!takes_so_many || attempt->place == entry_parameter_count(&reading->call->entry))
		return scanner_error(ahead, start, "too many arguments for %s", label_of(reading));
	if (attempt->has_names && ahead->at != start)
		return scanner_error(ahead, start,
				     "an argument without a name cannot follow one with a name");

	int place = attempt->place;

	attempt->place += reading->call->entry.family->parameters[place]->point ? 2 : 1;
	return parse_parameter(reading, place);
}

/* Skips an argument that has no effect on the curve, whatever brackets it has. */
static void skip_argument(struct parser *parser, const char *name)
{
	struct scanner *scanner = &parser->scanner;
	double seconds;
	const char *end = number_scan_seconds(scanner->at, &seconds);

	if (end && strchr(",)", *text_skip_blanks(end)) && strcmp(name, "duration") == 0 &&
	    seconds >= 0)
		parser->ignored_duration = seconds;
	for (size_t depth = 0; *scanner->at && (depth || !strchr(",)]}", *scanner->at));) {
		depth += strchr("([{", *scanner->at) ? 1 : 0;
		depth -= strchr(")]}", *scanner->at) ? 1 : 0;
		scanner_advance(scanner, scanner->at + 1);
	}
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
	struct scanner *scanner = &reading->parser->scanner, ahead = *scanner;
	const char *start = scanner->at;
	char name[WORD_SIZE];

	scanner_word(&ahead, name);
	if (!text_is_letter(*name) || (*ahead.at != '=' && *ahead.at != ':') || ahead.at[1] == ':')
		return parse_by_position(attempt, &ahead);

	int place = entry_find_parameter(&reading->call->entry, name);

	if (place < 0 && *ahead.at == ':' && catalogue_dialect(name))
		return parse_by_position(attempt, &ahead);
	if (place < 0 && is_ignored(&reading->call->entry, name)) {
		attempt->has_names = true;
		scanner_advance(scanner, ahead.at + 1);
		skip_argument(reading->parser, name);
		return true;
	}
	if (place < 0)
		return scanner_error(&ahead, start, "%s has no parameter '%s' here",
				     label_of(reading), name);
	if (reading->given[place])
		return scanner_error(&ahead, start, "%s is given twice", name);
	attempt->has_names = true;
	scanner_advance(scanner, ahead.at + 1);
	return parse_parameter(reading, place);
}

static bool find_missing(struct reading *reading)
{
	const struct entry *entry = &reading->call->entry;

	if (entry_needs_body(entry) && !reading->call->body)
		return scanner_error(&reading->parser->scanner, reading->start,
				     "%s needs something in parentheses", label_of(reading));
	for (int i = 0; i < entry_parameter_count(entry); i++) {
		const struct parameter *parameter = entry->family->parameters[i];

		if (!reading->given[i] && isnan(parameter->fallback))
			return scanner_error(
				&reading->parser->scanner, reading->start, "%s needs %s%s",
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
	return scanner_error(&reading->parser->scanner, reading->start,
			     "these arguments of %s need names", label_of(reading));
}

bool require_arguments(struct reading *reading)
{
	if (find_missing(reading))
		return true;
	return hint_usage(reading->parser->scanner.context, reading->call->entry);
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
static bool parse_form(struct attempt *attempt, char closer)
{
	struct reading *reading = attempt->reading;
	struct scanner *scanner = &reading->parser->scanner;

	if (reading->call->entry.family->body) {
		if (!parse_body(reading->parser, reading->call))
			return false;
	} else if (*scanner->at != closer) {
		do {
			if (!parse_argument(attempt))
				return false;
		} while (scanner_accept(scanner, ','));
	}
	return scanner_expect(scanner, closer, closer == ')' ? "',' or ')'" : "',' or ']'") &&
	       find_missing(reading) && suits_form(attempt);
}

bool parse_arguments(struct reading *reading, char closer)
{
	struct scanner *scanner = &reading->parser->scanner, before = *scanner;
	struct entry first = reading->call->entry;
	bool has_body = first.family->body;
	const char *farthest = NULL;
	struct error error = { 0 };

	for (struct entry form = first; form.family; form.family = form.family->next_form) {
		*scanner = before;
		*reading->call = call_new(&form);
		*reading = (struct reading){ reading->parser, reading->call, reading->start,
					     .slopes = reading->slopes };
		reading->call->is_later_form = form.family != first.family;

		struct attempt attempt = { reading, form.family->positions };

		if (!attempt.positions)
			attempt.positions =
				reading->call->is_later_form ? POSITIONS(0) : ANY_POSITIONS;
		if (parse_form(&attempt, closer))
			return true;
		if (!farthest || scanner->at > farthest) {
			farthest = scanner->at;
			error = scanner->context->error;
		}
	}
	scanner->context->error = error;
	if (!error.hint && !has_body && !reading->call->parts[0])
		hint_usage(scanner->context, first);
	return false;
}
