#include "base/json.h"

#include <stdlib.h>
#include <string.h>

#include "base/display.h"
#include "base/input.h"

enum { SHOWN_BEFORE = 10, SHOWN = 30 }; /* the bytes that are shown around a syntax error */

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

/* Returns the length of the comment that starts here; or 0. */
static size_t comment_length(const char *text)
{
	const char *end = text_starts_with(text, "/*") ? strstr(text + 2, "*/") : NULL;

	if (text_starts_with(text, "//"))
		return strcspn(text, "\r\n");
	return end ? (size_t)(end + 2 - text) : text_starts_with(text, "/*") ? strlen(text) : 0;
}

const char *json_skip_comments(const char *text)
{
	while (comment_length(text = text_skip_blanks(text)))
		text += comment_length(text);
	return text;
}

const char *json_without_comments(struct arena *arena, const char *text)
{
	if (!strstr(text, "//") && !strstr(text, "/*"))
		return text;

	char *copy = arena_copy(arena, text, strlen(text));
	bool is_in_string = false;

	for (char *c = copy; *c; c++) {
		for (size_t i = is_in_string || *c != '/' ? 0 : comment_length(c); i-- > 0;)
			c[i] = (char)(text_is_space(c[i]) ? c[i] : ' ');
		is_in_string ^= *c == '"';
		c += *c == '\\' && c[1];
	}
	return copy;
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
