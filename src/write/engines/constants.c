/* An engine as an export target: one curve, perhaps with its times, or a file of constants. */
#include <string.h>

#include "base/number.h"
#include "write/code/language.h"
#include "write/engines/engine.h"

enum { TIME_PLACES_IN_SECONDS = 6 };

/* An engine that has no code of its own gets a sheet. */
static const struct constants_style *constants_style_of(const struct dialect *dialect)
{
	static const struct constants_style sheet = { .constant = "$1 = $2" };

	return dialect->style.constants ? dialect->style.constants : &sheet;
}

/* To an engine that has no springs, a spring is a curve like any other. */
static bool is_spring(const struct export *export, const struct dialect *dialect)
{
	return export->call && export->call->spring.mass > 0 && dialect->style.spring.name;
}

/* A spring that is played over another duration is a spring with other numbers. */
static void stretch_spring(struct export *export)
{
	struct call *call = ARENA_NEW(export->context->arena, struct call, 1);
	double pace = export->call->seconds / export->track->length;

	*call = *export->call;
	call->seconds = export->track->length;
	call->spring.stiffness *= pace * pace;
	call->spring.damping *= pace;
	call->spring.velocity *= pace;
	export->call = call;
}

/* Milliseconds are rounded to whole numbers, because Compose and Flutter take no fraction. */
static const char *time_text(struct arena *arena, const struct dialect *dialect, double seconds)
{
	return dialect->times_per_second == 1 ?
		       number_text(arena, seconds, TIME_PLACES_IN_SECONDS) :
		       number_text(arena, 1000 * seconds, 0);
}

/* The time that the engine takes as one more argument of the curve's own call; or NULL. */
static const char *time_argument(const struct export *export, const struct dialect *dialect)
{
	const struct track *track = export->track;
	struct arena *arena = export->context->arena;
	bool is_delay = is_spring(export, dialect);
	const char *template =
		is_delay ? dialect->style.spring_delay_argument : dialect->style.duration_argument;

	if (!template || (is_delay && track->delay == 0))
		return NULL;
	return FILL_TEMPLATE(arena, template,
			     time_text(arena, dialect, is_delay ? track->delay : track->length));
}

/* Puts the other times around the curve's code. A spring has no duration. */
static const char *with_times(const struct export *export, const struct dialect *dialect,
			      const char *code)
{
	const struct style *style = &dialect->style;
	struct arena *arena = export->context->arena;
	const char *template = is_spring(export, dialect) ? "$1" : style->timed;
	const char *delayed = is_spring(export, dialect) ? style->delayed_spring : style->delayed;

	if (export->track->delay != 0 && delayed)
		template = delayed;
	else if (export->track->delay != 0)
		warning_add(export->context,
			    "%s has no place for the delay of %s, so it is left out",
			    dialect->engine, export->place);
	return FILL_TEMPLATE(arena, template, code,
			     time_text(arena, dialect, export->track->length),
			     time_text(arena, dialect, export->track->delay));
}

/* Writes a track's value, and in a set its declaration. Adds to the text of `needed` imports. */
static bool write_constant(const struct exports *exports, struct export *export, void *needed)
{
	const struct dialect *dialect = exports->target->dialect;
	const struct constants_style *style = constants_style_of(dialect);
	struct arena *arena = exports->context->arena;
	bool is_timed = exports->is_timed &&
			(export->has_length || export->track->delay != 0 || !exports->is_set);
	enum setting setting = is_timed && !is_spring(export, dialect) ? WITH_TIME :
			       exports->is_set			       ? AS_CONSTANT :
									 BY_ITSELF;
	struct choice choice;

	if (is_timed && is_spring(export, dialect) && export->track->length > 0)
		stretch_spring(export);
	if (!engine_choose(export, dialect, setting, &choice))
		return false;

	struct printed_choice printed =
		choice_print(arena, &choice, is_timed ? time_argument(export, dialect) : NULL);
	const char *code = printed.text;
	const char *declaration = is_spring(export, dialect) ? style->spring :
				  is_timed		     ? style->timed :
				  printed.has_arguments	     ? style->with_arguments :
							       NULL;

	if (printed.is_string && setting != BY_ITSELF)
		code = text_format(arena, "\"%s\"", code);
	if (exports->is_set && style->implied_type && (is_timed || !printed.is_wrapped))
		code = text_format(arena, "%s%s", style->implied_type, code);
	if (is_timed)
		code = with_times(export, dialect, code);
	if (exports->is_set)
		code = FILL_TEMPLATE(arena, declaration ? declaration : style->constant,
				     export->identifier, code);
	text_add(&export->text, code);
	text_print(needed, "%s ", printed.imports);
	return true;
}

static const struct language *language_of(const struct constants_style *style)
{
	for (const struct language *const *language = languages; style->language && *language;
	     language++)
		if (strcmp((*language)->name, style->language) == 0)
			return *language;
	return NULL;
}

static bool is_reserved(const void *state, const char *name)
{
	const struct constants_style *style = state;
	const struct language *language = language_of(style);

	return language &&
	       (text_is_one_of(name, language->reserved) || text_is_one_of(name, style->imports) ||
		text_is_one_of(name, style->taken) ||
		(language->name_fault && language->name_fault(name)));
}

/* Lists the names that are needed, once each and in the order of those that can be imported. */
static const char *list_imports(struct arena *arena, const char *importable, const char *needed)
{
	struct text list = text_new(arena);

	for (const char *name = importable; *name; name = text_skip_blanks(name)) {
		size_t length = strcspn(name, " ");

		if (text_is_among(name, length, needed))
			text_list(&list, arena_copy(arena, name, length));
		name += length;
	}
	return list.bytes;
}

static void write_head(struct exports *exports, const char *needed)
{
	const struct dialect *dialect = exports->target->dialect;
	const struct constants_style *style = constants_style_of(dialect);
	struct text *out = &exports->text;
	const char *comment = style->language ? language_of(style)->comment : "# $1";
	const char *imports =
		style->imports ? list_imports(out->arena, style->imports, needed) : NULL;

	text_print(out, "%s\n%s\n",
		   FILL_TEMPLATE(out->arena, comment,
				 text_format(out->arena, DIALECT_NOTICE "%s", dialect->prefix)),
		   FILL_TEMPLATE(out->arena, comment, exports->command));
	if (style->start && (!imports || *imports))
		text_add_template(out, style->start, &imports);
	text_add(out, "\n");
}

static bool write_in_dialect(struct exports *exports)
{
	const struct dialect *dialect = exports->target->dialect;
	const struct constants_style *style = constants_style_of(dialect);
	struct text needed = text_new(exports->context->arena);

	exports_name(exports, (struct naming_rule){ CAMEL_CASE, dialect->engine, false, is_reserved,
						    style });
	if (!exports_write_each(exports, write_constant, &needed))
		return false;
	if (exports->is_set)
		write_head(exports, needed.bytes);
	exports_join(exports, "\n");
	if (exports->is_set && style->end)
		text_print(&exports->text, "\n%s", style->end);
	return true;
}

struct target target_of_dialect(const struct dialect *dialect)
{
	return (struct target){ dialect->prefix, write_in_dialect,
				HOLDS_SEVERAL | (dialect->style.timed ? HOLDS_STATED_TIME : 0),
				.dialect = dialect };
}
