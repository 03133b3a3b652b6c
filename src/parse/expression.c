/* A curve's name and arguments. */
#include <string.h>

#include "base/limits.h"
#include "base/nearest.h"
#include "dialect/catalogue.h"
#include "parse/parser.h"

/* A call being read. */
struct reading {
	struct parser *parser;
	struct call *call;
	const char *start;
	bool given[MOST_PARAMETERS];
	int positions;	/* arguments given without a name */
	bool has_names; /* whether any was given with one */
};

static const char *label_of(const struct reading *reading)
{
	return entry_label(reading->parser->scanner.context->arena, &reading->call->entry);
}

static bool hint_usage(const struct reading *reading)
{
	struct context *context = reading->parser->scanner.context;
	struct entry entry = reading->call->entry;
	const char *signature = entry_signature(context->arena, &entry);

	if (!*signature)
		return error_hint(context, "%s takes no arguments", label_of(reading));
	if (!entry.family->other_form)
		return error_hint(context, "write %s(%s)", label_of(reading), signature);
	entry.family = entry.family->other_form;
	return error_hint(context, "write %s(%s), or %s(%s)", label_of(reading), signature,
			  label_of(reading), entry_signature(context->arena, &entry));
}

static int find_parameter(const struct family *family, const char *name)
{
	for (int i = 0; i < MOST_PARAMETERS && family->parameters[i]; i++)
		if (name_matches_loosely(name, family->parameters[i]->name))
			return i;
	return -1;
}

