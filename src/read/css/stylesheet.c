/* A stylesheet as a file of tracks: its variables, its transitions and its @keyframes. */
#include "read/css/stylesheet.h"

#include "base/name.h"
#include "base/number.h"
#include "curve/combine.h"
#include "curve/premultiplied.h"
#include "read/tables/kind.h"

/* A motion from 0 to 1; or, if it has any keys, those keys with the motion's times. */
struct css_track {
	struct css_motion motion;
	struct keyframes keyframes;
	struct role role;
	const struct context *notes;
};

/* The rule or variable that names some @keyframes. */
struct caller {
	struct css_timing timing;
	bool has_rival; /* another times it differently */
};

struct listing_of_css {
	struct stylesheet sheet;
	struct file *file;
	struct arena *arena;
	struct string_map names, callers, interpolations;
	bool has_failed; /* at a limit of the file's */
};

static struct context *notes_kept(const struct context *notes)
{
	return memcpy(ARENA_NEW(notes->arena, struct context, 1), notes, sizeof *notes);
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

/* One that needs a missing variable is listed, as refused, if it is meant as an easing. */
static bool read_variable(struct stylesheet *sheet, const struct css_variable *variable,
			  struct context *notes, struct css_motion *motion)
{
	struct tokens value = variable->declaration.value;

	css_note_rank(notes, variable->declaration.rank, variable->declaration.name);
	if (css_substitute(notes, sheet, variable->rule, &value))
		return css_read_easing(notes->arena, value, motion);

	struct css_layer layer = css_read_layer(notes->arena, value, ANIMATION);

