/*
 * Design tokens, in the Design Tokens Format Module 2025.10 and in the older formats of Style
 * Dictionary and Tokens Studio. This file reads their values as curves and durations.
 */
#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "base/name.h"
#include "base/number.h"
#include "read/css/css.h"
#include "read/tokens/token_tree.h"

#define BEZIER_TYPES "cubicbezier cubic-bezier easing"
#define DURATION_TYPES "duration time"
#define MOTION_TYPES BEZIER_TYPES " " DURATION_TYPES " transition animation spring"

/* These are in the order of the arguments of the built-in spring. */
static const char *const spring_keys[] = { "stiffness", "damping", "mass", "velocity" };

/* What a token comes to, with what is known from the tokens that it is an alias of. */
struct reading {
	const char *type;
	bool is_named_easing; /* a word in its path says so */
	bool is_meant;	      /* it is plainly motion, so it is refused if it cannot be read */
	enum { EASING_TOKEN, SPRING_TOKEN, DURATION_TOKEN } kind;
	struct css_motion motion; /* a spring has only the times, and a duration only that */
	double spring[COUNT_OF(spring_keys)];
};

static bool has_type(const struct reading *reading, const char *types)
{
	return reading->type && text_is_one_of(reading->type, types);
}

static bool require_known_keys(struct context *context, const cJSON *object, const char *keys)
{
	const cJSON *unknown = json_unknown_member(object, keys);

	return !unknown || error_usage(context, "its value has '%s', which ease cannot apply",
				       error_quote(context, unknown->string));
}

/* Adds a value as CSS would write it, with its aliases put in. Numbers in a list get commas. */
static bool add_value(struct token_tree *tree, struct text *text, const cJSON *value,
		      const struct trail *trail)
{
	struct context *context = &tree->quiet;
	struct trail next;

	if (text->length > LIMIT_PASTED_BYTES)
		return error_usage(context, "its value is over the limit of 64 KiB");
	if (alias_of(value))
		return alias_follow(tree, alias_of(value), trail, &next) &&
		       add_value(tree, text, next.value, &next);
	if (cJSON_IsNumber(value) && isfinite(value->valuedouble)) {
		text_add_exact(text, value->valuedouble);
	} else if (json_member(value, "unit") && json_member(value, "value")) {
		return require_known_keys(context, value, "value unit") &&
		       add_value(tree, text, json_member(value, "value"), trail) &&
		       add_value(tree, text, json_member(value, "unit"), trail);
	} else if (cJSON_IsArray(value)) {
		for (const cJSON *item = value->child; item; item = item->next) {
			text_add(text, item == value->child ? "" : ", ");
			if (!add_value(tree, text, item, trail))
				return false;
		}
	} else if (!cJSON_IsString(value)) {
		return error_usage(context, "its value is no easing, and no time");
	}
	for (const char *c = cJSON_IsString(value) ? value->valuestring : ""; *c;) {
		size_t alias = alias_length(c);

		if (!alias)
			text_append(text, c, 1);
		else if (!alias_follow(tree, c, trail, &next) ||
			 !add_value(tree, text, next.value, &next))
			return false;
		c += alias ? alias : 1;
	}
	return true;
}

static bool read_css(struct token_tree *tree, const cJSON *value, const struct trail *trail,
		     struct tokens *tokens)
{
	struct text text = text_new(tree->quiet.arena);

	return add_value(tree, &text, value, trail) &&
	       file_spend(&tree->quiet, tree->file, (double)text.length) &&
	       tokens_read(&tree->quiet, text.bytes, text.length, SYNTAX_CSS, tokens);
}

static bool read_seconds(struct context *context, struct tokens tokens, const char *what,
			 double *seconds)
{
	return token_seconds(tokens_only(tokens), seconds) ||
	       (token_quantity(tokens_only(tokens), "", seconds) && *seconds == 0) ||
	       error_usage(context, "its %s, '%s', is no time with a unit, such as 200ms", what,
			   error_quote(context, tokens_text(context->arena, tokens)));
}

