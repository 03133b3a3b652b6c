/* A stylesheet as a file of tracks: its variables, its transitions and its @keyframes. */
#include "read/css/stylesheet.h"

#include "base/name.h"
#include "curve/limited.h"

/* A segment whose easing overshoots is searched for where it meets a limit, which costs this much.
 */
enum { OVERSHOOT_WORK = 3000 };

/* A series of @keyframes; or, if that has no keys, a motion from 0 to 1. */
struct css_track {
	struct css_motion motion;
	struct css_animation animation;
	const struct context *notes;
	bool is_of_set; /* it counts only where a set is listed, exported or paired */
};

/* Rules that name an animation come first, then those that only complete one, then variables. */
enum caller_kind { NAMING_RULE, OTHER_RULE, VARIABLE };

/* The first rule or variable that plays some @keyframes, or a later one if that has no duration. */
struct caller {
	struct css_timing *timing;
	enum caller_kind kind;
	bool has_rival; /* another times it differently */
};

struct listing_of_css {
	struct stylesheet sheet;
	struct file *file;
	struct arena *arena;
	struct string_map names, callers, easings;
	struct string_map shared_names; /* finds a name only if several variables have it */
	const char *condition;		/* the at-rules around what is being listed; or NULL */
	const char *spare_fill; /* that of a rule which times animations but names none; or NULL */
	struct tokens tokens;
	bool plays_motion; /* it has transitions or @keyframes, for which shorthands are only parts
			    */
	bool has_failed;   /* at a limit of the file's */
};

static struct context *notes_kept(const struct context *notes)
{
	return memcpy(ARENA_NEW(notes->arena, struct context, 1), notes, sizeof *notes);
}

/* `owner` is a selector or the name of @keyframes; or NULL. */
static const char *full_name(struct listing_of_css *listing, const char *owner, const char *name)
{
	/* Motion that holds only under a condition pairs only with motion under the same one. */
	if (listing->condition && listing->file->parser->wants_tracks)
		name = text_format(listing->arena, "%s %.200s", name, listing->condition);
	name = segment_tidied(listing->arena, name);
	name = owner ? text_format(listing->arena, "%s/%s", segment_tidied(listing->arena, owner),
				   name) :
		       name;
	return name_made_unique(&listing->names, name);
}

static void add_track(struct listing_of_css *listing, const char *owner, const char *name,
		      struct css_track track)
{
	struct css_track *kept = ARENA_NEW(listing->arena, struct css_track, 1);
	struct listed_track listed = { full_name(listing, owner, name), .source = kept };

	*kept = track;
	/* A spare variable that cannot be read is shown and paired, but it stops no export. */
	if (!track.is_of_set)
		listing->has_failed = listing->has_failed || !file_add_track(listing->file, listed);
	else if (!track.notes->error.message || listing->file->context->missing.are_allowed)
		ARENA_APPEND(listing->arena, &listing->file->durations, listed);
}

/* Variables and transitions */

static struct css_selector *element_of(const struct css_rule *rule)
{
	return rule->selectors.count ? *rule->selectors.items : NULL;
}

static bool declares(const struct css_rule *rule, enum css_family family)
{
	FOR_EACH(const struct css_declaration, declaration, rule->declarations)
		if (css_family_of(declaration->name) == family)
			return true;
	return false;
}

/* Of a rule's definitions of a variable, returns the one that counts. */
static struct css_declaration choose_variable(struct context *notes,
					      const struct css_declaration *first)
{
	return *css_choose(notes, *(struct css_declarations *)string_map_find(
					  &first->rule->variables, first->name));
}

static bool is_time(struct arena *arena, struct tokens value, struct quantity *time)
{
	struct tokens term = tokens_are_empty(value) ? value : tokens_take_term(&value);

	return tokens_are_empty(value) && !tokens_are_empty(term) &&
	       css_quantity(arena, term, time) && strcmp(time->unit, "s") == 0;
}

