/* Splits names into words and joins them again, so that fadeIn, FADE_IN and "fade in" are alike. */
#ifndef BASE_NAME_H
#define BASE_NAME_H

#include "base/text.h"

/*
 * Splits a name into lower-case words. A capital begins a word, and any character but a letter or a
 * digit separates two.
 */
struct strings name_words(struct arena *arena, const char *name);

enum name_case { SNAKE_CASE, CAMEL_CASE, PASCAL_CASE, KEBAB_CASE };

const char *name_join(struct arena *arena, struct strings words, enum name_case name_case);

/* Returns the length, up to `most`, of the leading path segments that two names share. */
size_t names_shared_length(const char *a, const char *b, size_t most);

/* Says whether a name has any of some words, which are separated by spaces. */
bool name_has_word(const char *name, const char *words);

/* c_names.c: which names are free to use in C and C++. */

/* Returns the reason why the name can never be declared, or NULL if it can. */
const char *c_name_fault(const char *name);

/* Says whether the C library, POSIX or a compiler's built-ins already use this name. */
bool c_library_owns(const char *name);

#endif
