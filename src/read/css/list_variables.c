/* Lists the variables that hold an easing, a time, a transition or an animation. */
#include "base/name.h"
#include "read/css/listing.h"

struct variable_listing {
	struct css_listing *listing;
	struct string_map shared_names; /* it has a name only if several variables do */
	bool plays_motion; /* there are transitions or @keyframes, of which shorthands are only
			      parts */
};

static const char *bare_name(const struct css_declaration *variable)
{
	return variable->name + (*variable->name == '-' ? 2 : 1);
}

static bool is_time(struct arena *arena, struct tokens value, struct quantity *time)
{
	struct tokens term = tokens_take_term(&value);

	return tokens_are_empty(value) && css_quantity(arena, term, time) &&
	       strcmp(time->unit, "s") == 0;
}

/*
 * Lists each layer of a variable that holds a transition or an animation, as a timed easing.
 * Several layers are told apart by their properties or @keyframes. Returns false for any other
 * value.
 */
static bool list_shorthand(const struct variable_listing *variables,
			   struct css_declaration variable, const struct context *notes)
{
	struct stylesheet *sheet = &variables->listing->sheet;
	struct css_timings layers = css_timings_in_variable(sheet, variable);
	enum css_guess guess = css_guess_motion("", variable.value);
	const char *name = bare_name(&variable);

	if (!guess || layers.items->notes->error.message ||
	    token_has_kind(tokens_first(variable.value), TOKEN_STRING) ||
	    (guess == SEEMS_TIME && !layers.items->name))
		return false;
	FOR_EACH(const struct css_timing, layer, layers)
		css_add_track(variables->listing, variable.rule->name,
			      layers.count > 1 && layer->name ?
				      text_format(sheet->arena, "%s %s", name, layer->name) :
				      name,
			      (struct css_track){ notes, &layer->motion,
						  .is_only_in_set = variables->plays_motion });
	return true;
}

/* A variable that seems to be motion but cannot be read is listed as refused. */
static void list_variable(const struct variable_listing *variables,
			  const struct css_declaration *first)
{
	struct css_listing *listing = variables->listing;
	struct stylesheet *sheet = &listing->sheet;
	struct arena *arena = sheet->arena;
	struct context notes = { arena };
	struct css_declaration variable = css_choose_variable(&notes, first);
	const char *name = bare_name(first), *owner = first->rule->name;
	struct quantity time = { 0 };
	struct css_motion motion;

	/* The entries of a Sass map are variables of their own. */
	if (token_is_group(tokens_only(variable.value), '(') &&
	    tokens_find(token_inside(variable.value.at), ":"))
		return;
	listing->condition = variable.condition;
	css_substitute(&notes, sheet, css_element_of(sheet, first->rule), first->rule,
		       &variable.value);

	struct tokens value = variable.value;
	enum css_guess guess = css_guess_motion(name, value);
	struct css_layer layer = css_read_layer(arena, value, ANIMATION);
	bool is_easing =
		css_read_easing(arena, value, &motion) ||
		(css_holds(value, "var") && !layer.terms[NAME].at && !tokens_find(value, ",") &&
		 (layer.terms[EASING].at || name_has_word(name, CSS_EASING_WORDS)));

	if (!guess && notes.error.message && name_has_word(name, "duration delay"))
		guess = SEEMS_TIME;
	/* Only Sass can find the value of `$ease-in: tokens.$soft` or of `map.get($all, soft)`. */
	if (!guess && name_has_word(name, CSS_EASING_WORDS " curve") &&
	    (notes.error.message || css_has_expression(sheet, value)))
		guess = SEEMS_CURVE;
	if (is_easing)
		guess = SEEMS_CURVE;
	else if (is_time(arena, value, &time) ||
		 (guess == SEEMS_TIME && *first->name != '-' && token_is(tokens_only(value), "0")))
		guess = SEEMS_TIME;
	else if (!guess || list_shorthand(variables, variable, &notes))
		return;
	else if (!notes.error.message)
		error_usage(
			&notes,
			"'%s' is not an easing, a time with a unit, a transition or an animation",
			error_quote(&notes, tokens_text(arena, value)));
	if (guess == SEEMS_CURVE || (layer.terms[NAME].at && layer.terms[DURATION].at)) {
		css_add_track(listing, owner, name,
			      (struct css_track){
				      &notes, ARENA_KEEP(arena, struct css_motion, motion),
				      .is_only_in_set = variables->plays_motion && !is_easing });
		return;
	}
	/* A duration needs its selector only if another variable has its name. */
	owner = string_map_find(&variables->shared_names, name) ? owner : NULL;
	file_add_duration(sheet->file, css_track_name(listing, owner, name), time.number,
			  notes.error.message);
	sheet->file->durations.items[sheet->file->durations.count - 1].hint =
		css_hint_of(sheet, &notes);
}

void css_list_variables(struct css_listing *listing)
{
	struct stylesheet *sheet = &listing->sheet;
	struct variable_listing variables = { listing, { sheet->arena }, sheet->keyframes.count };

	FOR_EACH(struct css_rule *const, rule, sheet->rules)
		variables.plays_motion |= css_last_timing(*rule, TRANSITION) != NULL;
	FOR_EACH(struct css_declaration, variable, sheet->variables)
		if (string_map_count(&variables.shared_names, bare_name(variable)) > 1)
			*string_map_slot(&variables.shared_names, bare_name(variable)) = variable;
	FOR_EACH(const struct css_declaration, variable, sheet->variables)
		list_variable(&variables, variable);
}