static const char *bare_name(const struct css_declaration *variable)
{
	return variable->name + (*variable->name == '-' ? 2 : 1);
}

/*
 * Lists the layers of a variable that holds a transition or an animation, as timed easings. Several
 * are told apart by their properties or @keyframes. Returns false if it is no such shorthand.
 */
static bool list_shorthand(struct listing_of_css *listing, struct css_declaration variable,
			   const struct context *notes)
{
	enum css_guess guess = css_guess_motion("", variable.value);
	const char *name = bare_name(&variable), *owner = variable.rule->name;

	variable.name = "animation";

	struct css_timings layers =
		css_read_timings(&listing->sheet, element_of(variable.rule),
				 (struct css_declarations){ &variable, 1 }, ANIMATION);

	if (!guess || layers.items->notes->error.message ||
	    (guess == SEEMS_TIME && !layers.items->name))
		return false;
	FOR_EACH(const struct css_timing, layer, layers)
		add_track(listing, owner,
			  layers.count > 1 && layer->name ?
				  text_format(listing->arena, "%s %s", name, layer->name) :
				  name,
			  (struct css_track){ layer->motion, .notes = notes_kept(notes),
					      .is_of_set = listing->plays_motion });
	return true;
}

/* A variable that seems to be motion but cannot be read is listed as refused. */
static void list_variable(struct listing_of_css *listing, const struct css_declaration *first)
{
	struct context notes = { listing->arena };
	struct css_declaration variable = choose_variable(&notes, first);
	const char *name = bare_name(first), *owner = first->rule->name;
	struct quantity time = { 0 };
	struct css_motion motion;

	/* The entries of a Sass map are variables of their own. */
	if (token_is_group(tokens_only(variable.value), '(') &&
	    tokens_find(token_inside(variable.value.at), ":"))
		return;
	listing->condition = variable.condition;
	css_substitute(&notes, &listing->sheet, element_of(first->rule), first->rule,
		       &variable.value);

	struct tokens value = variable.value;
	enum css_guess guess = css_guess_motion(name, value);
	struct css_layer layer = css_read_layer(listing->arena, value, ANIMATION);
	bool is_easing =
		css_read_easing(listing->arena, value, &motion) ||
		(css_holds(value, "var") && !layer.terms[NAME].at && !tokens_find(value, ",") &&
		 (layer.terms[EASING].at || name_has_word(name, CSS_EASING_WORDS)));

	if (!guess && notes.error.message && name_has_word(name, "duration delay"))
		guess = SEEMS_TIME;
	if (is_easing)
		guess = SEEMS_CURVE;
	else if (is_time(listing->arena, value, &time))
		guess = SEEMS_TIME;
	else if (!guess || list_shorthand(listing, variable, &notes))
		return;
	else if (!notes.error.message)
		error_usage(&notes,
			    "'%s' is no easing, time with a unit, transition or animation of CSS's",
			    error_quote(&notes, tokens_text(listing->arena, value)));
	if (guess == SEEMS_CURVE || (layer.terms[NAME].at && layer.terms[DURATION].at)) {
		add_track(listing, owner, name,
			  (struct css_track){ motion, .notes = notes_kept(&notes),
					      listing->plays_motion && !is_easing });
		return;
	}
	/* A duration needs its selector only if another variable has its name. */
	owner = string_map_find(&listing->shared_names, name) ? owner : NULL;
	file_add_duration(listing->file, full_name(listing, owner, name), time.number,
			  notes.error.message);
}

static struct css_timings timings_of(struct stylesheet *sheet, struct css_selector *element,
				     enum css_family family)
{
	return css_read_timings(sheet, element, css_declarations_of(sheet, element, NULL), family);
}

