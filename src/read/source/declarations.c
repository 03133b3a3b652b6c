/* Reads source code as a set, whose tracks and named durations are its declarations. */
#include "read/source/declarations.h"
#include "base/name.h"
#include "dialect/guess.h"
#include "read/source/paste.h"

#define EASING_TYPES "Curve Easing Bezier AnimationSpec FiniteAnimationSpec SnapSpec"
#define EASING_WORDS \
	"ease eases easing easings curve curves bezier interpolator timing transition " \
	"transitions animation animations spring springs"
/* A number with one of these words in its name is not a time. */
#define QUANTITY_WORDS \
	"scale offset distance opacity alpha x y z px dp width height size radius blur angle " \
	"rotate rotation degrees factor ratio fraction percent threshold count index fps repeat " \
	"iterations direction stiffness damping mass tension friction velocity"

enum { MOST_GUESSES = 20 };

/* Says whether a value is a CSS shorthand, as in transitions = { fade: "opacity 200ms" }. */
static bool is_shorthand(struct arena *arena, const struct declaration *declaration)
{
	const struct token *value = tokens_only(declaration->item.value);

	return token_has_kind(value, TOKEN_STRING) &&
	       name_has_word(declaration->name, "transition transitions animation animations") &&
	       !name_has_word(declaration->name, DURATION_WORDS) &&
	       tokens_have_time(tokens_in_string(arena, value));
}

static struct search search_declaration(struct arena *arena, const struct code *code,
					const struct declaration *declaration)
{
	struct search search = { arena, code->dialect, code->file->text, &code->constants,
				 &code->stand_ins };

	search_text(&search, declaration->item.value,
		    is_shorthand(arena, declaration) ? KEY_MOTION : KEY_OTHER,
		    declaration->expectation);
	return search;
}

static bool is_readable(const struct code *code, struct search *search)
{
	struct context quiet = { search->arena };
	struct parser parser = {
		.context = &quiet, .rate = NAN, .skips_guesses = true, .dialect = code->dialect
	};

	return paste_choose(&parser, search, &(struct named_track){ 0 });
}

static bool is_numbers(struct tokens value)
{
	const struct token *group = tokens_first(value);

	return token_is_group(group, '[') && group->inner && group[1].kind == TOKEN_NUMBER;
}

static bool is_function(struct item item)
{
	return tokens_find(item.value, "=> function lambda") || tokens_find(item.key, "function") ||
	       (token_is(tokens_first(item.value), "Easing") &&
		item.value.at + 1 < item.value.end && token_is_group(item.value.at + 1, '{'));
}

/* Says whether a value is one word that is nearly the name of a curve, such as QaudOut. */
static bool is_misspelt(struct arena *scratch, struct code *code, struct tokens value)
{
	const char *word =
		token_has_kind(tokens_only(value), TOKEN_WORD) ? token_text(scratch, value.at) : "";

	return name_has_word(word, "in out ease") && !string_map_find(&code->constants, word) &&
	       (code->guesses++ > MOST_GUESSES || guess_name(scratch, code->dialect, word));
}

/*
 * Says whether a value is a string with an engine's name for a curve, such as "easeOut". An
 * everyday word such as "anticipate" counts only among easings, and a label never does.
 */
static bool quotes_curve(struct arena *scratch, const struct declaration *declaration)
{
	const struct token *value = tokens_first(declaration->item.value);
	const char *text = token_has_kind(value, TOKEN_STRING) ? token_text(scratch, value) : "";

	return *text &&
	       !text_is_one_of(own_name(declaration->name), "label name title id key type") &&
	       (name_words(scratch, text).count > 1 ||
		name_has_word(declaration->name, "ease easing")) &&
	       catalogue_find_namesakes(scratch, text).count;
}

/*
 * Says whether a declaration's name or type leaves no doubt that it is an easing. A helper such as
 * getEasing(name) is none, so a function must have a name like easeOutQuad, or the type Easing.
 */