/* Moves to the family's other form, if that has this parameter and all those given so far. */
static int change_form(struct reading *reading, const char *name)
{
	const struct family *old = reading->call->entry.family, *other = old->other_form;
	struct reading changed = { reading->parser, reading->call, reading->start,
				   .has_names = true };
	struct entry entry = reading->call->entry;

	if (!other || reading->positions || find_parameter(other, name) < 0)
		return -1;
	entry.family = other;

	struct call call = call_new(&entry);

	for (int i = 0; i < MOST_PARAMETERS; i++) {
		if (!reading->given[i])
			continue;

		int place = find_parameter(other, old->parameters[i]->name);

		if (place < 0)
			return -1;
		changed.given[place] = true;
		call.arguments[place] = reading->call->arguments[i];
	}
	*reading = changed;
	*reading->call = call;
	return find_parameter(other, name);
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

static bool parse_parameter(struct reading *reading, int place)
{
	struct scanner *scanner = &reading->parser->scanner;
	const struct parameter *parameter = reading->call->entry.family->parameters[place];
	double *value = &reading->call->arguments[place];
	const char *start = scanner->at;

	reading->given[place] = true;
	if (parameter->words)
		return parse_word(scanner, parameter, value);
	if (!scanner_sees_number(scanner))
		return scanner_expected(scanner, text_format(scanner->context->arena,
							     "a number for %s", parameter->name));
	return scanner_number(scanner, "a number", value) &&
	       (domain_allows(parameter->domain, *value) ||
		scanner_error(scanner, start, "%s must be %s", parameter->name,
			      parameter->domain->phrase));
}

/* argument = [word "="] (number | word) */
static bool parse_argument(struct reading *reading)
{
	struct scanner *scanner = &reading->parser->scanner, ahead = *scanner;
	const char *start = scanner->at;
	char name[WORD_SIZE];

	scanner_word(&ahead, name);
	if (!text_is_letter(*name) || (*ahead.at != '=' && *ahead.at != ':')) {
		if (reading->positions == entry_parameter_count(&reading->call->entry))
			return scanner_error(&ahead, start, "too many arguments for %s",
					     label_of(reading)) ||
			       hint_usage(reading);
		if (reading->has_names && *name)
			return scanner_error(
				&ahead, start,
				"an argument without a name cannot follow one with a name");
		return parse_parameter(reading, reading->positions++);
	}

	int place = find_parameter(reading->call->entry.family, name);

	if (place < 0 && (place = change_form(reading, name)) < 0)
		return scanner_error(&ahead, start, "%s has no parameter '%s' here",
				     label_of(reading), name) ||
		       hint_usage(reading);
	if (reading->given[place])
		return scanner_error(&ahead, start, "%s is given twice", name);
	reading->has_names = true;
	scanner_advance(scanner, ahead.at + 1);
	return parse_parameter(reading, place);
}

static bool parse_part(struct reading *reading, int index)
{
	struct parser *parser = reading->parser;
	struct call part;

	if (index && !scanner_expect(&parser->scanner, ',', "',' and another curve"))
		return hint_usage(reading);
	if (parser->depth == LIMIT_NESTING)
		return scanner_error(&parser->scanner, reading->start,
				     "over the limit of %d levels of nesting", LIMIT_NESTING);
	text_add(&parser->canonical, index ? ", " : "(");
	parser->depth++;

	bool read = parse_curve(parser, &part, &reading->call->parts[index]);

	parser->depth--;
	return read;
}

/* arguments = stops | [curve {"," curve}] {"," argument} */
static bool parse_arguments(struct reading *reading)
{
	struct scanner *scanner = &reading->parser->scanner;
	const struct family *family = reading->call->entry.family;

	if (family->takes_stops)
		return parse_stops(reading->parser, &reading->call->stops);
	for (int i = 0; i < family->part_count; i++)
		if (!parse_part(reading, i))
			return false;
	if (!family->part_count && *scanner->at != ')' && !parse_argument(reading))
		return false;
	while (scanner_accept(scanner, ','))
		if (!parse_argument(reading))
			return false;
	return true;
}

/* handles = number "," number "," number "," number */
static bool parse_bare_handles(struct reading *reading)
{
	struct scanner *scanner = &reading->parser->scanner, ahead = *scanner;
	double number;
	bool read = scanner_number(&ahead, "a curve", &number) &&
		    (*ahead.at == ',' ||
		     scanner_error(&ahead, scanner->at, "a number alone is not a curve"));

	for (int i = 0; read && i < entry_parameter_count(&reading->call->entry); i++)
		read = (i == 0 || scanner_expect(scanner, ',', "',' and another number")) &&
		       parse_parameter(reading, i);
	return read ||
	       error_hint(scanner->context, "a curve is a name, a number with its dialect such as "
					    "gd:5, or the four numbers of a cubic Bezier");
}

/* Gives a parameter the --rate if that is its due, and sees that it has a value. */
static bool settle_parameter(struct reading *reading, int place)
{
	struct parser *parser = reading->parser;
	struct context *context = parser->scanner.context;
	const struct parameter *parameter = reading->call->entry.family->parameters[place];
	double *value = &reading->call->arguments[place];

	if (!reading->given[place] && !isnan(parser->rate) &&
	    strcmp(parameter->name, "rate") == 0) {
		parser->rate_was_used = true;
		*value = parser->rate;
		if (!domain_allows(parameter->domain, *value))
			return error_usage(context, "--rate must be %s for %s, not '%g'",
					   parameter->domain->phrase, label_of(reading), *value);
	}
	if (isnan(*value))
		return scanner_error(&parser->scanner, reading->start, "%s needs its %s",
				     label_of(reading), parameter->name) ||
		       hint_usage(reading);
	if (parameter->usual_name && (*value < parameter->usual[0] || *value > parameter->usual[1]))
		warning_add(context, "%s %g is outside %s, %g to %g", parameter->name, *value,
			    parameter->usual_name, parameter->usual[0], parameter->usual[1]);
	return true;
}

static bool finish(struct reading *reading, const struct curve **curve)
{
	struct parser *parser = reading->parser;
	struct arena *arena = parser->scanner.context->arena;
	struct call *call = reading->call;
	const struct family *family = call->entry.family;

	if (family->part_count && !call->parts[0])
		return scanner_error(&parser->scanner, reading->start, "%s needs a curve",
				     label_of(reading)) ||
		       hint_usage(reading);
	for (int i = 0; i < entry_parameter_count(&call->entry); i++)
		if (!settle_parameter(reading, i))
			return false;
	if (family->stores_points && !parser_store(parser, reading->start, call->arguments[0]))
		return false;
	call_add_arguments(&parser->canonical, call, call->parts[0] || call->stops.count);
	parser_mention(parser, &call->entry);
	*curve = call_build(arena, call);
	return *curve || scanner_error(&parser->scanner, reading->start, "%s: %s",
				       call_text(arena, call), call->fault);
}

/* curve = name ["(" arguments ")"] | handles | "[" handles "]" | "(" handles ")" */
bool parse_curve(struct parser *parser, struct call *call, const struct curve **curve)
{
	struct scanner *scanner = &parser->scanner;
	struct reading reading = { parser, call, scanner->at };
	bool bare_handles = scanner_sees_number(scanner);
	struct entry entry;

	if (parser_sees_timeline(parser))
		return scanner_error(scanner, scanner->at,
				     "a timeline cannot stand inside another curve");
	if (bare_handles || *scanner->at == '[' || *scanner->at == '(')
		catalogue_find(&css_dialect, "cubic-bezier", &entry);
	else if (!parse_name(parser, &entry))
		return false;
	*call = call_new(&entry);
	entry_add_label(&parser->canonical, &entry);

	if (bare_handles && !parse_bare_handles(&reading))
		return false;
	if (!bare_handles &&
	    (*scanner->at == '(' || (*scanner->at == '[' && scanner->at == reading.start))) {
		bool round = *scanner->at == '(';

		scanner_advance(scanner, scanner->at + 1);
		if (!parse_arguments(&reading) ||
		    !scanner_expect(scanner, round ? ')' : ']',
				    round ? "',' or ')'" : "',' or ']'"))
			return false;
	}
	return finish(&reading, curve);
}
