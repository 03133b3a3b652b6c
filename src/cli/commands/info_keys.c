/* The part of `ease info` that lists a track's keys. */
#include <float.h>
#include <string.h>

#include "cli/commands/commands.h"
#include "curve/bezier.h"
#include "fit/fit.h"

enum {
	KEYS_SHOWN = 200,
	KEYS_NAMED = 2000,
	SHOWN_DIGITS = 7 /* as many as a file's floats have */
};

#define NAMED_WITHIN 0.002

/* Looks up a Bezier's name, since only a Bezier lacks one. `named` is listed on first use. */
static const char *name_for(struct arena *arena, struct candidates *named,
			    const struct interpolation *interpolation)
{
	double handles[4];

	if (interpolation->kind != INTERPOLATION_EASE ||
	    !strstr(interpolation->text, "cubic-bezier(") ||
	    !curve_is_bezier(interpolation->ease, handles))
		return NULL;
	if (!named->count)
		*named = candidates_list_named(arena);

	const struct call *nearest =
		candidates_find_nearest(*named, interpolation->ease, NAMED_WITHIN);

	return nearest ? call_text(arena, nearest) : NULL;
}

static bool can_be_typed(const struct interpolation *interpolation)
{
	return interpolation->kind != INTERPOLATION_BY_COMPONENT &&
	       interpolation->kind != INTERPOLATION_SHAPE;
}

static const char *key_text(struct report *report, const struct keyframes *keyframes,
			    const struct keyframe *key)
{
	struct text text = text_new(report->arena);

	text_print(&text, "[%s%s:", report_number(report, key->time),
		   keyframes->in_seconds ? "s" : "");
	value_add_rounded(&text, keyframes->type, key->value, SHOWN_DIGITS);
	if (key < keyframes->items + keyframes->count - 1 && can_be_typed(key->interpolation))
		text_print(&text, ":%s",
			   interpolation_text(report->arena, key->interpolation, keyframes->type,
					      SHOWN_DIGITS));
	text_add(&text, "]");
	return text.bytes;
}

/* Returns a comment with the name of a key's Bezier, or an interpolation that cannot be typed; or
 * "". */
static const char *remark_on(struct arena *arena, struct candidates *named,
			     const struct keyframes *keyframes, const struct keyframe *key)
{
	const char *remark = can_be_typed(key->interpolation) ?
				     name_for(arena, named, key->interpolation) :
				     interpolation_text(arena, key->interpolation, keyframes->type,
							SHOWN_DIGITS);
	bool is_last = key == keyframes->items + keyframes->count - 1;

	return remark && !is_last ? text_format(arena, "/* %s */", remark) : "";
}

void report_write_keys(struct report *report, const struct keyframes *keyframes, int indent)
{
	struct arena *arena = report->arena;
	double first = keyframes->items[0].time, last = keyframes->items[keyframes->count - 1].time;
	struct listing listing = { arena, 3 };
	struct candidates named = { 0 };
	bool is_typed = true;

	for (size_t i = 0; i < keyframes->count && i < KEYS_SHOWN; i++) {
		const struct keyframe *key = &keyframes->items[i];

		listing_add(&listing, text_format(arena, "%-*s", indent - 2, i ? "" : "Keys"));
		listing_add(&listing, key_text(report, keyframes, key));
		listing_add(&listing, remark_on(arena, &named, keyframes, key));
		is_typed = is_typed && can_be_typed(key->interpolation);
	}
	listing_print(&listing, "", &report->text);
	if (keyframes->count > KEYS_SHOWN)
		text_print(&report->text, "%*sand %zu more, which -f json lists\n", indent, "",
			   keyframes->count - KEYS_SHOWN);
	if (!is_typed)
		report_paragraph(
			&report->text, "Note", indent,
			"The interpolations that are shown as comments cannot be written in a "
			"timeline. To approximate them, use 'ease export -f spline'.");
	if (keyframes->in_seconds && (first < 0 || last > keyframes->length))
		report_paragraph(&report->text, "Note", indent,
				 "The motion before 0 and after the length is never played, "
				 "and a timeline cannot have keys there.");
}

/* Writes a value as a number, or as an array of numbers. */
static const char *value_as_json(const struct report *report, const double *value, int width)
{
	struct text list = text_new(report->arena);

	for (int i = 0; i < width; i++)
		text_print(&list, "%s%s", i ? "," : "", report_number(report, value[i]));
	return width > 1 ? text_format(report->arena, "[%s]", list.bytes) : list.bytes;
}

void report_add_keys(const struct report *report, cJSON *object, const struct keyframes *keyframes)
{
	cJSON *keys = cJSON_AddArrayToObject(object, "keys");
	double seconds_per_unit = keyframes->in_seconds ? 1 : keyframes->length;
	struct candidates named = { 0 };

	for (size_t i = 0; i < keyframes->count; i++) {
		const struct keyframe *key = &keyframes->items[i];
		const char *how = interpolation_text(report->arena, key->interpolation,
						     keyframes->type, DBL_DECIMAL_DIG);
		const char *name =
			i < KEYS_NAMED ? name_for(report->arena, &named, key->interpolation) : NULL;
		cJSON *item = json_add_object(keys);

		json_add_number(item, "t", key->time * seconds_per_unit, report->places);
		cJSON_AddRawToObject(item, "value",
				     value_as_json(report, key->value, keyframes->type.width));
		cJSON_AddStringToObject(item, "how", how);
		json_add_string(item, "name", name);
	}
}
