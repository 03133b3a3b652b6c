/* A stylesheet as a file of tracks: its variables, its transitions and its @keyframes. */
#include <string.h>

#include "base/name.h"
#include "base/number.h"
#include "curve/premultiplied.h"
#include "read/css/keyframes_rule.h"
#include "read/css/property_values.h"
#include "read/css/timing_function.h"
#include "read/css/variables.h"
#include "read/tables/kind.h"

/* An easing with its times; or, if it has any, keys. */
struct css_track {
	struct css_easing easing;
	struct keyframes keyframes;
	struct role role;
	const struct context *notes;
};

/* The rule or variable that times some @keyframes. */
struct user {
	struct css_timing timing;
	bool has_rival; /* another times it differently */
};

struct listing_of_css {
	struct stylesheet sheet;
	struct file *file;
	struct arena *arena;
	struct string_map names, users, interpolations;
	bool has_failed; /* at a limit of the file's */
};

static struct context *notes_new(struct arena *arena)
{
	struct context *notes = ARENA_NEW(arena, struct context, 1);

	notes->arena = arena;
	return notes;
}

/* `owner` is a selector or the name of @keyframes; or NULL. */
static void add_track(struct listing_of_css *listing, const char *owner, const char *name,
		      struct css_track track)
{
	struct css_track *kept = ARENA_NEW(listing->arena, struct css_track, 1);

	*kept = track;
	name = segment_tidied(listing->arena, name);
	name = owner ? text_format(listing->arena, "%s/%s", segment_tidied(listing->arena, owner),
				   name) :
		       name;
	listing->has_failed =
		listing->has_failed ||
		!file_add_track(listing->file,
				(struct listed_track){ name_made_unique(&listing->names, name),
						       .source = kept });
}

/* Variables and transitions */

/* One that needs a variable which is missing is listed, as refused, if it is meant as an easing. */
static bool read_variable(struct stylesheet *sheet, const struct css_variable *variable,
			  struct context *notes, struct css_easing *easing)
{
	struct tokens value = variable->declaration.value;
	bool is_whole = css_expand(notes, sheet, variable->rule, &value);
	struct shorthand shorthand = shorthand_read(value);

	css_note_rank(notes, variable->declaration.rank, variable->declaration.name);
	if (!is_whole)
		return !shorthand.name && !tokens_find(value, ",") &&
		       (!tokens_are_empty(shorthand.easing) ||
			name_has_word(variable->declaration.name, "ease easing"));
	if (shorthand_is_easing(&shorthand))
		*easing = css_easing_of(notes->arena, &shorthand);
	return shorthand_is_easing(&shorthand);
}

static void list_variable(struct listing_of_css *listing, const struct css_variable *variable)
{
	const char *name = variable->declaration.name;
	struct context notes = { listing->arena };
	struct css_track track = { 0 };

	if (!read_variable(&listing->sheet, variable, &notes, &track.easing))
		return;
	track.notes = memcpy(notes_new(listing->arena), &notes, sizeof notes);
	add_track(listing, variable->rule->selector, name + (*name == '-' ? 2 : 1), track);
}

static void list_transitions(struct listing_of_css *listing, const struct css_rule *rule)
{
	struct css_timings timings = css_timings_of_rule(&listing->sheet, rule, "transition");
	struct string_map last = { listing->arena };

	if (timings.count && timings.items->notes->error.message) {
		add_track(listing, rule->selector, "transition",
			  (struct css_track){ .notes = timings.items->notes });
		return;
	}
	FOR_EACH(struct css_timing, timing, timings)
		if (timing->name)
			*string_map_slot(&last, timing->name) = timing;
	FOR_EACH(const struct css_timing, timing, timings)
		if (timing->name && timing->duration != 0 &&
		    string_map_find(&last, timing->name) == timing)
			add_track(listing, rule->selector, timing->name,
				  (struct css_track){
					  { timing->easing, { timing->duration, timing->delay } },
					  .notes = timing->notes });
}

/* @keyframes */

static void add_users(struct listing_of_css *listing, struct css_timings timings,
		      bool are_variables)
{
	FOR_EACH(const struct css_timing, timing, timings) {
		if (!timing->name)
			continue;

		struct user **user = (struct user **)string_map_slot(&listing->users, timing->name);

		if (!*user) {
			*user = ARENA_NEW(listing->arena, struct user, 1);
			(*user)->timing = *timing;
		} else if (!are_variables ||
			   (*user)->timing.place != (*user)->timing.rule->selector) {
			(*user)->has_rival |= !css_timings_agree(&(*user)->timing, timing);
		}
	}
}

