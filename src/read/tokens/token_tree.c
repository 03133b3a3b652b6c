#include "read/tokens/token_tree.h"

#include <stdlib.h>

#include <sys/stat.h>

#include "base/limits.h"
#include "base/nearest.h"
#include "read/operands.h"

/* Style Dictionary's output has these beside a token's value. They are not nested tokens. */
#define TOKEN_PROPERTIES "value original attributes extensions"

/* These describe a group or a file, so their values are never taken for tokens. */
#define METADATA_KEYS \
	"description comment comments note notes usage summary documentation docs name type " \
	"category author license version deprecated value"

/* A token counts for this much work, which bounds the memory that $extends can multiply. */
enum { TOKEN_WORK = 24 };

/* Collecting */

/* Returns a token's value, or NULL for a group. A group may have a member named `value` too. */
static const cJSON *value_of(const cJSON *object)
{
	const cJSON *plain = json_member(object, "value");
	const char *unit = json_string(object, "unit");

	if (json_member(object, "$value"))
		return json_member(object, "$value");
	/* A reference, or a bare time such as { "value": 50, "unit": "ms" }, is its own value. */
	if (json_member(object, "$ref") ||
	    (cJSON_IsNumber(plain) && unit && text_is_one_of(unit, "s ms") &&
	     !json_unknown_member(object, "value unit")))
		return object;
	return !cJSON_IsObject(plain) || json_string(object, "type") ||
			       json_string(plain, "unit") || json_member(plain, "timingFunction") ||
			       cJSON_IsNumber(json_member(plain, "stiffness")) ?
		       plain :
		       NULL;
}

/* Tokens Studio lists its sets in the order in which they override each other. */
static int rank_of_set(const struct token_tree *tree, const char *set)
{
	const cJSON *order = json_array(json_member(tree->json, "$metadata"), "tokenSetOrder");
	int rank = 1;

	for (const cJSON *item = order ? order->child : NULL; item; item = item->next, rank++)
		if (cJSON_IsString(item) && strcmp(item->valuestring, set) == 0)
			return rank;
	return 0;
}

static void index_token(struct token_tree *tree, struct design_token *token)
{
	void **slot = string_map_slot(&tree->by_path, token->path);

	*slot = *slot ? *slot : token;
	if (!token->parent->path)
		return;
	slot = string_map_slot(&tree->within_sets, text_starts_with(token->key, "--") ?
							   token->key :
							   token->path + strlen(token->set) + 1);

	const struct design_token *rival = *slot;

	if (!rival || rank_of_set(tree, token->set) >= rank_of_set(tree, rival->set))
		*slot = token;
}

/* The token `$root` takes the name of its group. */
static struct design_token *add_member(struct token_tree *tree, struct design_token *parent,
				       const char *key)
{
	struct arena *arena = tree->quiet.arena;
	struct design_token *token = ARENA_NEW(arena, struct design_token, 1);
	const char *segment = segment_tidied(arena, key + (text_starts_with(key, "--") ? 2 : 0));

	*token = (struct design_token){ key, key, segment, key, .parent = parent };
	if (parent->path) {
		token->path = text_format(arena, "%s.%s", parent->path, key);
		token->name = strcmp(key, "$root") == 0 ?
				      parent->name :
				      text_format(arena, "%s/%s", parent->name, segment);
		token->set = parent->set;
	}
	tree->file->is_broken |= !file_spend(tree->file->context, tree->file,
					     TOKEN_WORK + (double)strlen(token->path));
	ARENA_APPEND(arena, &parent->members, token);
	ARENA_APPEND(arena, &tree->all, token);
	index_token(tree, token);
	return token;
}

/* Whether a member of a group is a value with no token around it, as in "slow": "400ms". */
static bool is_bare_value(struct arena *arena, const cJSON *member)
{
	return (cJSON_IsString(member) || cJSON_IsNumber(member) || cJSON_IsArray(member)) &&
	       !strchr("$/", *member->string) &&
	       !text_is_one_of(name_folded(arena, member->string), METADATA_KEYS);
}

