/* Reads a curve's name and arguments, and builds the curve. */
#include "read/curve/rules.h"

/* If a spring lasts more seconds than this, its arguments may be in the wrong order. */
#define LONG_SPRING 10

/* handles = number "," number "," number "," number */
static bool parse_bare_handles(struct reading *reading)
{
	struct cursor *cursor = &reading->parser->cursor, ahead = *cursor;
	double number;
	bool read = cursor_number(&ahead, "a curve", &number);

	if (read && !cursor_sees(&ahead, ','))
		read = cursor_error(&ahead, cursor_spot(cursor), "a number alone is not a curve");
	for (int i = 0; read && i < entry_parameter_count(&reading->call->entry); i++)
		read = (i == 0 || cursor_expect(cursor, ',', "',' and another number")) &&
		       parse_parameter(reading, i);
	if (!read)
		error_hint(cursor->context, "a curve is a name, a number with its dialect such as "
					    "gd:5, or the four numbers of a cubic Bezier");
	return read;
}

/* Applies --rate to a `rate` parameter that was given no value. */
static bool apply_rate(struct reading *reading, int place)
{
	struct parser *parser = reading->parser;
	struct context *context = parser->context;
	const struct parameter *parameter = reading->call->entry.family->parameters[place];

	if (reading->given[place] || isnan(parser->rate) || strcmp(parameter->name, "rate") != 0)
		return true;
	parser->rate_was_used = true;
	reading->call->arguments[place] = parser->rate;
	return domain_allows(parameter->domain, parser->rate) ||
	       error_usage(context, "--rate must be %s for %s, not '%g'", parameter->domain->phrase,
			   entry_label(context->arena, &reading->call->entry), parser->rate);
}

static void warn_if_unusual(struct context *context, const struct parameter *parameter,
			    double value)
{
	if (parameter->usual_name && (value < parameter->usual[0] || value > parameter->usual[1]))
		warning_add(context, "%s %g is outside %s, %g to %g", parameter->name, value,
			    parameter->usual_name, parameter->usual[0], parameter->usual[1]);
}

static bool takes_stiffness_first(const struct reading *reading)
{
	const struct parameter *first = reading->call->entry.family->parameters[0];

	return reading->positions && strcmp(first->name, "stiffness") == 0;
}

/* In Motion and React Native, a spring's velocity is in the units of what it moves. */
static bool divide_by_move(struct reading *reading, int place)
{
	const struct parser *parser = reading->parser;
	const struct parameter *parameter = reading->call->entry.family->parameters[place];
	double *value = &reading->call->arguments[place], target = parser->paste.target;
	bool is_in_units =
		parser->paste.says_spring ||
		(parser->paste.is_source && reading->call->entry.dialect->has_velocity_in_units);
	double move = isnan(target) ? parser->has_ends ? parser->to - parser->from : NAN :
				      target - parser->from;

	if (!is_in_units || parameter->measure == IN_MOVES || *value == 0)
		return true;
	if (parameter->measure == LIMIT_IN_UNITS) {
		*value /= isnormal(move) ? fabs(move) : 1;
	} else if (isnan(move)) {
		warning_add(parser->context,
			    "this spring's velocity is in the units of its value, so this result "
			    "is for a move from 0 to 1; for another move, give --from and --to");
	} else if (move == 0 || !isfinite(*value / move)) {
		cursor_error(
			&reading->parser->cursor, reading->start,
			"this spring has a velocity, but it starts and ends at the same value");
		return error_hint(parser->context, "say where it starts, with --from");
	} else {
		*value /= move;
	}
	return true;
}

/* DOTween's period is in seconds, so the curve depends on the duration of its tween. */
static bool apply_duration(struct reading *reading)
{
	const struct pasted *paste = &reading->parser->paste;
	struct call *call = reading->call;
	int period = entry_find_parameter(&call->entry, "period"),
	    duration = entry_find_parameter(&call->entry, "duration");

	if (!paste->has_duration || period < 0 || duration < 0 || reading->given[duration] ||
	    call->arguments[period] == 0)
		return true;
	call->arguments[duration] = paste->duration;
	return paste->duration > 0 ||
	       cursor_error(
		       &reading->parser->cursor, reading->start,
		       "the period is in seconds, but the tween's duration cannot be read here");
}

static bool build(struct reading *reading)
{
	struct parser *parser = reading->parser;
	struct context *context = parser->context;
	struct call *call = reading->call;

	for (int i = 0; i < entry_parameter_count(&call->entry); i++) {
		const struct parameter *parameter = call->entry.family->parameters[i];

		if (!apply_rate(reading, i) || !divide_by_move(reading, i) ||
		    (parameter->counts_points &&
		     !parser_store(parser, reading->start, call->arguments[i])))
			return false;
		warn_if_unusual(context, parameter, call->arguments[i]);
	}
	if (!apply_duration(reading))
		return false;
	parser_mention(parser, &call->entry);
	if (!call_build(context->arena, call))
		return cursor_error(&parser->cursor, reading->start, "%s: %s",
				    error_quote(context, call_text(context->arena, call)),
				    call->fault);
	if (call->warning)
		warning_add(context, "%s", call->warning);
	if (takes_stiffness_first(reading) && call->seconds > LONG_SPRING)
		warning_add(context,
			    "this spring lasts %.3g s; its numbers are read in the order "
			    "stiffness, damping, mass, velocity, so name them if they come from a "
			    "library with another order",
			    call->seconds);
	return true;
}

bool parse_call_after_name(struct parser *parser, const char *start, const struct entry *entry,
			   struct call *call)
{
	struct reading reading = { parser, call, start };

	*call = call_new(entry);
	return (cursor_sees(&parser->cursor, '(') ? parse_arguments(&reading) :
						    require_arguments(&reading)) &&
	       build(&reading);
}

static bool parse_named_call(struct parser *parser, struct call *call)
{
	struct parser at_name = *parser;
	struct entry entry;

	if (!parse_name(parser, &entry))
		return false;
	if (parse_call_after_name(parser, cursor_spot(&at_name.cursor), &entry, call))
		return true;
	hint_fitting_dialects(&at_name);
	return false;
}

/* curve = name ["(" arguments ")"] | handles | "[" handles "]" | "(" handles ")" */
bool parse_call(struct parser *parser, struct call *call)
{
	struct cursor *cursor = &parser->cursor;
	struct reading reading = { parser, call, cursor_spot(cursor) };
	bool is_group = cursor_sees(cursor, '[') || cursor_sees(cursor, '(');
	bool has_bare_handles = token_has_kind(cursor_peek(cursor), TOKEN_NUMBER);
	struct entry entry;

	if (cursor_sees_timeline(cursor))
		return cursor_error(cursor, reading.start,
				    "a timeline cannot stand inside another curve");
	/* Where the engine is known, one number is the name of one of its curves. */
	if (parser->engine && !is_group && !(has_bare_handles && tokens_find(cursor->rest, ",")))
		return parse_named_call(parser, call);
	if (cursor_sees_path(cursor)) {
		catalogue_find(&builtin_dialect, "path", &entry);
		*call = call_new(&entry);
		return parse_path(parser, call) && build(&reading);
	}
	if (!has_bare_handles && !is_group)
		return parse_named_call(parser, call);
	catalogue_find(&css_dialect, "cubic-bezier", &entry);
	*call = call_new(&entry);
	return (is_group ? parse_arguments(&reading) : parse_bare_handles(&reading)) &&
	       build(&reading);
}
