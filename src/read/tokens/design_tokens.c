/*
 * Reads the values of design tokens as curves and durations. The tokens follow the Design Tokens
 * Format Module 2025.10, or the older formats of Style Dictionary and Tokens Studio.
 */
#include "base/limits.h"
#include "base/name.h"
#include "base/number.h"
#include "read/css/css.h"
#include "read/source/search.h"
#include "read/tokens/token_tree.h"

#define BEZIER_TYPES "cubicbezier easing timingfunction"
#define DURATION_TYPES "duration time"
#define MOTION_TYPES BEZIER_TYPES " " DURATION_TYPES " transition animation spring"

/* These are in the order of the arguments of the built-in spring. */
static const char *const spring_keys[] = { "stiffness", "damping", "mass", "velocity" };

/* A reading is what a token means, with what is known from the tokens that it is an alias of. */
struct reading {
	const char *type;
	bool is_named_easing; /* a word in its path says so */
	bool is_motion;	      /* it is plainly motion, so it is refused if it cannot be read */
	enum { CSS_TOKEN, BEZIER_TOKEN, SPRING_TOKEN, DURATION_TOKEN } kind;
	struct css_motion motion; /* every kind has the times, but only CSS has the easing */
	double arguments[4];	  /* of a Bezier or a spring; NAN where one is not given */
};

/* A simple value is some numbers, a time, or other text. */
struct simple_value {
	size_t count;
	double numbers[4];  /* the first of `count` numbers */
	double seconds;	    /* NAN unless it is a time */
	struct tokens text; /* empty unless it was a string */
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

/*
 * Adds a string with its aliases expanded. The format defines that as a substitution of text, so in
 * "cubic-bezier({soft})" or "{quick} ease" an alias of an array or of a time becomes text too.
 */
static bool expand(struct token_tree *tree, struct text *text, const cJSON *value,
		   const struct trail *trail)
{
	const char *rest = cJSON_IsString(value) ? value->valuestring : "";
	struct trail next;

	if (text->length > LIMIT_PASTED_BYTES)
		return error_usage(&tree->quiet, "its value is over the limit of 64 KiB");
	if (json_string(value, "$ref"))
		return alias_follow(tree, alias_of(value), trail, &next) &&
		       expand(tree, text, next.value, &next);
	if (cJSON_IsObject(value))
		return expand(tree, text, json_member(value, "value"), trail) &&
		       expand(tree, text, json_member(value, "unit"), trail);
	if (cJSON_IsNumber(value) && isfinite(value->valuedouble))
		text_add_exact(text, value->valuedouble);
	else if (!cJSON_IsString(value) && !cJSON_IsArray(value))
		return error_usage(&tree->quiet, "its value is neither an easing nor a time");
	for (const cJSON *item = value->child; item; item = item->next) {
		text_add(text, item == value->child ? "" : ", ");
		if (!expand(tree, text, item, trail))
			return false;
	}
	for (; *rest; rest += alias_length(rest) ? alias_length(rest) : 1) {
		if (!alias_length(rest))
			text_append(text, rest, 1);
		else if (!alias_follow(tree, rest, trail, &next) ||
			 !expand(tree, text, next.value, &next))
			return false;
	}
	return true;
}

static void add_number(struct simple_value *simple, double number)
{
	if (simple->count++ < COUNT_OF(simple->numbers))
		simple->numbers[simple->count - 1] = number;
}

/* A string may hold a time or a list of numbers, as "200ms" and "[0.4, 0, 0.2, 1]" do. */
static bool read_string(struct token_tree *tree, const cJSON *value, const struct trail *trail,
			struct simple_value *simple)
{
	struct text text = text_new(tree->quiet.arena);
	double number;

	if (!expand(tree, &text, value, trail) ||
	    !file_spend(&tree->quiet, tree->file, (double)text.length) ||
	    !tokens_read(&tree->quiet, text.bytes, text.length, SYNTAX_CSS, &simple->text))
		return false;
	if (token_is_group(tokens_only(simple->text), '['))
		simple->text = token_inside(simple->text.at);
	if (token_seconds(tokens_only(simple->text), &number))
		simple->seconds = number;

