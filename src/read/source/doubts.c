/*
 * Finds the declarations whose values may not be the ones that the program uses, because other code
 * changes them. Nothing is run and scopes are ignored, so every rule here errs towards refusing.
 */
#include "read/source/declarations.h"

#define ARRAY_CHANGES "reverse sort fill splice push pop shift unshift"
#define OBJECT_CHANGES "assign set defineProperty defineProperties deleteProperty"
#define MOTION_KEYS \
	"duration delay ease easing repeat loop yoyo stiffness damping mass bounce velocity"

/* This is a statement such as `const name = target` or `name = target.member`. */
struct alias_statement {
	const char *name, *target;
};

struct changes {
	struct code *code;
	struct string_map mutated;  /* the names through which a member is changed */
	struct string_map assigned; /* the names that begin a statement such as `name = 2` */
	struct {
		struct alias_statement *items;
		size_t count;
	} aliases;
	/* Motion is changed through a name, such as a parameter, that may stand for any object. */
	bool has_untraced;
};

static bool is_object_or_array(struct tokens value)
{
	return token_is_group(tokens_first(value), '{') || token_is_group(tokens_first(value), '[');
}

/*
 * Notes that the code in `change` sets a member of `name`. The change is traced if that is a direct
 * member of a literal object; any other name or member may refer to an object from elsewhere.
 */
static void note_mutation(struct changes *changes, const struct token *name, struct tokens change)
{
	const char *text = token_text(changes->code->arena, name);
	const struct tokens *value = string_map_find(&changes->code->constants, text);
	bool is_nested =
		change.end - name > 3 && (token_is(name + 3, ".") || token_is_group(name + 3, '['));

	*string_map_slot(&changes->mutated, text) = changes;
	if (!is_nested && (token_is(name, "this self") || (value && is_object_or_array(*value))))
		return;
	for (const struct token *token = name + 1; token < change.end; token++)
		changes->has_untraced |=
			token_is(token, MOTION_KEYS) ||
			(token->kind == TOKEN_NUMBER && token_is_group(token - 1, '['));
}

/* Notes what a statement such as a.b = 1, a[0] *= 2, a.reverse() or Object.assign(a, b) changes. */
static void find_change(struct changes *changes, const struct token *before, struct tokens rest,
			bool is_in_block)
{
	struct code *code = changes->code;
	const struct token *name = rest.at, *last = tokens_take_name(&rest).end - 1;

	while (token_is_group(tokens_first(rest), '['))
		tokens_take(&rest);

	struct tokens path = { name, rest.at };
	bool is_member = !tokens_only(path), is_called = token_is_group(tokens_first(rest), '(');
	bool is_updated = tokens_accept(&rest, "+ - * /");
	bool is_set = token_is(tokens_first(rest), "=");

	if (is_called && token_has_kind(tokens_first(token_inside(path.end)), TOKEN_WORD) &&
	    token_is(name, "Object Reflect") && token_is(last, OBJECT_CHANGES))
		note_mutation(changes, path.end + 1, token_inside(path.end));
	else if (is_member && (is_set || token_is(before, "delete") ||
			       (is_called && token_is(last, ARRAY_CHANGES))))
		note_mutation(changes, name, path);
	else if (is_set && is_updated)
		*string_map_slot(&code->doubts, token_text(code->arena, name)) = CHANGED_DOUBT;
	else if (is_set && is_in_block && (!before || name->begins_line || token_is(before, ";")))
		*string_map_slot(&changes->assigned, token_text(code->arena, name)) = changes;
}

/* Notes the statement if its value is only another name, perhaps with members after it. */
static void find_alias(struct changes *changes, struct item item)
{
	struct arena *arena = changes->code->arena;
	struct tokens rest = item.value;

	if (!item.is_assigned || !item_name(item) || tokens_are_empty(tokens_take_name(&rest)) ||
	    !(tokens_are_empty(rest) || token_is(rest.at, "as !")))
		return;
	ARENA_APPEND(arena, &changes->aliases,
		     ((struct alias_statement){ token_text(arena, item_name(item)),
						token_text(arena, item.value.at) }));
}

