#include "base/json.h"

#include <stdlib.h>
#include <string.h>

#include "base/display.h"
#include "base/input.h"

enum { SHOWN_BEFORE = 10, SHOWN = 30 }; /* bytes, around a fault */

static void *allocate(size_t size)
{
	void *memory = malloc(size);

	if (!memory)
		arena_run_out();
	return memory;
}

void json_start(void)
{
	cJSON_InitHooks(&(cJSON_Hooks){ allocate, free });
}

cJSON *json_parse(struct context *context, const char *text)
{
	const char *end = text;
	cJSON *root = cJSON_ParseWithOpts(text, &end, true);
	const char *start = end - text > SHOWN_BEFORE ? end - SHOWN_BEFORE : text;

	if (root)
		return root;
	error_usage(context, "line %zu: the JSON is not valid near '%s'", input_line_of(text, end),
		    display_excerpt(context->arena, start, strnlen(start, SHOWN), SHOWN));
	if (!*text_skip_blanks(end))
		error_hint(context, "it is cut short, or has a comma after its last member");
	return NULL;
}

const cJSON *json_member(const cJSON *object, const char *key)
{
	return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
}

const cJSON *json_array(const cJSON *object, const char *key)
{
	const cJSON *member = json_member(object, key);

	return cJSON_IsArray(member) ? member : NULL;
}

const char *json_string(const cJSON *object, const char *key)
{
	const cJSON *member = json_member(object, key);

	return cJSON_IsString(member) ? member->valuestring : NULL;
}

double json_number(const cJSON *object, const char *key, double fallback)
{
	const cJSON *member = json_member(object, key);

	return cJSON_IsNumber(member) ? member->valuedouble : fallback;
}

const cJSON *json_unknown_member(const cJSON *object, const char *keys)
{
	const cJSON *member = cJSON_IsObject(object) ? object->child : NULL;

	while (member && text_is_one_of(member->string, keys))
		member = member->next;
	return member;
}

const char *json_quote(struct arena *arena, const char *text)
{
	size_t room = 6 * strlen(text) + 8; /* if every byte is escaped */
	char *quoted = ARENA_NEW(arena, char, room);

	cJSON_PrintPreallocated(&(cJSON){ .type = cJSON_String, .valuestring = (char *)text },
				quoted, (int)room, false);
	return quoted;
}