/* A property takes the last transition that sets it, which may be a shorthand's or `all`. */
static void list_transitions(struct listing_of_css *listing, const struct css_rule *rule)
{
	struct css_timings timings = timings_of(&listing->sheet, element_of(rule), TRANSITION);
	struct string_map seen = { listing->arena };

	listing->condition = NULL;
	FOR_EACH(const struct css_declaration, declaration, rule->declarations)
		if (css_family_of(declaration->name) == TRANSITION)
			listing->condition = declaration->condition;
	if (timings.items->notes->error.message) {
		add_track(listing, rule->name, "transition",
			  (struct css_track){ .notes = timings.items->notes });
		return;
	}
	FOR_EACH(const struct css_timing, timing, timings) {
		const struct css_timing *last = timings.items + timings.count - 1;

		if (!timing->name || string_map_count(&seen, timing->name) > 1 ||
		    !file_spend(listing->file->context, listing->file,
				30.0 * (double)timings.count))
			continue;
		while (!last->name || !css_sets(last->name, timing->name))
			last--;
		if (last->motion.timing.duration > 0)
			add_track(listing, rule->name, timing->name,
				  (struct css_track){ last->motion, .notes = last->notes });
	}
}

/* @keyframes */

static bool are_timed_alike(struct arena *arena, struct css_motion a, struct css_motion b)
{
	struct timing x = a.timing, y = b.timing;

	return fmax(x.duration, 0) == fmax(y.duration, 0) &&
	       (isnan(x.delay) ? 0 : x.delay) == (isnan(y.delay) ? 0 : y.delay) &&
	       x.loop == y.loop && x.passes == y.passes && x.is_reversed == y.is_reversed &&
	       css_have_one_text(arena, a.easing, b.easing);
}

static void add_callers(struct listing_of_css *listing, struct css_timings timings,
			const char *place, enum caller_kind kind)
{
	FOR_EACH(struct css_timing, timing, timings) {
		bool is_timed = !timing->notes->error.message && timing->motion.timing.duration > 0;

		if (!timing->name && is_timed && timing->fill && kind == OTHER_RULE)
			listing->spare_fill = timing->fill;
		if (!timing->name || (kind == VARIABLE && !is_timed))
			continue;

		struct caller **caller =
			(struct caller **)string_map_slot(&listing->callers, timing->name);

		timing->place = place;
		if (!*caller) {
			*caller = ARENA_NEW(listing->arena, struct caller, 1);
			**caller = (struct caller){ timing, kind };
		} else if (kind != VARIABLE || (*caller)->kind == VARIABLE) {
			const struct css_timing *first = (*caller)->timing;

			(*caller)->has_rival |=
				!are_timed_alike(listing->arena, first->motion, timing->motion);
			if (is_timed && isnan(first->motion.timing.duration) &&
			    !first->notes->error.message)
				(*caller)->timing = timing;
		}
	}
}

static void find_callers(struct listing_of_css *listing)
{
	struct stylesheet *sheet = &listing->sheet;

	for (enum caller_kind kind = NAMING_RULE; kind < VARIABLE; kind++) {
		FOR_EACH(struct css_rule *const, rule, sheet->rules) {
			bool names = false;

			FOR_EACH(const struct css_declaration, declaration, (*rule)->declarations)
				names |= text_is_one_of(declaration->name,
							"animation animation-name");
			if (names == (kind == NAMING_RULE) &&
			    (declares(*rule, ANIMATION) || (*rule)->variables.root))
				FOR_EACH(struct css_selector *const, element, (*rule)->selectors)
					add_callers(listing, timings_of(sheet, *element, ANIMATION),
						    (*rule)->name, kind);
		}
	}
	FOR_EACH(const struct css_declaration, first, sheet->variables) {
		struct css_declaration value =
			choose_variable(&(struct context){ listing->arena }, first);

		value.name = "animation";
		add_callers(listing,
			    css_read_timings(sheet, element_of(first->rule),
					     (struct css_declarations){ &value, 1 }, ANIMATION),
			    first->name, VARIABLE);
	}
}

