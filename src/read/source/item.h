/* Splits a list or a block of source code into items, and tells what their keys mean. */
#ifndef READ_SOURCE_ITEM_H
#define READ_SOURCE_ITEM_H

#include "base/lexer.h"
#include "base/string_map.h"

/*
 * An item is an argument, a member, a statement or an attribute. It is written `key: value` or
 * `key = value`, or it has only a value.
 */
struct item {
	struct tokens key, value;
	bool is_assigned; /* it has =, not a colon */
};

/* Returns the end of the first item, which is a comma, a semicolon or the next statement. */
const struct token *item_end(struct tokens list);

struct item item_split(struct tokens tokens);

/* Takes the next item and its separator. A CSS list, or the numbers of a Bezier, is one item. */
struct item item_take(struct tokens *list);

/* Returns the key without any type after it. For `val soft: Easing` that is `val soft`. */
struct tokens item_declarator(struct item item);

/* Returns the name in the key, such as `soft` in `val soft: Easing get()`; or NULL. */
const struct token *item_name(struct item item);

enum key_role {
	KEY_OTHER,
	KEY_EASING,
	/* Any easing in the value is not the motion's own, as that of a stagger is not. */
	KEY_ASIDE,
	/* The value is a transition or an animation, which may contain an easing. */
	KEY_MOTION,
	KEY_DURATION,
	KEY_DELAY,
};

/* A name's last whole word gives its role, so `release` does not count as `ease`. */
enum key_role name_role(struct arena *arena, const char *name);

/* An item's role is that of its name, or else that of its type. */
enum key_role item_role(struct arena *arena, struct item item);

/* Says whether any token outside brackets is a time with a unit, such as 200ms. */
bool tokens_have_time(struct tokens tokens);

/* Says whether two runs of tokens share any of the text that they were read from. */
bool tokens_overlap(struct tokens a, struct tokens b);

/* Takes a name such as Curves.easeIn, .spring or QEasingCurve::OutBack, if there is one. */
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

/* Every declaration is also kept under this prefix and its own name, whatever its owner is. */
#define ANY_OWNER "*."

/* Skips type arguments before a call, such as the <Float> of spring<Float>(...). */
void tokens_skip_generics(struct tokens *tokens);

#endif