static void collect(struct token_tree *tree, const cJSON *object, struct design_token *token)
{
	const char *type = json_string(object, json_member(object, "$type") ? "$type" : "type");

	token->type = type && *type ? name_folded(tree->quiet.arena, type) : NULL;
	token->value = token->path ? value_of(object) : NULL;
	token->base = json_member(object, "$extends");
	for (const cJSON *member = object->child; member && !tree->file->is_broken;
	     member = member->next) {
		if (cJSON_IsObject(member) &&
		    (*member->string != '$' || strcmp(member->string, "$root") == 0) &&
		    !(token->value && text_is_one_of(member->string, TOKEN_PROPERTIES)))
			collect(tree, member, add_member(tree, token, member->string));
		if (!token->value && is_bare_value(tree->quiet.arena, member)) {
			struct design_token *bare = add_member(tree, token, member->string);

			bare->value = member;
			bare->is_bare = true;
		}
	}
}

const char *design_token_type(const struct design_token *token)
{
	return token->type || !token->parent ? token->type : design_token_type(token->parent);
}

/* Aliases */

size_t alias_length(const char *text)
{
	size_t length = *text == '{'			 ? 1 + strcspn(text + 1, "{}") :
			text_starts_with(text, "var(--") ? 4 + strcspn(text + 4, "(,)") :
							   0;

	return length && strchr("})", text[length]) && text[length] ? length + 1 : 0;
}

const char *alias_of(const cJSON *value)
{
	const char *text = cJSON_GetStringValue(value);

	return text && *text && !text[alias_length(text)] ? text : json_string(value, "$ref");
}

/*
 * Returns the path of the token that an alias names. A $ref is a JSON Pointer (RFC 6901), and the
 * segments that it has after "$value" are added to `inner`.
 */
static char *path_of(struct arena *arena, const char *alias, struct strings *inner)
{
	size_t length = alias_length(alias), opener = *alias == '{' ? 1 : strlen("var(");
	struct text path = text_new(arena);
	bool is_in_value = false;

	if (length)
		return arena_copy(arena, alias + opener, length - opener - 1);
	if (!text_starts_with(alias, "#/"))
		return arena_copy(arena, alias, strlen(alias));
	for (const char *c = alias + 1; *c;) {
		struct text segment = text_new(arena);

		for (c++; *c && *c != '/'; c += *c == '~' && c[1] ? 2 : 1)
			text_append(&segment, text_starts_with(c, "~1") ? "/" : c, 1);
		if (is_in_value)
			ARENA_APPEND(arena, inner, segment.bytes);
		else if (!(is_in_value = strcmp(segment.bytes, "$value") == 0))
			text_print(&path, "%s%s", path.length ? "." : "", segment.bytes);
	}
	return path.bytes;
}

/* A pipe can be read only once, so only a regular file is opened for another file's aliases. */
static void open_others(struct token_tree *tree)
{
	const struct parser *parser = tree->file->parser;
	struct context quiet = { tree->quiet.arena };

	tree->others = ARENA_NEW(quiet.arena, struct token_tree, parser->operand_count + 1);
	for (size_t i = 0; i < parser->operand_count; i++) {
		const char *word = parser->operands[i];
		const char *path = *word == '@' ? operand_split_file(quiet.arena, word, &word) : "";
		struct input input;
		struct stat status;
		char *text;

		if (strcmp(path, tree->file->path) == 0 || strcmp(path, "-") == 0 ||
		    stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
		    !input_open(&quiet, path, "tokens", &input) ||
		    !input_read_all(&input, LIMIT_JSON_BYTES, NULL, NULL, &text))
			continue;

		cJSON *json = json_parse(&quiet, json_without_comments(quiet.arena, text));

		if (json)
			token_tree_open(&tree->others[tree->other_count++], tree->file, json);
	}
}

/* A name is looked up in its own file first, and then in the others from the last to the first. */
static struct design_token *find(struct token_tree *tree, const char *path, bool looks_further)
{
	struct design_token *token = string_map_find(&tree->by_path, path);

	token = token ? token : string_map_find(&tree->within_sets, path);
	if (!token && looks_further && !tree->others && tree->json == tree->file->json)
		open_others(tree);
	for (size_t i = tree->other_count; looks_further && tree->others && !token && i-- > 0;)
		token = find(&tree->others[i], path, false);
	return token;
}

