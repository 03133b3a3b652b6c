#include "base/missing.h"

#include "base/display.h"

enum { REASONS_IN_WARNING = 5 }; /* the warning is one line, so later tracks are only named */

void missing_add(struct context *context, const char *name, const char *reason)
{
	struct arena *arena = context->arena;

	ARENA_APPEND(
		arena, &context->missing,
		((struct missing_track){ display_text(arena, name), display_text(arena, reason) }));
}

bool missing_refuse(struct context *context)
{
	size_t count = context->missing.count;
	struct text message = text_new(context->arena);

	text_print(&message, "%zu track%s would be missing:", count, count > 1 ? "s" : "");
	FOR_EACH(const struct missing_track, track, context->missing)
		text_print(&message, "\n  %s: %s", track->name, track->reason);
	context->missing.count = 0;
	context->error = (struct error){ STATUS_USAGE, message.bytes };
	return false;
}

bool missing_check(struct context *context)
{
	if (!context->missing.count || context->missing.are_allowed)
		return true;
	missing_refuse(context);
	return error_hint(context, "--partial goes on with the other tracks");
}

const char *missing_warning(struct context *context)
{
	size_t count = context->missing.count;
	struct text warning = text_new(context->arena);

	if (!count || !context->missing.are_allowed)
		return NULL;
	text_print(&warning, "%zu track%s left out", count, count > 1 ? "s are" : " is");
	for (size_t i = 0; i < count; i++) {
		text_print(&warning, "%s %s", i ? ";" : ":", context->missing.items[i].name);
		if (i < REASONS_IN_WARNING)
			text_print(&warning, " (%s)", context->missing.items[i].reason);
	}
	return warning.bytes;
}
