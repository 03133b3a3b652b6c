/* Tells a table from other text that happens to have numbers in it. */
#ifndef READ_TABLES_KIND_H
#define READ_TABLES_KIND_H

#include <stdbool.h>

/* "markup", "a stylesheet" or "a program", if the text is plainly no table; otherwise NULL. */
const char *text_seems_to_be(const char *text);

/* By how it begins. */
bool text_is_markup(const char *text);
bool text_is_json(const char *text);

#endif
