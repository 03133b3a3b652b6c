/* Reads pasted CSS as an anonymous rule of a stylesheet. */
#include "read/css/stylesheet.h"

/* These tell a CSS value from another language's, which may also have a key named `animation`. */
struct clues {
	bool has_time, has_easing, has_variable, has_operator;
};

static void find_clues(struct arena *arena, struct tokens value, struct clues *clues)
{
	while (!tokens_are_empty(value)) {
		struct tokens term = tokens_take_term(&value);
		struct css_layer layer = css_read_layer(arena, term, TRANSITION);

		clues->has_time |= layer.terms[DURATION].at != NULL;
		clues->has_easing |= layer.terms[EASING].at != NULL;
		clues->has_variable |= css_is_variable(term);
		clues->has_operator |= term.at->kind == TOKEN_MARK && !token_is(term.at, ",");
	}
}

static void add_motions(struct stylesheet *sheet, struct css_rule *rule, enum css_family family,
			struct css_motions *motions)
{
	struct context *context = sheet->file->context;
	struct css_declarations own = { 0 };
	struct clues clues = { 0 };

	FOR_EACH(const struct css_declaration, declaration, rule->timing) {
		if (css_family_of(declaration->name) == family) {
			find_clues(context->arena, declaration->value, &clues);
			ARENA_APPEND(context->arena, &own, *declaration);
		}
	}
	if (!own.count || clues.has_operator ||
	    !(clues.has_time || clues.has_easing || clues.has_variable))
		return;

	struct css_timings timings =
		rule->name ? css_timings_of(sheet, css_element_of(sheet, rule), family) :
			     css_read_timings(sheet, NULL, own, family);

	FOR_EACH(struct css_timing, timing, timings) {
		for (size_t i = 0; i < timing->notes->warning_count; i++)
			warning_add(context, "%s", timing->notes->warnings[i]);
		timing->motion.place = own.items[own.count - 1].value;
		ARENA_APPEND(context->arena, motions, timing->motion);
	}
}

struct css_motions css_read_pasted(struct context *context, struct tokens tokens)
{
	struct stylesheet sheet = { &(struct file){ .context = context }, context->arena, true };
	struct css_motions motions = { 0 };

	stylesheet_parse(&sheet, tokens);
	FOR_EACH(struct css_rule *const, rule, sheet.rules) {
		add_motions(&sheet, *rule, TRANSITION, &motions);
		add_motions(&sheet, *rule, ANIMATION, &motions);
	}
	return motions;
}

/* The shorthand `animation` takes every term that `transition` does, except for one keyword. */
struct css_motions css_read_pasted_value(struct context *context, struct tokens value,
					 bool is_named)
{
	struct stylesheet sheet = { &(struct file){ .context = context }, context->arena, true };
	struct css_declaration declaration = { tokens_find(value, "allow-discrete") ? "transition" :
										      "animation",
					       value };
	struct css_motions motions = { 0 };
	struct tokens rest = value;
	struct clues clues = { 0 };

	find_clues(context->arena, value, &clues);
	tokens_take_term(&rest);
	stylesheet_parse(&sheet, (struct tokens){ 0 });
	if ((clues.has_time || clues.has_variable) &&
	    (is_named ||
	     (!tokens_are_empty(rest) && (clues.has_easing || tokens_find(rest, "var")))))
		add_motions(&sheet, &(struct css_rule){ .timing = { &declaration, 1 } },
			    css_family_of(declaration.name), &motions);
	return motions;
}
