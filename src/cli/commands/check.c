/* `ease check` reports the properties, jumps, corners and peaks of each curve. */
#include "analyze/measure.h"
#include "base/scratch.h"
#include "cli/commands/commands.h"

enum { INDENT = 12, CHANGES_SHOWN = 8 };

/* A curve's traits, with their figures in the user's seconds and values. */
struct finding {
	const struct named_track *curve;
	struct traits traits;
	bool is_scalar;
	double overshoot; /* a fraction of the move; NAN if the curve ends where it starts */
};

/* Scales a change in the value (order 0), the velocity (1) or the acceleration (2). */
static void scale_change(struct point *change, double length, double gain, int order)
{
	change->t *= length;
	change->y = change->y == 0 || gain == 0 ? 0 : change->y * gain / pow(length, order);
}

static void scale_figures(struct traits *traits, const struct signal *signal)
{
	const struct value *from = &signal->mapping.from, *to = &signal->mapping.to;
	double *values[] = { &traits->start, &traits->end, &traits->midpoint, &traits->min,
			     &traits->max };
	double length = signal->track->length, size = mapping_gain(&signal->mapping);
	double gain = signal->type.width == 1 ? to->components[0] - from->components[0] : size;
	struct motion *motion = &traits->motion;

	for (size_t i = 0; i < COUNT_OF(values); i++)
		*values[i] = value_between(from->components[0], to->components[0], *values[i]);
	if (gain < 0) {
		double max = traits->min;

		traits->min = traits->max;
		traits->max = max;
	}
	FOR_EACH(struct point, jump, motion->jumps)
		scale_change(jump, length, gain, 0);
	FOR_EACH(struct point, corner, motion->corners)
		scale_change(corner, length, gain, 1);
	scale_change(&motion->peak_speed, length, size, 1);
	scale_change(&motion->peak_acceleration, length, size, 2);
}

static bool has_property(const struct finding *finding, int property)
{
	return finding->is_scalar || !property_needs_scalar((enum property)property);
}

/* Lists the properties that hold, or that do not. `among` marks those to consider, or is NULL. */
static const char *list_properties(struct arena *arena, const struct finding *finding, bool holding,
				   const bool *among)
{
	struct text list = text_new(arena);

	for (int i = 0; i < PROPERTY_COUNT; i++)
		if (has_property(finding, i) && finding->traits.holds[i] == holding &&
		    (!among || among[i]))
			text_list(&list, property_names[i]);
	return list.bytes;
}

static const char *size_and_time(const struct report *report, struct point point, bool is_signed)
{
	const char *size = !isfinite(point.y) ? "unbounded" :
			   point.y == 0	      ? "0" :
						report_size(report, point.y);

	return text_format(report->arena, "%s%s at %s",
			   is_signed && point.y > 0 && isfinite(point.y) ? "+" : "", size,
			   report_number(report, point.t));
}

static const char *list_changes(const struct report *report, struct points changes, bool is_signed)
{
	struct text list = text_new(report->arena);

	for (size_t i = 0; i < changes.count && i < CHANGES_SHOWN; i++)
		text_list(&list, size_and_time(report, changes.items[i], is_signed));
	if (changes.count > CHANGES_SHOWN)
		text_print(&list, ", and %zu more", changes.count - CHANGES_SHOWN);
	return list.bytes;
}

static void write_text(struct report *report, const struct finding *finding)
{
	const struct traits *traits = &finding->traits;
	const struct motion *motion = &traits->motion;
	struct text *out = &report->text;
	const char *lines[][2] = {
		{ "  overshoot", finding->is_scalar && finding->overshoot > 0 ?
					 text_format(report->arena, "%s of the move",
						     report_size(report, finding->overshoot)) :
					 "" },
		{ "  jumps", list_changes(report, motion->jumps, finding->is_scalar) },
		{ "  corners", list_changes(report, motion->corners, finding->is_scalar) },
		{ "  peaks", text_format(report->arena, "speed %s, acceleration %s",
					 size_and_time(report, motion->peak_speed, false),
					 size_and_time(report, motion->peak_acceleration, false)) },
		{ "  yes", list_properties(report->arena, finding, true, NULL) },
		{ "  no", list_properties(report->arena, finding, false, NULL) },
	};

	text_print(out, "%s%s\n", out->length ? "\n" : "",
		   curve_caption(report->arena, finding->curve));
	if (finding->is_scalar)
		text_print(out, "%-*sstart %s, midpoint %s, end %s, min %s, max %s\n", INDENT,
			   "  values", report_number(report, traits->start),
			   report_number(report, traits->midpoint),
			   report_number(report, traits->end), report_number(report, traits->min),
			   report_number(report, traits->max));
	for (size_t i = 0; i < COUNT_OF(lines); i++)
		if (*lines[i][1])
			report_paragraph(out, lines[i][0], INDENT, lines[i][1]);
}

static void fill_change(const struct report *report, cJSON *object, struct point change)
{
	json_add_number(object, "t", change.t, report->places);
	json_add_number(object, "size", change.y, report->places);
}

static void fill_changes(const struct report *report, cJSON *array, struct points changes)
{
	FOR_EACH(const struct point, change, changes)
		fill_change(report, json_add_object(array), *change);
}

