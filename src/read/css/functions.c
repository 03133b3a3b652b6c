/* Reads lists of transforms and filters, and makes a series of each function in them. */
#include "read/css/functions.h"

#include <strings.h>

#include "base/limits.h"
#include "base/number.h"

#define OWN_GROUP(...) (&(const struct group){ __VA_ARGS__ })

static const struct group translate = { TRANSLATE, LENGTH, 0, ANY_VALUE, "translate3d" },
			  scale = { SCALE, FRACTION, 1, ANY_VALUE, "scale3d" },
			  rotate = { ROTATE, ANGLE, 0, ANY_VALUE, "rotate3d" };

static const struct function functions[] = {
	{ "translate", &translate, 0, 1, 2 },
	{ "translateX", &translate, 0, 1, 1 },
	{ "translateY", &translate, 1, 1, 1 },
	{ "translateZ", &translate, 2, 1, 1 },
	{ "translate3d", &translate, 0, 3, 3 },
	{ "scale", &scale, 0, 1, 2 },
	{ "scaleX", &scale, 0, 1, 1 },
	{ "scaleY", &scale, 1, 1, 1 },
	{ "scaleZ", &scale, 2, 1, 1 },
	{ "scale3d", &scale, 0, 3, 3 },
	{ "rotate", &rotate, 2, 1, 1 },
	{ "rotateX", &rotate, 0, 1, 1 },
	{ "rotateY", &rotate, 1, 1, 1 },
	{ "rotateZ", &rotate, 2, 1, 1 },
	{ "rotate3d", &rotate, 0, 4, 4 },
	{ "skew", OWN_GROUP(SKEW, ANGLE, 0, ANY_VALUE), 0, 1, 2 },
	{ "skewX", OWN_GROUP(SKEW, ANGLE, 0, ANY_VALUE), 0, 1, 1 },
	{ "skewY", OWN_GROUP(SKEW, ANGLE, 0, ANY_VALUE), 0, 1, 1 },
	{ "perspective", OWN_GROUP(FIXED, LENGTH, 0, NOT_NEGATIVE), 0, 1, 1 },
	{ "blur", OWN_GROUP(FILTER, LENGTH, 0, NOT_NEGATIVE), 0, 1, 1 },
	{ "hue-rotate", OWN_GROUP(FILTER, ANGLE, 0, ANY_VALUE), 0, 1, 1 },
	{ "brightness", OWN_GROUP(FILTER, FRACTION, 1, NOT_NEGATIVE), 0, 1, 1 },
	{ "contrast", OWN_GROUP(FILTER, FRACTION, 1, NOT_NEGATIVE), 0, 1, 1 },
	{ "saturate", OWN_GROUP(FILTER, FRACTION, 1, NOT_NEGATIVE), 0, 1, 1 },
	{ "grayscale", OWN_GROUP(FILTER, FRACTION, 0, { 0, 1 }), 0, 1, 1 },
	{ "invert", OWN_GROUP(FILTER, FRACTION, 0, { 0, 1 }), 0, 1, 1 },
	{ "sepia", OWN_GROUP(FILTER, FRACTION, 0, { 0, 1 }), 0, 1, 1 },
};

/* These properties are read like the functions of the same names. */
static const struct function properties[] = { { "translate", &translate, 0, 1, 3 },
					      { "scale", &scale, 0, 1, 3 },
					      { "rotate", &rotate, 2, 1, 4 } };

static const struct function *find_property(const char *property)
{
	for (size_t i = 0; i < COUNT_OF(properties); i++)
		if (strcmp(property, properties[i].name) == 0)
			return &properties[i];
	return NULL;
}

const struct function *css_find_function(const char *name)
{
	for (size_t i = 0; i < COUNT_OF(functions); i++)
		if (strcasecmp(name, functions[i].name) == 0)
			return &functions[i];
	return NULL;
}

struct use css_identity_use(const struct function *function)
{
	double identity = function->group->identity;

	return (struct use){ function, { { identity }, { identity }, { identity } } };
}

/* One key */

/* Leaves the angle as the only argument. It may come after the three numbers, or before. */
static bool take_axis(struct quantity *arguments, struct use *use)
{
	bool is_angle_first = *arguments->unit;

	for (int i = 0; i < AXES; i++) {
		if (*arguments[i + is_angle_first].unit)
			return false;
		use->axis[i] = arguments[i + is_angle_first].number;
	}
	*arguments = arguments[is_angle_first ? 0 : AXES];
	use->given = 1;
	return vector_length(use->axis, AXES) > 0;
}

static bool read_use(struct css_values *values, const struct function *function, struct tokens text,
		     struct use *use)
{
	const struct group *group = function->group;
	struct quantity arguments[AXES + 1];
	int first = function->first;

