#include "read/source/render.h"

#include "dialect/catalogue.h"
#include "read/source/item.h"

struct renderer {
	struct search *search;
	struct rendering out;
	int depth;
};

static void render(struct renderer *renderer, struct tokens tokens);

/* With `is_copy`, the bytes are the user's own; otherwise they all stand for the one at `origin`.
 */
static void add(struct renderer *renderer, const char *bytes, size_t length, const char *origin,
		bool is_copy)
{
	text_append(&renderer->out.text, bytes, length);
	for (size_t i = 0; i < length; i++)
		ARENA_APPEND(renderer->search->arena, &renderer->out.origins,
			     origin + (is_copy ? i : 0));
}

static void cut(struct renderer *renderer, size_t length)
{
	text_cut(&renderer->out.text, length);
	renderer->out.origins.count = length;
}

/* Drops what ends the text, for as long as it is one of these. Returns the last byte that stays. */
static char trim(struct renderer *renderer, const char *drop)
{
	struct text *text = &renderer->out.text;

	while (text->length && strchr(drop, text->bytes[text->length - 1]))
		cut(renderer, text->length - 1);
	return (char)(text->length ? text->bytes[text->length - 1] : ',');
}

/* A comma parts nothing where an argument has been left out, or at the end of a list. */
static void add_mark(struct renderer *renderer, const char *mark, const char *origin)
{
	if (*mark == ')' || *mark == ']')
		trim(renderer, ", ");
	if (*mark != ',' || !strchr("([,", trim(renderer, " ")))
		add(renderer, mark, 1, origin, false);
}

/* An argument such as "period=$3" is left out if its hole is empty. */
static void render_template(struct renderer *renderer, const char *template,
			    const struct hole *holes)
{
	const char *origin = holes[HOLE_WHOLE].tokens.at->start;
	size_t argument = renderer->out.text.length;

	for (const char *c = template; *c; c++) {
		struct hole hole = *c == '$' ? holes[*++c - '0'] : (struct hole){ 0 };

		if (c == template || c[-1] != '$')
			add_mark(renderer, c, origin);
		else if (hole_is_empty(hole) && c - template > 1 && c[-2] == '=')
			cut(renderer, argument);
		else if (hole.part)
			add(renderer, hole.part, hole.length, hole.part, true);
		else
			render(renderer, hole.tokens);
		if (*c == '(' || *c == ',')
			argument = renderer->out.text.length;
	}
}

static void render_token(struct renderer *renderer, const struct token *token)
{
	const char *last = token->start + token->length - 1;
	double number;

	if (token->kind == TOKEN_STRING) {
		add(renderer, token->start + 1, token->length - 2, token->start + 1, true);
	} else if (token->kind == TOKEN_GROUP) {
		add_mark(renderer, token->start, token->start);
		render(renderer, token_inside(token));
		if (!token->is_open)
			add_mark(renderer, last, last);
	} else if (token_quantity(token, "f d f32 f64 _f32 _f64", &number)) {
		add(renderer, token->start, (size_t)(token_number(token, &number) - token->start),
		    token->start, true);
	} else if (token_is(token, ",")) {
		add_mark(renderer, token->start, token->start);
	} else {
		add(renderer, token->start, token->length, token->start, true);
	}
}

static void render(struct renderer *renderer, struct tokens tokens)
{
	const struct token *first = tokens.at, *before = NULL;
	struct match match;

	renderer->search->work += ++renderer->depth > LIMIT_NESTING ? LIMIT_PASTED_WORK : 0;
	while (!tokens_are_empty(tokens) && !search_is_over_limit(renderer->search)) {
		bool is_member = token_is(before, ". ::");

		if (tokens.at > first && tokens.at->follows_space && !is_member &&
		    !token_is(tokens.at, "."))
			add(renderer, " ", 1, tokens.at->start, false);
		if (!is_member && idiom_find(renderer->search->arena, (struct engines){ 0 },
					     IDIOM_PART, tokens, &match)) {
			search_note_match(renderer->search, &match);
			render_template(renderer, match.idiom->result, match.holes);
			tokens.at = match.holes[HOLE_WHOLE].tokens.end;
			before = NULL;
			continue;
		}
		before = tokens_take(&tokens);
		render_token(renderer, before);
		if (before->kind == TOKEN_WORD)
			tokens_skip_generics(&tokens);
	}
	renderer->depth--;
}

/* A list of numbers takes no prefix, and neither does a name that has one. */
static bool takes_prefix(struct arena *arena, const char *text)
{
	bool is_name =
		text_is_letter(*text) || *text == '-' || (*text == '.' && text_is_letter(text[1]));
	size_t length = strcspn(text, ":");

	if (text[length] && catalogue_dialect(arena_copy(arena, text, length)))
		return false;
	return is_name || (*text && !strchr(text, ','));
}

struct rendering render_finding(struct search *search, const struct finding *finding,
				const struct dialect *engine)
{
	struct renderer plain = { search, { text_new(search->arena) } };
	struct renderer prefixed = { search, { text_new(search->arena) } };

	render_template(&plain, finding->template, finding->match.holes);
	trim(&plain, ", ");
	if (finding->match.idiom && finding->match.idiom->has_underscores)
		for (char *c = plain.out.text.bytes; (c = strchr(c, '_'));)
			*c = ' ';
	if (!engine || !plain.out.origins.items ||
	    !takes_prefix(search->arena, plain.out.text.bytes))
		return plain.out;
	add(&prefixed, engine->prefix, strlen(engine->prefix), *plain.out.origins.items, false);
	add_mark(&prefixed, ":", *plain.out.origins.items);
	for (size_t i = 0; i < plain.out.text.length; i++)
		add(&prefixed, plain.out.text.bytes + i, 1, plain.out.origins.items[i], false);
	return prefixed.out;
}

void rendering_move_caret(const struct rendering *rendering, const char *original,
			  struct error *error)
{
	if (error->source != rendering->text.bytes)
		return;
	error->source = rendering->origins.count ? original : NULL;
	if (!error->source)
		return;

	const char **origins = rendering->origins.items;
	size_t first = (size_t)(error->spot - rendering->text.bytes),
	       count = rendering->origins.count;
	const char *low = first < count ? origins[first] : origins[count - 1] + 1, *high = low;

	/* An idiom may have put the parts in another order. */
	for (size_t i = first; i < first + error->spot_length && i < count; i++) {
		if (origins[i] < low)
			low = origins[i];
		if (origins[i] >= high)
			high = origins[i] + 1;
	}
	error->spot = low;
	error->spot_length = (size_t)(high - low);
}
