#include "cli/extension.h"

#include <string.h>

#include "base/nearest.h"
#include "output/sink.h"

static const struct {
	const char *extensions, *advice;
} owners[] = {
	{ "csv tsv json gp", "for a table, use 'ease sample'" },
	{ "c h", "for a C array, use 'ease sample'; for a C function, 'ease export -f c'" },
	{ "png svg pdf gif", "for a picture, use 'ease plot'" },
	{ "jpg jpeg webp avif bmp tif tiff eps ps mp4 webm mov apng",
	  "'ease plot' makes .png, .svg, .pdf and .gif, but not that" },
	{ "css", "for CSS, use 'ease export'" },
	{ "js mjs ts", "for code, use 'ease export -f js'" },
	{ "py", "for code, use 'ease export -f python'" },
	{ "lua", "for code, use 'ease export -f lua'" },
	{ "rs", "for code, use 'ease export -f rust'" },
	{ "cs", "for code, use 'ease export -f csharp'" },
	{ "gd", "for code, use 'ease export -f gdscript'" },
	{ "glsl frag vert", "for code, use 'ease export -f glsl'" },
	{ "hlsl hlsli fx", "for code, use 'ease export -f hlsl'" },
};

bool warn_of_extension(struct context *context, const char *path, const char *written)
{
	const char *extension = name_folded(context->arena, path_extension(path));

	for (size_t i = 0; i < COUNT_OF(owners) && strcmp(extension, written) != 0; i++) {
		if (text_is_among(extension, strlen(extension), owners[i].extensions)) {
			warning_add(context, "'%s' gets %s, whatever its extension; %s", path,
				    written, owners[i].advice);
			return true;
		}
	}
	return false;
}