	*use = css_identity_use(function);
	while (!tokens_are_empty(text) && use->given < function->most) {
		if (function == find_property("rotate") && token_is_folded(text.at, "x y z"))
			first = text_lower(*tokens_take(&text)->start) - 'x';
		else if (!css_take_number(values->context, &text, &arguments[use->given++]))
			return false;
		tokens_accept(&text, ",");
	}
	use->axis[first] = 1;
	if (use->given < function->least || !tokens_are_empty(text) ||
	    (group->kind == ROTATE && use->given > 1 &&
	     (use->given <= AXES || !take_axis(arguments, use)))) {
		/* A filter may leave out its argument, and a rotation may have no axis. */
		values->is_invalid = group->kind != FILTER && vector_length(use->axis, AXES) > 0;
		return error_usage(values->context, "ease cannot read the arguments of %s",
				   function->name);
	}
	for (int i = 0; i < use->given; i++) {
		if (!css_check_number(values, group->measure, group->limits, &arguments[i]))
			return false;
		use->values[group->kind == ROTATE ? 0 : first + i] = arguments[i];
	}
	if (group->kind == SCALE && use->given == 1 && function->most > 1)
		use->values[1] = use->values[0];
	return true;
}

/* Appends the functions of a value. */
static bool read_list(struct css_values *values, struct tokens value, struct uses *uses)
{
	struct context *context = values->context;
	const char *property = values->keys->property;
	const struct function *function = find_property(property);
	struct use use;

	if (token_is_folded(tokens_only(value), "none"))
		return true;
	do {
		struct tokens term = value;

		if (find_property(property)) {
			value.at = value.end;
		} else {
			term = tokens_take_term(&value);
			function = term.end - term.at > 1 && !tokens_only(term) ?
					   css_find_function(token_text(context->arena, term.at)) :
					   NULL;
			if (!function ||
			    (function->group->kind == FILTER) != text_ends_with(property, "filter"))
				return error_usage(
					context, "ease does not blend '%s'",
					error_quote(context, tokens_text(context->arena, term)));
			term = token_inside(term.at + 1);
		}
		if (uses->count == LIMIT_NESTING)
			return error_usage(context, "it is over the limit of %d functions",
					   LIMIT_NESTING);
		if (!read_use(values, function, term, &use))
			return false;
		values->has_depth |= css_has_depth(&use);
		ARENA_APPEND(context->arena, uses, use);
	} while (!tokens_are_empty(value));
	return true;
}

/*
 * All the segments share one list of functions, called columns, and each column becomes a series.
 * In a segment that does not use a column, the column has its identity value.
 */

struct column {
	const struct function *function; /* as the first key to use it spells it */
	bool spellings_differ;
	int width;
	struct quantity units[AXES];
	const double *axis;	   /* of the rotations whose angle is not 0 */
	const struct pair **pairs; /* one for each segment, or NULL */
};

struct columns {
	struct column *items;
	size_t count;
};

static bool have_one_axis(const double *a, const double *b)
{
	for (int i = 0; i < AXES; i++)
		if (fabs(a[i] / vector_length(a, AXES) - b[i] / vector_length(b, AXES)) > 1e-9)
			return false;
	return true;
}

static bool add_to_column(struct context *context, const struct use *use, struct column *column)
{
	const struct group *group = use->function->group;

	column->spellings_differ |= use->function != column->function;
	column->width = use->given > column->width ? use->given : column->width;
	if (group->kind == ROTATE && use->values->number) {
		if (column->axis && column->units->number &&
		    !have_one_axis(column->axis, use->axis))
			return error_usage(context, "it rotates about more than one axis, which "
						    "browsers blend as matrices");
		column->axis = use->axis;
	}
	column->axis = column->axis || !use->given ? column->axis : use->axis;
	for (int i = 0; i < AXES; i++)
		if (!css_merge_unit(context, &column->units[i], use->values[i]))
			return false;
	return true;
}

/* Adds a pair to the first column from `*next` on that can take it, or else to a new one there. */
static bool place_pair(struct css_values *values, struct columns *columns, const struct pair *pair,
		       size_t segment, size_t *next)
{
	struct context *context = values->context, quiet = { context->arena };

	for (size_t i = *next; i < columns->count; i++) {
		struct column column = columns->items[i];

		if (column.function->group == pair->ends->function->group &&
		    add_to_column(&quiet, &pair->ends[0], &column) &&
		    add_to_column(&quiet, &pair->ends[1], &column)) {
			column.pairs[segment] = pair;
			columns->items[i] = column;
			*next = i + 1;
			return true;
		}
	}
	if (columns->count == LIMIT_NESTING)
		return error_usage(context, "it is over the limit of %d functions", LIMIT_NESTING);

	struct column column = { pair->ends->function,
				 .pairs = ARENA_NEW(context->arena, const struct pair *,
						    values->keys->count) };

	column.pairs[segment] = pair;
	if (!add_to_column(context, &pair->ends[0], &column) ||
	    !add_to_column(context, &pair->ends[1], &column))
		return false;
	ARENA_APPEND(context->arena, columns, column);
	memmove(columns->items + *next + 1, columns->items + *next,
		(columns->count - *next - 1) * sizeof column);
	columns->items[(*next)++] = column;
	return true;
}