static bool must_be_easing(struct arena *scratch, const struct declaration *declaration)
{
	struct item item = declaration->item;
	struct strings words = name_words(scratch, own_name(declaration->name));

	if (declaration->members)
		return declaration->is_among_easings && token_is(declaration[1].item.key.at, "x1");
	if (token_has_kind(tokens_first(item.value), TOKEN_NUMBER))
		return false;
	return (words.count > 1 && strcmp(words.items[0], "ease") == 0) ||
	       (name_has_word(own_name(declaration->name), "ease easing") &&
		(token_has_kind(tokens_first(item.value), TOKEN_STRING) ||
		 is_numbers(item.value))) ||
	       declaration->is_among_easings || tokens_find(item.key, EASING_TYPES) ||
	       token_is(item.key.end - 1, "Animation") ||
	       token_is(tokens_first(item.value), "Easing UnitCurve") ||
	       (token_is(tokens_first(item.value), "snap") && tokens_find(item.value, "<")) ||
	       (token_is(tokens_first(item.value), "Spring") &&
		token_is_group(tokens_only((struct tokens){ item.value.at + 1, item.value.end }),
			       '(')) ||
	       (!is_function(item) && item_role(scratch, item) == KEY_EASING);
}

/*
 * Says whether a declaration is to be a track. An unmistakable easing is one even if it cannot be
 * read, so that the user is told why.
 */
static bool holds_easing(struct arena *scratch, struct code *code, struct declaration *declaration)
{
	struct item item = declaration->item;
	enum key_role role = item_role(scratch, item);
	const char *key = tokens_text(scratch, item.key);
	struct search search = search_declaration(scratch, code, declaration);

	declaration->has_unapplied = search_find_unapplied(&search);
	/* A member named `delay` is a time, but a constant of that name may be a curve. */
	if (!file_spend(code->file->context, code->file, (double)search.work) ||
	    ((role == KEY_DURATION || role == KEY_DELAY) && !item.is_assigned) ||
	    tokens_are_empty(item.value))
		return false;
	/* A search that gave up may have missed an easing, so the track is listed and refused. */
	if (search_is_over_limit(&search))
		return true;
	if (is_function(item)) {
		declaration->is_function = !search.findings.count || !is_readable(code, &search);
		return !declaration->is_function || must_be_easing(scratch, declaration);
	}
	if (search.findings.count &&
	    (!search.findings.items->is_weak_match || is_readable(code, &search)))
		return true;

	/* Four numbers or a plain word are a curve only if something around them says so. */
	bool is_named =
		name_has_word(declaration->name, EASING_WORDS) || name_has_word(key, EASING_WORDS);
	bool is_certain = must_be_easing(scratch, declaration) ||
			  quotes_curve(scratch, declaration) ||
			  is_misspelt(scratch, code, item.value);

	if (!(is_certain || is_named || code->dialect) ||
	    (!code->dialect && is_numbers(item.value) && name_has_word(key, "color colour rgba")))
		return false;
	declaration->expectation = SHOULD_HOLD_EASING;
	search = search_declaration(scratch, code, declaration);
	return file_spend(code->file->context, code->file, (double)search.work) &&
	       (is_certain || is_readable(code, &search));
}

/*
 * Notes a plain number, unless its name says that it is no time, or is just `duration` or `delay`.
 */
static void note_number(struct code *code, const struct declaration *declaration, bool is_duration)
{
	const char *name = declaration->name, *own = own_name(name);
	const struct token *value = tokens_only(declaration->item.value);

	if (own > name && token_has_kind(value, TOKEN_NUMBER) &&
	    !(is_duration ? text_is_one_of(own, "duration delay") :
			    name_has_word(own, QUANTITY_WORDS)))
		ARENA_APPEND(code->arena, &code->numbers,
			     ((struct plain_number){
				     name, arena_copy(code->arena, name, (size_t)(own - name)),
				     value, is_duration }));
}

/*
 * Refuses the other plain numbers of an owner if most of its numbers are durations, or if it is
 * named for motion.
 */
