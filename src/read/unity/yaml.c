#include "read/unity/yaml.h"

#include <string.h>

#include "base/json.h"
#include "base/limits.h"
#include "base/number.h"

/* This is the stack of nodes that the next line may belong to, outermost first. */
struct outline_of_yaml {
	struct context *context;
	struct open_node {
		struct yaml *node, **tail;
		size_t level; /* twice its column; an item's is one more, to lie within its key */
	} open[LIMIT_NESTING];
	int depth;
};

static struct yaml *open_node(struct outline_of_yaml *outline, size_t level)
{
	while (outline->depth && outline->open[outline->depth].level >= level)
		outline->depth--;
	if (outline->depth + 1 == LIMIT_NESTING) {
		error_usage(outline->context, "it is over the limit of %d levels of nesting",
			    LIMIT_NESTING);
		return NULL;
	}

	struct open_node *parent = &outline->open[outline->depth++];
	struct yaml *node = *parent->tail = ARENA_NEW(outline->context->arena, struct yaml, 1);

	parent->tail = &node->next;
	parent[1] = (struct open_node){ node, &node->child, level };
	return node;
}

static void add_text(struct arena *arena, struct yaml *node, const char *from, const char *to)
{
	from += strspn(from, " ");
	if (from >= to)
		return;
	if (node->text.bytes)
		text_add(&node->text, " ");
	else
		node->text = text_new(arena);
	text_append(&node->text, from, (size_t)(to - from));
}

static bool add_line(struct outline_of_yaml *outline, const char *line, const char *end)
{
	struct arena *arena = outline->context->arena;
	const struct open_node *last = &outline->open[outline->depth];
	const char *at = line + strspn(line, " ");
	struct yaml *node = NULL;

	/* Levels 1 and 2 are kept for the objects. */
	if (last->node && last->node->text.bytes && 2 * (size_t)(at - line) + 2 > last->level) {
		add_text(arena, last->node, at, end);
		return true;
	}
	for (; at < end && *at == '-' && (at + 1 == end || at[1] == ' '); at += 2)
		if (!(node = open_node(outline, 2 * (size_t)(at - line) + 3)))
			return false;

	const char *colon = at;

	while (colon < end && !(*colon == ':' && (colon + 1 == end || colon[1] == ' ')))
		colon++;
	if (colon < end && !strchr("{['\"#", *at)) {
		if (!(node = open_node(outline, 2 * (size_t)(at - line) + 2)))
			return false;
		node->key = arena_copy(arena, at, (size_t)(colon - at));
		at = colon + 1;
	}
	if (node && at < end)
		add_text(arena, node, at, end);
	return true;
}

bool yaml_parse(struct context *context, const char *text, const struct yaml **objects)
{
	struct yaml *first = NULL;
	struct outline_of_yaml outline = { context, { { NULL, &first } } };

	for (const char *line = text, *next; *line; line = next + strspn(next, "\r\n")) {
		const char *end = next = line + strcspn(line, "\r\n");

		while (end > line && text_is_space(end[-1]))
			end--;
		if (text_starts_with(line, "--- ")) {
			const char *id = line + strcspn(line, "&\r\n");

			id += *id == '&';
			open_node(&outline, 1)->key =
				arena_copy(context->arena, id, strspn(id, "-0123456789"));
		} else if (outline.depth && end > line && !add_line(&outline, line, end)) {
			return false;
		}
	}
	*objects = first;
	return true;
}

const struct yaml *yaml_member(const struct yaml *node, const char *key)
{
	const struct yaml *member = node ? node->child : NULL;

	while (member && !(member->key && strcmp(member->key, key) == 0))
		member = member->next;
	return member;
}

const char *yaml_unknown_key(const struct yaml *node, const char *known)
{
	for (const struct yaml *member = node ? node->child : NULL; member; member = member->next)
		if (member->key && !text_is_one_of(member->key, known))
			return member->key;
	return NULL;
}

static const char *text_of(const struct yaml *node, const char *key)
{
	const struct yaml *member = yaml_member(node, key);

	return member ? member->text.bytes : NULL;
}

/* A string in double quotes has JSON's escapes and \xNN. In single quotes, a quote is doubled. */
const char *yaml_string(struct arena *arena, const struct yaml *node, const char *key)
{
	const char *text = text_of(node, key);

	if (!text || !strchr("'\"", *text))
		return text;

	struct text plain = text_new(arena);

	for (const char *c = text + 1; *c && (*text == '"' ? c[1] : *c != '\'' || *++c == '\'');
	     c++) {
		bool is_byte = *text == '"' && text_starts_with(c, "\\x");

		text_append(&plain, is_byte ? "\\u00" : c, is_byte ? strlen("\\u00") : 1);
		c += is_byte;
	}

	cJSON *json = *text == '"' ? cJSON_Parse(text_format(arena, "\"%s\"", plain.bytes)) : NULL;

	text = json ? text_format(arena, "%s", json->valuestring) : plain.bytes;
	cJSON_Delete(json);
	return text;
}

double yaml_scan(const char *text)
{
	double number;

	/*
	 * Some versions of Unity write the symbol for infinity, depending on the machine's locale.
	 */
	if (text && (text_starts_with(text + (*text == '-'), "Infinity") ||
		     text_starts_with(text + (*text == '-'), "\u221e")))
		return *text == '-' ? -INFINITY : INFINITY;

	const char *end = text ? number_scan(text, &number) : NULL;

	return end && strchr(",} ", *end) ? number : NAN;
}

double yaml_number(const struct yaml *node, const char *key, double fallback)
{
	return text_of(node, key) ? yaml_scan(text_of(node, key)) : fallback;
}

const char *yaml_field(const struct yaml *node, const char *key, const char *field)
{
	const char *text = text_of(node, key);

	for (const char *at = text && *text == '{' ? text : NULL; at; at = strchr(at, ',')) {
		at = text_skip_blanks(at + 1);
		if (text_starts_with(at, field) && at[strlen(field)] == ':')
			return text_skip_blanks(at + strlen(field) + 1);
	}
	return NULL;
}
