/* Design tokens, in the W3C community group's format and in Style Dictionary's older one. */
#include <string.h>

#include "base/limits.h"
#include "base/name.h"
#include "base/number.h"
#include "read/css/css.h"
#include "read/file.h"

#define BEZIER_TYPES "cubicBezier cubic-bezier"

struct design_token {
	const char *path, *name; /* with dots, and with slashes */
	const char *set;	 /* the top-level group that it is in */
	const char *type;	 /* its own or its nearest group's; or NULL */
	const cJSON *value;
	struct css_motion easing;
};

struct library {
	struct file *file;
	struct context quiet;
	struct {
		struct design_token **items;
		size_t count;
	} tokens;
	struct string_map by_path, within_sets;
	bool has_failed; /* at a limit of the file's */
};

/* A value, and the tokens that aliases have led through to reach it. */
struct trail {
	const struct design_token *token;
	const struct trail *before;
	int depth;
};

/* Collecting */

static const cJSON *value_of(const cJSON *object)
{
	const cJSON *plain = json_member(object, "value");

	if (json_member(object, "$value"))
		return json_member(object, "$value");
	if (json_member(object, "$ref"))
		return object;
	return !cJSON_IsObject(plain) || json_string(object, "type") ? plain : NULL;
}

static void keep_first(struct string_map *string_map, const char *path, struct design_token *token)
{
	void **slot = string_map_slot(string_map, path);

	*slot = *slot ? *slot : token;
}

static void collect(struct library *library, const cJSON *group, const struct design_token *parent)
{
	struct arena *arena = library->quiet.arena;

	for (const cJSON *member = group->child; member && !library->has_failed;
	     member = member->next) {
		if (!cJSON_IsObject(member) || *member->string == '$')
			continue;

		const char *key = member->string, *type = json_string(member, "$type");
		const char *segment =
			segment_tidied(arena, key + (text_starts_with(key, "--") ? 2 : 0));
		struct design_token *token = ARENA_NEW(arena, struct design_token, 1);

		type = type ? type : json_string(member, "type");
		*token = (struct design_token){ key, segment, key, type ? type : parent->type,
						value_of(member) };
		if (parent->path) {
			token->path = text_format(arena, "%s.%s", parent->path, key);
			token->name = text_format(arena, "%s/%s", parent->name, segment);
			token->set = parent->set;
		}
		library->has_failed = !file_spend(library->file->context, library->file,
						  (double)strlen(token->path));
		if (!token->value) {
			collect(library, member, token);
			continue;
		}
		ARENA_APPEND(arena, &library->tokens, token);
		keep_first(&library->by_path, token->path, token);
		if (parent->path)
			keep_first(&library->within_sets,
				   text_starts_with(key, "--") ?
					   key :
					   token->path + strlen(token->set) + 1,
				   token);
	}
}

/* Aliases */

static const struct design_token *find(struct library *library, const char *path, const char *set)
{
	const struct design_token *token = string_map_find(&library->by_path, path);

	token = token ? token :
			string_map_find(&library->by_path,
					text_format(library->quiet.arena, "%s.%s", set, path));
	return token ? token : string_map_find(&library->within_sets, path);
}

/* The length of the {a.b} or var(--x) that starts here; or 0. */
static size_t alias_length(const char *text)
{
	size_t length = *text == '{'			 ? 1 + strcspn(text + 1, "{}") :
			text_starts_with(text, "var(--") ? 4 + strcspn(text + 4, "(,)") :
							   0;

	return length && strchr("})", text[length]) && text[length] ? length + 1 : 0;
}

static bool follow(struct library *library, const char *alias, const struct trail *before,
		   struct trail *trail)
{
	struct context *context = &library->quiet;
	size_t opener = *alias == '{' ? 1 : strlen("var(");
	char *path = arena_copy(context->arena, alias + opener, alias_length(alias) - opener - 1);