	struct tokens rest = simple->text;

	for (; token_quantity(tokens_first(rest), "", &number); tokens_accept(&rest, ",")) {
		add_number(simple, number);
		tokens_take(&rest);
	}
	simple->count = tokens_are_empty(rest) ? simple->count : 0;
	return true;
}

/* Reads a number, an array of numbers, a string, or a time such as { "value": 2, "unit": "s" }. */
static bool read_simple(struct token_tree *tree, const cJSON *value, const struct trail *trail,
			struct simple_value *simple)
{
	struct simple_value part;
	struct trail next;

	*simple = (struct simple_value){ .seconds = NAN };
	if (alias_of(value))
		return alias_follow(tree, alias_of(value), trail, &next) &&
		       read_simple(tree, next.value, &next, simple);
	if (cJSON_IsNumber(value) && isfinite(value->valuedouble)) {
		add_number(simple, value->valuedouble);
	} else if (cJSON_IsObject(value)) {
		if (!read_simple(tree, json_member(value, "value"), trail, &part) ||
		    !read_simple(tree, json_member(value, "unit"), trail, simple))
			return false;
		if (part.count != 1 || !token_is_folded(tokens_only(simple->text), "s ms"))
			return error_usage(&tree->quiet,
					   "its value is not a number with the unit s or ms");
		simple->seconds = part.numbers[0] / (simple->text.at->length == 2 ? 1000 : 1);
		return require_known_keys(&tree->quiet, value, "value unit");
	} else if (!cJSON_IsArray(value)) {
		return read_string(tree, value, trail, simple);
	}
	for (const cJSON *item = value->child; item; item = item->next) {
		if (!read_simple(tree, item, trail, &part) ||
		    !file_spend(&tree->quiet, tree->file, 1))
			return false;
		simple->text = part.text;
		if (part.count != 1)
			return error_usage(&tree->quiet, "its value is a list, but not of numbers");
		add_number(simple, part.numbers[0]);
	}
	return true;
}

static bool require_time(struct context *context, struct simple_value simple, const char *what,
			 double *seconds)
{
	*seconds = simple.count == 1 && simple.numbers[0] == 0 ? 0 : simple.seconds;
	return !isnan(*seconds) ||
	       error_usage(context, "its %s is not a time with a unit, such as 200ms", what);
}

/* Reads the duration or the delay of a transition or a spring, if it has that member. */
static bool read_time(struct token_tree *tree, const struct trail *trail, const char *key,
		      double *seconds)
{
	struct simple_value simple;

	return !json_member(trail->value, key) ||
	       (read_simple(tree, json_member(trail->value, key), trail, &simple) &&
		require_time(&tree->quiet, simple, key, seconds));
}

/* If no type says what a token is, its name and its value may still show that it is motion. */
static void guess_kind(const char *path, struct simple_value simple, struct reading *reading)
{
	static const struct token any_number = { "0", 1, .kind = TOKEN_NUMBER };
	enum css_guess guess =
		css_guess_motion(path, simple.count ? token_alone(&any_number) : simple.text);

	if (reading->is_motion || (reading->type && !has_type(reading, "number string other")))
		return;
	reading->is_motion = guess != SEEMS_NOTHING || !isnan(simple.seconds) ||
			     (simple.count == 4 && simple.numbers[0] <= 1 &&
			      !name_has_word(path, "color colors colour colours"));
	reading->kind = guess == SEEMS_TIME ? DURATION_TOKEN : reading->kind;
}

/* Reads a value that is a time, four numbers, or a CSS easing with perhaps its times. */
static bool read_plain(struct token_tree *tree, const struct trail *trail, struct reading *reading)
{
	struct context *context = &tree->quiet;
	struct simple_value simple;
	bool is_read = read_simple(tree, trail->value, trail, &simple);

	if (is_read && reading->kind != DURATION_TOKEN) {
		if (simple.count == 4 &&
		    (reading->is_named_easing || has_type(reading, BEZIER_TYPES))) {
			reading->kind = BEZIER_TOKEN;
			memcpy(reading->arguments, simple.numbers, sizeof simple.numbers);
			return true;
		}
		if (css_read_easing(context->arena, simple.text, &reading->motion))
			return true;
	}
	guess_kind(trail->token->path, simple, reading);
	reading->kind = isnan(simple.seconds) ? reading->kind : DURATION_TOKEN;
	if (!is_read || reading->kind == DURATION_TOKEN)
		return is_read &&
		       require_time(context, simple, "value", &reading->motion.timing.duration);
	return error_usage(
		context,
		simple.count == 4 ?
			"its four numbers may be an easing, but it has no $type of cubicBezier" :
			"its value is neither four numbers nor a CSS easing");
}

static bool read_spring(struct token_tree *tree, const struct trail *trail, struct reading *reading)
{
	struct context *context = &tree->quiet;

	reading->kind = SPRING_TOKEN;
	for (size_t i = 0; i < COUNT_OF(spring_keys); i++) {
		const cJSON *member = json_member(trail->value, spring_keys[i]);
		struct simple_value simple = { 1, { NAN } };

		if (!member && i < 2)
			return error_usage(context, "the spring has no %s", spring_keys[i]);
		if (member && !read_simple(tree, member, trail, &simple))
			return false;
		if (simple.count != 1)
			return error_usage(context, "its %s is not a number", spring_keys[i]);
		reading->arguments[i] = simple.numbers[0];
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
		reading->kind = CSS_TOKEN;
		return error_usage(context, "its timingFunction is a time, not an easing");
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
	reading->is_motion |= is_transition || is_spring || has_type(reading, MOTION_TYPES) ||
			      json_member(trail->value, "easing") ||
			      json_member(trail->value, "duration");
	if (has_type(reading, DURATION_TYPES))
		reading->kind = DURATION_TOKEN;
	if (alias_of(trail->value)) {
		if (alias_follow(tree, alias_of(trail->value), trail, &next))
			return read_token(tree, &next, reading);
		/* With no type and no value, the name is all that says what it is. */
		if (!reading->type && !reading->is_named_easing &&
		    name_has_word(trail->token->path, "duration"))
			reading->kind = DURATION_TOKEN;
		reading->is_motion |= !reading->type &&
				      (reading->is_named_easing || reading->kind == DURATION_TOKEN);
		return false;
	}
	if (is_transition)
		return read_transition(tree, trail, reading);
	if (is_spring || (has_type(reading, "spring") && cJSON_IsObject(trail->value)))
		return read_spring(tree, trail, reading);
	return read_plain(tree, trail, reading);
}

/* A key such as "delay" is one animation's setting, unless it is in a group such as "duration". */
static bool is_setting(struct arena *arena, const struct design_token *token)
{
	return token->is_bare && name_role(arena, token->key) != KEY_OTHER &&
	       !(token->parent->path &&
		 name_has_word(token->parent->key, "duration durations easing easings"));
}

/* Lists a token if it is motion. A group is listed, as refused, if it failed to inherit motion. */
static bool list_token(struct token_tree *tree, const struct design_token *token)
{
	struct reading *reading = ARENA_NEW(tree->quiet.arena, struct reading, 1);
	struct listed_track listed = { .refusal = token->fault, .source = reading };

	*reading = (struct reading){ design_token_type(token), .motion.timing = NO_TIMING };
	/* Beside a bare "duration", a "type" may only describe the motion, as "fade" does. */
	if (is_setting(tree->quiet.arena, token) && !has_type(reading, MOTION_TYPES))
		reading->type = "other";
	if (token->fault) {
		reading->is_motion = !reading->type || has_type(reading, MOTION_TYPES);
	} else if (!token->value) {
		return true;
	} else if (!read_token(tree, &(struct trail){ token, token->value }, reading)) {
		listed.refusal = tree->quiet.error.message;
		listed.hint = tree->quiet.error.hint;
	}
	/* A bare value may be another engine's easing, such as "easeOutCubic". */
	if (token->is_bare && (!reading->type || has_type(reading, "other")))
		reading->is_motion |= reading->is_named_easing ||
				      (cJSON_IsString(token->value) &&
				       name_has_word(token->value->valuestring, CSS_EASING_WORDS));
	if (listed.refusal && !reading->is_motion)
		return true;
	listed.name = name_made_unique(&tree->file->names, token->name);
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

/* Text that only looks like JSON may be pasted code, so it is no fault if it cannot be parsed. */
static bool is_plain_json(struct file *file)
{
	if (!file->json && !strstr(file->text, "\"samples\""))
		file->json = json_parse(&(struct context){ file->context->arena },
					json_without_comments(file->context->arena, file->text));
	return file->json;
}

/*
 * Lists the tokens, and says whether the file is meant as tokens. Bare values alone are, if one is
 * an easing and none has the key of a setting, as in { "duration": 300, "easing": "ease" }.
 */
static bool list_tokens(struct token_tree *tree)
{
	struct file *file = tree->file;
	bool has_token = strstr(file->text, "\"$value\""), has_easing = false, has_setting = false;

	for (size_t i = 0; i < tree->all.count && !file->is_broken; i++) {
		const struct design_token *token = tree->all.items[i];
		size_t listed = file->tracks.count + file->durations.count;

		file->is_broken = !list_token(tree, token) || !file_spend(file->context, file, 1);
		has_token |= !token->is_bare && file->tracks.count + file->durations.count > listed;
		has_setting |= is_setting(tree->quiet.arena, token);
	}
	FOR_EACH(const struct listed_track, track, file->tracks)
		has_easing |= !track->refusal;
	return has_token || (has_easing && !has_setting && !json_member(tree->json, "samples"));
}

/* Detection has to list the tokens, so this does both. */
static bool knows_design_tokens(struct file *file)
{
	struct token_tree tree;

	if (*json_skip_comments(file->text) != '{')
		return false;
	if (!file_json(file, "$value") && !file_json(file, "value") && !file_json(file, "$ref") &&
	    !file_json(file, "$extends") && !is_plain_json(file)) {
		if (!is_json5(file))
			return false;
		file->is_broken = true;
		error_usage(file->context, "it is JSON5, and ease reads only JSON");
		return error_hint(file->context, "convert it first, as with: npx json5 FILE");
	}
	token_tree_open(&tree, file, file->json);

	bool is_tokens = list_tokens(&tree) && !file->is_broken;

	token_tree_close(&tree);
	if (!is_tokens) {
		file->tracks.count = file->durations.count = 0;
		file->names = (struct string_map){ file->context->arena };
	}
	return is_tokens;
}

/* Builds CSS's cubic-bezier() or the built-in spring from a token's numbers. */
static bool build_call(struct parser *parser, const struct reading *reading,
		       struct named_track *track)
{
	struct context *context = parser->context;
	bool is_spring = reading->kind == SPRING_TOKEN;
	struct entry entry;

	catalogue_find(is_spring ? &builtin_dialect : &css_dialect,
		       is_spring ? "spring" : "cubic-bezier", &entry);
	ARENA_APPEND(context->arena, &parser->mentions, entry);

	struct call *call = ARENA_KEEP(context->arena, struct call, call_new(&entry));

	for (size_t i = 0; i < COUNT_OF(reading->arguments); i++) {
		const struct parameter *parameter = entry.family->parameters[i];

		if (!isnan(reading->arguments[i]))
			call->arguments[i] = reading->arguments[i];
		if (!domain_allows(parameter->domain, call->arguments[i]))
			return error_usage(context, "its %s must be %s", parameter->name,
					   parameter->domain->phrase);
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
	return reading->kind == CSS_TOKEN ? css_motion_track(parser, &reading->motion, track) :
					    build_call(parser, reading, track);
}

const struct file_format design_tokens_format = { "design tokens", knows_design_tokens, NULL,
						  read_design_token };
