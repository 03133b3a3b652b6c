/*
 * Writes a stand-in, which is a function for a curve that an engine has no syntax for. The function
 * lies between two comments that give the curve's text and a checksum. From those, the reader of
 * source code knows the curve without running the code, and can tell if the code has been edited.
 */
#include "dialect/call.h"
#include "write/code/code.h"
#include "write/css/easing.h"
#include "write/engines/engine.h"

/* Keys are described by a linear() that is within this distance of them. */
#define DESCRIPTION_BOUND 1e-4

/* Gives the curve text that goes into the first comment. */
static bool describe(const struct export *export, const char **text)
{
	struct export css = *export;

	css.text = text_new(export->context->arena);
	css.bound = DESCRIPTION_BOUND;
	css.has_bound = true;
	if (export->call)
		call_add_text(&css.text, export->call);
	else if (export_why_no_easing(export))
		return error_usage(export->context, "%s", export_why_no_easing(export));
	else if (!css_write_easing(&css))
		return false;
	*text = css.text.bytes;
	return true;
}

/* Writes one pass as a private function of the progress. It has its own copy of every helper. */
static bool write_function(struct export export, struct coder *coder, struct text *code)
{
	struct track pass = track_one_pass(export.track, 1);
	struct text function = text_new(code->arena);

	export.track = &pass;
	coder->solver = coder_private_name(coder, export.identifier, "solve");
	coder->out = &function;
	coder_begin(coder);
	if (!function_write(&export, coder))
		return false;
	coder->out = code;
	if (coder->needs_solver)
		coder_write_solver(coder);
	text_add(code, function.bytes);
	return !coder->overflows ||
	       error_usage(export.context, "the curve has a number that is too large for %s",
			   coder->language->title);
}

bool stand_in_write(struct constants_file *file, const struct export *export, const char **name)
{
	const struct stand_in_style *style = &file->style->stand_in;
	struct arena *arena = export->context->arena;
	struct language language = *file->language;
	struct coder coder = { &language, .names = file->names };
	struct export function = *export;
	struct text code = text_new(arena);
	const char *curve;

	if (!describe(export, &curve))
		return false;
	language.function = style->function ? style->function :
			    language.helper ? language.helper :
					      language.function;
	language.parameter = style->parameter ? style->parameter : language.parameter;
	*name = function.identifier = coder_private_name(&coder, export->identifier, "easing");
	text_print(&code, " %s\n", curve);
	if (!write_function(function, &coder, &code))
		return false;
	if (style->type) {
		size_t start = strspn(*name, "_");

		*name = text_format(arena, "%.*s%c%s", (int)start, *name,
				    text_upper((*name)[start]), *name + start + 1);
		text_add_template(&code, style->type,
				  (const char *[]){ *name, function.identifier });
	}
	const char *comment = FILL_TEMPLATE(arena, language.comment, "");

	text_print(&file->functions, "%scurve %s %08x:%s%send of %s\n\n", comment, *name,
		   (unsigned)text_checksum(code.bytes, code.bytes + code.length), code.bytes,
		   comment, *name);
	text_add(&file->needed, coder.calls_library ? NEEDS_MATHS " " : "");
	file->names = coder.names;
	return true;
}
