/* Exports one curve, perhaps with its times, or a file of constants, in an engine's syntax. */
#include "base/number.h"
#include "write/code/language.h"
#include "write/engines/engine.h"

enum { TIME_PLACES_IN_SECONDS = 6 };

/* This is a track's curve, as the value of a constant. */
struct constant {
	struct printed_choice printed;
	const char *declaration; /* the template, if it is not the style's usual one */
	bool is_spring;
	bool has_duration; /* its code states a duration */
};

/* A set for an engine with no language of its own is written as a sheet. */
static const struct constants_style *constants_style_of(const struct dialect *dialect)
{
	static const struct constants_style sheet = { .constant = "$1 = $2",
						      .duration = SHEET_DURATION };

	return dialect->style.constants ? dialect->style.constants : &sheet;
}

static const char *comment_text(const struct constants_file *file, const char *text)
{
	return FILL_TEMPLATE(file->needed.arena, file->language ? file->language->comment : "# $1",
			     text);
}

/* Changes the numbers of a spring so that it lasts as long as its track. */
static void stretch_spring(struct export *export)
{
	struct call *call = ARENA_KEEP(export->context->arena, struct call, *export->call);
	double pace = export->call->seconds / export->track->length;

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

/* Returns the time that the engine takes as an extra argument of the curve's call, or NULL. */
static const char *time_argument(const struct exports *exports, const struct track *track,
				 const struct constant *constant)
{
	const struct dialect *dialect = exports->target->dialect;
	struct arena *arena = exports->context->arena;
	bool is_delay = constant->is_spring && exports->is_timed && track->delay != 0;
	const char *template = is_delay		      ? dialect->style.spring_delay_argument :
			       constant->has_duration ? dialect->style.duration_argument :
							NULL;

	return template ? FILL_TEMPLATE(arena, template,
					time_text(arena, dialect,
						  is_delay ? track->delay : track->length)) :
			  NULL;
}

/* Writes the curve as a function, and makes the constant refer to that. */
static bool refer_to_stand_in(const struct exports *exports, struct export *export,
			      struct constants_file *file, struct constant *constant)
{
	const struct stand_in_style *style = &file->style->stand_in;
	const char *name;

	if (!stand_in_write(file, export, &name))
		return false;
	constant->printed = (struct printed_choice){
		FILL_TEMPLATE(exports->context->arena, style->value, name,
			      constant->has_duration ?
				      time_argument(exports, export->track, constant) :
				      style->untimed_argument),
		"", .is_wrapped = true
	};
	constant->declaration = constant->has_duration ? file->style->timed : style->untimed;
	return true;
}

/* Chooses the code for a track's curve. If the engine has no springs, a spring is just a curve. */
static bool choose_constant(const struct exports *exports, struct export *export,
			    struct constants_file *file, struct constant *constant)
{
	const struct dialect *dialect = exports->target->dialect;
	bool is_spring =
		export->call && export->call->spring.mass > 0 && dialect->style.spring.name;
	bool has_duration = exports->is_timed && export->has_length && dialect->style.timed;
	struct choice choice;

	*constant = (struct constant){ .has_duration = has_duration };
	if (has_duration && is_spring && export->track->length > 0)
		stretch_spring(export);
	if (!engine_choose(export, dialect,
			   has_duration && !is_spring ? WITH_TIME :
			   exports->is_set	      ? AS_CONSTANT :
							BY_ITSELF,
			   &choice))
		return exports->is_set && file->style->stand_in.value &&
		       exports->context->error.status == STATUS_CHECK_FAILED &&
		       refer_to_stand_in(exports, export, file, constant);
	constant->is_spring = choice.call.spring.mass > 0;
	constant->has_duration &= !constant->is_spring;
	constant->printed = choice_print(exports->context->arena, &choice,
					 time_argument(exports, export->track, constant));
	constant->declaration = choice.spring			? choice.spring->declaration :
				constant->has_duration		? file->style->timed :
				constant->printed.has_arguments ? file->style->with_arguments :
								  NULL;
	if (constant->printed.is_string && choice.setting != BY_ITSELF)
		constant->printed.text =
			text_format(exports->context->arena, "\"%s\"", constant->printed.text);
	text_add(&file->needed, constant->printed.is_wrapped ? NEEDS_WRAPPER " " : "");
	return true;
}

/*
 * Puts a track's times around its code. Those that the engine has no form for are added to `note`,
 * for a comment. A loop or a negative delay is refused where the code states the other times, since
 * that code would play as another motion.
 */
static bool add_times(const struct export *export, const struct dialect *dialect,
		      const struct constant *constant, const char **code, struct text *note)
{
	const struct style *style = &dialect->style;
	const struct track *track = export->track;
	struct arena *arena = export->context->arena;
	const char *delayed = constant->is_spring    ? style->delayed_spring :
			      constant->has_duration ? style->delayed :
						       NULL;
	const char *template = track->delay != 0 && delayed ? delayed :
			       constant->has_duration	    ? style->timed :
							      "$1";

	if (style->timed &&
	    (track->loop != LOOP_ONCE || (track->delay < 0 && !style->takes_negative_delay)))
		return error_usage(
			export->context, "a constant for %s cannot hold its %s; " UNTIMED_ADVICE,
			dialect->engine, track->loop != LOOP_ONCE ? "loop" : "negative delay");
	*code = FILL_TEMPLATE(arena, template, *code, time_text(arena, dialect, track->length),
			      time_text(arena, dialect, track->delay));
	if (export->has_length && !style->timed)
		text_list(note, text_format(arena, "duration %sms",
					    milliseconds_text(arena, track->length)));
	if (track->delay != 0 && !delayed)
		text_list(note,
			  text_format(arena, "delay %sms", milliseconds_text(arena, track->delay)));
	if (track->loop != LOOP_ONCE)
		text_list(note, text_format(arena, "loop %s", loop_names[track->loop]));
	if (track->loop != LOOP_ONCE && !track_is_endless(track))
		text_list(note, text_format(arena, "passes %s",
					    number_text(arena, track->passes, NUMBER_PLACES)));
	return true;
}

/* Writes a track's value, and in a set its declaration. */
static bool write_constant(const struct exports *exports, struct export *export, void *state)
{
	struct constants_file *file = state;
	const struct constants_style *style = file->style;
	struct arena *arena = exports->context->arena;
	struct text note = text_new(arena);
	struct constant constant;

	if (!choose_constant(exports, export, file, &constant))
		return false;

	const char *code = constant.printed.text;

	if (exports->is_set && style->implied_type && *code == '.')
		code = text_format(arena, "%s%s", style->implied_type, code);
	if (exports->is_timed &&
	    !add_times(export, exports->target->dialect, &constant, &code, &note))
		return false;
	if (!exports->is_set) {
		text_add(&export->text, code);
		return !note.length ||
		       error_usage(exports->context, "%s has no place for the %s beside this curve",
				   exports->target->dialect->engine, note.bytes);
	}
	/* Otherwise TypeScript takes [0, 0, 1, 1] for any array, and "spring" for any string. */
	if (exports->is_typescript && strchr("[{\"", *code))
		code = text_format(arena, "%s as const", code);
	text_add(&export->text, file->indent);
	text_add_template(&export->text,
			  constant.declaration ? constant.declaration : style->constant,
			  (const char *[]){ export->identifier, code });
	if (note.length)
		text_print(&export->text, " %s",
			   comment_text(file, text_format(arena, "times: %s", note.bytes)));
	text_print(&file->needed, "%s %s ", constant.printed.imports,
		   constant.is_spring ? NEEDS_SPRING : NEEDS_CURVE);
	return true;
}

/* The file */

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
	const struct constants_file *file = state;
	const struct language *language = file->language;

	return language && (text_is_one_of(name, language->reserved) ||
			    text_is_one_of(name, file->style->imports->names) ||
			    text_is_one_of(name, file->style->taken) ||
			    (language->name_fault && language->name_fault(name)));
}

