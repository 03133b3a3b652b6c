#include "track/keyframes.h"

#include "base/number.h"

static struct channel make_channel(struct arena *arena, const struct keyframes *keyframes,
				   int component)
{
	struct key *keys = ARENA_NEW(arena, struct key, keyframes->count);

	for (size_t i = 0; i < keyframes->count; i++) {
		const struct keyframe *keyframe = &keyframes->items[i];

		keys[i] = (struct key){ keyframe->time, keyframe->value[component],
					keyframe->way->ease, true };
	}
	return channel_new(keys, keyframes->count);
}

struct track track_from_keyframes(struct arena *arena, const struct keyframes *keyframes)
{
	struct channel *channels = ARENA_NEW(arena, struct channel, (size_t)keyframes->type.width);
	struct track track = {
		channels,
		keyframes->type,
		{ ARENA_NEW(arena, const char *, keyframes->count), keyframes->count },
		.is_blend = true,
		.span = keyframes->in_seconds && keyframes->length > 0 ? keyframes->length : 1,
		.length = keyframes->length,
		.loop = keyframes->loop,
	};

	for (size_t i = 0; i < keyframes->count; i++)
		track.hows.items[i] = keyframes->items[i].way->text;
	for (int i = 0; i < track.type.width; i++)
		channels[i] = make_channel(arena, keyframes, i);
	return track;
}

void keyframes_add_text(struct text *text, const struct keyframes *keyframes)
{
	char digits[NUMBER_SIZE];

	FOR_EACH(const struct keyframe, keyframe, *keyframes) {
		text_add(text, "[");
		text_add(text, number_shortest(digits, keyframe->time));
		text_add(text, keyframes->in_seconds ? "s:" : ":");
		value_add_text(text, keyframes->type, keyframe->value);
		text_add(text, ":");
		text_add(text, keyframe->way->text);
		text_add(text, "]");
	}
	text_print(text, "%c;%s", loop_letters[keyframes->loop],
		   number_shortest(digits, keyframes->length));
}
