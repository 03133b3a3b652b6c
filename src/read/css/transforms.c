/*
 * Pairs the functions of two keys. Browsers blend them one by one as far as the lists match, and
 * the rest as two matrices (CSS Transforms Level 2, "Interpolation of Transforms").
 */
#include "base/number.h"
#include "read/css/functions.h"

/* A matrix, decomposed into a translation, then a rotation, then a scale. */
struct parts {
	struct quantity shift[2];
	double angle, scale[2];
	bool has_perspective;
};

static bool refuse(struct context *context, const char *reason)
{
	return error_usage(context, "ease cannot blend such lists if one %s", reason);
}

bool css_has_depth(const struct use *use)
{
	const struct group *group = use->function->group;

	return group->kind == ROTATE ? use->values->number != 0 && (use->axis[0] || use->axis[1]) :
				       use->values[2].number != group->identity;
}

/* `matrix` holds where the unit vectors of x and y go. */
static bool apply(struct context *context, const struct use *use, double matrix[2][2],
		  struct quantity *shift)
{
	enum blend_kind kind = use->function->group->kind;
	double turn = use->values->number * copysign(M_PI / 180, use->axis[2]);

	if (kind == SKEW || css_has_depth(use))
		return refuse(context, text_format(context->arena, "has %s", use->function->name));
	for (int to = 0; to < 2; to++) {
		double x = matrix[0][to], y = matrix[1][to];

		for (int from = 0; kind == TRANSLATE && from < 2; from++) {
			struct quantity step = use->values[from];
			double sum = shift[to].number +
				     (step.number *= number_round(matrix[from][to], 12));

			if (step.number != 0 && from != to && *step.unit == '%')
				return refuse(context,
					      "rotates a percentage, which depends on the page");
			if (!css_merge_unit(context, &shift[to], step))
				return false;
			shift[to].number = sum;
		}
		if (kind != TRANSLATE) {
			matrix[0][to] = kind == SCALE ? x * use->values[0].number :
							x * cos(turn) + y * sin(turn);
			matrix[1][to] = kind == SCALE ? y * use->values[1].number :
							y * cos(turn) - x * sin(turn);
		}
	}
	return true;
}

/* A reflection negates the scale of the more reversed axis, as in CSS Transforms Level 1. */
static bool decompose(struct context *context, struct uses list, size_t first, struct parts *parts)
{
	double matrix[2][2] = { { 1, 0 }, { 0, 1 } }, *x = matrix[0], *y = matrix[1];

	for (size_t i = first; i < list.count; i++) {
		if (list.items[i].function->group->kind == FIXED)
			parts->has_perspective = true;
		else if (!apply(context, &list.items[i], matrix, parts->shift))
			return false;
	}

	double area = x[0] * y[1] - x[1] * y[0];
	double width = hypot(x[0], x[1]) * (area < 0 && x[0] < y[1] ? -1 : 1);

	if (area == 0 || !isfinite(area))
		return refuse(context, "has a scale of 0, where browsers jump");
	if (fabs(x[0] * y[0] + x[1] * y[1]) > VALUE_TOLERANCE * fabs(area))
		return refuse(context, "is skewed");
	parts->scale[0] = number_round(width, 12);
	parts->scale[1] = number_round(area / width, 12);
	parts->angle = number_round(atan2(x[1] / width, x[0] / width) * 180 / M_PI, 10);
	/* Browsers decompose a matrix with a perspective in 3D, which gives other rotations. */
	if (parts->has_perspective && (area < 0 || fabs(parts->angle) == 180))
		return refuse(context, "has a perspective, and is mirrored or upside down");
	return true;
}

/* The rotation takes the shorter way round. A part that does nothing in either key is left out. */
static bool pair_matrices(struct context *context, const struct uses *lists, size_t first,
			  struct pairs *pairs)
{
	struct parts parts[2] = { 0 };
	struct pair shift, turn, scale;

	for (int end = 0; end < 2; end++) {
		struct parts *own = &parts[end];

		if (!decompose(context, lists[end], first, own))
			return false;
		own->angle = own->angle == -180 ? 180 : own->angle;
		own->angle -= 360 * rint((own->angle - parts->angle) / 360);
		shift.ends[end] = (struct use){ css_find_function("translate"),
						{ own->shift[0], own->shift[1] },
						2 };
		turn.ends[end] = (struct use){
			css_find_function("rotate"), { { own->angle, "deg" } }, 1, { 0, 0, 1 }
		};
		scale.ends[end] = (struct use){ css_find_function("scale"),
						{ { own->scale[0] }, { own->scale[1] }, { 1 } },
						1 + (own->scale[0] != own->scale[1]) };
	}
	/* A pair with no arguments marks a perspective that changes in this segment. */
	struct use unknown = css_identity_use(css_find_function("perspective"));

	if (parts[0].has_perspective || parts[1].has_perspective)
		ARENA_APPEND(context->arena, pairs, ((struct pair){ { unknown, unknown } }));
	for (int i = 0; i < 3; i++) {
		struct pair pair = i == 0 ? shift : i == 1 ? turn : scale;
		bool is_identity = true;

		for (int j = 0; j < 4; j++)
			is_identity &= pair.ends[j / 2].values[j % 2].number == (i == 2);
		if (!is_identity)
			ARENA_APPEND(context->arena, pairs, pair);
	}
	return true;
}

bool css_pair_lists(struct context *context, const struct uses *lists, struct pairs *pairs)
{
	for (size_t i = 0; i < lists[0].count || i < lists[1].count; i++) {
		struct pair pair;

		for (int end = 0; end < 2; end++)
			pair.ends[end] = i < lists[end].count ?
						 lists[end].items[i] :
						 css_identity_use(lists[!end].items[i].function);

		const struct group *group = pair.ends[0].function->group;

		if (group != pair.ends[1].function->group)
			return group->kind == FILTER ?
				       error_usage(context,
						   "browsers do not blend such lists of filters") :
				       pair_matrices(context, lists, i, pairs);
		ARENA_APPEND(context->arena, pairs, pair);
	}
	return true;
}
