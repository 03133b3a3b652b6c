/* Accounts for the keys, arguments and modifiers that stand beside an easing in source code. */
#include "base/name.h"
#include "dialect/catalogue.h"
#include "read/source/search.h"

/* A key with any other word, such as endDelay or exitDuration, is not the motion's own time. */
#define OWN_TIME_WORDS \
	"duration delay set with start transition animation anim tween webkit ms millis " \
	"milliseconds seconds"

bool search_reads_key(const struct search *search, const char *name, const struct dialect *engine)
{
	engine = search_engine(search, engine);
	return !engine || !engine->keys ||
	       text_is_one_of(name, search->keys ? search->keys : engine->keys);
}

bool search_apply_time(struct search *search, const char *name, struct tokens value,
		       const struct dialect *engine)
{
	enum key_role role = name_role(search->arena, name);
	struct stated_time *time = role == KEY_DURATION ? &search->duration : &search->delay;

	if ((role != KEY_DURATION && role != KEY_DELAY) || !search_reads_key(search, name, engine))
		return false;

	struct strings words = name_words(search->arena, name);
	double unit = unit_of_name(search->arena, name);

	FOR_EACH(const char *, word, words)
		if (!text_is_one_of(*word, OWN_TIME_WORDS))
			return false;
	engine = search_engine(search, engine);
	/* An engine with `keys` takes only bare numbers, except in curve text (no `notes`). */
	time->is_unclear |= engine && engine->keys && search->notes &&
			    time_read(search->arena, value, -1, search->constants).per_second > 0;
	/* Two delays may add up, so it is not enough that they agree. */
	time->is_unclear |= role == KEY_DELAY && !tokens_are_empty(time->value) &&
			    !tokens_overlap(time->value, value);
	time_note(time,
		  time_read(search->arena, value, unit || !engine ? unit : engine->times_per_second,
			    search->constants));
	return true;
}

bool name_is_harmless(struct arena *arena, const char *name, bool is_call)
{
	const char *wanted =
		text_format(arena, "%s%s", name_join(arena, name_words(arena, name), KEBAB_CASE),
			    is_call ? "()" : "");

	for (size_t i = 0; dialects[i]; i++) {
		for (const char *word = dialects[i]->harmless; word && *word;) {
			size_t length = strcspn(word, " ");

			if ((*word == *wanted || *word == '*') &&
			    text_matches(arena_copy(arena, word, length), wanted))
				return true;
			word = text_skip_blanks(word + length);
		}
	}
	return false;
}

void search_note_unapplied(struct search *search, const char *name, struct tokens place)
{
	ARENA_APPEND(search->arena, &search->unapplied, ((struct unapplied){ name, place }));
}

/* If a finding goes to the curve parser whole, the parser accounts for everything in it. */
static bool is_given_to_parser(const struct search *search, struct tokens place)
{
	FOR_EACH(const struct finding, finding, search->findings)
		if (strstr(finding->template, "$0") && !tokens_are_empty(place) &&
		    tokens_cover(finding->match.holes[HOLE_WHOLE].tokens, place.at->start,
				 tokens_end(place)))
			return true;
	return false;
}

/* The list is read backwards, because the outermost construct is noted last. */
const char *search_find_unapplied(const struct search *search)
{
	for (size_t i = search->unapplied.count; i-- > 0;) {
		struct unapplied unapplied = search->unapplied.items[i];

		if (!is_given_to_parser(search, unapplied.place))
			return unapplied.name ? unapplied.name :
						tokens_text(search->arena, unapplied.place);
	}
	return NULL;
}

struct checkpoint search_checkpoint(const struct search *search)
{
	return (struct checkpoint){ search->findings.count, search->unapplied.count,
				    search->duration.statements + search->delay.statements };
}

/* A property may have keyframes, as in x: [0, 100, 0], or a repeat of its own: x: { repeat: 2 }. */
static bool has_own_motion(struct tokens part)
{
	for (const struct token *token = part.at; token + 1 < part.end; token++)
		if ((token_is_group(token, '[') && token->inner >= 5 &&
		     token[1].kind == TOKEN_NUMBER) ||
		    (token_is(token, "repeat loop yoyo") && token_is(token + 1, ":")))
			return true;
	return false;
}

bool search_accept_harmless(struct search *search, struct checkpoint before, struct tokens part)
{
	struct checkpoint now = search_checkpoint(search);

	if (now.findings > before.findings || now.times > before.times ||
	    token_is(tokens_first(part), "...") || has_own_motion(part))
		return false;
	if (now.unapplied > before.unapplied)
		search->unapplied.count = before.unapplied;
	return true;
}
