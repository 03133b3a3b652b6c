/* A dialect as a target: one curve in the engine's words, with its times, or a file of constants.
 */
#include <string.h>

#include "base/number.h"
#include "base/quote.h"
#include "dialect/call.h"
#include "read/lexer.h"
#include "write/code/language.h"
#include "write/constant_names.h"
#include "write/engines/engine.h"

enum { TIME_PLACES_IN_SECONDS = 6 };

/* To an engine that has none, a spring is a curve like any other. */
static bool is_spring(const struct export *export, const struct dialect *dialect)
{
	return export->call && export->call->spring.mass > 0 && dialect->style.springs[0];
}

/* A spring that is played in another time is a spring with other numbers. */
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

static const char *as_code(struct arena *arena, const struct style *style,
			   const struct translated *translated)
{
	const struct family *family = translated->call.entry.family;
	bool is_string = family && !family->written &&
			 (style->quotes == QUOTES_CALLS ||
			  (style->quotes == QUOTES_NAMES && !strchr(translated->line, '(')));

	return is_string || translated->is_string ? text_format(arena, "\"%s\"", translated->line) :
						    translated->line;
}

/* Whole milliseconds, in an engine that counts those: Compose and Flutter take no fraction. */
static const char *time_text(struct arena *arena, const struct dialect *dialect, double seconds)
{
	return dialect->times_per_second == 1 ?
		       number_text(arena, seconds, TIME_PLACES_IN_SECONDS) :
		       number_text(arena, 1000 * seconds, 0);
}

static const char *with_argument(struct arena *arena, const char *code, const char *argument)
{
	size_t length = strlen(code) - 1;

	if (code[length] == ')')
		return text_format(arena, "%.*s, %s)", (int)length, code, argument);
	if (code[length] == '}')
		return text_format(arena, "%.*s, %s }", (int)length - 1, code, argument);
	return text_format(arena, "%s(%s)", code, argument);
}

static const char *with_times(const struct export *export, const struct dialect *dialect,
			      const char *code)
{
	const struct style *style = &dialect->style;
	struct arena *arena = export->context->arena;
	const char *duration = time_text(arena, dialect, export->track->length),
		   *delay = time_text(arena, dialect, export->track->delay);
	bool waits = export->track->delay > 0;
	const char *template =
		is_spring(export, dialect) ? waits ? style->timed[2] : "$1" : style->timed[waits];

	if (style->duration_argument && !is_spring(export, dialect))
		code = with_argument(arena, code,
				     FILL_TEMPLATE(arena, style->duration_argument, duration));
	if (style->delay_method)
		return waits ? text_format(arena, "%s%s", code,
					   FILL_TEMPLATE(arena, style->delay_method, delay)) :
			       code;
	if (!template && is_spring(export, dialect) && *code == '{' &&
	    dialect->times_per_second == 1)
		return with_argument(arena, code, text_format(arena, "delay: %s", delay));
	if (!template)
		warning_add(export->context,
			    "%s has no place for the delay of %s, so it is left out",
			    dialect->engine, export->place);
	return FILL_TEMPLATE(arena,
			     template			? template :
			     is_spring(export, dialect) ? "$1" :
							  style->timed[0],
			     code, duration, delay);
}

/* Sets the export's text, and gives the template of its constant. */
static bool write_value(const struct exports *exports, struct export *export, const char **constant)
{
	const struct dialect *dialect = exports->target->dialect;
	const struct constants_style *style = dialect->style.constants;
	bool is_timed = exports->is_timed &&
			(export->has_length || export->track->delay > 0 || !exports->is_set);
	enum setting setting = is_timed && !is_spring(export, dialect) ? WITH_TIME :
			       exports->is_set			       ? AS_CONSTANT :
									 BY_ITSELF;
	struct translated translated;

	if (is_timed && is_spring(export, dialect) && export->track->length > 0)
		stretch_spring(export);
	if (!translate(export, dialect, setting, &translated))
		return false;

	const char *code = setting == BY_ITSELF ?
				   translated.line :
				   as_code(exports->context->arena, &dialect->style, &translated);

	/* Without a type beside it, a constant must name the one that Swift's dot leaves out. */
	text_add(&export->text, exports->is_set && *code == '.' && dialect->style.implied_type ?
					dialect->style.implied_type :
					"");
	text_add(&export->text, is_timed ? with_times(export, dialect, code) : code);
	*constant = !style		       ? NULL :
		    is_spring(export, dialect) ? style->spring :
		    is_timed		       ? style->timed :
		    strchr(code, '(')	       ? style->with_arguments :
						 NULL;
	*constant = *constant ? *constant : style ? style->constant : "$1 = $2";
	return true;
}

static const struct language *language_of(const struct constants_style *style)
{
	for (const struct language *const *language = languages; style && *language; language++)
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

/* Those of the names that can be imported which the code has, in their own order. */
static const char *used_imports(struct context *context, const char *imports,
				const struct text *code)
{
	struct text used = text_new(context->arena);
	struct tokens tokens = { 0 };

	tokens_read(context, code->bytes, code->length, SYNTAX_CODE, &tokens);
	for (size_t length; *imports; imports += length + (imports[length] == ' ')) {
		const char *name =
			arena_copy(context->arena, imports, length = strcspn(imports, " "));
		const struct token *token = tokens.at;

		while (token < tokens.end && !(token_is(token, name) && !token_is(token - 1, ".")))
			token++;
		if (token < tokens.end)
			text_list(&used, name);
	}
	return used.bytes;
}

static void assemble(struct exports *exports, const struct text *constants)
{
	const struct dialect *dialect = exports->target->dialect;
	const struct constants_style *style = dialect->style.constants;
	const char *comment = style ? language_of(style)->comment : "# $1";
	const char *imports = style && style->imports ?
				      used_imports(exports->context, style->imports, constants) :
				      NULL;
	struct text *out = &exports->text;

	text_print(out, "%s\n%s\n",
		   FILL_TEMPLATE(out->arena, comment,
				 text_format(out->arena, DIALECT_NOTICE "%s", dialect->prefix)),
		   FILL_TEMPLATE(out->arena, comment,
				 quote_for_comment(out->arena, exports->command)));
	if (style && style->start && (!imports || *imports))
		text_add_template(out, style->start, &imports);
	text_add(out, constants->bytes);
	if (style && style->end)
		text_print(out, "\n%s", style->end);
}

static bool write_in_dialect(struct exports *exports)
{
	const struct dialect *dialect = exports->target->dialect;
	struct naming_rule rule = { CAMEL_CASE, dialect->engine, false, is_reserved,
				    dialect->style.constants };
	const char **names = exports->is_set ? exports_identifiers(exports, rule) : NULL;
	struct text constants = text_new(exports->context->arena);

	for (size_t i = 0; i < exports->count; i++) {
		struct export *export = &exports->items[i];
		const char *constant;

		if (!write_value(exports, export, &constant))
			return names && error_prefix(exports->context, export->place);
		if (names)
			text_print(&constants, "\n%s",
				   FILL_TEMPLATE(constants.arena, constant, names[i],
						 export->text.bytes));
	}
	if (names)
		assemble(exports, &constants);
	else
		exports->text = exports->items->text;
	return true;
}

struct target target_of_dialect(const struct dialect *dialect)
{
	bool takes_times = dialect->style.timed[0] || dialect->style.duration_argument;

	return (struct target){ dialect->prefix, write_in_dialect,
				HOLDS_SEVERAL | (takes_times ? HOLDS_STATED_TIME : 0),
				.dialect = dialect };
}
