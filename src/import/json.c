#include "import/json.h"

#include <stdalign.h>
#include <string.h>

#include "base/display.h"
#include "import/input.h"

enum { SHOWN_BEFORE = 10, SHOWN = 30 }; /* bytes, around a fault */
enum { SLAB_BYTES = 1 << 16 };

/*
 * A tree is cut from large slabs: to allocate and free its millions of nodes one by one would take
 * half of the time. cJSON's hooks take no state, so this is global; it is used only during a parse.
 */
static struct {
	struct arena *arena;
	char *next;
	size_t left;
} slab;

static void *cut_from_slab(size_t size)
{
	size += -size % alignof(cJSON);
	if (size > slab.left) {
		slab.left = size > SLAB_BYTES ? size : SLAB_BYTES;
		slab.next = arena_allocate(slab.arena, slab.left, 1);
	}
	slab.next += size;
	slab.left -= size;
	return slab.next - size;
}

static void leave_in_slab(void *node)
{
	(void)node;
}

const cJSON *json_parse(struct context *context, struct arena *memory, const char *text)
{
	const char *end = text;

	slab.arena = memory;
	slab.left = 0;
	cJSON_InitHooks(&(cJSON_Hooks){ cut_from_slab, leave_in_slab });

	const cJSON *root = cJSON_ParseWithOpts(text, &end, true);
	const char *start = end - text > SHOWN_BEFORE ? end - SHOWN_BEFORE : text;

	cJSON_InitHooks(NULL);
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
