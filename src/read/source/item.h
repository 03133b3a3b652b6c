/* The items of a list or block of source code, and what their keys say of them. */
#ifndef READ_SOURCE_ITEM_H
#define READ_SOURCE_ITEM_H

#include "base/lexer.h"
#include "base/string_map.h"

/* An argument, a member, a statement or an attribute: `key: value`, `key = value` or a value. */
struct item {
	struct tokens key, value;
	bool is_assigned; /* by =, not by a colon */
};

/* Where the item that starts here ends: at a comma, a semicolon, or a line that begins anew. */
const struct token *item_end(struct tokens list);

struct item item_split(struct tokens tokens);

/* Takes the next item and what ends it. A CSS list or the numbers of a Bezier keep their commas. */
struct item item_take(struct tokens *list);

/* Returns the key less any type after it: `val soft` of `val soft: Easing`. */
struct tokens item_declarator(struct item item);

/* Returns the last word or string before any type, as of `val soft get()`; or NULL. */
const struct token *item_name(struct item item);

enum key_role {
	KEY_OTHER,
	KEY_EASING,
	/* The easing of something else than the motion itself, such as its stagger. */
	KEY_ASIDE,
	/* A transition or an animation, which may hold an easing. */
	KEY_MOTION,
	KEY_DURATION,
	KEY_DELAY,
};

/* A name's last whole word gives its role, so `release` is no ease. */
enum key_role name_role(const char *name);

/* An item's role is that of its name, or else that of its type. */
enum key_role item_role(struct arena *arena, struct item item);

/* Says whether two runs of tokens share any of the text that they were read from. */
bool tokens_overlap(struct tokens a, struct tokens b);

/* Takes a name such as Curves.easeIn, .spring or QEasingCurve::OutBack; nothing if none starts. */
struct tokens tokens_take_name(struct tokens *tokens);

/* Takes one link after a name, if there is one: `.member`, or arguments in parentheses. */
bool tokens_take_link(struct tokens *tokens);

/*
 * Returns the value of the constant that the tokens name, or NULL. Within its own value, a name
 * means something else. The values are kept under NAME and OWNER.NAME, and those of a Swift
 * extension under .NAME too.
 */
const struct tokens *constant_find(struct arena *arena, const struct string_map *constants,
				   struct tokens name);

/* Every declaration is also kept under this and its name, even where it cannot be used so. */
#define ANY_OWNER "*."

/* Drops the <Float> of spring<Float>(...), where it starts. */
void tokens_skip_generics(struct tokens *tokens);

#endif
