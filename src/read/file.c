#include "read/file.h"

#include <string.h>

#include "base/display.h"
#include "base/limits.h"
#include "base/sink.h"
#include "read/gltf/gltf.h"

enum { MAGIC_BYTES = 24 }; /* enough for the longest start below */

/* These files cannot be read as they are, and are recognised by their first bytes. */
static const struct {
	const char *start, *what, *hint;
} unreadable[] = {
	{ "PK\3\4", "compressed", "unpack it first: a .lottie with unzip" },
	{ "\x1f\x8b", "compressed", "unpack it first: a .tgs with gunzip" },
	{ "RSRC", "a binary Godot resource", "save it from Godot as .tres or .tscn" },
	{ "RSCC", "a binary Godot resource", "save it from Godot as .tres or .tscn" },
	{ "UnityFS", "a Unity asset bundle", "give the .anim or .prefab that it was built from" },
	{ "version https://git-lfs", "a Git LFS pointer", "fetch the file itself: git lfs pull" },
};

static bool read_text(struct file *file)
{
	struct input *input = &file->input;

	input->may_be_binary = true;
	while (input->text.length < MAGIC_BYTES && !input->ended)
		if (!input_read(input))
			return false;
	if (text_starts_with(input->text.bytes, "glTF"))
		return glb_open(file);
	for (size_t i = 0; i < COUNT_OF(unreadable); i++) {
		if (text_starts_with(input->text.bytes, unreadable[i].start)) {
			error_usage(file->context, "%s is %s", file->name, unreadable[i].what);
			return error_hint(file->context, "%s", unreadable[i].hint);
		}
	}
	/* A serialized Unity file has no signature, but a small big-endian version at byte 8. */
	if (input->text.length >= MAGIC_BYTES && !*input->text.bytes &&
	    memcmp(input->text.bytes + 8, "\0\0\0", 3) == 0 && input->text.bytes[11] >= 9 &&
	    input->text.bytes[11] <= 30) {
		error_usage(file->context, "%s is a binary Unity asset", file->name);
		return error_hint(file->context, "in Unity, set Project Settings > Editor > Asset "
						 "Serialization to Force Text");
	}
	input->may_be_binary = false;
	if (!input_read_all(input, LIMIT_CURVE_BYTES, NULL, NULL, &file->text))
		return false;
	return *text_skip_blanks(file->text) ||
	       error_usage(file->context, "%s is empty", file->name);
}

const cJSON *file_json(struct file *file, const char *key)
{
	struct arena *arena = file->context->arena;
	const char *start = json_skip_comments(file->text);
	bool is_json = *start == '{' ? strchr("\"}", *json_skip_comments(start + 1)) != NULL :
				       text_is_json(start);

	if (file->json || file->is_broken || !is_json ||
	    (key && !strstr(start, text_format(arena, "\"%s\"", key))))
		return file->json;
	file->json = json_parse(file->context, json_without_comments(arena, file->text));
	file->is_broken = !file->json;
	return file->json;
}

struct tokens file_tokens(struct file *file)
{
	if (!file->tokens.at && !file->is_broken)
		file->is_broken =
			!tokens_read(file->context, file->text, strlen(file->text),
				     syntax_of_code(file->path, file->text), &file->tokens);
	return file->tokens;
}

static bool list_tracks(struct file *file)
{
	if (!file_choose_format(file))
		return false;
	if (file->input.may_be_binary && file->format != &gltf_format)
		return error_usage(file->context, "its JSON is not glTF");
	if (file->format == &table_format)
		sink_protect_input(file->context, file->path, true);
	if (file->format->list && !file->format->list(file))
		return false;
	FOR_EACH(const struct listed_track, listed, file->durations)
		if ((file->parser->durations ||
		     (file->parser->is_untimed && !listed->is_duration)) &&
		    !file_add_track(file, *listed))
			return false;
	return true;
}

