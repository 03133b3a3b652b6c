/* The options that turn a curve's values into the user's. */
#include <strings.h>

#include "cli/curves.h"

static bool read_value(struct invocation *invocation, enum option_id id, struct value *value)
{
	struct context *context = invocation->context;

	if (!has_option(invocation, id) || value_parse(context, invocation->values[id], value))
		return true;
	error_hint(context, "give a number with no unit, a vector such as 1,2, or a colour in hex "
			    "such as '#f80'");
	return error_prefix(context, text_format(context->arena, "--%s '%s'", option_rows[id].name,
						 error_quote(context, invocation->values[id])));
}

/* Repeats a number in every component, if the other end is a vector. */
static void spread(struct value *number, struct value_type type)
{
	if (number->type.kind != VALUE_NUMBER || type.kind != VALUE_VECTOR)
		return;
	number->type = type;
	for (int i = 1; i < type.width; i++)
		number->components[i] = number->components[0];
}

/* Reads --from and --to, and gives them the same type. */
static bool read_ends(struct invocation *invocation, struct value *from, struct value *to)
{
	struct context *context = invocation->context;

	if (!read_value(invocation, OPTION_FROM, from) || !read_value(invocation, OPTION_TO, to))
		return false;
	spread(from, to->type);
	spread(to, from->type);
	if (value_types_match(from->type, to->type)) {
		turn_ends(invocation, from, to);
		return true;
	}
	error_usage(context, "--from is %s, but --to is %s",
		    value_type_name(context->arena, from->type),
		    value_type_name(context->arena, to->type));
	if (from->type.kind == VALUE_COLOUR || to->type.kind == VALUE_COLOUR)
		error_hint(context, "give a colour for both, as in --from '#000' --to '#f80'");
	return false;
}

static bool read_gamma(struct invocation *invocation, struct mapping *mapping)
{
	mapping->is_lightness = has_option(invocation, OPTION_GAMMA) &&
				strcasecmp(invocation->values[OPTION_GAMMA], "cie") == 0;
	return mapping->is_lightness ||
	       read_number(invocation, OPTION_GAMMA, &above_zero, &mapping->gamma);
}

/* Gamma acts before --from and --to, which in two cases is seldom what was meant. */
static void warn_of_gamma(struct context *context, const struct signal *signal)
{
	const struct mapping *mapping = &signal->mapping;

	for (int i = 0; mapping->from.type.kind != VALUE_COLOUR && i < mapping->from.type.width;
	     i++)
		if (mapping->from.components[i] > mapping->to.components[i])
			warning_add(context, "--gamma acts before --from and --to, so this falling "
					     "range suits an active-low LED; for a fade-out, swap "
					     "--from and --to and use reverse(CURVE)");
	for (int i = 0; i < signal->track->type.width; i++) {
		struct bracket keys = signal->track->channels[i].key_range;

		if (keys.low < -1 || keys.high > 1)
			warning_add(context,
				    "--gamma acts before --from and --to, on keys that go beyond 1 "
				    "here; give keys within 0..1, and the range with --to");
	}
}

bool read_mapping(struct invocation *invocation, struct mapping *mapping)
{
	size_t mix = MIX_PLAIN;

	*mapping = plain_mapping;
	mapping->clamp = has_option(invocation, OPTION_CLAMP);
	mapping->round = has_option(invocation, OPTION_ROUND);
	if (!read_choice(invocation, OPTION_MIX, &mix))
		return false;
	mapping->mix = (enum mix)mix;
	return read_gamma(invocation, mapping) &&
	       read_number(invocation, OPTION_SCALE, NULL, &mapping->scale) &&
	       read_ends(invocation, &mapping->from, &mapping->to);
}

bool require_ends_suit(struct context *context, const struct mapping *mapping,
		       const struct track *track)
{
	return track->type.width == 1 || mapping->from.type.width == 1 ||
	       error_usage(context,
			   "--from and --to must be numbers when each key of the timeline is %s",
			   value_type_name(context->arena, track->type));
}

bool read_signals(struct invocation *invocation, struct named_tracks curves,
		  struct signal **signals)
{
	struct context *context = invocation->context;
	struct mapping mapping;
	size_t colours = 0;

	if (!read_mapping(invocation, &mapping))
		return false;
	*signals = ARENA_NEW(context->arena, struct signal, curves.count);
	for (size_t i = 0; i < curves.count; i++) {
		const struct track *track = &curves.items[i].track;

		if (!require_ends_suit(context, &mapping, track))
			return false;
		if (track->type.kind == VALUE_COLOUR && mapping.mix != MIX_PLAIN &&
		    !track->is_blend)
			return error_usage(context,
					   "--mix %s does not apply to a spline, which moves each "
					   "channel by itself",
					   invocation->values[OPTION_MIX]);
		(*signals)[i] = signal_new(track, &mapping);
		colours += (*signals)[i].type.kind == VALUE_COLOUR;
		if (mapping_has_gamma(&mapping))
			warn_of_gamma(context, &(*signals)[i]);
	}
	return (colours > 0 ||
		forbid_options(invocation, OPT(MIX) | OPT(NO_ALPHA), "without colours")) &&
	       (colours == curves.count ||
		forbid_options(invocation, OPT(HEX), "to values that are not colours")) &&
	       forbid_with(invocation, OPTION_HEX, OPT(SCALE) | OPT(ROUND));
}

static bool read_quantities(struct invocation *invocation, const struct mapping *mapping,
			    enum quantity *quantities, size_t *count)
{
	struct strings words = read_list(invocation, OPTION_SHOW);
	bool is_listed[QUANTITY_COUNT] = { false };

	quantities[0] = SHOW_VALUE;
	*count = words.count ? words.count : 1;
	for (size_t i = 0, index; i < words.count; i++) {
		if (!find_choice(invocation, OPTION_SHOW, words.items[i], &index))
			return false;

		option_set nonlinear =
			OPT(GAMMA) | OPT(CLAMP) | (mapping->mix != MIX_PLAIN ? OPT(MIX) : 0);
		option_set conflicts = OPT(HEX) | (index == SHOW_DELTA ? 0 : nonlinear);

		if (is_listed[index])
			return error_usage(invocation->context, "--show has %s twice",
					   quantity_names[index]);
		if (index != SHOW_VALUE &&
		    !forbid_options(invocation, conflicts,
				    text_format(invocation->context->arena,
						"together with --show %s", quantity_names[index])))
			return false;
		is_listed[index] = true;
		quantities[i] = (enum quantity)index;
	}
	return true;
}

bool read_showing(struct invocation *invocation, struct named_tracks curves,
		  struct showing *showing)
{
	struct arena *arena = invocation->context->arena;
	enum quantity quantities[QUANTITY_COUNT];
	struct signal *signals;

	*showing = (struct showing){ 0 };
	if (!read_signals(invocation, curves, &signals) ||
	    !read_quantities(invocation, &signals->mapping, quantities, &showing->per_curve))
		return false;
	for (size_t i = 0; i < curves.count; i++)
		for (size_t j = 0; j < showing->per_curve; j++)
			ARENA_APPEND(arena, showing,
				     signal_show(arena, &signals[i], quantities[j]));
	return true;
}

double colour_for_hex(const double channels[COLOUR_WIDTH])
{
	return isfinite(channels[0] + channels[1] + channels[2] + channels[3]) ?
		       (double)colour_pack(channels) :
		       NAN;
}