static void doubt_numbers(struct code *code)
{
	struct string_map owners = { code->arena };
	struct tally {
		size_t durations, others;
	};

	FOR_EACH(const struct plain_number, number, code->numbers) {
		void **slot = string_map_slot(&owners, number->owner);
		struct tally *tally = *slot =
			*slot ? *slot : ARENA_NEW(code->arena, struct tally, 1);

		tally->durations += number->is_duration;
		tally->others += !number->is_duration;
	}
	FOR_EACH(const struct plain_number, number, code->numbers) {
		const struct tally *tally = string_map_find(&owners, number->owner);
		struct source_duration duration = {
			number->name, .bare = number->value,
			.refusal = "it may be a duration, by where it stands; if so, end its name "
				   "in Ms or Seconds"
		};

		if (!number->is_duration && (tally->durations > tally->others ||
					     is_in_motion_owner(code->arena, number->name)))
			ARENA_APPEND(code->arena, &code->durations, duration);
	}
}

static void choose(struct code *code, size_t from, size_t to);

/*
 * Adds a declaration, or its members, to the chosen curves or to the durations. An object is a set
 * of those, unless it is a spring or its only easing has a key like `ease`; then it is one track.
 * A `transition` is complete in itself, so it stays a member if the object has unknown keys.
 */
static void choose_one(struct arena *scratch, struct code *code, size_t index)
{
	struct declaration *declaration = &code->all.items[index];
	struct source_duration duration = { declaration->name };
	size_t curves = code->chosen.count, durations = code->durations.count;
	size_t numbers = code->numbers.count;
	bool is_duration = source_read_duration(code->file, declaration->item, &code->constants,
						code->imported, &duration);

	note_number(code, declaration, is_duration);
	if (is_duration && !duration.refusal) {
		duration.refusal = declaration->doubt;

		ARENA_APPEND(code->arena, &code->durations, duration);
		return;
	}
	choose(code, index + 1, index + 1 + declaration->members);

	const char *key = code->chosen.count == curves + 1 ?
				  code->chosen.items[curves].name + strlen(declaration->name) + 1 :
				  "";
	bool is_whole =
		code->chosen.count == curves ||
		text_is_one_of(key,
			       "ease easing curve timingFunction transition interpolator type");

	if (is_whole && holds_easing(scratch, code, declaration) &&
	    !(declaration->has_unapplied && strcmp(key, "transition") == 0 &&
	      code->durations.count == durations)) {
		code->chosen.count = curves;
		code->durations.count = durations;
		code->numbers.count = numbers;
		ARENA_APPEND(code->arena, &code->chosen, *declaration);
	} else if (!declaration->members && !is_function(declaration->item) &&
		   (is_duration ||
		    source_hides_motion(scratch, declaration->item, &code->constants, &duration))) {
		ARENA_APPEND(code->arena, &code->durations, duration);
	}
}

static void choose(struct code *code, size_t from, size_t to)
{
	for (size_t i = from; i < to && code->file->work <= LIMIT_FILE_WORK;
	     i += 1 + code->all.items[i].members) {
		struct arena scratch = { 0 };

		choose_one(&scratch, code, i);
		arena_clear(&scratch);
	}
}

/*
 * A file that uses an easing, but declares none, is left to be read as pasted code. If that easing
 * has a name of the project's own, the file is taken here instead, and refused when it is listed.
 */
static bool knows_declarations(struct file *file)
{
	struct arena *arena = file->context->arena;
	struct code *code = file->state =
		ARENA_KEEP(arena, struct code,
			   { file, arena, source_dialect(file), { arena }, { arena }, { arena } });
	struct search search = { arena };

	collect_declarations(code);
	find_doubts(code);
	find_project_names(code);
	code->imported = source_imported_engine(file);
	choose(code, 0, code->all.count);
	doubt_numbers(code);
	if (code->chosen.count || file->work > LIMIT_FILE_WORK)
		return true;

	bool has_values = code->durations.count > 0;

	FOR_EACH(const struct declaration, declaration, code->all)
		has_values |= is_numbers(declaration->item.value);
	if (has_values || code->is_project_name)
		search_text(&search, file->tokens, KEY_OTHER, MAY_HOLD_EASING);
	code->refusal = project_name_doubt(code, &search);
	return code->refusal || (has_values && !search.findings.count);
}

/* Marks the constants that some code uses. `is_used` has a flag for each of the file's tokens. */
static void mark_used(const struct code *code, struct tokens rest, bool *is_used)
{
	while (!tokens_are_empty(rest)) {
		struct tokens name = tokens_take_name(&rest);
		const struct tokens *value = constant_find(code->arena, &code->constants, name);

		if (value && !token_is(tokens_first(rest), ": ="))
			is_used[value->at - code->file->tokens.at] = true;
		if (tokens_are_empty(name))
			mark_used(code, token_inside(tokens_take(&rest)), is_used);
	}
}

