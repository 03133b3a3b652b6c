#include "write/code/equation.h"

#include "base/number.h"
#include "curve/bezier.h"
#include "dialect/entry.h"
#include "write/code/code.h"

enum { MOST_PARTS = 8 };

static const struct notation maths = { .has_caret = true, .is_maths = true };
static const char *const rewrites[OP_COUNT] = { [OP_EXP2] = "pow(2, a)" };

struct naming {
	const struct call *call;
	const double *constants;
};

static const struct node *name_constant(struct composer *composer, const void *state, size_t index)
{
	const struct naming *naming = state;
	double value = naming->constants[index];

	for (int i = 0; value != 0 && value != 1 && i < entry_parameter_count(&naming->call->entry);
	     i++)
		if (naming->call->arguments[i] == value)
			return tree_name(&composer->tree,
					 naming->call->entry.family->parameters[i]->name);
	return compose_number(composer, value);
}

static void add_number(struct text *text, const char *before, double number, const char *after)
{
	text_add(text, before);
	notation_add_number(text, &maths, number);
	text_add(text, after);
}

static void add_parts(struct text *text, const struct call *call, const struct outline *outline)
{
	struct composer composer = { { text->arena }, rewrites };
	const struct part *first = outline->items, *last = first + outline->count - 1;
	bool jumps_at_start = outline_starts_apart(outline, first);

	FOR_EACH(const struct part, part, *outline) {
		struct naming naming = { call, part->piece.constants };

		composer.times = (struct bracket){ part->piece.from, part->piece.to };

		const struct node *value =
			compose_piece(&composer, &part->piece, tree_variable(&composer.tree),
				      (struct constants){ name_constant, &naming });

		if (part > first)
			text_add(text, part == last ? "; else " : "; ");
		node_print(text, &maths, value, NULL);
		if (part < last)
			add_number(text,
				   outline_starts_apart(outline, part + 1) ? " up to " : " below ",
				   part->piece.to, "");
	}
	if (jumps_at_start)
		add_number(text, ", but ", first->instant, " at 0");
	if (outline_ends_apart(outline))
		add_number(text, jumps_at_start ? " and " : ", but ", outline->last, " at 1");
}

const char *call_equation(struct arena *arena, const struct call *call)
{
	static const char *const directions[] = { "In = ", "Out = ", "InOut = ", "OutIn = " };
	const struct family *family = call->entry.family;
	struct text text = text_new(arena);
	struct outline outline;
	double handles[4];

	if (family->shape->description)
		return family->shape->description;
	if (curve_is_bezier(call->curve, handles)) {
		for (int i = 0; i < 4; i++)
			handles[i] = number_round(handles[i], NUMBER_PLACES);
		return bezier_text(arena, handles);
	}

	struct track track = track_from_curve(arena, call->curve, 1);

	if (call->curve->breaks >= MOST_PARTS ||
	    !outline_find(&(struct context){ arena }, &track, 0, (struct bracket){ 0, 1 },
			  &outline))
		return text_format(arena, "%.0f pieces", call->curve->breaks + 1);
	FOR_EACH(const struct part, part, outline)
		if (piece_is_bezier(&part->piece, handles))
			return text_format(arena, "%zu pieces, with Beziers among them",
					   outline.count);
	text_add(&text, family->alone ? "" : directions[call->entry.direction]);
	add_parts(&text, call, &outline);
	return text.bytes;
}