/* Returns the timing of some @keyframes, and puts what is to be said of it into the notes. */
static struct css_timing *timing_of(struct listing_of_css *listing, const char *name,
				    struct context *notes)
{
	const struct caller *caller = string_map_find(&listing->callers, name);
	struct css_declarations none = { 0 };
	struct css_timing *timing =
		caller ? caller->timing :
			 css_read_timings(&listing->sheet, NULL, none, ANIMATION).items;
	struct timing times = timing->motion.timing;

	name = error_quote(notes, name);
	if (!css_take_notes(notes, timing->notes))
		error_prefix(notes, error_quote(notes, timing->place));
	else if (times.doubt || times.duration == 0)
		error_usage(notes, "%s", times.doubt ? times.doubt : "its duration is 0");
	if (caller && caller->has_rival)
		warning_add(notes, "'%s' is timed in more than one way, and that of %s is taken",
			    name, error_quote(notes, timing->place));
	if (isnan(times.duration))
		warning_add(notes, "no rule that names '%s' gives it a duration, so it takes 1 s",
			    name);
	/* A library such as animate.css leaves the fill mode to a class that goes with each. */
	if (!timing->fill)
		timing->fill = listing->spare_fill   ? listing->spare_fill :
			       isnan(times.duration) ? "both" :
						       "none";
	return timing;
}

/* Each easing is built once, and is kept in the first key that has it. */
static bool build_easing(struct listing_of_css *listing, struct context *notes, struct css_key *key)
{
	const char *text = tokens_text(listing->arena, key->easing);
	struct css_key **first = (struct css_key **)string_map_slot(&listing->easings, text);
	struct parser parser = { .context = notes, .rate = NAN, .skips_guesses = true };
	struct css_motion motion;

	if (*first) {
		key->interpolation = (*first)->interpolation;
		key->overshoots = (*first)->overshoots;
		return true;
	}
	if (!css_read_easing(listing->arena, key->easing, &motion) ||
	    motion.easing.end != key->easing.end)
		return error_usage(notes, "'%s' is no easing of CSS's", error_quote(notes, text));
	if (!interpolation_from_tokens(&parser, NULL, key->easing, &css_dialect,
				       &key->interpolation) ||
	    !file_spend(notes, listing->file, parser.stored + 500))
		return false;
	key->overshoots = curve_overshoots(listing->arena, key->interpolation->ease);
	*first = key;
	return true;
}

static void list_keyframes(struct listing_of_css *listing, const char *name)
{
	struct stylesheet *sheet = &listing->sheet;
	struct context shared = { listing->arena };
	const struct css_declarations *rules = string_map_find(&sheet->keyframes_by_name, name);
	const struct css_declaration *chosen = css_choose(&shared, *rules);
	struct css_properties properties = css_collect_properties(sheet, chosen->value);
	const struct css_timing *timing = timing_of(listing, name, &shared);

	listing->condition = chosen->condition;
	FOR_EACH(struct css_keys *, property, properties) {
		struct context *notes = notes_kept(&shared);
		struct css_keys *keys = *property;
		struct css_values values = { notes, css_find_property(keys->property), keys,
					     strcmp(keys->property, "transform") == 0 &&
						     css_origin_has_depth(sheet, timing->element) };
		bool is_read = !shared.error.message &&
			       css_settle_keys(notes, sheet, &properties, timing, keys) &&
			       css_read_values(&values);

		for (size_t i = 0; is_read && i + 1 < keys->count; i++)
			is_read = build_easing(listing, notes, &keys->items[i]) &&
				  file_spend(notes, listing->file,
					     keys->items[i].overshoots ?
						     OVERSHOOT_WORK * (double)values.count :
						     0);
		if (!is_read) {
			add_track(listing, name, keys->property,
				  (struct css_track){ .notes = notes });
			continue;
		}

		struct css_original original = css_find_original(sheet, timing, keys->property);

		FOR_EACH(const struct css_series, series, values)
			add_track(listing, name, series->name,
				  (struct css_track){ .animation = { *keys, *series,
								     timing->motion.timing,
								     original },
						      notes });
	}
}

