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
	int end = export->mapping.from.type.width > 1 ? component : 0;

	return (struct lane){ component - end, export->mapping.from.components[end],
			      export->mapping.to.components[end] };
}

void export_add_number(struct text *text, double number)
{
	char digits[NUMBER_SIZE];

	if (fabs(number) < SMALLEST_PLAIN)
		text_add_number(text, number, NUMBER_MOST_PLACES);
	else
		text_add(text, number_shortest(digits, number));
}
