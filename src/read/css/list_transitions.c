/* Lists the motions of a rule whose values are not known, each as its progress from 0 to 1. */
#include "read/css/listing.h"

/* A property takes the last transition that sets it, which may be a shorthand's or `all`. */
void css_list_transitions(struct css_listing *listing, struct css_rule *rule)
{
	struct stylesheet *sheet = &listing->sheet;
	struct css_timings timings = css_timings_of(sheet, css_element_of(sheet, rule), TRANSITION);
	struct string_map seen = { sheet->arena };

	listing->condition = css_last_timing(rule, TRANSITION)->condition;
	if (timings.items->notes->error.message) {
		css_add_track(listing, rule->name, "transition",
			      (struct css_track){ timings.items->notes });
		return;
	}
	FOR_EACH(const struct css_timing, timing, timings) {
		const struct css_timing *last = timings.items + timings.count - 1;

		if (!timing->name || string_map_count(&seen, timing->name) > 1 ||
		    !css_spend(sheet, 30.0 * (double)timings.count))
			continue;
		while (!last->name || !css_sets(last->name, timing->name))
			last--;
		if (last->motion.timing.duration > 0)
			css_add_track(listing, rule->name, timing->name,
				      (struct css_track){ last->notes, &last->motion });
	}
}

void css_list_unknown_animations(struct css_listing *listing, struct css_rule *rule)
{
	struct stylesheet *sheet = &listing->sheet;
	struct css_timings timings = css_timings_of(sheet, css_element_of(sheet, rule), ANIMATION);

	listing->condition = css_last_timing(rule, ANIMATION)->condition;
	FOR_EACH(const struct css_timing, timing, timings) {
		if (!timing->name || string_map_find(&sheet->keyframes_by_name, timing->name))
			continue;
		css_add_track(listing, rule->name, timing->name,
			      (struct css_track){ timing->notes, &timing->motion,
						  .is_only_in_set = true });
		listing->unknown_animation = timing->name;
	}
}
