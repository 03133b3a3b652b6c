#include "cli/extension.h"

#include <string.h>

#include "base/nearest.h"
#include "base/sink.h"
#include "write/code/language.h"
#include "write/export.h"

static const struct {
	const char *extensions, *advice;
} owners[] = {
	{ "csv tsv json gp", "for a table, use 'ease sample'" },
	{ "c h", "for a C array, use 'ease sample'; for a C function, 'ease export -f c'" },
	{ "png svg pdf gif html", "for a picture, use 'ease plot'" },
	{ "jpg jpeg webp avif bmp tif tiff eps ps mp4 webm mov apng",
	  "'ease plot' makes .png, .svg, .pdf, .gif and .html, but not that" },
	{ "css", "for CSS, use 'ease export'" },
	{ "tres", "for Godot, use 'ease export -f tres'" },
};

/* NULL if the extension is nobody's. */
static const char *advice_for(struct arena *arena, const char *extension)
{
	for (size_t i = 0; i < COUNT_OF(owners); i++)
		if (text_is_one_of(extension, owners[i].extensions))
			return owners[i].advice;
	for (size_t i = 0; target_at(i).name; i++) {
		const struct language *language = target_at(i).language;

		if (language && text_is_one_of(extension, language->extensions))
			return text_format(arena, "for code, use 'ease export -f %s'",
					   language->name);
	}
	return NULL;
}

bool warn_of_extension(struct context *context, const char *path, const char *written)
{
	const char *extension = name_folded(context->arena, path_extension(path));
	const char *advice = *extension ? advice_for(context->arena, extension) : NULL;

	if (!advice || strcmp(extension, written) == 0)
		return false;
	warning_add(context, "'%s' gets %s, whatever its extension; %s", path, written, advice);
	return true;
}