bool alias_follow(struct token_tree *tree, const char *alias, const struct trail *before,
		  struct trail *trail)
{
	struct context *context = &tree->quiet;
	struct strings inner = { 0 };
	char *path = path_of(context->arena, alias, &inner);

	if (!find(tree, path, true) &&
	    (text_ends_with(path, ".value") || text_ends_with(path, ".$value")))
		*strrchr(path, '.') = '\0';

	const struct design_token *token = find(tree, path, true);
	const cJSON *value = token ? token->value : NULL;

	if (!token) {
		error_usage(context, "it refers to the token '%s', which is not defined",
			    error_quote(context, path));
		return error_hint(context, "if that is in another file, name that file too");
	}
	FOR_EACH(const char *, key, inner)
		value = cJSON_IsArray(value) && text_is_digit(**key) && strlen(*key) < 9 ?
				cJSON_GetArrayItem(value, (int)strtol(*key, NULL, 10)) :
				json_member(value, *key);
	if (!value)
		return error_usage(context, "it refers to '%s', which has no value",
				   error_quote(context, alias));
	*trail = (struct trail){ token, value, before, before->depth + 1 };
	for (const struct trail *step = before; step; step = step->before)
		if (step->value == value)
			return error_usage(context, "its aliases go round in a circle, at '%s'",
					   error_quote(context, path));
	if (trail->depth > LIMIT_NESTING)
		return error_usage(context, "its aliases are over the limit of %d in a row",
				   LIMIT_NESTING);
	return file_spend(context, tree->file, (double)trail->depth);
}

/* Groups that extend others */

/* Copies the members that a group lacks from its base. A token that it has is kept as it is. */
static void inherit(struct token_tree *tree, struct design_token *group,
		    const struct design_token *base)
{
	for (size_t i = 0; i < base->members.count && !tree->file->is_broken; i++) {
		const struct design_token *model = base->members.items[i];
		struct design_token *member =
			string_map_find(&tree->by_path, text_format(tree->quiet.arena, "%s.%s",
								    group->path, model->key));

		if (member && member->value)
			continue;
		member = member ? member : add_member(tree, group, model->key);
		member->type = member->type ? member->type : model->type;
		member->value = model->value;
		member->is_bare = model->is_bare;
		inherit(tree, member, model);
	}
}

/* Returns false if the group is part of a circle, or of a chain that is too long. */
static bool extend(struct token_tree *tree, struct design_token *group, int depth)
{
	struct context *context = &tree->quiet;

	if (group->progress != NOT_EXTENDED || depth > LIMIT_NESTING)
		return group->progress == EXTENDED;
	group->progress = BEING_EXTENDED;

	const char *alias = alias_of(group->base ? group->base : group->value);
	const char *path = alias ? path_of(context->arena, alias, &(struct strings){ 0 }) : "";
	bool is_ref = json_member(group->value, "$ref");
	struct design_token *base = group->base || is_ref ? find(tree, path, true) : NULL;

	FOR_EACH(struct design_token *, member, group->members)
		extend(tree, *member, depth);
	if (group->base && (!base || base->value)) {
		group->fault = text_format(context->arena, "it extends '%s', which is not a group",
					   error_quote(context, path));
	} else if (base && !base->value && group->path) {
		/* A $ref to a group means the same as $extends. */
		group->value = NULL;
		group->type = group->type ? group->type : design_token_type(base);
		group->fault = extend(tree, base, depth + 1) ?
				       base->fault :
				       "its chain of $extends is circular, or is over the limit";
		if (!group->fault)
			inherit(tree, group, base);
	}
	group->progress = EXTENDED;
	return true;
}

void token_tree_open(struct token_tree *tree, struct file *file, cJSON *json)
{
	struct arena *arena = file->context->arena;
	struct design_token *top = ARENA_NEW(arena, struct design_token, 1);

	*tree = (struct token_tree){
		file, { arena }, json, .by_path = { arena }, .within_sets = { arena }
	};
	if (cJSON_IsObject(json))
		collect(tree, json, top);
	extend(tree, top, 0);
}

void token_tree_close(struct token_tree *tree)
{
	for (size_t i = 0; i < tree->other_count; i++)
		cJSON_Delete(tree->others[i].json);
}