	return !layer.terms[NAME].at && !tokens_find(value, ",") &&
	       (layer.terms[EASING].at || name_has_word(variable->declaration.name, "ease easing"));
}

static void list_variable(struct listing_of_css *listing, const struct css_variable *variable)
{
	const char *name = variable->declaration.name;
	struct context notes = { listing->arena };
	struct css_motion motion = { 0 };

	if (read_variable(&listing->sheet, variable, &notes, &motion))
		add_track(listing, variable->rule->selector, name + (*name == '-' ? 2 : 1),
			  (struct css_track){ motion, .notes = notes_kept(&notes) });
}

static void list_transitions(struct listing_of_css *listing, const struct css_rule *rule)
{
	struct css_timings timings = css_timings_of_rule(&listing->sheet, rule, TRANSITION);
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
		if (timing->name && timing->motion.timing.duration > 0 &&
		    string_map_find(&last, timing->name) == timing)
			add_track(listing, rule->selector, timing->name,
				  (struct css_track){ timing->motion, .notes = timing->notes });
}

/* @keyframes */

static bool are_timed_alike(struct arena *arena, const struct css_timing *a,
			    const struct css_timing *b)
{
	struct timing x = a->motion.timing, y = b->motion.timing;

	return fmax(x.duration, 0) == fmax(y.duration, 0) && fmax(x.delay, 0) == fmax(y.delay, 0) &&
	       a->count == b->count && x.loop == y.loop && x.is_reversed == y.is_reversed &&
	       strcmp(tokens_text(arena, a->motion.easing), tokens_text(arena, b->motion.easing)) ==
		       0;
}

/* A variable counts only if it reads as an animation with a time, and is no rival to a rule. */
static void add_callers(struct listing_of_css *listing, const struct css_rule *rule,
			bool is_variable)
{
	struct css_timings timings = css_timings_of_rule(&listing->sheet, rule, ANIMATION);

	FOR_EACH(const struct css_timing, timing, timings) {
		if (!timing->name || (is_variable && (timing->notes->error.message ||
						      !(timing->motion.timing.duration > 0))))
			continue;

		struct caller **caller =
			(struct caller **)string_map_slot(&listing->callers, timing->name);

		if (!*caller) {
			*caller = ARENA_NEW(listing->arena, struct caller, 1);
			(*caller)->timing = *timing;
		} else if (!is_variable || strchr("-$@", *(*caller)->timing.place)) {
			(*caller)->has_rival |=
				!are_timed_alike(listing->arena, &(*caller)->timing, timing);
		}
	}
}

/* A variable is read as a rule of its own that has it as its `animation`. */
static void add_variable_callers(struct listing_of_css *listing,
				 const struct css_variable *variable)
{
	struct css_rule *rule = ARENA_NEW(listing->arena, struct css_rule, 1);

	*rule = (struct css_rule){ variable->declaration.name, variable->rule,
				   .variables = variable->rule->variables };
	ARENA_APPEND(listing->arena, &rule->declarations, variable->declaration);
	rule->declarations.items->name = "animation";
	add_callers(listing, rule, true);
}

/* What is assumed goes into the notes. */
static struct css_timing timing_of(struct listing_of_css *listing,
				   const struct css_keyframes *keyframes, struct context *notes)
{
	const struct caller *caller = string_map_find(&listing->callers, keyframes->name);
	struct css_timing timing = caller ? caller->timing : (struct css_timing){ .count = 1 };
	struct timing *times = &timing.motion.timing;
	const char *name = error_quote(notes, keyframes->name);

	if (!caller)
		css_read_easing(notes->arena, (struct tokens){ 0 }, &timing.motion);
	else if (!css_take_notes(notes, timing.notes))
		error_prefix(notes, error_quote(notes, timing.place));
	css_note_rank(notes, keyframes->rank, name);
	if (caller && caller->has_rival)
		warning_add(notes, "'%s' is timed in more than one way, and that of %s is taken",
			    name, error_quote(notes, timing.place));
	if (!(times->duration > 0))
		warning_add(notes, "no rule that names '%s' gives it a duration, so it takes 1 s",
			    name);
	if (timing.count != 1)
		warning_add(notes, "an iteration count of %s is taken as 1",
			    number_text(notes->arena, timing.count, NUMBER_PLACES));
	if (times->delay < 0)
		warning_add(notes, "a negative delay is taken as 0");
	times->delay = fmax(times->delay, 0);
	return timing;
}

/* Each easing is built once. Backwards, it is flipped. */
static const struct interpolation *interpolation_of(struct listing_of_css *listing,
						    struct context *notes, struct tokens easing,
						    bool is_reversed)
{
	const char *text = tokens_text(listing->arena, easing);
	const struct interpolation **forwards =
		(const struct interpolation **)string_map_slot(&listing->interpolations, text);
	struct parser parser = { .context = notes, .rate = NAN, .skips_guesses = true };
	const struct interpolation *built;
	struct css_motion motion;

	if (!css_read_easing(listing->arena, easing, &motion) || motion.easing.end != easing.end)
		error_usage(notes, "'%s' is no easing of CSS's", error_quote(notes, text));
	else if (!*forwards &&
		 interpolation_from_tokens(&parser, NULL, easing, &css_dialect, &built) &&
		 file_spend(notes, listing->file, parser.stored))
		*forwards = built;
	if (!*forwards || !is_reversed)
		return *forwards;

	struct interpolation *flipped = ARENA_NEW(listing->arena, struct interpolation, 1);

	flipped->text = text_format(listing->arena, "flip(%s)", (*forwards)->text);
	flipped->ease = curve_flip(listing->arena, (*forwards)->ease);
	return flipped;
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
				     const struct css_series *series, const struct timing *timing)
{
	struct keyframes keyframes = keyframes_in_seconds(
		arena, keys->count, series->type, timing->duration > 0 ? timing->duration : 1);

	keyframes.loop = timing->loop;
	for (size_t i = 0; i < keys->count; i++) {
		size_t key = timing->is_reversed ? keys->count - 1 - i : i;
		double offset = fabs(timing->is_reversed - keys->items[key].offset);

		keyframes.items[i] =
			(struct keyframe){ number_round(offset * keyframes.length, 15),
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

	FOR_EACH(struct css_keys *, property, properties) {
		struct context *notes = notes_kept(&shared);
		struct css_series_list list = { 0 };
		struct css_keys *keys = *property;
		bool is_read =
			!shared.error.message &&
			css_settle_keys(notes, &listing->sheet, &properties, &timing, keys) &&
			css_read_values(notes, keys, &list);
		const struct interpolation **interpolations =
			ARENA_NEW(listing->arena, const struct interpolation *, keys->count);

		for (size_t i = 0; is_read && i + 1 < keys->count; i++)
			is_read = (interpolations[i] =
					   interpolation_of(listing, notes, keys->items[i].easing,
							    timing.motion.timing.is_reversed));
		if (!is_read)
			add_track(listing, keyframes->name, keys->property,
				  (struct css_track){ .notes = notes });
		for (size_t i = 0; is_read && i < list.count; i++)
			add_track(listing, keyframes->name, list.items[i].name,
				  (struct css_track){ timing.motion,
						      keyframes_of(listing->arena, keys,
								   interpolations, &list.items[i],
								   &timing.motion.timing),
						      list.items[i].role, notes });
	}
}

/* The format */

static bool parse_file(struct file *file)
{
	struct arena *arena = file->context->arena;
	struct listing_of_css *listing = file->state = ARENA_NEW(arena, struct listing_of_css, 1);
	struct tokens tokens;

	*listing =
		(struct listing_of_css){ { file }, file, arena, { arena }, { arena }, { arena } };
	file->is_broken =
		!tokens_read(file->context, file->text, strlen(file->text), SYNTAX_CSS, &tokens) ||
		!stylesheet_parse(&listing->sheet, tokens);
	return !file->is_broken;
}

/* Variables of Sass or Less alone are a stylesheet if one of them holds an easing. */
static bool knows_stylesheet(struct file *file)
{
	const char *text = file->text;

	if (text_is_json(text) || text_is_markup(text) || !strchr(text, ':') ||
	    !(strchr(text, '{') || (strchr(text, ';') && strpbrk(text, "$@"))) || !parse_file(file))
		return false;

	struct stylesheet *sheet = &((struct listing_of_css *)file->state)->sheet;
	struct css_motion motion;

	FOR_EACH(struct css_variable *const, variable, sheet->variables)
		sheet->has_motion = sheet->has_motion ||
				    css_read_easing(file->context->arena,
						    (*variable)->declaration.value, &motion);
	return sheet->has_motion;
}

static bool list_stylesheet(struct file *file)
{
	if (!file->state && !parse_file(file))
		return false;

	struct listing_of_css *listing = file->state;
	struct stylesheet *sheet = &listing->sheet;

	FOR_EACH(struct css_variable *const, variable, sheet->variables)
		list_variable(listing, *variable);
	FOR_EACH(struct css_rule *const, rule, sheet->rules) {
		list_transitions(listing, *rule);
		add_callers(listing, *rule, false);
	}
	if (sheet->keyframes.count)
		FOR_EACH(struct css_variable *const, variable, sheet->variables)
			add_variable_callers(listing, *variable);
	FOR_EACH(struct css_keyframes *const, keyframes, sheet->keyframes)
		list_keyframes(listing, *keyframes);
	return !listing->has_failed && file_spend(file->context, file, 0);
}

static bool read_track(struct parser *parser, struct file *file, const struct listed_track *listed,
		       struct named_track *track)
{
	struct context *context = parser->context;
	const struct css_track *own = listed->source;

	(void)file;
	if (!css_take_notes(context, own->notes))
		return false;
	if (!own->keyframes.count)
		return css_motion_track(parser, &own->motion, track);
	*track = named_track_from_keyframes(context->arena, &own->keyframes);
	track->has_length = own->motion.timing.duration > 0;
	track->track.delay = own->motion.timing.delay;
	track->role = own->role;
	track->role.is_from_css = true;
	return true;
}

const struct file_format stylesheet_format = { "stylesheet", knows_stylesheet, list_stylesheet,
					       read_track };
