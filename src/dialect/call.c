#include "dialect/call.h"

struct call call_new(const struct entry *entry)
{
	const struct shape *shape = entry->family->shape;
	bool wide = entry->direction == DIRECTION_IN_OUT && shape->constant_in_out != 0;
	struct call call = { *entry,
			     { wide ? shape->constant_in_out : shape->constant },
			     .seconds = 1 };

	for (int i = 0; i < entry_parameter_count(entry); i++)
		call.arguments[i] = entry->family->parameters[i]->fallback;
	return call;
}

const struct curve *call_build(struct arena *arena, struct call *call)
{
	const struct shape *shape = call->entry.family->shape;

	call->fault = "these arguments give values that are not finite";

	struct curve *curve = shape->build ?
				      shape->build(arena, call) :
				      curve_from_formula(arena, shape->formula, call->arguments, 1);

	if (!curve || isnan(curve->first) || isnan(curve->last))
		return NULL;
	if (shape->pinned)
		curve_pin(curve);
	if (shape->gives == GIVES_IN)
		return curve_from_in(arena, curve, call->entry.direction);
	return shape->gives == GIVES_OUT ? curve_from_out(arena, curve, call->entry.direction) :
					   curve;
}

const struct curve *call_build_default(struct arena *arena, const struct entry *entry)
{
	struct call call = call_new(entry);

	return call_build(arena, &call);
}

void call_add_arguments(struct text *text, const struct call *call, bool open)
{
	for (int i = 0; i < entry_parameter_count(&call->entry); i++) {
		const struct parameter *parameter = call->entry.family->parameters[i];

		if (parameter->hidden && call->arguments[i] == parameter->fallback)
			continue;
		text_add(text, open ? ", " : "(");
		open = true;
		if (!call->entry.dialect->positional) {
			text_add(text, parameter->name);
			text_add(text, "=");
		}
		parameter_add_value(text, parameter, call->arguments[i]);
	}
	if (open)
		text_add(text, ")");
}

const char *call_text(struct arena *arena, const struct call *call)
{
	struct text text = text_new(arena);

	entry_add_label(&text, &call->entry);
	call_add_arguments(&text, call, false);
	return text.bytes;
}
