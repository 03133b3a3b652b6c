#include "analyze/traits.h"
#include "cli/curves.h"
#include "cli/reports.h"
#include "cmd/commands.h"

enum { INDENT = 12, JUMPS_SHOWN = 8 };

/* The properties that hold, or that do not; of all, or only those that `among` marks. */
static const char *list_properties(struct arena *arena, const struct traits *traits, bool holding,
				   const bool *among)
{
	struct text list = text_new(arena);

	for (int i = 0; i < PROPERTY_COUNT; i++)
		if (traits->holds[i] == holding && (!among || among[i]))
			text_list(&list, property_names[i]);
	return list.bytes;
}

static void write_text(struct report *report, const struct operand *curve,
		       const struct traits *traits)
{
	struct text *out = &report->text, jumps = text_new(report->arena);

	text_print(out, "%s%s\n", out->length ? "\n" : "", curve_caption(report->arena, curve));
	text_print(out, "%-*sstart %s, midpoint %s, end %s, min %s, max %s\n", INDENT, "  values",
		   report_number(report, traits->start), report_number(report, traits->midpoint),
		   report_number(report, traits->end), report_number(report, traits->min),
		   report_number(report, traits->max));
	for (size_t i = 0; i < traits->jumps.count && i < JUMPS_SHOWN; i++) {
		struct point jump = traits->jumps.items[i];

		text_list(&jumps,
			  text_format(report->arena, "%s%s at %s", jump.y > 0 ? "+" : "",
				      report_size(report, jump.y), report_number(report, jump.t)));
	}
	if (traits->jumps.count > JUMPS_SHOWN)
		text_print(&jumps, ", and %zu more", traits->jumps.count - JUMPS_SHOWN);

	const char *lines[][2] = {
		{ "  jumps", jumps.bytes },
		{ "  yes", list_properties(report->arena, traits, true, NULL) },
		{ "  no", list_properties(report->arena, traits, false, NULL) },
	};

	for (size_t i = 0; i < COUNT_OF(lines); i++)
		if (*lines[i][1])
			report_paragraph(out, lines[i][0], INDENT, lines[i][1]);
}

static void add_json(struct report *report, cJSON *object, const struct operand *curve,
		     const struct traits *traits)
{
	cJSON_AddStringToObject(object, "curve", operand_text(report->arena, curve));
	json_add_number(object, "start", traits->start, report->places);
	json_add_number(object, "end", traits->end, report->places);
	json_add_number(object, "midpoint", traits->midpoint, report->places);
	json_add_number(object, "min", traits->min, report->places);
	json_add_number(object, "max", traits->max, report->places);

	cJSON *jumps = cJSON_AddArrayToObject(object, "jumps");

	for (size_t i = 0; i < traits->jumps.count; i++) {
		cJSON *jump = json_add_object(jumps);

		json_add_number(jump, "t", traits->jumps.items[i].t, report->places);
		json_add_number(jump, "size", traits->jumps.items[i].y, report->places);
	}
	for (int i = 0; i < PROPERTY_COUNT; i++)
		cJSON_AddBoolToObject(object, property_names[i], traits->holds[i]);
}

static bool deliver(struct report *report, struct operands curves, const struct traits *traits)
{
	cJSON *array = report->is_json ? cJSON_CreateArray() : NULL;

	for (size_t i = 0; i < curves.count; i++) {
		if (report->is_json)
			add_json(report, json_add_object(array), &curves.items[i], &traits[i]);
		else
			write_text(report, &curves.items[i], &traits[i]);
	}
	return report->is_json ? report_deliver_json(report, array) : report_deliver(report);
}

static bool run(struct invocation *invocation)
{
	struct context *context = invocation->context;
	struct text faults = text_new(context->arena);
	struct operands curves;
	struct report report;
	const bool *required;

	if (!read_curves(invocation, &curves) || !read_report(invocation, &report) ||
	    !read_choices(invocation, OPTION_REQUIRE, &required))
		return false;

	struct traits *traits = ARENA_NEW(context->arena, struct traits, curves.count);

	for (size_t i = 0; i < curves.count; i++) {
		if (!require_scalar(invocation, &curves.items[i]) ||
		    !traits_find(context, &curves.items[i].track, &traits[i]))
			return false;

		const char *lacking = list_properties(context->arena, &traits[i], false, required);

		if (*lacking)
			text_print(&faults, "%s%s fails %s", faults.length ? "; " : "",
				   curve_caption(context->arena, &curves.items[i]), lacking);
	}
	return deliver(&report, curves, traits) &&
	       (!faults.length || error_no(context, "%s", faults.bytes));
}

const struct command check_command = {
	.name = "check",
	.operands = "CURVE...",
	.summary = "test the shape of curves: ends, jumps, monotonicity, convexity",
	.examples = { "ease check gd:ExponentialIn bevy:ExponentialIn",
		      "ease check ease-in-out --require ends,continuous,sigmoid",
		      "ease check 'qt:*' -f json" },
	.description =
		"Looks at one pass of each scalar curve, to within 1e-9. Jumps are found however "
		"narrow they are, and a vertical tangent is not one.",
	.options = TEXT_OPTIONS | OPT(DURATION) | OPT(REQUIRE) | REPORT_OPTIONS,
	.formats = report_format_choices,
	.run = run,
};
