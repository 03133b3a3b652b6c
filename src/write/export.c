#include "write/export.h"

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

	return export->has_bound ?
		       export->bound :
		       fmax(export->bound * track_spread(&own), track_noise(export->track));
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