static const char *template_of(struct arena *arena, const struct column *column, const char *name,
			       int first, bool is_property)
{
	static const char *const usual_units[] = {
		[LENGTH] = "px", [ANGLE] = "deg", [FRACTION] = ""
	};
	const struct group *group = column->function->group;
	const char *separator = is_property ? " " : ", ";
	bool says_axis = group->kind == ROTATE &&
			 (is_property ? !have_one_axis(column->axis, (double[]){ 0, 0, 1 }) :
					strcmp(name, group->general) == 0);
	struct text text = text_new(arena);

	for (int i = 0; says_axis && i < AXES; i++) {
		text_add_exact(&text, column->axis[i]);
		text_add(&text, separator);
	}
	for (int i = 0; i < column->width; i++)
		text_print(&text, "%s{%d}%s", i ? separator : "", i + 1,
			   *column->units[first + i].unit ? column->units[first + i].unit :
							    usual_units[group->measure]);
	return is_property ? text.bytes : text_format(arena, "%s(%s)", name, text.bytes);
}

static void add_series(struct css_values *values, struct column column)
{
	const char *property = values->keys->property;
	const struct group *group = column.function->group;
	int first = column.spellings_differ || group->kind == ROTATE ? 0 : column.function->first;

	column.width = column.spellings_differ && group->kind != ROTATE ? AXES : column.width;

	struct css_series *series = css_add_series(
		values, column.spellings_differ ? group->general : column.function->name,
		column.width);

	series->limits = group->limits;
	series->role.position = (int)values->count - 1;
	series->role.value = template_of(values->context->arena, &column, series->name, first,
					 find_property(property));
	for (size_t end = 0; end < 2 * (values->keys->count - 1); end++) {
		const struct pair *pair = column.pairs[end / 2];
		double *numbers = css_series_values(series, end / 2, end % 2);

		for (int i = 0; i < column.width; i++)
			numbers[i] = pair ? pair->ends[end % 2].values[first + i].number :
					    group->identity;
	}
}

/* Browsers do not blend a perspective linearly, so only a constant one becomes a series. */
static bool is_changing_perspective(const struct column *column, size_t segments)
{
	for (size_t end = 0; column->function->group->kind == FIXED && end < 2 * segments; end++) {
		const struct pair *pair = column->pairs[end / 2];

		if (!pair || !pair->ends[end % 2].given ||
		    pair->ends[end % 2].values->number != column->units->number)
			return true;
	}
	return false;
}

static const char *key_name(const struct css_values *values, const struct css_key *key)
{
	struct arena *arena = values->context->arena;

	return key->underlying.at ?
		       text_format(
			       arena, "the element's own %s '%s'", values->keys->property,
			       error_quote(values->context, tokens_text(arena, key->underlying))) :
		       text_format(arena, "the key at %s%%",
				   number_text(arena, 100 * key->offset, NUMBER_PLACES));
}

/* A key that is added to the element's own list comes after that list. */
bool css_read_functions(struct css_values *values)
{
	struct context *context = values->context;
	struct uses lists[2] = { 0 };
	struct columns columns = { 0 };
	const struct css_key *own = NULL;

	for (size_t i = 0; i < values->keys->count; i++) {
		const struct css_key *key = &values->keys->items[i];
		struct pairs pairs = { 0 };
		size_t next = 0;

		lists[0] = lists[1];
		lists[1] = (struct uses){ 0 };
		if ((key->underlying.at && !read_list(values, key->underlying, &lists[1])) ||
		    (key->value.at && !read_list(values, key->value, &lists[1])))
			return false;
		own = key->underlying.at ? key : own;
		if (i && !css_pair_lists(context, lists, &pairs)) {
			error_prefix(context,
				     text_format(context->arena,
						 "%s and %s list different functions",
						 key_name(values, key - 1), key_name(values, key)));
			return false;
		}
		FOR_EACH(const struct pair, pair, pairs)
			if (!place_pair(values, &columns, pair, i - 1, &next))
				return false;
	}
	/* A perspective does nothing to an element that stays in the plane of the page. */
	FOR_EACH(const struct column, column, columns) {
		if (!is_changing_perspective(column, values->keys->count - 1))
			add_series(values, *column);
		else if (values->has_depth)
			return error_usage(context,
					   "ease cannot blend a 3D motion unless its perspective "
					   "is the same in every key%s%s",
					   own ? " and in " : "", own ? key_name(values, own) : "");
	}
	return true;
}
