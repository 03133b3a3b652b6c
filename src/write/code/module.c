/* Writes a file of code: the imports and shared helpers, and then a function for each track. */
#include <string.h>

#include "write/code/code.h"
#include "write/keys/fitted.h"

static bool is_reserved(const void *language, const char *name)
{
	return language_name_fault(language, name);
}

bool module_name_functions(struct exports *exports, const struct language *language,
			   const char *duration_unit)
{
	struct context *context = exports->context;
	const char *name = exports->name ? exports->name : DEFAULT_EXPORT_NAME;

	exports_name(exports, (struct naming_rule){ language->name_case, language->title, false,
						    is_reserved, language, duration_unit });
	if (exports->is_set)
		return true;
	exports->items->identifier = name;
	return !language_name_fault(language, name) ||
	       error_usage(context, "--name '%s' cannot be used in %s: it %s",
			   error_quote(context, name), language->title,
			   language_name_fault(language, name));
}

/* A track with no formula is written as the few keys that keep within the bound of it. */
static bool make_writable(struct export *export)
{
	struct arena *arena = export->context->arena;
	struct mapping mapping = export->mapping;
	struct keyframes keys;

	if (track_has_formulas(export->track))
		return true;
	export->mapping = plain_mapping;
	if (!export_fit_keys(export, true, &keys))
		return false;
	export->mapping = mapping;
	keys.type = export->track->type;

	struct track *track = ARENA_KEEP(arena, struct track, track_from_keyframes(arena, &keys));

	track_copy_key_ranges(arena, track, &export->track, 1);
	export->track = track;
	if (!export->has_bound)
		warning_add(
			export->context,
			"%s has no formula, so it is written as %zu keys, with an error of %.3g; "
			"--max-error sets the bound",
			export->place, keys.count, export->gap.max);
	return true;
}

/* Each unit follows its component's place in the role's template, as in "rotate({1}deg)". */
static const char *describe_units(const struct export *export)
{
	struct value_type type = export->track->type;
	struct text units = text_new(export->context->arena);

	for (int i = 0; i < type.width && type.kind != VALUE_COLOUR; i++) {
		const char *place =
			strstr(export->role.value, text_format(units.arena, "{%d}", i + 1));
		const char *unit = place ? strchr(place, '}') + 1 : "";
		int length = (int)strcspn(unit, " ,)");

		if (place)
			text_list(
				&units,
				text_format(units.arena, "%s %s%.*s",
					    type.width > 1 ? component_name(type, i) : "the value",
					    length ? "is in " : "has no unit", length, unit));
	}
	return text_format(units.arena, "Units: %s.",
			   units.length ? units.bytes : "each channel runs from 0 to 1");
}

/* In a module a function has a comment, and a scope of its own if its helpers need one. */
static bool write_function(const struct exports *exports, struct export *export, void *state)
{
	struct coder *module = state, coder = *module;
	const struct language *language = coder.language;
	struct text function = text_new(export->context->arena);

	coder.out = &function;
	coder_begin(&coder);

	bool is_written = make_writable(export) && function_write(export, &coder);

	module->names = coder.names;
	if (!is_written)
		return false;
	if (coder.overflows)
		return error_usage(export->context,
				   "the curve has a number, or a formula, that is too large for %s",
				   language->title);
	module->needs_solver = coder.needs_solver;
	module->calls_library = coder.calls_library;
	module->longest_array = coder.longest_array;
	module->array_numbers = coder.array_numbers;
	coder.out = &export->text;
	if (coder.is_module)
		coder_line(&coder, language->comment, export_description(export));
	if (export->role.value && !exports->has_ends)
		coder_line(&coder, language->comment, describe_units(export));
	if (coder.is_module && coder.has_privates && language->scope_start)
		text_print(coder.out, "%s\n%s%s\n", language->scope_start, function.bytes,
			   language->scope_end);
	else
		text_add(coder.out, function.bytes);
	return true;
}

/* A module is named for --name or its file, or else for its first curve. */
static const char *module_name(const struct exports *exports, enum name_case name_case)
{
	struct arena *arena = exports->context->arena;
	const char *name = exports->name ? exports->name : exports->stem;

	if (!exports->is_set || !name ||
	    !text_is_identifier(name_join(arena, name_words(arena, name), SNAKE_CASE)))
		name = exports->count ? exports->items->identifier : exports->durations.items->name;
	return name_join(arena, name_words(arena, name), name_case);
}

const char *module_helper_stem(const struct exports *exports, const struct language *language)
{
	return exports->is_set ? module_name(exports, language->name_case) :
				 exports->items->identifier;
}

const char *module_guard(const struct exports *exports)
{
	return text_uppered(exports->context->arena, module_name(exports, SNAKE_CASE));
}

static void assemble(struct exports *exports, struct coder *coder)
{
	const struct language *language = coder->language;
	struct text *out = &exports->text;

	coder_begin(coder);
	coder->depth = 0;
	coder_line(coder, language->comment, exports->command);
	if (coder->is_module && language->module_start)
		coder_line(coder, language->module_start, module_name(exports, PASCAL_CASE),
			   module_guard(exports));
	if (language->import && (coder->calls_library || !language->notation.before))
		text_print(out, "%s\n%s", language->import, language->gap);
	else if (coder->is_module && !language->module_start)
		text_add(out, "\n");
	exports_add_durations(exports, language->duration);
	if (exports->durations.count)
		text_print(out, "\n%s", exports->count ? language->gap : "");
	coder->depth = coder->margin;
	if (coder->needs_solver)
		coder_write_solver(coder);
	exports_join(exports, language->gap);
	text_cut(out, out->length - 1);
	if (coder->is_module && language->module_end)
		text_print(out, "\n%s", language->module_end);
}

static bool write_code(struct exports *exports)
{
	const struct language *language = exports->target->language;
	struct context *context = exports->context;

	if (exports->precision != PRECISION_USUAL &&
	    (exports->precision == PRECISION_SINGLE) != language->notation.is_single)
		language = language->other_precision;
	if (!module_name_functions(exports, language,
				   language->name_case == SNAKE_CASE ? "_seconds" : "Seconds"))
		return false;

	struct coder coder = { language, &exports->text, .is_module = exports->is_set,
			       .margin = exports->is_set && language->indents_module,
			       .names = { context->arena } };

	FOR_EACH(const struct export, export, *exports)
		string_map_count(&coder.names, export->identifier);
	coder.solver = coder_private_name(&coder, module_helper_stem(exports, language), "solve");
	coder.has_privates = false;
	coder.depth = coder.margin;
	if (!exports_write_each(exports, write_function, &coder))
		return false;
	if (language->most_array_numbers && coder.array_numbers > language->most_array_numbers) {
		error_usage(context,
			    "the arrays would hold %zu numbers, which is over the limit of %zu "
			    "that %s compiles in one file",
			    coder.array_numbers, language->most_array_numbers, language->title);
		return error_hint(context,
				  "export fewer tracks, or first reduce the keys with -f spline");
	}
	if (language->longest_safe_array && coder.longest_array > language->longest_safe_array)
		warning_add(context,
			    "%s may refuse an array of %zu numbers, or take minutes over it; for a "
			    "table or a texture, use ease sample",
			    language->title, coder.longest_array);
	assemble(exports, &coder);
	return true;
}

struct target target_of_language(const struct language *language)
{
	return (struct target){ language->name, write_code,
				HOLDS_MOTION | HOLDS_NAME | HOLDS_SEVERAL | HOLDS_DURATIONS |
					IS_EXACT |
					(language->other_precision ? HOLDS_PRECISION : 0),
				.language = language };
}
