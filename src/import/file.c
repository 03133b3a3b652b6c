#include "import/file.h"

#include <string.h>

#include "base/display.h"
#include "base/limits.h"
#include "curve/steps.h"
#include "import/glb.h"

enum { MAGIC_BYTES = 4 };

static const struct file_format *const animation_formats[] = { &lottie_format, &gltf_format };

static bool read_text(struct file *file)
{
	struct input *input = &file->input;

	input->may_be_binary = true;
	while (input->text.length < MAGIC_BYTES && !input->ended)
		if (!input_read(input))
			return false;
	if (text_starts_with(input->text.bytes, "glTF"))
		return glb_open(file);
	if (text_starts_with(input->text.bytes, "PK\3\4") ||
	    text_starts_with(input->text.bytes, "\x1f\x8b")) {
		error_usage(file->context, "%s is compressed", file->name);
		return error_hint(file->context,
				  "unpack it first: a .lottie with unzip, or a .tgs with gunzip");
	}
	input->may_be_binary = false;
	if (!input_read_all(input, LIMIT_CURVE_BYTES, NULL, NULL, &file->text))
		return false;
	return *text_skip_blanks(file->text) ||
	       error_usage(file->context, "%s is empty", file->name);
}

static bool list_animation(struct file *file)
{
	bool may_be_one = *text_skip_blanks(file->text) == '{' &&
			  (strstr(file->text, "\"layers\"") || strstr(file->text, "\"asset\""));

	if (!may_be_one && !file->input.may_be_binary)
		return true;
	file->json = json_parse(file->context, &file->json_memory, file->text);
	if (!file->json)
		return false;
	for (size_t i = 0; i < COUNT_OF(animation_formats); i++) {
		if (animation_formats[i]->knows(file->json)) {
			file->format = animation_formats[i];
			return file->format->list(file);
		}
	}
	if (file->input.may_be_binary)
		return error_usage(file->context, "its JSON is not glTF");
	return true;
}

bool file_open(struct context *context, const char *path, struct file *file)
{
	*file = (struct file){ context, path, .input.descriptor = -1 };
	if (!input_open(context, path, "a curve", &file->input))
		return false;
	file->name = file->input.name;
	if (!read_text(file))
		return false;
	if (list_animation(file))
		return true;
	context->error.message = text_format(
		context->arena, "%s: %s", error_quote(context, file->name), context->error.message);
	return false;
}

bool file_read(struct context *context, struct file *file, const struct clip *clip,
	       struct keyframes *keyframes)
{
	if (clip && clip->refusal)
		return error_usage(context, "%s", clip->refusal);
	return file->format->read(context, file, clip, keyframes);
}

void file_close(struct file *file)
{
	input_close(&file->input);
	arena_clear(&file->json_memory);
}

bool file_add_clip(struct file *file, struct clip clip)
{
	file->name_bytes += (double)strlen(clip.name);
	if (file->clips.count == LIMIT_TRACKS)
		return error_usage(file->context, "it is over the limit of %d tracks",
				   LIMIT_TRACKS);
	if (file->name_bytes > LIMIT_JSON_BYTES)
		return error_usage(file->context, "its tracks' names are over the limit of 64 MiB");
	ARENA_APPEND(file->context->arena, &file->clips, clip);
	return true;
}

bool file_spend(struct context *context, struct file *file, double work)
{
	file->work += work;
	return file->work <= LIMIT_FILE_WORK ||
	       error_usage(context,
			   "it is over the limit of %d objects and numbers, with all its repeats",
			   LIMIT_FILE_WORK);
}

/* Runs of spaces and control characters become one space, and what parts names becomes '_'. */
static void add_tidied(struct text *segment, const char *name)
{
	bool is_after_space = false;

	while (*name) {
		size_t length = utf8_length(name);

		if (*name == ' ' || (length && utf8_is_control(name))) {
			is_after_space = true;
			name += length;
			continue;
		}
		if (is_after_space && segment->length)
			text_add(segment, " ");
		is_after_space = false;
		if (!length)
			text_add(segment, "?");
		else
			text_append(segment, strchr("/#~", *name) ? "_" : name, length);
		name += length ? length : 1;
	}
}

const char *clip_segment(struct tally *siblings, const char *name, const char *word, size_t index)
{
	struct text segment = text_new(siblings->arena);

	add_tidied(&segment, name ? name : "");
	if (!segment.length)
		text_print(&segment, "%s%zu", word, index);

	size_t count = tally_add(siblings, segment.bytes);

	return count > 1 ? text_format(siblings->arena, "%s~%zu", segment.bytes, count) :
			   segment.bytes;
}

struct keyframes keyframes_in_seconds(struct arena *arena, size_t count, struct value_type type,
				      double length)
{
	return (struct keyframes){
		.items = ARENA_NEW(arena, struct keyframe, count),
		.count = count,
		.type = type,
		.in_seconds = true,
		.length = length,
	};
}

static const struct way *way_of(struct arena *arena, const char *letter, const struct curve *ease)
{
	struct way *way = ARENA_NEW(arena, struct way, 1);

	*way = (struct way){ letter, .ease = ease };
	return way;
}

const struct way *way_linear(struct arena *arena)
{
	return way_of(arena, "L", curve_from_formula(arena, NULL, NULL, 0));
}

const struct way *way_hold(struct arena *arena)
{
	return way_of(arena, "H", curve_steps(arena, 1, JUMP_END));
}