/* What is taken for granted goes into the notes. */
static struct css_timing timing_of(struct listing_of_css *listing,
				   const struct css_keyframes *keyframes, struct context *notes)
{
	const struct user *user = string_map_find(&listing->users, keyframes->name);
	struct css_timing timing =
		user ? user->timing : (struct css_timing){ .easing = "ease", .count = 1 };
	const char *name = error_quote(notes, keyframes->name);

	if (user && !context_take_notes(notes, timing.notes))
		error_prefix(notes, error_quote(notes, timing.place));
	css_note_rank(notes, keyframes->rank, name);
	if (user && user->has_rival)
		warning_add(notes, "'%s' is timed in more than one way, and that of %s is taken",
			    name, error_quote(notes, timing.place));
	if (timing.duration < 0)
		error_usage(notes, "its duration is negative");
	if (timing.duration == 0)
		warning_add(notes, "no rule that names '%s' gives it a duration, so it takes 1 s",
			    name);
	if (isfinite(timing.count) && timing.count != 1)
		warning_add(notes, "an iteration count of %s is taken as 1",
			    number_text(notes->arena, timing.count, NUMBER_PLACES));
	timing.delay = css_delay(notes, timing.delay);
	return timing;
}

/* Backwards, an easing is flipped. Each is parsed once. */
static const struct interpolation *interpolation_of(struct listing_of_css *listing,
						    struct context *notes, const char *easing,
						    bool is_reversed)
{
	const char *text =
		text_format(listing->arena, is_reversed ? "flip(css:%s)" : "css:%s", easing);
	const struct interpolation **interpolation =
		(const struct interpolation **)string_map_slot(&listing->interpolations, text);
	struct parser parser = { scanner_new(notes, text), NAN, .skips_guesses = true };
	const struct interpolation *parsed;
	struct tokens tokens;

	if (*interpolation)
		return *interpolation;
	if (!tokens_read(notes, easing, strlen(easing), SYNTAX_CSS, &tokens))
		return NULL;

	struct shorthand shorthand = shorthand_read(tokens);

	if (!shorthand_is_easing(&shorthand) || shorthand.time_count)
		error_usage(notes, "'%s' is no easing of CSS's", error_quote(notes, easing));
	else if (parse_interpolation(&parser, &parsed) &&
		 file_spend(notes, listing->file, parser.stored))
		*interpolation = parsed;
	return *interpolation;
}

static const struct interpolation *premultiplied(struct arena *arena,
						 const struct interpolation *interpolation,
						 double from_alpha, double to_alpha)
{
	struct interpolation *interpolations =
		ARENA_NEW(arena, struct interpolation, 1 + COLOUR_WIDTH);

	interpolations[0] = (struct interpolation){ .kind = INTERPOLATION_BY_COMPONENT,
						    .components = interpolations + 1 };
	interpolations[1] = interpolations[2] = interpolations[3] = (struct interpolation){
		text_format(arena, "%s, premultiplied", interpolation->text),
		.ease = curve_premultiplied(arena, interpolation->ease, from_alpha, to_alpha)
	};
	interpolations[1 + ALPHA] = *interpolation;
	return interpolations;
}

static struct keyframes keyframes_of(struct arena *arena, const struct css_keys *keys,
				     const struct interpolation *const *interpolations,
				     const struct css_series *series,
				     const struct css_timing *timing)
{
	struct keyframes keyframes = keyframes_in_seconds(arena, keys->count, series->type,
							  timing->duration ? timing->duration : 1);

	keyframes.loop = isfinite(timing->count) ? LOOP_ONCE :
			 timing->alternates	 ? LOOP_PINGPONG :
						   LOOP_REPEAT;
	for (size_t i = 0; i < keys->count; i++) {
		size_t key = timing->is_reversed ? keys->count - 1 - i : i;
		double share = timing->is_reversed ? 1 - keys->offsets[key] : keys->offsets[key];

		keyframes.items[i] =
			(struct keyframe){ number_round(share * keyframes.length, 15),
					   series->values + key * (size_t)series->type.width,
					   i + 1 < keys->count ?
						   interpolations[key - timing->is_reversed] :
						   interpolation_linear(arena) };
	}
	for (struct keyframe *key = keyframes.items;
	     series->type.kind == VALUE_COLOUR && key + 1 < keyframes.items + keys->count; key++)
		if (key->value[ALPHA] != key[1].value[ALPHA])
			key->interpolation = premultiplied(arena, key->interpolation,
							   key->value[ALPHA], key[1].value[ALPHA]);
	return keyframes;
}

