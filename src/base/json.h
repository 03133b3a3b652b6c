/* JSON from strangers: any member may be missing, or of another type. */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include <cJSON.h>

#include "base/error.h"

/* For cJSON_Delete. NULL if the text is not valid. */
cJSON *json_parse(struct context *context, const char *text);

/* A text as a JSON string. */
const char *json_quote(struct arena *arena, const char *text);

/* Each gives NULL, or the fallback, unless the object has such a member. */
const cJSON *json_member(const cJSON *object, const char *key);
const cJSON *json_array(const cJSON *object, const char *key);
const char *json_string(const cJSON *object, const char *key);
double json_number(const cJSON *object, const char *key, double fallback);

#endif
