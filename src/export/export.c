#include "export/export.h"

#include "base/number.h"
#include "dialect/catalogue.h"

static const struct target *const targets[] = {
	&css_target,	&bezier_target,	  &ffmpeg_target, &timeline_target, &keyframes_target,
	&c_target,	&js_target,	  &python_target, &lua_target,	    &rust_target,
	&csharp_target, &gdscript_target, &glsl_target,	  &hlsl_target
};

struct target target_at(size_t index)
{
	if (index < COUNT_OF(targets))
		return *targets[index];
	index -= COUNT_OF(targets);
	for (const struct dialect *const *dialect = engines; *dialect; dialect++)
		if (*dialect != &css_dialect && index-- == 0)
			return (struct target){ (*dialect)->prefix, export_in_dialect };
	return (struct target){ 0 };
}

struct value_type export_type(const struct export *export)
{
	return export->track->type.width > 1 ? export->track->type : export->mapping.from.type;
}

struct lane export_lane(const struct export *export, int component)
{
	const struct value *from = &export->mapping.from, *to = &export->mapping.to;

	if (from->type.width > 1)
		return (struct lane){ 0, from->components[component], to->components[component] };
	return (struct lane){ component, from->components[0], to->components[0] };
}

void export_add_number(struct text *text, double number)
{
	char digits[NUMBER_SIZE];

	if (fabs(number) < SMALLEST_PLAIN)
		text_add_number(text, number, NUMBER_MOST_PLACES);
	else
		text_add(text, number_shortest(digits, number));
}

void export_include_gap(struct export *export, struct gap gap)
{
	if (gap.max >= export->gap.max)
		export->gap = gap;
}
