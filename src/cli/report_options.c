/* The options of a command that writes a report. */
#include "base/number.h"
#include "cli/output_options.h"

enum { TEXT_PLACES = 6 };

bool read_report(struct invocation *invocation, struct report *report)
{
	struct arena *arena = invocation->context->arena;
	struct output_format format, plot;

	if (!read_format(invocation, OPTION_OUTPUT, OUTPUT_REPORT, &format) ||
	    !read_format(invocation, OPTION_PLOT, OUTPUT_PICTURE, &plot))
		return false;

	bool is_json = format.table == &json_format;

	*report = (struct report){ invocation, arena, is_json,
				   is_json ? NUMBER_PLACES : TEXT_PLACES, text_new(arena) };
	return read_places(invocation, &report->places);
}

const char *report_number(const struct report *report, double value)
{
	return number_text(report->arena, value, report->places);
}

const char *report_size(const struct report *report, double value)
{
	int places = report->places;

	while (places < NUMBER_MOST_PLACES && number_to_places(value, places) == 0)
		places++;
	return number_text(report->arena, value, places);
}

void report_add_parameters(const struct report *report, cJSON *object, const struct call *call)
{
	cJSON *parameters = cJSON_AddObjectToObject(object, "parameters");

	for (int i = 0; call && i < entry_parameter_count(&call->entry); i++) {
		const struct parameter *parameter = call->entry.family->parameters[i];
		struct text value = text_new(report->arena);

		if (parameter->is_curve && call->parts[i])
			continue;
		if (parameter->is_curve || isnan(call->arguments[i]))
			text_add(&value, "null");
		else
			parameter_add_value(&value, parameter, call->arguments[i]);
		if (parameter->words && text_is_letter(*value.bytes))
			cJSON_AddStringToObject(parameters, parameter->name, value.bytes);
		else
			cJSON_AddRawToObject(parameters, parameter->name, value.bytes);
	}
}

bool report_deliver(struct report *report)
{
	warnings_print(report->invocation->context, stderr);
	return sink_deliver(report->invocation->context, report->invocation->values[OPTION_OUTPUT],
			    &report->text);
}

bool report_deliver_json(struct report *report, cJSON *item)
{
	json_add_text(&report->text, item);
	text_add(&report->text, "\n");
	return report_deliver(report);
}

static double range_of(const struct track *track, int component)
{
	return track->channels[component].range.high - track->channels[component].range.low;
}

const char *sparkline(struct arena *arena, const struct track *track, int width)
{
	static const char *const blocks[] = { "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█" };
	int widest = 0;

	for (int i = 1; i < track->type.width; i++)
		if (range_of(track, i) > range_of(track, widest))
			widest = i;

	struct track pass = track_one_pass(track, width - 1);
	double *values = ARENA_NEW(arena, double, (size_t)width);
	double low = track->channels[widest].range.low, high = track->channels[widest].range.high;
	struct text line = text_new(arena);

	for (int i = 0; i < width; i++) {
		values[i] = track_at(&pass, widest, i);
		low = fmin(low, values[i]);
		high = fmax(high, values[i]);
	}
	for (int i = 0; i < width; i++)
		text_add(&line,
			 blocks[lround(fmin(fmax((values[i] - low) / (high - low), 0), 1) * 7)]);
	return line.bytes;
}
