#include "write/formats.h"

#include "dialect/catalogue.h"
#include "write/code/language.h"

static const struct {
	const char *name, *extensions;
	const struct table_format *table;
	const struct target *target;
	const struct canvas *canvas;
	bool has_reports;
} rows[] = {
	{ "csv", "csv", &csv_format },
	{ "tsv", "tsv", &tsv_format },
	{ "text", .canvas = &text_canvas, .has_reports = true },
	{ "css", "css scss less", .target = &css_target },
	{ "bezier", .target = &bezier_target },
	{ "ffmpeg", .target = &ffmpeg_target },
	{ "timeline", .target = &timeline_target },
	{ "keyframes", .target = &keyframes_target },
	{ "spline", "ease", .target = &spline_target },
	{ "json", "json", &json_format, &json_target, .has_reports = true },
	{ "unity", .target = &unity_target },
	{ "tres", "tres", .target = &tres_target },
	{ "godot-animation", .target = &godot_animation_target },
	{ "png", "png", .canvas = &png_canvas },
	{ "svg", "svg", .canvas = &svg_canvas },
	{ "pdf", "pdf", .canvas = &pdf_canvas },
	{ "gif", "gif", .canvas = &gif_canvas },
	{ "gnuplot", "gp gnuplot", &gnuplot_format, .canvas = &script_canvas },
	{ "html", "html htm", .canvas = &page_canvas },
	{ "plain", "txt", &plain_format },
	{ "asm", "s asm", &assembly_format },
	{ "bin", "bin", &binary_format },
	/* These have no writer, and their names are only for a message. */
	{ "a picture of a kind that ease cannot make",
	  "jpg jpeg webp avif bmp tif tiff eps ps apng" },
	{ "code in a language that ease cannot write", "java go wgsl gdshader p8" },
	{ "a document or an archive", "xml xlsx gz" },
	{ "a video", "mp4 m4v webm mov mkv" },
	{ "an engine's own file", "anim asset prefab tscn gltf glb lottie" },
};

/* The whole table is those rows, then the languages, then the engines. */
static struct output_format row_at(size_t index)
{
	if (index < COUNT_OF(rows))
		return (struct output_format){
			rows[index].name,
			rows[index].extensions,
			rows[index].table,
			rows[index].target ? *rows[index].target : (struct target){ 0 },
			rows[index].canvas,
			rows[index].has_reports,
		};
	index -= COUNT_OF(rows);
	for (const struct language *const *language = languages; *language; language++)
		if (index-- == 0)
			return (struct output_format){ (*language)->name, (*language)->extensions,
						       *language == &c_language ? &c_format :
										  &array_format,
						       target_of_language(*language) };
	for (const struct dialect *const *dialect = engines; *dialect; dialect++)
		if (*dialect != &css_dialect && index-- == 0)
			return (struct output_format){ (*dialect)->prefix,
						       .target = target_of_dialect(*dialect) };
	return (struct output_format){ 0 };
}

bool format_holds(const struct output_format *format, enum output_kind kind)
{
	return (bool[]){ format->table, format->target.write, format->canvas,
			 format->has_reports }[kind];
}

struct output_format format_at(enum output_kind kind, size_t index)
{
	for (size_t i = 0;; i++) {
		struct output_format format = row_at(i);

		if (!format.name || (format_holds(&format, kind) && index-- == 0))
			return format;
	}
}

struct output_format format_for_path(struct arena *arena, const char *path)
{
	const char *extension = text_lowered(arena, path_extension(path));

	for (size_t i = 0;; i++) {
		struct output_format format = row_at(i);

		if (!format.name ||
		    (format.extensions && text_is_one_of(extension, format.extensions)))
			return format;
	}
}