static void list_keyframes(struct listing_of_css *listing, const struct css_keyframes *keyframes)
{
	struct css_properties properties = css_collect_properties(&listing->sheet, keyframes);
	struct context shared = { listing->arena };
	struct css_timing timing = timing_of(listing, keyframes, &shared);

	FOR_EACH(struct css_property *, property, properties) {
		struct context *notes = memcpy(notes_new(listing->arena), &shared, sizeof shared);
		struct css_series_list list = { 0 };
		struct css_keys keys = { 0 };
		bool is_read =
			!shared.error.message &&
			css_settle_keys(notes, &listing->sheet, &properties, *property, &timing,
					&keys) &&
			css_read_values(notes, (*property)->name, keys.values, keys.count, &list);
		const struct interpolation **interpolations =
			ARENA_NEW(listing->arena, const struct interpolation *, keys.count);

		for (size_t i = 0; is_read && i + 1 < keys.count; i++)
			is_read = (interpolations[i] = interpolation_of(
					   listing, notes, keys.easings[i], timing.is_reversed));
		if (!is_read)
			add_track(listing, keyframes->name, (*property)->name,
				  (struct css_track){ .notes = notes });
		for (size_t i = 0; is_read && i < list.count; i++)
			add_track(listing, keyframes->name, list.items[i].name,
				  (struct css_track){
					  { .timing = { timing.duration, timing.delay } },
					  keyframes_of(listing->arena, &keys, interpolations,
						       &list.items[i], &timing),
					  list.items[i].role,
					  notes });
	}
}

/* The format */

/* Variables alone are a stylesheet if they hold two easings; one is a pasted curve. */
static bool has_two_easings(struct stylesheet *sheet)
{
	const char *first = NULL;

	FOR_EACH(struct css_variable *const, variable, sheet->variables) {
		struct css_easing easing = { 0 };

		read_variable(sheet, *variable, &(struct context){ sheet->file->context->arena },
			      &easing);
		if (first && easing.text && strcmp(first, easing.text) != 0)
			return true;
		first = first ? first : easing.text;
	}
	return false;
}

static bool knows_stylesheet(struct file *file)
{
	struct arena *arena = file->context->arena;
	const char *text = file->text;
	struct tokens tokens;

	if (text_is_json(text) || text_is_markup(text) || !strchr(text, ':') ||
	    !(strchr(text, '{') || (strchr(text, ';') && strpbrk(text, "$@"))))
		return false;

	struct listing_of_css *listing = file->state = ARENA_NEW(arena, struct listing_of_css, 1);

	*listing = (struct listing_of_css){ .file = file, arena, { arena }, { arena }, { arena } };
	file->is_broken = !tokens_read(file->context, text, strlen(text), SYNTAX_CSS, &tokens) ||
			  !stylesheet_parse(file, tokens, &listing->sheet);
	return !file->is_broken && (listing->sheet.has_motion || has_two_easings(&listing->sheet));
}

static bool list_stylesheet(struct file *file)
{
	struct listing_of_css *listing = file->state;
	struct stylesheet *sheet = &listing->sheet;

	FOR_EACH(struct css_variable *const, variable, sheet->variables)
		list_variable(listing, *variable);
	FOR_EACH(struct css_rule *const, rule, sheet->rules) {
		list_transitions(listing, *rule);
		add_users(listing, css_timings_of_rule(sheet, *rule, "animation"), false);
	}
	if (sheet->keyframes.count)
		FOR_EACH(struct css_variable *const, variable, sheet->variables)
			add_users(listing, css_timings_of_variable(sheet, *variable), true);
	FOR_EACH(struct css_keyframes *const, keyframes, sheet->keyframes)
		list_keyframes(listing, *keyframes);
	return !listing->has_failed && file_spend(file->context, file, 0);
}

static bool read_track(struct parser *parser, struct file *file, const struct listed_track *listed,
		       struct named_track *track)
{
	struct context *context = parser->scanner.context;
	const struct css_track *own = listed->source;

	(void)file;
	if (own->notes->error.message) {
		context->error = own->notes->error;
		return false;
	}
	context_take_notes(context, own->notes);
	if (!own->keyframes.count)
		return css_easing_read(parser, own->easing, track);
	*track = named_track_from_keyframes(context->arena, &own->keyframes);
	track->has_length = own->easing.timing.duration > 0;
	track->track.delay = own->easing.timing.delay;
	track->role = own->role;
	track->role.is_from_css = true;
	return true;
}

const struct file_format stylesheet_format = { "stylesheet", knows_stylesheet, list_stylesheet,
					       read_track };