/* Reads a member of a transition, if it has that. */
static bool read_time(struct token_tree *tree, const struct trail *trail, const char *key,
		      double *seconds)
{
	struct tokens tokens;

	return !json_member(trail->value, key) ||
	       (read_css(tree, json_member(trail->value, key), trail, &tokens) &&
		read_seconds(&tree->quiet, tokens, key, seconds));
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

/* Whether a value that cannot be read is likely to be motion, though no type says so. */
static bool seems_motion(const struct trail *trail, struct tokens tokens)
{
	const char *path = trail->token->path;

	return css_guess_motion(path, tokens) != SEEMS_NOTHING ||
	       (are_four_numbers(tokens) && !name_has_word(path, "color colors colour colours") &&
		strtod(tokens.at->start, NULL) <= 1);
}

/* Reads a value that CSS could hold: an easing, perhaps with its times, or a time alone. */
static bool read_plain(struct token_tree *tree, const struct trail *trail, struct reading *reading)
{
	struct context *context = &tree->quiet;
	double *seconds = &reading->motion.timing.duration;
	struct tokens tokens;

	if (!read_css(tree, trail->value, trail, &tokens))
		return false;
	if (reading->kind == DURATION_TOKEN || token_seconds(tokens_only(tokens), seconds)) {
		reading->kind = DURATION_TOKEN;
		return read_seconds(context, tokens, "value", seconds);
	}
	if (token_is_group(tokens_only(tokens), '['))
		tokens = token_inside(tokens.at);
	if ((reading->is_named_easing || has_type(reading, BEZIER_TYPES)) &&
	    are_four_numbers(tokens)) {
		reading->motion.easing = bezier_of(context->arena, tokens);
		return true;
	}
	if (css_read_easing(context->arena, tokens, &reading->motion))
		return true;
	if (!reading->is_meant && (!reading->type || has_type(reading, "number string other"))) {
		reading->is_meant = seems_motion(trail, tokens);
		if (css_guess_motion(trail->token->path, tokens) == SEEMS_TIME) {
			reading->kind = DURATION_TOKEN;
			return read_seconds(context, tokens, "value", seconds);
		}
	}
	return error_usage(context,
			   are_four_numbers(tokens) ?
				   "'%s' may be an easing, but no $type of cubicBezier says so" :
				   "'%s' is neither four numbers nor an easing of CSS's",
			   error_quote(context, tokens_text(context->arena, tokens)));
}

static bool read_spring(struct token_tree *tree, const struct trail *trail, struct reading *reading)
{
	struct context *context = &tree->quiet;
	struct tokens tokens;

	reading->kind = SPRING_TOKEN;
	for (size_t i = 0; i < COUNT_OF(spring_keys); i++) {
		const cJSON *member = json_member(trail->value, spring_keys[i]);

		reading->spring[i] = NAN;
		if (member && !read_css(tree, member, trail, &tokens))
			return false;
		if (member && !token_quantity(tokens_only(tokens), "", &reading->spring[i]))
			return error_usage(context, "its %s is no number", spring_keys[i]);
	}
	return require_known_keys(context, trail->value,
				  "stiffness damping mass velocity delay type") &&
	       read_time(tree, trail, "delay", &reading->motion.timing.delay);
}

static bool read_token(struct token_tree *tree, const struct trail *trail, struct reading *reading);

static bool read_transition(struct token_tree *tree, const struct trail *trail,
			    struct reading *reading)
{
	struct context *context = &tree->quiet;
	struct trail function = { trail->token, json_member(trail->value, "timingFunction"), trail,
				  trail->depth + 1 };

	reading->is_named_easing = true;
	if (!read_token(tree, &function, reading))
		return false;
	if (reading->kind == DURATION_TOKEN) {
		reading->kind = EASING_TOKEN;
		return error_usage(context, "its timingFunction is a time, and no easing");
	}
	return require_known_keys(context, trail->value,
				  "timingFunction duration delay property") &&
	       read_time(tree, trail, "duration", &reading->motion.timing.duration) &&
	       read_time(tree, trail, "delay", &reading->motion.timing.delay);
}

static bool read_token(struct token_tree *tree, const struct trail *trail, struct reading *reading)
{
	bool is_transition = json_member(trail->value, "timingFunction");
	bool is_spring = json_member(trail->value, "stiffness");
	struct trail next;

	reading->type = reading->type ? reading->type : design_token_type(trail->token);
	reading->is_named_easing |= name_has_word(trail->token->path, CSS_EASING_WORDS);
	reading->is_meant |= is_transition || is_spring || has_type(reading, MOTION_TYPES);
	if (has_type(reading, DURATION_TYPES))
		reading->kind = DURATION_TOKEN;
	if (alias_of(trail->value)) {
		if (alias_follow(tree, alias_of(trail->value), trail, &next))
			return read_token(tree, &next, reading);
		/* With no type and no value, the name is all that says what it is. */
		if (!reading->type && !reading->is_named_easing &&
		    name_has_word(trail->token->path, "duration"))
			reading->kind = DURATION_TOKEN;
		reading->is_meant |= !reading->type &&
				     (reading->is_named_easing || reading->kind == DURATION_TOKEN);
		return false;
	}
	if (is_transition)
		return read_transition(tree, trail, reading);
	if (is_spring || (has_type(reading, "spring") && cJSON_IsObject(trail->value)))
		return read_spring(tree, trail, reading);
	return read_plain(tree, trail, reading);
}

/* Lists a token if it is motion. A group is listed only if it may have lost some by its fault. */
static bool list_token(struct token_tree *tree, const struct design_token *token,
		       struct string_map *names)
{
	struct reading *reading = ARENA_NEW(tree->quiet.arena, struct reading, 1);
	struct listed_track listed = { .refusal = token->fault, .source = reading };

	*reading = (struct reading){ design_token_type(token), .motion.timing = NO_TIMING };
	if (token->fault) {
		reading->is_meant = !reading->type || has_type(reading, MOTION_TYPES);
	} else if (!token->value) {
		return true;
	} else if (!read_token(tree, &(struct trail){ token, token->value }, reading)) {
		listed.refusal = tree->quiet.error.message;
		listed.hint = tree->quiet.error.hint;
	}
	if (listed.refusal && !reading->is_meant)
		return true;
	listed.name = name_made_unique(names, token->name);
	if (reading->kind != DURATION_TOKEN)
		return file_add_track(tree->file, listed);
	file_add_duration(tree->file, listed.name, reading->motion.timing.duration, listed.refusal);
	return true;
}

/* JSON5 lets a key go without its double quotes. */
static bool is_json5(const struct file *file)
{
	const char *start = json_skip_comments(file->text);

	return *start == '{' && (text_ends_with(file->path, ".json5") || strstr(start, "$value:") ||
				 strstr(start, "'$value'"));
}

/* Detection has to list the tokens, so this does both. */
static bool knows_design_tokens(struct file *file)
{
	struct string_map names = { file->context->arena };
	struct token_tree tree;

	if (*json_skip_comments(file->text) != '{')
		return false;
	if (!file_json(file, "$value") && !file_json(file, "value") && !file_json(file, "$ref") &&
	    !file_json(file, "$extends")) {
		if (!is_json5(file))
			return false;
		file->is_broken = true;
		error_usage(file->context, "it is JSON5, and ease reads only JSON");
		return error_hint(file->context, "convert it first, as with: npx json5 FILE");
	}
	token_tree_open(&tree, file);
	for (size_t i = 0; i < tree.all.count && !file->is_broken; i++)
		file->is_broken = !list_token(&tree, tree.all.items[i], &names) ||
				  !file_spend(file->context, file, 1);
	token_tree_close(&tree);
	return !file->is_broken &&
	       (file->tracks.count || file->durations.count || strstr(file->text, "\"$value\""));
}

static bool build_spring(struct context *context, const struct reading *reading,
			 struct named_track *track)
{
	struct call *call = ARENA_NEW(context->arena, struct call, 1);

	catalogue_find(&builtin_dialect, "spring", &call->entry);
	*call = call_new(&call->entry);
	for (size_t i = 0; i < COUNT_OF(spring_keys); i++) {
		const struct domain *domain = call->entry.family->parameters[i]->domain;

		call->arguments[i] =
			isnan(reading->spring[i]) ? call->arguments[i] : reading->spring[i];
		if (isnan(reading->spring[i]) && i < 2)
			return error_usage(context, "the spring has no %s", spring_keys[i]);
		if (domain && !domain_allows(domain, call->arguments[i]))
			return error_usage(context, "its %s must be %s", spring_keys[i],
					   domain->phrase);
	}
	if (!call_build(context->arena, call))
		return error_usage(context, "%s", call->fault);
	*track = named_track_from_call(context->arena, call);
	track->stated = reading->motion.timing;
	return named_track_take_times(context, track);
}

static bool read_design_token(struct parser *parser, MAYBE_UNUSED struct file *file,
			      const struct listed_track *listed, struct named_track *track)
{
	const struct reading *reading = listed->source;

	if (reading->motion.timing.duration < 0)
		return error_usage(parser->context, "its duration is negative");
	return reading->kind == SPRING_TOKEN ? build_spring(parser->context, reading, track) :
					       css_motion_track(parser, &reading->motion, track);
}

const struct file_format design_tokens_format = { "design tokens", knows_design_tokens, NULL,
						  read_design_token };
