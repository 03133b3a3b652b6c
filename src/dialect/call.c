#include "dialect/call.h"

#include <string.h>

struct call call_new(const struct entry *entry)
{
	const struct shape *shape = entry->family->shape;
	bool wide = entry->direction == DIRECTION_IN_OUT && shape->constant_in_out != 0;
	struct call call = { *entry, .seconds = 1 };

	memcpy(call.arguments, shape->constants, sizeof shape->constants);
	if (wide)
		call.arguments[0] = shape->constant_in_out;

	for (int i = 0; i < entry_parameter_count(entry); i++)
		call.arguments[i] = entry->family->parameters[i]->fallback;
	return call;
}

const struct curve *call_build(struct arena *arena, struct call *call)
{
	const struct shape *shape = call->entry.family->shape;
	struct curve *curve;

	call->fault = "these arguments give values that are not finite";
	call->curve = call->body;
	if (call->body)
		return call->body;
	if (shape->build)
		curve = shape->build(arena, call);
	else
		curve = curve_from_formula(arena, shape->formula, call->arguments, MOST_PARAMETERS);
	if (!curve || isnan(curve->first) || isnan(curve->last))
		return NULL;
	if (shape->pinned)
		curve_pin(curve);
	if (shape->gives == GIVES_IN)
		curve = curve_from_in(arena, curve, call->entry.direction);
	if (shape->gives == GIVES_OUT)
		curve = curve_from_out(arena, curve, call->entry.direction);
	call->curve = curve;
	return curve;
}

bool call_is_near(const struct call *a, const struct call *b, double distance)
{
	if (a->spring.mass > 0 && b->spring.mass > 0)
		return spring_gap(&a->spring, &b->spring) <= distance;
	return curve_is_near(a->curve, b->curve, distance);
}

const struct curve *call_build_default(struct arena *arena, const struct entry *entry)
{
	struct call call = call_new(entry);

	return call_build(arena, &call);
}

bool call_has_default(const struct call *call, int place)
{
	const struct parameter *parameter = call->entry.family->parameters[place];

	return parameter->is_curve ? !call->parts[place] :
				     call->arguments[place] == parameter->fallback;
}

void call_add_argument(struct text *text, const struct call *call, int place)
{
	const struct parameter *parameter = call->entry.family->parameters[place];

	if (parameter->point)
		text_print(text, "%s(", parameter->point);
	parameter_add_value(text, parameter, call->arguments[place]);
	if (parameter->point) {
		text_add(text, ", ");
		parameter_add_value(text, parameter, call->arguments[place + 1]);
		text_add(text, ")");
	}
}

static void add_call(struct text *text, const struct call *call, bool is_brief)
{
	bool is_open = false;

	entry_add_label(text, &call->entry);
	if (call->body)
		text_add_template(text, "($1)", &call->body_text);
	for (int i = 0; !call->body && i < entry_parameter_count(&call->entry); i++) {
		const struct parameter *parameter = call->entry.family->parameters[i];

		if (!*parameter->name ||
		    ((parameter->hidden || is_brief) && call_has_default(call, i)))
			continue;
		text_add(text, is_open ? ", " : "(");
		is_open = true;
		if (!call->entry.dialect->positional &&
		    (!parameter->is_curve || parameter->default_curve))
			text_print(text, "%s=", parameter->name);
		if (parameter->is_curve)
			add_call(text, call->parts[i], is_brief);
		else
			call_add_argument(text, call, i);
	}
	if (is_open)
		text_add(text, ")");
}

void call_add_text(struct text *text, const struct call *call)
{
	add_call(text, call, false);
}

/* Only a name's first form can leave arguments out, since they are what tells the others apart. */
const char *call_brief_text(struct arena *arena, const struct call *call)
{
	struct text text = text_new(arena);

	add_call(&text, call, !call->is_later_form && !call->entry.dialect->positional);
	return text.bytes;
}

const char *call_text(struct arena *arena, const struct call *call)
{
	struct text text = text_new(arena);

	call_add_text(&text, call);
	return text.bytes;
}
