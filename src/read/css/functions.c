/* Lists of transforms and filters. Browsers blend them function by function only if they match. */
#include "base/limits.h"
#include "base/number.h"
#include "read/css/stylesheet.h"

enum { AXES = 3 };

enum row_kind { PLAIN, SCALE, ROTATE, FIXED };

/* The functions that blend with one another. */
struct row {
	const char *property;
	enum { LENGTH, ANGLE, FRACTION } measure;
	double idle; /* the value that does nothing */
	enum row_kind kind;
	const char *general; /* the spelling for keys whose spellings differ */
};

struct function {
	const char *name;
	const struct row *row;
	int first, least, most; /* the axis of its first argument, and how many it takes */
};

#define OWN_ROW(...) (&(const struct row){ __VA_ARGS__ })

static const struct row translate = { "transform", LENGTH, 0, PLAIN, "translate3d" },
			scale = { "transform", FRACTION, 1, SCALE, "scale3d" },
			rotate = { "transform", ANGLE, 0, ROTATE, "rotate3d" };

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
	{ "skew", OWN_ROW("transform", ANGLE), 0, 1, 2 },
	{ "skewX", OWN_ROW("transform", ANGLE), 0, 1, 1 },
	{ "skewY", OWN_ROW("transform", ANGLE), 0, 1, 1 },
	{ "perspective", OWN_ROW("transform", LENGTH, 0, FIXED), 0, 1, 1 },
	{ "blur", OWN_ROW("filter", LENGTH), 0, 1, 1 },
	{ "hue-rotate", OWN_ROW("filter", ANGLE), 0, 1, 1 },
	{ "brightness", OWN_ROW("filter", FRACTION, 1), 0, 1, 1 },
	{ "contrast", OWN_ROW("filter", FRACTION, 1), 0, 1, 1 },
	{ "saturate", OWN_ROW("filter", FRACTION, 1), 0, 1, 1 },
};

/* The properties that are read like those functions. */
static const struct function properties[] = { { "translate", &translate, 0, 1, 3 },
					      { "scale", &scale, 0, 1, 3 },
					      { "rotate", &rotate, 2, 1, 4 } };

/* One function in one key, with what it leaves out filled in. A rotation has only its angle. */
struct use {
	const struct function *function;
	struct quantity values[AXES];
	int given;
	double axis[AXES];
};

struct uses {
	struct use *items;
	size_t count;
};

static const struct function *find_property(const char *property)
{
	for (size_t i = 0; i < COUNT_OF(properties); i++)
		if (strcmp(property, properties[i].name) == 0)
			return &properties[i];
	return NULL;
}

bool css_takes_functions(const char *property)
{
	return find_property(property) || text_is_one_of(property, "transform filter");
}

/* One key */

static bool has_right_unit(const struct row *row, struct quantity quantity)
{
	if (!*quantity.unit)
		return row->measure == FRACTION || quantity.number == 0;
	return row->measure != FRACTION &&
	       (row->measure == ANGLE) == (strcmp(quantity.unit, "deg") == 0);
}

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

static bool read_use(struct context *context, const struct function *function, struct tokens text,
		     struct use *use)
{
	const struct row *row = function->row;
	struct quantity arguments[AXES + 1];
	int first = function->first;

	*use = (struct use){ function, { { row->idle }, { row->idle }, { row->idle } } };
	while (!tokens_are_empty(text) && use->given < function->most) {
		if (function == find_property("rotate") && token_is_folded(text.at, "x y z"))
			first = text_lower(*tokens_take(&text)->start) - 'x';
		else if (!css_take_number(context, &text, row->measure == FRACTION,
					  &arguments[use->given++]))
			return false;
		tokens_accept(&text, ",");
	}
	use->axis[first] = 1;
	if (use->given < function->least || !tokens_are_empty(text) ||
	    (row->kind == ROTATE && use->given > 1 &&
	     (use->given <= AXES || !take_axis(arguments, use))))
		return error_usage(context, "%s has the wrong arguments, so browsers skip it",
				   function->name);
	for (int i = 0; i < use->given; i++) {
		if (!has_right_unit(row, arguments[i]))
			return error_usage(context,
					   "an argument of %s lacks its unit, or has a wrong one",
					   function->name);
		use->values[row->kind == ROTATE ? 0 : first + i] = arguments[i];
	}
	if (row->kind == SCALE && use->given == 1 && function->most > 1)
		use->values[1] = use->values[0];
	return true;
}

static const struct function *find_function(const char *property, struct tokens term)
{
	for (size_t i = 0; i < COUNT_OF(functions) && !tokens_only(term); i++)
		if (token_is_folded(term.at, functions[i].name) &&
		    strcmp(property, functions[i].row->property) == 0)
			return &functions[i];
	return NULL;
}

static bool read_list(struct context *context, const char *property, struct tokens value,
		      struct uses *uses)
{
	struct use use;