	*trail = (struct trail){ find(library, path, before->token->set), before,
				 before->depth + 1 };
	if (!trail->token && (text_ends_with(path, ".value") || text_ends_with(path, ".$value"))) {
		*strrchr(path, '.') = '\0';
		trail->token = find(library, path, before->token->set);
	}
	if (!trail->token) {
		error_usage(context, "it refers to the token '%s', which is not in this file",
			    error_quote(context, path));
		return error_hint(context,
				  "if that is in another, join them: jq -s add a.json b.json");
	}
	for (const struct trail *step = before; step; step = step->before)
		if (step->token == trail->token)
			return error_usage(context, "its aliases go round in a circle, at '%s'",
					   error_quote(context, path));
	if (trail->depth > LIMIT_NESTING)
		return error_usage(context, "its aliases are over the limit of %d in a row",
				   LIMIT_NESTING);
	return file_spend(context, library->file, (double)trail->depth);
}

/* Adds a value as CSS would write it, with its aliases put in. Numbers in a list get commas. */
static bool add_value(struct library *library, struct text *text, const cJSON *value,
		      const struct trail *trail)
{
	struct context *context = &library->quiet;
	struct trail next;

	if (text->length > LIMIT_PASTED_BYTES)
		return error_usage(context, "its value is over the limit of 64 KiB");
	if (json_member(value, "$ref"))
		return error_usage(context,
				   "it has a $ref, and ease follows only aliases such as {a.b}");
	if (cJSON_IsNumber(value) && isfinite(value->valuedouble)) {
		text_add_exact(text, value->valuedouble);
	} else if (json_string(value, "unit") && json_member(value, "value")) {
		if (!add_value(library, text, json_member(value, "value"), trail))
			return false;
		text_add(text, json_string(value, "unit"));
	} else if (cJSON_IsArray(value)) {
		for (const cJSON *item = value->child; item; item = item->next) {
			text_add(text, item == value->child ? "" : ", ");
			if (!add_value(library, text, item, trail))
				return false;
		}
	} else if (!cJSON_IsString(value)) {
		return error_usage(context, "its value is no easing, and no time");
	}
	for (const char *c = cJSON_IsString(value) ? value->valuestring : ""; *c;) {
		size_t alias = alias_length(c);

		if (!alias)
			text_append(text, c, 1);
		else if (!follow(library, c, trail, &next) ||
			 !add_value(library, text, next.token->value, &next))
			return false;
		c += alias ? alias : 1;
	}
	return true;
}

/* Values */

static bool read_css(struct library *library, const cJSON *value, const struct trail *trail,
		     struct tokens *tokens)
{
	struct text text = text_new(library->quiet.arena);

	return add_value(library, &text, value, trail) &&
	       file_spend(&library->quiet, library->file, (double)text.length) &&
	       tokens_read(&library->quiet, text.bytes, text.length, SYNTAX_CSS, tokens);
}

static bool read_time(struct library *library, const cJSON *object, const char *key,
		      const struct trail *trail, double *seconds)
{
	struct context *context = &library->quiet;
	struct tokens tokens;

	if (!json_member(object, key))
		return true;
	if (!read_css(library, json_member(object, key), trail, &tokens))
		return false;
	return token_seconds(tokens_only(tokens), seconds) ||
	       (token_quantity(tokens_only(tokens), "", seconds) && *seconds == 0) ||
	       error_usage(context, "its %s, '%s', is no time with a unit, such as 200ms", key,
			   error_quote(context, tokens_text(context->arena, tokens)));
}

static bool are_four_numbers(struct tokens tokens)
{
	int count = 0;
	double number;

	for (; token_quantity(tokens_first(tokens), "", &number); count++) {
		tokens_take(&tokens);
		tokens_accept(&tokens, ",");
	}
	return count == 4 && tokens_are_empty(tokens);
}

/* The tokens of cubic-bezier() with these arguments. */
static struct tokens bezier_of(struct arena *arena, struct tokens arguments)
{
	size_t count = (size_t)(arguments.end - arguments.at);
	struct token *call = ARENA_NEW(arena, struct token, count + 2);