/* Lists those of the importable names that are needed, in their order. */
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

static void write_head(struct exports *exports, const struct constants_file *file)
{
	struct text *out = &exports->text;

	text_print(out, "%s\n%s\n",
		   comment_text(file, text_format(out->arena, DIALECT_NOTICE "%s",
						  exports->target->dialect->prefix)),
		   comment_text(file, exports->command));
	for (size_t i = 0; i < COUNT_OF(file->style->imports); i++) {
		struct import import = file->style->imports[i];
		const char *names =
			import.names ? list_imports(out->arena, import.names, file->needed.bytes) :
				       NULL;

		if (import.lines && (!names || *names))
			text_add_template(out, import.lines, &names);
	}
	text_print(out, "\n%s", file->functions.bytes);
}

/* Where the language has an enum, an object or a class for the constants, --name names that. */
static bool name_container(struct exports *exports, struct constants_file *file, const char **name)
{
	struct context *context = exports->context;
	const char *given = exports->name;

	*name = file->style->container_name;
	if (!file->style->container || !given)
		return true;
	exports->name = NULL;
	*name = text_is_identifier(given) ?
			given :
			name_join(context->arena, name_words(context->arena, given), PASCAL_CASE);
	return (text_is_identifier(*name) && !is_reserved(file, *name)) ||
	       error_usage(context, "--name '%s' is taken or is no identifier in %s",
			   error_quote(context, given), exports->target->dialect->engine);
}

static bool write_in_dialect(struct exports *exports)
{
	const struct dialect *dialect = exports->target->dialect;
	const struct constants_style *style = constants_style_of(dialect);
	struct arena *arena = exports->context->arena;
	struct constants_file file = { style, language_of(style), text_new(arena), text_new(arena),
				       .names = { arena } };
	const char *container;

	if (!name_container(exports, &file, &container))
		return false;
	file.indent = container ? style->member_prefix : "";
	exports_name(exports, (struct naming_rule){ CAMEL_CASE, dialect->engine, false, is_reserved,
						    &file, style->duration_unit });
	FOR_EACH(const struct export, export, *exports)
		string_map_count(&file.names, exports->is_set ? export->identifier : "");
	if (!exports_write_each(exports, write_constant, &file))
		return false;
	if (exports->is_set)
		write_head(exports, &file);
	if (exports->is_set && container)
		text_print(&exports->text, "%s\n",
			   FILL_TEMPLATE(arena, style->container, container));
	exports_add_durations(exports, text_format(arena, "%s%s", file.indent, style->duration));
	text_add(&exports->text, exports->durations.count && exports->count ? "\n\n" : "");
	exports_join(exports, "\n");
	text_add(&exports->text, exports->is_set && container ? "\n}" : "");
	return true;
}

struct target target_of_dialect(const struct dialect *dialect)
{
	return (struct target){ dialect->prefix, write_in_dialect,
				HOLDS_SEVERAL | HOLDS_DURATIONS |
					(dialect->style.timed ? HOLDS_STATED_TIME : 0),
				.dialect = dialect };
}
