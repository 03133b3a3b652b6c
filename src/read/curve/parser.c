#include "read/curve/parser.h"

#include <string.h>

#include "base/limits.h"

void parser_mention(struct parser *parser, const struct entry *entry)
{
	struct entries *mentions = &parser->mentions;

	for (size_t i = 0; i < mentions->count; i++)
		if (mentions->items[i].family == entry->family &&
		    mentions->items[i].direction == entry->direction)
			return;
	ARENA_APPEND(parser->scanner.context->arena, mentions, *entry);
}

bool parser_store(struct parser *parser, const char *start, double count)
{
	parser->stored += count;
	return parser->stored <= LIMIT_KEYS ||
	       scanner_error(&parser->scanner, start,
			     "over the limit of %d keys, stops and table points", LIMIT_KEYS);
}

bool parser_sees_timeline(const struct parser *parser)
{
	const char *at = parser->scanner.at;

	if (*at != '[')
		return false;

	size_t length = strcspn(at, ":]");

	return at[length] == ':' || !memchr(at, ',', length);
}