static void write_json(struct report *report, const struct finding *finding)
{
	const struct traits *traits = &finding->traits;
	cJSON *object = cJSON_CreateObject();

	cJSON_AddStringToObject(object, "curve", named_track_text(report->arena, finding->curve));
	if (finding->is_scalar) {
		json_add_number(object, "start", traits->start, report->places);
		json_add_number(object, "end", traits->end, report->places);
		json_add_number(object, "midpoint", traits->midpoint, report->places);
		json_add_number(object, "min", traits->min, report->places);
		json_add_number(object, "max", traits->max, report->places);
		json_add_number(object, "overshoot", finding->overshoot, report->places);
	}
	fill_changes(report, cJSON_AddArrayToObject(object, "jumps"), traits->motion.jumps);
	fill_changes(report, cJSON_AddArrayToObject(object, "corners"), traits->motion.corners);
	fill_change(report, cJSON_AddObjectToObject(object, "peak_speed"),
		    traits->motion.peak_speed);
	fill_change(report, cJSON_AddObjectToObject(object, "peak_acceleration"),
		    traits->motion.peak_acceleration);
	for (int i = 0; i < PROPERTY_COUNT; i++)
		if (has_property(finding, i))
			cJSON_AddBoolToObject(object, property_names[i], traits->holds[i]);
	text_add(&report->text, report->text.length ? "," : "[");
	json_add_text(&report->text, object);
}

static double find_overshoot(const struct traits *traits)
{
	double move = traits->end - traits->start,
	       beyond = move > 0 ? traits->max - traits->end : traits->end - traits->min;

	if (fabs(move) <= VALUE_TOLERANCE * (traits->max - traits->min))
		return NAN;
	return beyond > VALUE_TOLERANCE * fabs(move) ? beyond / fabs(move) : 0;
}

static bool examine(struct context *context, const struct signal *signal, const bool *required,
		    struct finding *finding)
{
	finding->is_scalar = signal->type.width == 1;
	for (int i = 0; i < PROPERTY_COUNT; i++)
		if (required[i] && !has_property(finding, i))
			return error_usage(
				context, "--require %s needs a scalar curve, but this is %s",
				property_names[i], value_type_name(context->arena, signal->type));
	if (!traits_find(context, signal->track, &finding->traits))
		return false;
	finding->overshoot = find_overshoot(&finding->traits);
	scale_figures(&finding->traits, signal);
	return (isfinite(finding->traits.min) && isfinite(finding->traits.max)) ||
	       error_usage(context, "with --from and --to, the values are not finite");
}

/* Adds a curve to the report, and to `faults` if it lacks a required property. */
static void write_finding(struct report *report, const struct finding *finding,
			  const bool *required, struct text *faults)
{
	const char *lacking = list_properties(report->arena, finding, false, required);

	if (*lacking)
		text_print(faults, "%s%s fails %s", faults->length ? "; " : "",
			   curve_caption(report->arena, finding->curve), lacking);
	if (report->is_json)
		write_json(report, finding);
	else
		write_text(report, finding);
}

static bool run(struct invocation *invocation)
{
	struct context *context = invocation->context;
	struct text faults = text_new(context->arena);
	struct named_tracks curves;
	struct signal *signals;
	struct report report;
	const bool *required;

	if (!read_curves(invocation, &curves) || !read_signals(invocation, curves, &signals) ||
	    !read_report(invocation, &report) ||
	    !read_choices(invocation, OPTION_REQUIRE, &required))
		return false;

	for (size_t i = 0; i < curves.count; i++) {
		struct finding finding = { &curves.items[i] };
		struct scratch scratch;

		scratch_begin(context, &scratch);
		report.arena = context->arena;

		bool is_examined = examine(context, &signals[i], required, &finding);

		if (is_examined)
			write_finding(&report, &finding, required, &faults);
		scratch_end(context, &scratch);
		report.arena = context->arena;
		if (!is_examined)
			return false;
	}
	if (report.is_json)
		text_add(&report.text, curves.count ? "]\n" : "[]\n");
	return report_deliver(&report) &&
	       (!faults.length || error_check_failed(context, "%s", faults.bytes));
}

static const struct own_option own_options[] = { { OPTION_REQUIRE }, { 0 } };

const struct command check_command = {
	.name = "check",
	.operands = "CURVE...",
	.summary = "report the overshoot, jumps, corners and peak speed of curves",
	.examples = { "ease check gd:ExponentialIn bevy:ExponentialIn",
		      "ease check ease-in-out --require ends,continuous,sigmoid",
		      "ease check SmootherStep --to 180 --duration 0.6",
		      "ease check 'qt:*' -f json" },
	.description = "Reports the extremes, jumps, corners and peak speed of each curve, and "
		       "which properties it has, such as monotonic (it never falls), bounded (it "
		       "stays within 0 to 1) and rests (its velocity is 0 at both ends). 'man "
		       "ease' defines them all. The check works from the curve's formulas, to "
		       "within 1e-9, so it finds a jump however narrow it is.",
	.options = TEXT_OPTIONS | EDIT_OPTIONS | OPT(FROM) | OPT(TO) | REPORT_OPTIONS,
	.own_options = own_options,
	.formats = report_format_choices,
	.run = run,
};