/* Fails if a bracket is never closed, since it would hide the declarations after it. */
static bool check_brackets(struct file *file)
{
	const struct token *open = NULL;

	for (const struct token *token = file->tokens.at; token < file->tokens.end; token++)
		open = token->is_open ? token : open;
	return !open ||
	       error_usage(file->context, "the '%c' on line %zu is never closed", *open->start,
			   line_at(&(struct line_counter){ file->text }, open->start));
}

/* The owners that all the curves share are left out of the names. */
static bool list_declarations(struct file *file)
{
	struct code *code = file->state;
	bool *is_used =
		ARENA_NEW(code->arena, bool, (size_t)(file->tokens.end - file->tokens.at) + 1);
	const char *first = code->chosen.count	  ? code->chosen.items->name :
			    code->durations.count ? code->durations.items->name :
						    "";
	size_t shared = SIZE_MAX;

	if (!file_spend(file->context, file, 0) || !source_check_comments(file) ||
	    !check_brackets(file))
		return false;
	if (code->refusal)
		return error_usage(file->context, "%s", code->refusal);
	FOR_EACH(const struct declaration, declaration, code->chosen)
		shared = names_shared_length(first, declaration->name, shared);
	for (size_t i = 0; code->durations.count && i < code->chosen.count; i++)
		mark_used(code, code->chosen.items[i].item.value, is_used);
	for (size_t i = 0; !code->chosen.count && i < code->durations.count; i++)
		shared = names_shared_length(first, code->durations.items[i].name, shared);
	FOR_EACH(const struct declaration, declaration, code->chosen)
		if (!file_add_unique_track(file, declaration->name + shared, NULL, declaration))
			return false;
	FOR_EACH(const struct source_duration, duration, code->durations) {
		const char *name = duration->name;

		/* A bare number that a curve uses is read with that curve, and is not listed. */
		if (!duration->bare || !is_used[duration->bare - file->tokens.at])
			file_add_duration(
				file,
				name_made_unique(&file->names,
						 name + names_shared_length(first, name, shared)),
				duration->seconds, duration->refusal);
	}
	return true;
}

/*
 * JavaScript has CSS in it too, so a library that the file imports decides only what is otherwise
 * unclear, and the springs that it plays in its own way.
 */
static bool read_value(struct parser *parser, const struct file *file, const void *declaration,
		       struct named_track *track)
{
	struct code code = *(const struct code *)file->state;
	struct arena scratch = { 0 };
	struct search search = search_declaration(&scratch, &code, declaration);
	const struct dialect *library =
		!code.dialect && code.imported && code.imported->keys ? code.imported : NULL;
	bool has_own_springs = library && library->spring_keys && search.findings.count &&
			       search.findings.items->is_object;
	bool is_read = !has_own_springs && paste_choose(parser, &search, track);

	if (!is_read && library) {
		parser->dialect = code.dialect = library;
		search = search_declaration(&scratch, &code, declaration);
		is_read = paste_choose(parser, &search, track);
		parser->dialect = NULL;
	}

	const char *doubt = is_read ? project_name_doubt(&code, &search) : NULL;

	arena_clear(&scratch);
	return doubt ? error_usage(parser->context, "%s", doubt) : is_read;
}

static bool read_declaration(struct parser *parser, struct file *file,
			     const struct listed_track *listed, struct named_track *track)
{
	const struct declaration *declaration = listed->source;

	if (declaration->doubt)
		return error_usage(parser->context, "line %zu: %s", declaration->line,
				   declaration->doubt);
	if (declaration->is_function) {
		error_usage(parser->context, "line %zu: it is a function, which ease cannot run",
			    declaration->line);
		return error_hint(parser->context,
				  "give its expression to formula(...), as in formula(t * t)");
	}
	return source_read(parser, file, read_value, declaration, declaration->item.value,
			   declaration->line, track);
}

const struct file_format declarations_format = { "source code", knows_declarations,
						 list_declarations, read_declaration };