	call[0] = (struct token){ "cubic-bezier", strlen("cubic-bezier"), .kind = TOKEN_WORD };
	call[1] = (struct token){ "()", strlen("()"), (uint32_t)count, TOKEN_GROUP };
	memcpy(call + 2, arguments.at, count * sizeof *call);
	return (struct tokens){ call, call + count + 2 };
}

static bool read_easing(struct library *library, const cJSON *value, const struct trail *trail,
			bool takes_numbers, struct css_motion *easing)
{
	struct context *context = &library->quiet;
	struct tokens tokens;

	if (!read_css(library, value, trail, &tokens))
		return false;

	if (token_is_group(tokens_only(tokens), '['))
		tokens = token_inside(tokens.at);
	if (takes_numbers && are_four_numbers(tokens)) {
		*easing = (struct css_motion){ bezier_of(context->arena, tokens),
					       .timing = NO_TIMING };
		return true;
	}
	return css_read_easing(context->arena, tokens, easing) ||
	       error_usage(context, "'%s' is neither four numbers nor an easing of CSS's",
			   error_quote(context, tokens_text(context->arena, tokens)));
}

/* What is known of a token from those that it is an alias of. */
struct reading {
	const char *type;
	bool is_named_easing, is_transition;
	struct css_motion easing;
};

static bool has_type(const struct reading *reading, const char *types)
{
	return reading->type && text_is_one_of(reading->type, types);
}

static bool read_token(struct library *library, const struct trail *trail, struct reading *reading)
{
	const cJSON *value = trail->token->value, *function = json_member(value, "timingFunction");
	const char *text = cJSON_GetStringValue(value);
	struct trail next;

	reading->type = reading->type ? reading->type : trail->token->type;
	reading->is_named_easing |= name_has_word(trail->token->path, "ease easing");
	reading->is_transition = function;
	if (text && *text && !text[alias_length(text)])
		return follow(library, text, trail, &next) && read_token(library, &next, reading);
	if (!function)
		return read_easing(library, value, trail,
				   reading->is_named_easing || has_type(reading, BEZIER_TYPES),
				   &reading->easing);
	return read_easing(library, function, trail, true, &reading->easing) &&
	       read_time(library, value, "duration", trail, &reading->easing.timing.duration) &&
	       read_time(library, value, "delay", trail, &reading->easing.timing.delay);
}

/* Detection has to list the tokens, so this does both. */
static bool knows_design_tokens(struct file *file)
{
	struct arena *arena = file->context->arena;
	struct library library = {
		file, { arena }, .by_path = { arena }, .within_sets = { arena }
	};
	struct string_map names = { arena };

	if (*text_skip_blanks(file->text) != '{' ||
	    !(file_json(file, "$value") || file_json(file, "value")))
		return false;
	collect(&library, file->json, &(struct design_token){ 0 });
	for (size_t i = 0; i < library.tokens.count && !library.has_failed; i++) {
		struct design_token *token = library.tokens.items[i];
		struct reading reading = { 0 };
		struct listed_track listed = { .source = &token->easing };

		if (!read_token(&library, &(struct trail){ token }, &reading)) {
			listed.refusal = library.quiet.error.message;
			listed.hint = library.quiet.error.hint;
		}
		token->easing = reading.easing;
		library.has_failed = !file_spend(file->context, file, 1);
		if (listed.refusal && !reading.is_transition &&
		    !has_type(&reading, BEZIER_TYPES " transition"))
			continue;
		listed.name = name_made_unique(&names, token->name);
		library.has_failed |= !file_add_track(file, listed);
	}
	file->is_broken = library.has_failed;
	return file->tracks.count && !file->is_broken;
}

static bool read_design_token(struct parser *parser, struct file *file,
			      const struct listed_track *listed, struct named_track *track)
{
	(void)file;
	return css_motion_track(parser, listed->source, track);
}

const struct file_format design_tokens_format = { "design tokens", knows_design_tokens, NULL,
						  read_design_token };
