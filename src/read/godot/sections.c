/* Splits a text scene or resource into sections, and names each by the nodes that use it. */
#include <string.h>

#include "read/godot/godot.h"

struct tokens section_value(const struct godot_section *section, const char *key)
{
	const struct tokens *value = string_map_find(&section->values, key);

	return value ? *value : (struct tokens){ 0 };
}

struct tokens value_items(struct tokens value)
{
	const struct token *group = NULL;

	EACH_TOKEN(token, value)
		group = token;
	return group && group->kind == TOKEN_GROUP ? token_inside(group) : (struct tokens){ 0 };
}

const char *value_string(struct arena *arena, struct tokens value)
{
	if (token_is(tokens_first(value), "NodePath"))
		value = value_items(value);
	tokens_accept(&value, "& ^");
	return token_has_kind(tokens_only(value), TOKEN_STRING) ? token_text(arena, value.at) :
								  NULL;
}

double value_number(struct tokens value, double fallback)
{
	double number;

	if (token_is(tokens_only(value), "true false"))
		return token_is(value.at, "true");
	return token_quantity(tokens_only(value), "", &number) ? number :
	       tokens_are_empty(value)			       ? fallback :
								 NAN;
}

static void add_numbers(struct arena *arena, struct tokens items, struct numbers *numbers)
{
	while (!tokens_are_empty(items)) {
		struct tokens item = tokens_take_until(&items, ",");

		if (tokens_are_empty(value_items(item)))
			ARENA_APPEND(arena, numbers, value_number(item, NAN));
		else
			add_numbers(arena, value_items(item), numbers);
	}
}

struct numbers value_numbers(struct arena *arena, struct tokens value)
{
	struct numbers numbers = { 0 };

	add_numbers(arena, value_items(value), &numbers);
	return numbers;
}

bool dictionary_take(struct arena *arena, struct tokens *items, struct dictionary_entry *entry)
{
	if (tokens_are_empty(*items))
		return false;
	entry->value = tokens_take_until(items, ",");
	entry->key = value_string(arena, tokens_take_until(&entry->value, ":"));
	return true;
}

struct tokens dictionary_value(struct arena *arena, struct tokens dictionary, const char *key)
{
	struct dictionary_entry entry;

	for (struct tokens items = value_items(dictionary); dictionary_take(arena, &items, &entry);)
		if (entry.key && strcmp(entry.key, key) == 0)
			return entry.value;
	return (struct tokens){ 0 };
}

struct resource_parser {
	struct arena *arena;
	struct string_map by_id;
	const char *file_type;
};

/* Returns an attribute in a section's head, which is like type="Curve" id=3. */
static const char *attribute(struct arena *arena, const struct token *head, const char *name)
{
	EACH_TOKEN(token, token_inside(head))
		if (token_is(token, name) && token + 2 < token_next(head) &&
		    token_is(token + 1, "="))
			return token_text(arena, token + 2);
	return NULL;
}

static struct godot_section *new_section(struct resource_parser *parser, const struct token *head)
{
	struct arena *arena = parser->arena;
	struct godot_section *section = ARENA_NEW(arena, struct godot_section, 1);
	const struct token *word = tokens_first(token_inside(head));
	const char *name = token_is(word, "node") ? attribute(arena, head, "name") : NULL;

	*section = (struct godot_section){ .name = name ? segment_tidied(arena, name) : "",
					   .values = { arena } };
	if (token_is(word, "gd_resource"))
		parser->file_type = attribute(arena, head, "type");
	if (token_is(word, "resource"))
		section->type = parser->file_type;
	if (token_is(word, "sub_resource") && attribute(arena, head, "id")) {
		section->type = attribute(arena, head, "type");
		*string_map_slot(&parser->by_id, attribute(arena, head, "id")) = section;
	}
	return section;
}

/* Makes a section the owner of the resources that a value names, unless they have one. */
static void note_use(struct resource_parser *parser, const struct godot_section *owner,
		     const char *key, struct tokens value)
{
	struct tokens items = value_items(value);
	struct godot_section *used =
		token_is(tokens_first(value), "SubResource") && tokens_only(items) ?
			string_map_find(&parser->by_id, token_text(parser->arena, items.at)) :
			NULL;
	struct dictionary_entry entry;

	if (used && !used->owner && used != owner && key) {
		used->owner = owner;
		used->key = segment_tidied(parser->arena,
					   strrchr(key, '/') ? strrchr(key, '/') + 1 : key);
	}
	while (token_is_group(tokens_only(value), '{') &&
	       dictionary_take(parser->arena, &items, &entry))
		note_use(parser, owner, entry.key, entry.value);
}

/* A value may span lines only within brackets or quotes. */
static struct tokens take_line(struct tokens *tokens)
{
	const struct token *start = tokens_take(tokens);

	while (!tokens_are_empty(*tokens) && !tokens->at->begins_line)
		tokens_take(tokens);
	return (struct tokens){ start, tokens->at };
}

static void add_value(struct resource_parser *parser, struct godot_section *section,
		      struct tokens line)
{
	struct tokens key = tokens_take_until(&line, "=");
	const char *text = value_string(parser->arena, key);

	text = text ? text : tokens_text(parser->arena, key);
	ARENA_APPEND(parser->arena, &section->keys, text);
	*string_map_slot(&section->values, text) = ARENA_KEEP(parser->arena, struct tokens, line);
	note_use(parser, section, text, line);
}

/* A section that uses a resource comes after it, so the names are made from the end. */
static bool name_sections(struct file *file, struct godot_sections sections)
{
	for (size_t i = sections.count; i-- > 0;) {
		struct godot_section *section = sections.items[i];

		if (!section->owner)
			continue;
		section->name = text_format(file->context->arena, "%s%s%s", section->owner->name,
					    *section->owner->name && *section->key ? "/" : "",
					    section->key);
		if (!file_spend(file->context, file, (double)strlen(section->name)))
			return false;
	}
	return true;
}

bool resource_parse(struct file *file, struct godot_sections *sections)
{
	struct context *context = file->context;
	struct resource_parser parser = { context->arena, { context->arena } };
	struct tokens tokens;

	if (!tokens_read(context, file->text, strlen(file->text), SYNTAX_GODOT, &tokens))
		return false;

	const char *format = attribute(context->arena, tokens.at, "format");

	if (!format || !text_is_one_of(format, "2 3 4"))
		return error_usage(context,
				   "its format is not 2, 3 or 4, which Godot 3 and 4 write");
	sections->is_godot_3 = *format == '2';
	while (!tokens_are_empty(tokens)) {
		struct tokens line = take_line(&tokens);

		EACH_TOKEN(token, line)
			if (token->is_open || token_is(token, "\""))
				return error_usage(
					context,
					"it is cut off: a bracket or a string is never closed");
		if (token_is_group(line.at, '['))
			ARENA_APPEND(context->arena, sections, new_section(&parser, line.at));
		else
			add_value(&parser, sections->items[sections->count - 1], line);
	}
	return name_sections(file, *sections);
}
