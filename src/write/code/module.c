/* A file of code: a function for each track, with its imports and shared helpers once. */
#include "write/code/module.h"

#include <string.h>

#include "base/quote.h"
#include "write/code/function.h"
#include "write/code/outline.h"
#include "write/constant_names.h"
#include "write/keys/fitted.h"

/* Such as "is not an identifier"; or NULL. */
static const char *name_fault(const struct language *language, const char *name)
{
	if (!text_is_identifier(name))
		return "is not an identifier";
	if (text_is_one_of(name, language->reserved))
		return "is a keyword, or otherwise taken";
	return language->name_fault ? language->name_fault(name) : NULL;
}

static bool is_reserved(const void *language, const char *name)
{
	return name_fault(language, name);
}

bool module_find_names(const struct exports *exports, const struct language *language,
		       const char ***names)
{
	struct context *context = exports->context;

	if (exports->is_set) {
		*names = exports_identifiers(
			exports, (struct naming_rule){ language->name_case, language->title, false,
						       is_reserved, language });
		return true;
	}
	*names = ARENA_NEW(context->arena, const char *, 1);
	**names = exports->name ? exports->name : DEFAULT_EXPORT_NAME;
	return !name_fault(language, **names) ||
	       error_usage(context, "--name '%s' cannot be used in %s: it %s",
			   error_quote(context, **names), language->title,
			   name_fault(language, **names));
}

/* What has no formula is written as the few keys that keep within the bound of it. */
static bool make_writable(struct export *export)
{
	struct arena *arena = export->context->arena;
	struct export plain = *export;
	struct keyframes keys;

	if (track_has_formulas(export->track))
		return true;
	plain.mapping = plain_mapping;
	if (!export_fit_keys(&plain, ALL_COMPONENTS, true, &keys))
		return false;
	keys.loop = export->track->loop;
	keys.type = export->track->type;

	struct track *track = ARENA_NEW(arena, struct track, 1);

	*track = track_from_keyframes(arena, &keys);
	track->delay = export->track->delay;
	for (int i = 0; i < track->type.width; i++)
		((struct channel *)track->channels)[i].key_range =
			export->track->channels[i].key_range;
	plain.mapping = export->mapping;
	plain.track = track;
	*export = plain;
	warning_add(export->context,
		    "%s has no formula, so it is written as %zu keys, with an error of %.3g; "
		    "--max-error sets the bound",
		    export->place, keys.count, export->gap.max);
	return true;
}

/* In a module it has a comment, and a scope of its own if its helpers need one. */
static bool add_function(struct export *export, struct coder *coder, const char *name,
			 struct text *module)
{
	const struct language *language = coder->language;
	struct arena scratch = { 0 };
	struct text function = text_new(module->arena);

	coder->out = &function;
	coder->has_privates = false;
	coder->composer.tree = (struct tree){ &scratch };

	bool written = make_writable(export) && function_write(export, coder, name);
	bool has_scope = coder->is_module && coder->has_privates && language->scope_start;

	arena_clear(&scratch);
	coder->composer.tree = (struct tree){ module->arena };
	coder->out = module;
	text_add(module, module->length ? language->gap : "");
	if (coder->is_module)
		coder_line(coder, language->comment,
			   quote_for_comment(module->arena,
					     text_format(module->arena, "%s: %s.", export->name,
							 export_time_text(export))));
	if (has_scope)
		text_print(module, "%s\n%s%s\n", language->scope_start, function.bytes,
			   language->scope_end);
	else
		text_add(module, function.bytes);
	return written &&
	       (!coder->overflows ||
		error_usage(export->context,
			    "the curve has a number, or a formula, that is too large for %s",
			    language->title));
}

/* A module is named for --name or its file, or else for its first curve. */
static struct strings module_words(const struct exports *exports, const char *first)
{
	struct arena *arena = exports->context->arena;
	const char *name = exports->is_set ? exports->name ? exports->name : exports->stem : NULL;

	return name_words(arena, name && text_is_identifier(name_join(
						 arena, name_words(arena, name), SNAKE_CASE)) ?
					 name :
					 first);
}

const char *module_helper_stem(const struct exports *exports, const struct language *language,
			       const char *first)
{
	return exports->is_set ? name_join(exports->context->arena, module_words(exports, first),
					   language->name_case) :
				 first;
}

const char *module_guard(const struct exports *exports, const char *first)
{
	struct arena *arena = exports->context->arena;

	return text_uppered(arena, name_join(arena, module_words(exports, first), SNAKE_CASE));
}

static void assemble(struct exports *exports, struct coder *coder, const struct text *functions,
		     const char *first)
{
	const struct language *language = coder->language;
	struct arena *arena = exports->context->arena;
	struct text *out = coder->out = &exports->text;
	const char *title = name_join(arena, module_words(exports, first), PASCAL_CASE);
	coder->depth = 0;
	coder_line(coder, language->comment, quote_for_comment(arena, exports->command));
	if (coder->is_module && language->module_start)
		coder_line(coder, language->module_start, title, module_guard(exports, first));
	if (language->import && strstr(functions->bytes, language->imported))
		text_print(out, "%s\n%s", language->import, language->gap);
	else if (coder->is_module && !language->module_start)
		text_add(out, "\n");
	coder->depth = coder->margin;
	if (coder->needs_solver)
		coder_write_solver(coder);
	text_append(out, functions->bytes, functions->length - 1);
	if (coder->is_module && language->module_end)
		text_print(out, "\n%s", language->module_end);
}

static bool write_code(struct exports *exports)
{
	const struct language *language = exports->target->language;
	struct context *context = exports->context;
	struct text functions = text_new(context->arena);
	const char **names;

	if (exports->precision != PRECISION_USUAL &&
	    (exports->precision == PRECISION_SINGLE) != language->notation.is_single)
		language = language->other_precision;
	if (!module_find_names(exports, language, &names))
		return false;

	struct coder coder = { language, &functions, .is_module = exports->is_set,
			       .margin = exports->is_set && language->indents_module,
			       .names = { context->arena } };

	for (size_t i = 0; i < exports->count; i++)
		string_map_count(&coder.names, names[i]);
	coder.solver =
		coder_private_name(&coder, module_helper_stem(exports, language, *names), "solve");

	coder.depth = coder.margin;
	coder_begin(&coder);
	for (size_t i = 0; i < exports->count; i++)
		if (!add_function(&exports->items[i], &coder, names[i], &functions))
			return exports->is_set && error_prefix(context, exports->items[i].place);
	if (language->longest_safe_array && coder.longest_array > language->longest_safe_array)
		warning_add(context,
			    "%s may refuse an array of %zu numbers, or take minutes over it; for a "
			    "table or a texture, use ease sample",
			    language->title, coder.longest_array);
	assemble(exports, &coder, &functions, *names);
	return true;
}

struct target target_of_language(const struct language *language)
{
	return (struct target){ language->name, write_code,
				HOLDS_MOTION | HOLDS_NAME | HOLDS_SEVERAL | IS_EXACT |
					(language->other_precision ? HOLDS_PRECISION : 0),
				.language = language };
}
