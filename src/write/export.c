#include "write/export.h"

#include "dialect/catalogue.h"
#include "write/code/language.h"

static const struct target *const targets[] = { &css_target,	  &bezier_target,    &ffmpeg_target,
						&timeline_target, &keyframes_target, &spline_target,
						&json_target,	  &unity_target,     &tres_target };

struct target target_at(size_t index)
{
	if (index < COUNT_OF(targets))
		return *targets[index];
	index -= COUNT_OF(targets);
	for (const struct language *const *language = languages; *language; language++)
		if (index-- == 0)
			return target_of_language(*language);
	for (const struct dialect *const *dialect = engines; *dialect; dialect++)
		if (*dialect != &css_dialect && index-- == 0)
			return target_of_dialect(*dialect);
	return (struct target){ 0 };
}

struct value_type export_type(const struct export *export)
{
	return export->track->type.width > 1 ? export->track->type : export->mapping.from.type;
}

struct value_source export_source(const struct export *export, int component)
{
	const struct value *from = &export->mapping.from, *to = &export->mapping.to;

	if (from->type.width > 1)
		return (struct value_source){ 0, from->components[component],
					      to->components[component] };
	return (struct value_source){ component, from->components[0], to->components[0] };
}

double export_bound(const struct export *export, int channel)
{
	struct track own = track_component(export->track, channel);

	return export->has_bound ? export->bound : export->bound * track_spread(&own);
}

void export_include_gap(struct export *export, struct gap gap, double bound)
{
	if (gap.max >= export->gap.max)
		export->gap = gap;
	if (gap_exceeds(&gap, bound) && export->miss.max == 0) {
		export->miss = gap;
		export->missed_bound = bound;
	}
}
