#include "import/json.h"

#include <errno.h>
#include <string.h>

#include "base/display.h"
#include "import/input.h"

enum { SHOWN_BEFORE = 10, SHOWN = 30 }; /* bytes, around a fault */

cJSON *json_parse(struct context *context, const char *text, size_t length)
{
	const char *end = text;

	errno = 0;

	cJSON *root = cJSON_ParseWithLengthOpts(text, length + 1, &end, true);
	const char *start = end - text > SHOWN_BEFORE ? end - SHOWN_BEFORE : text;

	if (!root && errno == ENOMEM)
		error_system(context, "there is not enough memory for this much JSON");
	else if (!root && !*end)
		error_usage(context, "line %zu: the JSON is not valid: it is cut short",
			    input_line_of(text, end));
	else if (!root)
		error_usage(context, "line %zu: the JSON is not valid near '%s'",
			    input_line_of(text, end),
			    display_excerpt(context->arena, start, strnlen(start, SHOWN), SHOWN));
	return root;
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