/* The format */

static bool parse_file(struct file *file)
{
	struct arena *arena = file->context->arena;
	struct listing_of_css *listing = file->state = ARENA_NEW(arena, struct listing_of_css, 1);

	*listing = (struct listing_of_css){ { file },  file,	  arena,    { arena },
					    { arena }, { arena }, { arena } };
	file->is_broken = !tokens_read(file->context, file->text, strlen(file->text), SYNTAX_CSS,
				       &listing->tokens) ||
			  !stylesheet_parse(&listing->sheet, listing->tokens);
	return !file->is_broken;
}

/* Variables of Sass or Less alone are a stylesheet if one of them holds an easing or a time. */
static bool knows_stylesheet(struct file *file)
{
	const char *text = file->text;

	if (text_is_json(text) || text_is_markup(text) || !strchr(text, ':') ||
	    !(strchr(text, '{') || (strchr(text, ';') && strpbrk(text, "$@"))))
		return false;

	bool is_parsed = parse_file(file);
	struct stylesheet *sheet = &((struct listing_of_css *)file->state)->sheet;
	struct css_motion motion;

	/* Many declarations of Swift or Kotlin, having no semicolons, look like one huge selector.
	 */
	if (!is_parsed) {
		file->is_broken = sheet->has_motion || !strstr(text, " = ");
		return false;
	}
	FOR_EACH(const struct css_declaration, variable, sheet->variables)
		sheet->has_motion =
			sheet->has_motion ||
			css_read_easing(file->context->arena, variable->value, &motion) ||
			css_guess_motion(variable->name, variable->value);
	return sheet->has_motion;
}

/* The lexer skips Sass's line comments, which lie in the gaps between tokens. CSS has none. */
static bool forbid_line_comments(struct file *file, struct tokens tokens)
{
	const char *gap = file->text;

	for (const struct token *token = tokens.at; token < tokens.end; token++) {
		for (; (gap = memchr(gap, '/', (size_t)(token->start - gap))); gap += 2) {
			if (gap[1] == '/')
				return error_usage(file->context,
						   "'%s' is no comment in CSS, and makes a browser "
						   "drop what follows; write it as /* ... */",
						   error_quote(file->context,
							       arena_copy(file->context->arena, gap,
									  strcspn(gap, "\r\n"))));
			gap = strstr(gap + 2, "*/");
		}
		gap = token->start + (token->kind == TOKEN_GROUP ? 1 : token->length);
	}
	return true;
}

static bool list_stylesheet(struct file *file)
{
	if (!file->state && !parse_file(file))
		return false;

	struct listing_of_css *listing = file->state;
	struct stylesheet *sheet = &listing->sheet;

	if (text_ends_with(file->path, ".css") && !forbid_line_comments(file, listing->tokens))
		return false;
	listing->plays_motion = sheet->keyframes.count;
	FOR_EACH(struct css_rule *const, rule, sheet->rules)
		listing->plays_motion |= declares(*rule, TRANSITION);
	FOR_EACH(const struct css_declaration, variable, sheet->variables)
		if (string_map_count(&listing->shared_names, bare_name(variable)) > 1)
			*string_map_slot(&listing->shared_names, bare_name(variable)) = listing;
	FOR_EACH(const struct css_declaration, variable, sheet->variables)
		list_variable(listing, variable);
	FOR_EACH(struct css_rule *const, rule, sheet->rules)
		if (declares(*rule, TRANSITION))
			list_transitions(listing, *rule);
	if (sheet->keyframes.count)
		find_callers(listing);
	FOR_EACH(const struct css_declaration, keyframes, sheet->keyframes)
		list_keyframes(listing, keyframes->name);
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
	return own->animation.keys.count ? css_animation_track(context, &own->animation, track) :
					   css_motion_track(parser, &own->motion, track);
}

const struct file_format stylesheet_format = { "stylesheet", knows_stylesheet, list_stylesheet,
					       read_track };
