/*
 * The properties whose keys ease can blend, from the "animation type" and the range of each in the
 * CSS specifications. @keyframes of any other property is refused.
 */
#include "read/css/keyframes.h"

static const struct css_property properties[] = {
	{ "opacity", FRACTION, 1, { 0, 1 }, "1" },
	{ "fill-opacity stroke-opacity stop-opacity flood-opacity", FRACTION, 1, { 0, 1 } },
	{ "visibility", SWITCH, 1, { 0, 1 }, "visible" },
	{ "transform translate rotate scale filter backdrop-filter", FUNCTIONS, 1, ANY_VALUE,
	  "none" },
	{ "transform-origin perspective-origin", ORIGIN, 2, ANY_VALUE, "50% 50%" },
	{ "color *-color background fill stroke", COLOUR, 1, { 0, 1 } },
	{ "top right bottom left margin-top margin-right margin-bottom margin-left margin-*-start "
	  "margin-*-end inset-*-start inset-*-end text-indent letter-spacing word-spacing "
	  "vertical-align outline-offset text-underline-offset offset-distance *-position-x "
	  "*-position-y",
	  LENGTH, 1, ANY_VALUE },
	{ "margin margin-block margin-inline inset inset-block inset-inline", LENGTH, 4,
	  ANY_VALUE },
	{ "background-position mask-position object-position", LENGTH, MOST_COMPONENTS, ANY_VALUE },
	{ "width height min-width min-height max-width max-height *inline-size *block-size "
	  "flex-basis font-size row-gap column-gap outline-width border-*-width perspective "
	  "text-decoration-thickness column-width shape-margin font-stretch",
	  LENGTH, 1, NOT_NEGATIVE },
	{ "padding padding-* gap grid*-gap border-width border-spacing border-*radius "
	  "background-size mask-size",
	  LENGTH, MOST_COMPONENTS, NOT_NEGATIVE },
	{ "flex flex-grow flex-shrink", NUMBER, 1, NOT_NEGATIVE },
	{ "font-weight", NUMBER, 1, { 1, 1000 } },
	{ "offset-rotate", ANGLE, 1, ANY_VALUE },
	{ "x y cx cy stroke-dashoffset", LENGTH_OR_NUMBER, 1, ANY_VALUE },
	{ "r rx ry stroke-width line-height", LENGTH_OR_NUMBER, 1, NOT_NEGATIVE },
	{ "stroke-dasharray", LENGTH_OR_NUMBER, MOST_COMPONENTS, NOT_NEGATIVE },
};

/* Each row has a shorthand or a logical property, and what it sets in horizontal text. */
static const char *const shorthands[][2] = {
	{ "all", "*" },
	{ "animation", "animation-*" },
	{ "transition", "transition-*" },
	{ "margin", "margin-*" },
	{ "margin-block*", "margin-top margin-bottom margin-block-*" },
	{ "margin-inline*", "margin-left margin-right margin-inline-*" },
	{ "padding", "padding-*" },
	{ "padding-block*", "padding-top padding-bottom padding-block-*" },
	{ "padding-inline*", "padding-left padding-right padding-inline-*" },
	{ "inset", "inset-* top right bottom left" },
	{ "inset-block*", "top bottom inset-block-*" },
	{ "inset-inline*", "left right inset-inline-*" },
	{ "*inline-size", "width min-width max-width" },
	{ "*block-size", "height min-height max-height" },
	{ "background", "background-*" },
	{ "*-position", "*-position-*" },
	{ "border", "border*-color border*-width" },
	{ "border-top", "border-top-color border-top-width border-color border-width" },
	{ "border-right", "border-right-color border-right-width border-color border-width" },
	{ "border-bottom", "border-bottom-color border-bottom-width border-color border-width" },
	{ "border-left", "border-left-color border-left-width border-color border-width" },
	{ "border-color", "border-*-color" },
	{ "border-width", "border-*-width" },
	{ "border-radius", "border-*-radius" },
	{ "outline", "outline-color outline-width" },
	{ "gap", "*-gap" },
	{ "flex", "flex-*" },
	{ "font", "font-* line-height" },
	{ "mask", "mask-*" },
	{ "offset", "offset-*" },
	{ "text-decoration", "text-decoration-*" },
};

/* The patterns are separated by spaces. */
static bool matches_any(const char *patterns, const char *name)
{
	for (size_t length; *patterns; patterns += length + (patterns[length] == ' ')) {
		length = strcspn(patterns, " ");
		if (*patterns != *name && *patterns != '*')
			continue;

		char pattern[32] = "";

		memcpy(pattern, patterns, length < sizeof pattern ? length : sizeof pattern - 1);
		if (text_matches(pattern, name))
			return true;
	}
	return false;
}

const struct css_property *css_find_property(const char *name)
{
	for (size_t i = 0; i < COUNT_OF(properties) && *name != '-'; i++)
		if (matches_any(properties[i].names, name))
			return &properties[i];
	return NULL;
}

bool css_sets(const char *setter, const char *property)
{
	for (size_t i = 0; i < COUNT_OF(shorthands); i++)
		if ((*shorthands[i][0] == *setter || *shorthands[i][0] == '*') &&
		    text_matches(shorthands[i][0], setter) &&
		    matches_any(shorthands[i][1], property))
			return true;
	return strcmp(setter, property) == 0;
}

bool css_overlap(const char *a, const char *b)
{
	return css_sets(a, b) || css_sets(b, a);
}
