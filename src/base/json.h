/* Reads JSON from users' files, in which any member may be missing or of another type. */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include <cJSON.h>

#include "base/error.h"

/* Call this first. It makes cJSON end the program with status 3 if memory runs out. */
void json_start(void);

/* Returns a tree for cJSON_Delete, or NULL if the text is not valid. */
cJSON *json_parse(struct context *context, const char *text);

/* Returns the text after any white space and comments at its start. */
const char *json_skip_comments(const char *text);

/* Returns the text with spaces in place of its comments, and so with the same lines. */
const char *json_without_comments(struct arena *arena, const char *text);

/* Writes a text as a JSON string. */
const char *json_quote(struct arena *arena, const char *text);

/* Each of these returns NULL, or the fallback, unless the object has a member of that type. */
const cJSON *json_member(const cJSON *object, const char *key);
const cJSON *json_array(const cJSON *object, const char *key);
const char *json_string(const cJSON *object, const char *key);
double json_number(const cJSON *object, const char *key, double fallback);

/* Returns the first member whose key is not among some keys separated by spaces; or NULL. */
const cJSON *json_unknown_member(const cJSON *object, const char *keys);

#endif
