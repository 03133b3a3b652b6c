/*
 * The rules of curve text, which call one another. Each reads from the parser's cursor, and leaves
 * it after what it has read. Other folders start at curve_text.h.
 */
#ifndef READ_CURVE_RULES_H
#define READ_CURVE_RULES_H

#include "dialect/entry.h"
#include "read/curve/calc.h"
#include "read/curve/curve_text.h"

/* curve_text.c */

/* Says whether text that is not yet lexed follows the cursor's tokens. */
bool parser_has_more(const struct parser *parser);

/* Lexes the next batch of a long text, in place of the last, if the cursor has used that up. */
bool parser_read_on(struct parser *parser);

/* Counts keys, stops or points, and fails at the limit. */
bool parser_store(struct parser *parser, const char *start, double count);

/* Notes the entry for `mentions`. */
void parser_mention(struct parser *parser, const struct entry *entry);

/* curve_name.c */

bool parse_name(struct parser *parser, struct entry *entry);

/*
 * After a call with a bare name has failed, adds the dialects that take its arguments to the hint.
 */
void hint_fitting_dialects(const struct parser *at_name);

/* build_call.c, whose calls come back built */

bool parse_call(struct parser *parser, struct call *call);
bool parse_call_after_name(struct parser *parser, const char *start, const struct entry *entry,
			   struct call *call);

/* call_arguments.c */

/* A call that is being read. */
struct reading {
	struct parser *parser;
	struct call *call;
	const char *start; /* where its name is */
	bool given[MOST_PARAMETERS];
	struct value *slopes; /* by place, for the parameters that were given vectors */
	int positions;	      /* how many arguments had no name */
};

/*
 * Reads the group that comes next as the arguments of the first of the family's forms that takes
 * them. If none does, the error is that of the form which got farthest.
 */
bool parse_arguments(struct reading *reading);

/* Reads the value of one parameter, with no name before it. */
bool parse_parameter(struct reading *reading, int place);

/* Fails if a parameter that has no default was not given. */
bool require_arguments(struct reading *reading);

/* What some calls hold in place of arguments: linear_stops.c, formula_call.c and svg_path.c */

bool parse_stops(struct parser *parser, struct call *call);
bool parse_formula(struct parser *parser, struct call *call);
bool parse_path(struct parser *parser, struct call *call);
bool cursor_sees_path(const struct cursor *cursor);

/* calc.c */

/* Says whether calc(), min(), max() or clamp() starts here. */
bool cursor_sees_calc(const struct cursor *cursor);

/* Reads a number or a percentage. */
bool parse_quantity(struct cursor *cursor, struct quantity *quantity);

/* literal.c */

/* With `bare_vectors`, a vector needs no parentheses. */
bool parse_value(struct cursor *cursor, bool bare_vectors, struct value *value);

/* timeline.c and key_interpolation.c */

bool parse_timeline(struct parser *parser, struct keyframes *keyframes);
bool parse_interpolation(struct parser *parser, const struct interpolation **found);

/* Says whether a timeline starts here, rather than four numbers in brackets. */
bool cursor_sees_timeline(const struct cursor *cursor);

/* Says whether a word is an interpolation that only a timeline has, such as "auto". */
bool word_is_spline(const char *word);

/* pattern.c */

bool cursor_sees_pattern(const struct cursor *cursor);

/* Reads to the end of the text. Fails if nothing matches. */
bool parse_pattern(struct cursor *cursor, struct entries *matches);

#endif