	if (token_is_folded(tokens_only(value), "none"))
		return true;
	do {
		const struct function *function = find_property(property);
		struct tokens term = function ? value : tokens_take_term(&value);

		if (function)
			value.at = value.end;
		else if (tokens_are_empty(term) || !(function = find_function(property, term)))
			return error_usage(context, "ease does not blend '%s'",
					   error_quote(context, tokens_text(context->arena, term)));
		else
			term = token_inside(term.at + 1);
		if (uses->count == LIMIT_NESTING)
			return error_usage(context, "it is over the limit of %d functions",
					   LIMIT_NESTING);
		if (!read_use(context, function, term, &use))
			return false;
		ARENA_APPEND(context->arena, uses, use);
	} while (!tokens_are_empty(value));
	return true;
}

/* One position, in all the keys */

struct column {
	const struct function *function; /* the first that any key has */
	bool spellings_differ;
	int width;
	struct quantity units[AXES];
	const double *axis; /* of the rotations that turn */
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
	const struct row *row = use->function->row;

	column->function = column->function ? column->function : use->function;
	if (row != column->function->row)
		return error_usage(context,
				   "its lists do not match, with %s in one key and %s in another; "
				   "browsers blend matrices there",
				   column->function->name, use->function->name);
	column->spellings_differ |= use->function != column->function;
	column->width = use->given > column->width ? use->given : column->width;
	if (row->kind == ROTATE && use->values->number) {
		if (column->axis && column->units->number &&
		    !have_one_axis(column->axis, use->axis))
			return error_usage(
				context,
				"it turns about more than one axis; browsers blend matrices there");
		column->axis = use->axis;
	}
	column->axis = column->axis ? column->axis : use->axis;
	for (int i = 0; i < AXES; i++)
		if (!css_merge_unit(context, &column->units[i], use->values[i]))
			return false;
	return true;
}

static const char *template_of(struct arena *arena, const struct column *column, const char *name,
			       int first, bool is_property)
{
	static const char *const usual_units[] = {
		[LENGTH] = "px", [ANGLE] = "deg", [FRACTION] = ""
	};
	const struct row *row = column->function->row;
	const char *separator = is_property ? " " : ", ";
	bool says_axis = row->kind == ROTATE &&
			 (is_property ? !have_one_axis(column->axis, (double[]){ 0, 0, 1 }) :
					strcmp(name, row->general) == 0);
	struct text text = text_new(arena);

	for (int i = 0; says_axis && i < AXES; i++) {
		text_add_exact(&text, column->axis[i]);
		text_add(&text, separator);
	}
	for (int i = 0; i < column->width; i++)
		text_print(&text, "%s{%d}%s", i ? separator : "", i + 1,
			   *column->units[first + i].unit ? column->units[first + i].unit :
							    usual_units[row->measure]);
	return is_property ? text.bytes : text_format(arena, "%s(%s)", name, text.bytes);
}

static bool read_column(struct context *context, const char *property, const struct uses *keys,
			size_t count, size_t position, struct css_series *series)
{
	struct column column = { 0 };

	for (size_t key = 0; key < count; key++)
		if (position < keys[key].count &&
		    !add_to_column(context, &keys[key].items[position], &column))
			return false;
	if (!column.function)
		return true;

	const struct row *row = column.function->row;
	int first = column.spellings_differ || row->kind == ROTATE ? 0 : column.function->first;

	column.width = column.spellings_differ && row->kind != ROTATE ? AXES : column.width;
	*series = css_series_new(context->arena,
				 column.spellings_differ ? row->general : column.function->name,
				 column.width, count);
	series->role = (struct role){ property,
				      template_of(context->arena, &column, series->name, first,
						  find_property(property)),
				      (int)position };
	for (size_t key = 0; key < count; key++) {
		double *values = series->values + key * (size_t)column.width;

		for (int i = 0; i < column.width; i++)
			values[i] = position < keys[key].count ?
					    keys[key].items[position].values[first + i].number :
					    row->idle;
		if (row->kind == FIXED &&
		    (position >= keys[key].count || *values != *series->values))
			return error_usage(context, "its perspective is not the same in every key; "
						    "browsers blend matrices there");
	}
	return true;
}

bool css_read_functions(struct context *context, const struct css_keys *keys,
			struct css_series_list *list)
{
	struct uses *uses = ARENA_NEW(context->arena, struct uses, keys->count);

	for (size_t key = 0; key < keys->count; key++)
		if (!read_list(context, keys->property, keys->items[key].value, &uses[key]))
			return false;
	for (size_t position = 0;; position++) {
		struct css_series series = { 0 };

		if (!read_column(context, keys->property, uses, keys->count, position, &series))
			return false;
		if (!series.name)
			return true;
		ARENA_APPEND(context->arena, list, series);
	}
}
