/* Recognises a Lottie file, reads its header and its assets, and starts the walk of its layers. */
#include "read/lottie/lottie.h"

#include <stdlib.h>
#include <string.h>

/* Before version 4.1.9, fills and strokes had channels of 0..255. */
static bool has_byte_colours(const char *version)
{
	static const long changed[] = { 4, 1, 9 };

	for (size_t i = 0; version && text_is_digit(*version) && i < COUNT_OF(changed); i++) {
		char *end;
		long number = strtol(version, &end, 10);

		if (number != changed[i])
			return number < changed[i];
		version = *end == '.' ? end + 1 : "0";
	}
	return false;
}

static bool knows_lottie(struct file *file)
{
	const cJSON *json = file_json(file, "layers");

	return json_member(json, "layers") && json_member(json, "fr") && json_member(json, "ip") &&
	       json_member(json, "op");
}

/* Indexes the precompositions and the slots. If several have one ID, the first counts. */
static void index_assets(struct walk *walk, const cJSON *json)
{
	const cJSON *item;

	cJSON_ArrayForEach(item, json_array(json, "assets")) {
		const char *id = json_string(item, "id");

		if (id && json_array(item, "layers") &&
		    !string_map_find(&walk->precompositions, id))
			*string_map_slot(&walk->precompositions, id) = ARENA_KEEP(
				walk->precompositions.arena, struct precomposition, { item });
	}
	cJSON_ArrayForEach(item, json_member(json, "slots"))
		if (item->string && !string_map_find(&walk->slots, item->string))
			*string_map_slot(&walk->slots, item->string) =
				(void *)json_member(item, "p");
}

/* Lists the tracks, and makes the class of any subject. Fails if that is not a layer or a group. */
static bool walk_file(struct file *file, const char *subject)
{
	struct arena *arena = file->context->arena;
	const cJSON *json = file->json;
	double rate = json_number(json, "fr", 0), first = json_number(json, "ip", NAN);
	double length = (json_number(json, "op", NAN) - first) / rate;
	struct walk walk = {
		.file = file,
		.precompositions = { arena },
		.slots = { arena },
		.length = length,
		.subject = subject,
		.name = text_new(arena),
		.has_byte_colours = has_byte_colours(json_string(json, "v")),
	};
	struct string_map names = { arena };
	struct place top = { &names, .clock = { 1, -first, rate }, .kind = "" };

	if (!(rate > 0 && length > 0 && isnormal(length)))
		return error_usage(
			file->context,
			"its frame rate and length (fr, and op minus ip) must be numbers above 0");
	index_assets(&walk, json);
	return lottie_walk_layers(&walk, json_array(json, "layers"), top) &&
	       (!subject || walk.has_met_subject);
}

static bool list_lottie(struct file *file)
{
	return walk_file(file, NULL);
}

/*
 * Returns the first part of a track's name, up to a '/', that the pattern takes in whole. A layer
 * with no track of its own may still move with a parent, and is found by its exact name.
 */
static const char *find_subject(const struct file *file, const char *pattern)
{
	struct text prefix = text_new(file->context->arena);

	FOR_EACH(const struct listed_track, listed, file->tracks) {
		for (const char *rest = listed->name; strchr(rest, '/');
		     rest = listed->name + prefix.length) {
			text_append(&prefix, rest, strcspn(rest, "/") + 1);
			if (text_matches(pattern, prefix.bytes))
				return prefix.bytes;
		}
		text_cut(&prefix, 0);
	}
	return text_ends_with(pattern, "/*") ?
		       arena_copy(prefix.arena, pattern, strlen(pattern) - 1) :
		       NULL;
}

/* If a class is wanted of a whole layer or group, this lists the file again, with that class. */
static const struct listed_track *list_class(struct file *file, const char *wanted)
{
	const char *subject =
		file->parser->wants_class ? find_subject(file, wanted ? wanted : "*") : NULL;
	struct file again = *file;

	memset(&again.tracks, 0, sizeof again.tracks);
	again.work = again.name_bytes = 0;
	if (subject && walk_file(&again, subject))
		file->tracks = again.tracks;
	return NULL;
}

const struct file_format lottie_format = { "Lottie", knows_lottie, list_lottie, lottie_read,
					   list_class };