static void find_changes(struct changes *changes, struct tokens tokens, bool is_block)
{
	const struct token *before = NULL;

	for (struct tokens rest = tokens; !tokens_are_empty(rest);)
		find_alias(changes, item_take(&rest));
	EACH_TOKEN(token, tokens) {
		bool follows_type = token_has_kind(before, TOKEN_WORD) && !token->begins_line &&
				    !token_is(before, "delete else return");

		find_changes(changes, token_inside(token), token_is_group(token, '{'));
		if (token->kind == TOKEN_WORD && !token_is(before, ". :: ?. -> :") && !follows_type)
			find_change(changes, before, (struct tokens){ token, tokens.end },
				    is_block);
		before = token;
	}
}

/* An object or array that is named anywhere besides its declaration may have an unknown alias. */
static void doubt_shared_objects(struct code *code)
{
	struct string_map mentions = { code->arena };

	for (const struct token *token = code->file->tokens.at; token < code->file->tokens.end;
	     token++) {
		const char *word = token->kind == TOKEN_WORD ? token_text(code->arena, token) : "";
		const struct tokens *value = string_map_find(&code->constants, word);

		if (value && is_object_or_array(*value) && string_map_count(&mentions, word) == 2)
			*string_map_slot(&code->doubts, word) =
				"another statement may change it, through a parameter or an alias";
	}
}

/* Gives a doubt to each declaration that uses a `doubtful` name. Says whether there was any. */
static bool spread_doubts(struct code *code, struct string_map *doubtful)
{
	struct arena scratch = { 0 };
	bool has_spread = false;

	FOR_EACH(struct declaration, declaration, code->all) {
		struct tokens value = declaration->item.value;

		for (const struct token *token = value.at; token < value.end && !declaration->doubt;
		     token++) {
			bool is_key = token + 1 < value.end && token_is(token + 1, ": =");
			const char *used =
				token->kind == TOKEN_WORD && !is_key ?
					string_map_find(doubtful, token_text(&scratch, token)) :
					NULL;

			declaration->doubt = used;
			has_spread |= used != NULL;
		}
		if (declaration->doubt && declaration->item.is_assigned)
			*string_map_slot(doubtful, own_name(declaration->name)) =
				text_format(code->arena, "it uses '%s', whose value is not certain",
					    own_name(declaration->name));
		arena_clear(&scratch);
	}
	return has_spread;
}

void find_doubts(struct code *code)
{
	struct changes changes = { code, { code->arena }, { code->arena } };
	struct string_map doubtful = { code->arena };
	bool has_doubt = false;

	find_changes(&changes, file_tokens(code->file), true);
	/* An alias is made before it is used, so one pass backwards follows a chain of them. */
	for (size_t i = changes.aliases.count; i-- > 0;)
		if (string_map_find(&changes.mutated, changes.aliases.items[i].name))
			*string_map_slot(&changes.mutated, changes.aliases.items[i].target) =
				&changes;
	if (changes.has_untraced)
		doubt_shared_objects(code);
	FOR_EACH(struct declaration, declaration, code->all) {
		const char *name = declaration->name,
			   *top = arena_copy(code->arena, name, strcspn(name, "/"));

		if (string_map_find(&changes.mutated, top) ||
		    (tokens_find(declaration->item.key, "let var") &&
		     string_map_find(&changes.assigned, own_name(name))))
			declaration->doubt = CHANGED_DOUBT;
		if (!declaration->doubt)
			declaration->doubt = string_map_find(&code->doubts, top);
		has_doubt |= declaration->doubt != NULL;
	}
	/* A constant may be used before it is declared. Longer chains are refused anyway. */
	for (int pass = 0; has_doubt && pass < LIMIT_NESTING; pass++)
		has_doubt = spread_doubts(code, &doubtful) || pass == 0;
}
