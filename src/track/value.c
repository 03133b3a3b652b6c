#include "track/value.h"

#include <float.h>

#include "base/number.h"
#include "track/colour.h"

double vector_length(const double *components, int width)
{
	double length = fabs(*components);

	for (int i = 1; i < width; i++)
		length = hypot(length, components[i]);
	return length;
}

const char *component_name(struct value_type type, int component)
{
	static const char *const channels[] = { "r", "g", "b", "a" };
	static const char *const axes[] = { "x", "y", "z", "w" };
	static const char *const numbered[MOST_COMPONENTS] = { "v1",  "v2",  "v3",  "v4",
							       "v5",  "v6",  "v7",  "v8",
							       "v9",  "v10", "v11", "v12",
							       "v13", "v14", "v15", "v16" };

	if (type.kind == VALUE_NUMBER)
		return "value";
	if (type.kind == VALUE_COLOUR)
		return channels[component];
	return type.width <= (int)COUNT_OF(axes) ? axes[component] : numbered[component];
}

const char *component_label(struct value_type type, int component)
{
	return type.names ? type.names[component] : component_name(type, component);
}

const char *value_type_name(struct arena *arena, struct value_type type)
{
	if (type.kind == VALUE_VECTOR)
		return text_format(arena, "a vector of %d", type.width);
	return type.kind == VALUE_COLOUR ? "a colour" : "a number";
}

/* Whether hexadecimal writes a colour exactly, and some channel would be a long decimal. */
static bool suits_hex(const double *channels)
{
	bool is_long = false;

	for (int i = 0; i < COLOUR_WIDTH; i++) {
		if (rint(channels[i] * 255) / 255 != channels[i] || channels[i] < 0 ||
		    channels[i] > 1)
			return false;
		is_long = is_long || rint(channels[i] * 5) / 5 != channels[i];
	}
	return is_long;
}

void value_add_text(struct text *text, struct value_type type, const double *components)
{
	static const char *const openers[] = {
		[VALUE_NUMBER] = "", [VALUE_VECTOR] = "(", [VALUE_COLOUR] = "#"
	};
	char digits[NUMBER_SIZE];

	if (type.kind == VALUE_COLOUR && suits_hex(components)) {
		colour_add_hex(text, components);
		return;
	}
	text_add(text, openers[type.kind]);
	for (int i = 0; i < type.width; i++) {
		text_add(text, i ? "," : "");
		text_add(text, number_shortest(digits, components[i]));
	}
	text_add(text, type.kind == VALUE_VECTOR ? ")" : "");
}

void value_add_rounded(struct text *text, struct value_type type, const double *components,
		       int digits)
{
	double rounded[MOST_COMPONENTS] = { 0 };

	for (int i = 0; i < type.width; i++)
		rounded[i] = digits < DBL_DECIMAL_DIG ? number_round(components[i], digits) :
							components[i];
	value_add_text(text, type, rounded);
}

double degrees_nearest(double from, double to)
{
	double turns = (to - from) / 360;

	return to - 360 * copysign(ceil(fabs(turns) - 0.5), turns);
}