bool file_open(struct parser *parser, const char *path, struct file *file)
{
	struct context *context = parser->context;

	*file = (struct file){ parser, context, path, .input.descriptor = -1,
			       .names = { context->arena } };
	if (!input_open(context, path, "a curve", &file->input))
		return false;
	file->name = file->input.name;
	if (!read_text(file))
		return false;
	if (list_tracks(file))
		return true;
	/* The errors of rows and of curve text show the place that is at fault by themselves. */
	bool has_rows = *text_skip_blanks(file->text) != '{' || strstr(file->text, "\"samples\"");

	return (file->format != &table_format || !has_rows) && file->format != &curve_format &&
	       error_prefix(context, error_quote(context, file->name));
}

bool file_read(struct parser *parser, struct file *file, const struct listed_track *listed,
	       struct named_track *track)
{
	struct context *context = parser->context;

	if (listed->refusal) {
		context->error = (struct error){ STATUS_USAGE, listed->refusal, listed->hint };
		return false;
	}
	if (listed->is_duration)
		return true;
	parser->mentions = (struct entries){ 0 };
	if (!file->format->read(parser, file, listed, track))
		return false;
	track->mentions = parser->mentions;
	return true;
}

void file_close(struct file *file)
{
	/* A file that is past a limit is refused whole, so its other faults need no warning. */
	if (file->work > LIMIT_FILE_WORK)
		file->context->missing.count = 0;
	input_close(&file->input);
	cJSON_Delete(file->json);
}

bool file_add_track(struct file *file, struct listed_track track)
{
	file->name_bytes += (double)strlen(track.name);
	if (file->tracks.count == LIMIT_TRACKS)
		return error_usage(file->context, "it is over the limit of %d tracks",
				   LIMIT_TRACKS);
	if (file->name_bytes > LIMIT_JSON_BYTES)
		return error_usage(file->context, "its tracks' names are over the limit of 64 MiB");
	ARENA_APPEND(file->context->arena, &file->tracks, track);
	return true;
}

void file_add_duration(struct file *file, const char *name, double seconds, const char *refusal)
{
	ARENA_APPEND(
		file->context->arena, &file->durations,
		((struct listed_track){ name, refusal, .is_duration = true, .seconds = seconds }));
}

bool file_add_unique_track(struct file *file, const char *name, const char *refusal,
			   const void *source)
{
	return file_add_track(file, (struct listed_track){ name_made_unique(&file->names, name),
							   refusal, source });
}

bool file_spend(struct context *context, struct file *file, double work)
{
	file->work += work;
	return file->work <= LIMIT_FILE_WORK ||
	       error_usage(context,
			   "it is over the limit of %d objects and numbers, with all its repeats",
			   LIMIT_FILE_WORK);
}

const char *segment_tidied(struct arena *arena, const char *name)
{
	struct text segment = text_new(arena);
	bool is_after_space = false;

	while (*name) {
		size_t length = utf8_length(name);

		if (*name == ' ' || (length && utf8_is_control(name))) {
			is_after_space = true;
			name += length;
			continue;
		}
		if (is_after_space && segment.length)
			text_add(&segment, " ");
		is_after_space = false;
		if (!length)
			text_add(&segment, "?");
		else
			text_append(&segment, strchr("/#~", *name) ? "_" : name, length);
		name += length ? length : 1;
	}
	return segment.bytes;
}

const char *name_tidied(struct arena *arena, const char *name)
{
	struct text tidied = text_new(arena);

	for (;; name++) {
		size_t length = strcspn(name, "/");

		text_add(&tidied, segment_tidied(arena, arena_copy(arena, name, length)));
		if (!*(name += length))
			return tidied.bytes;
		text_add(&tidied, "/");
	}
}

const char *name_made_unique(struct string_map *siblings, const char *name)
{
	size_t count = string_map_count(siblings, name);

	return count > 1 ? text_format(siblings->arena, "%s~%zu", name, count) : name;
}

const char *name_segment(struct string_map *siblings, const char *name, const char *word,
			 size_t index)
{
	const char *segment = segment_tidied(siblings->arena, name ? name : "");

	return name_made_unique(
		siblings, *segment ? segment : text_format(siblings->arena, "%s%zu", word, index));
}
