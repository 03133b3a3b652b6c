#include "cli/keys.h"

#include <float.h>
#include <string.h>

#include "curve/bezier.h"
#include "fit/namer.h"

enum {
	KEYS_SHOWN = 200,
	KEYS_NAMED = 2000,
	SHOWN_DIGITS = 7 /* as many as a file's floats have */
};

#define NAMED_WITHIN 0.002

/* Only a Bezier lacks a name of its own. */
static const char *name_for(struct arena *arena, struct namer **namer, const struct way *way)
{
	double handles[4];

	if (way->kind != WAY_EASE || !strstr(way->text, "cubic-bezier(") ||
	    !curve_is_bezier(way->ease, handles))
		return NULL;
	*namer = *namer ? *namer : namer_new(arena);
	return namer_find(*namer, way->ease, NAMED_WITHIN);
}

static bool can_be_typed(const struct way *way)
{
	return way->kind != WAY_BY_COMPONENT && way->kind != WAY_SHAPE;
}

static const char *key_text(struct report *report, const struct keyframes *keyframes,
			    const struct keyframe *key)
{
	struct text text = text_new(report->arena);

	text_print(&text, "[%s%s:", report_number(report, key->time),
		   keyframes->in_seconds ? "s" : "");
	value_add_rounded(&text, keyframes->type, key->value, SHOWN_DIGITS);
	if (key < keyframes->items + keyframes->count - 1 && can_be_typed(key->way))
		text_print(&text, ":%s",
			   way_text(report->arena, key->way, keyframes->type, SHOWN_DIGITS));
	text_add(&text, "]");
	return text.bytes;
}

void report_write_keys(struct report *report, const struct keyframes *keyframes, int indent)
{
	const struct keyframe *last = keyframes->items + keyframes->count - 1;
	struct listing listing = { report->arena, 3 };
	struct namer *namer = NULL;
	bool is_typed = true;

	for (const struct keyframe *key = keyframes->items;
	     key <= last && key < keyframes->items + KEYS_SHOWN; key++) {
		const char *remark =
			can_be_typed(key->way) ?
				name_for(report->arena, &namer, key->way) :
				way_text(report->arena, key->way, keyframes->type, SHOWN_DIGITS);

		is_typed = is_typed && can_be_typed(key->way);
		listing_add_all(
			&listing,
			(const char *[]){ text_format(report->arena, "%-*s", indent - 2,
						      key == keyframes->items ? "Keys" : ""),
					  key_text(report, keyframes, key),
					  remark && key < last ?
						  text_format(report->arena, "/* %s */", remark) :
						  "",
					  NULL });
	}
	listing_print(&listing, "", &report->text);
	if (keyframes->count > KEYS_SHOWN)
		text_print(&report->text, "%*sand %zu more, which -f json has\n", indent, "",
			   keyframes->count - KEYS_SHOWN);
	if (!is_typed)
		report_paragraph(
			&report->text, "Note", indent,
			"No timeline can say the ways that are only in comments. 'ease export -f timeline' on one component, such as TRACK.x, comes near.");
	if (keyframes->in_seconds && (keyframes->items->time < 0 || last->time > keyframes->length))
		report_paragraph(
			&report->text, "Note", indent,
			"The motion before 0 and after the length is never played, and a timeline cannot have keys there.");
}

void report_add_keys(const struct report *report, cJSON *object, const struct keyframes *keyframes)
{
	cJSON *keys = cJSON_AddArrayToObject(object, "keys");
	struct namer *namer = NULL;

	FOR_EACH(const struct keyframe, key, *keyframes) {
		const char *name = key < keyframes->items + KEYS_NAMED ?
					   name_for(report->arena, &namer, key->way) :
					   NULL;
		struct text value = text_new(report->arena);
		cJSON *item = json_add_object(keys);

		for (int i = 0; i < keyframes->type.width; i++)
			text_print(&value, "%s%s", i ? "," : "",
				   report_number(report, key->value[i]));
		json_add_number(item, "t",
				keyframes->in_seconds ? key->time : key->time * keyframes->length,
				report->places);
		cJSON_AddRawToObject(item, "value",
				     keyframes->type.width > 1 ?
					     text_format(report->arena, "[%s]", value.bytes) :
					     value.bytes);
		cJSON_AddStringToObject(
			item, "how",
			way_text(report->arena, key->way, keyframes->type, DBL_DECIMAL_DIG));
		cJSON_AddItemToObject(item, "name",
				      name ? cJSON_CreateString(name) : cJSON_CreateNull());
	}
}
