/* Finds the rule that plays each @keyframes, and lists a track for each of its properties. */
#include "read/css/listing.h"

/* A segment whose easing overshoots is searched for where it meets a limit, at this cost. */
enum { OVERSHOOT_WORK = 3000 };

/* A rule or a variable that plays some @keyframes. */
struct player {
	struct css_timing *timing;
	const char *name; /* the selector or the variable */
	/* Players are listed in this order. An OTHER_RULE adjusts an animation, but names none. */
	enum player_kind { NAMING_RULE, OTHER_RULE, VARIABLE } kind;
};

struct players {
	struct player *items;
	size_t count;
};

struct player_index {
	struct string_map by_keyframes;
	/* A library such as animate.css leaves the fill mode to a class that names no animation. */
	const char *spare_fill;
};

static bool is_timed(const struct css_timing *timing)
{
	return !timing->notes->error.message && timing->motion.timing.duration > 0;
}

/* A variable counts only if it has a duration, and no rule plays the same @keyframes. */
static void add_players(struct player_index *index, struct css_timings timings, const char *name,
			enum player_kind kind)
{
	struct arena *arena = index->by_keyframes.arena;

	FOR_EACH(struct css_timing, timing, timings) {
		if (!timing->name && is_timed(timing) && timing->fill && kind == OTHER_RULE)
			index->spare_fill = timing->fill;
		if (!timing->name || (kind == VARIABLE && !is_timed(timing)))
			continue;

		struct players **players =
			(struct players **)string_map_slot(&index->by_keyframes, timing->name);

		*players = *players ? *players : ARENA_NEW(arena, struct players, 1);
		if (kind != VARIABLE || !(*players)->count || (*players)->items->kind == VARIABLE)
			ARENA_APPEND(arena, *players, ((struct player){ timing, name, kind }));
	}
}

static void add_rule(struct stylesheet *sheet, struct player_index *index, struct css_rule *rule,
		     enum player_kind kind)
{
	bool names = false;

	FOR_EACH(const struct css_declaration, declaration, rule->timing)
		names |= text_is_one_of(declaration->name, "animation animation-name");
	if (names != (kind == NAMING_RULE) ||
	    !(rule->has_variables || css_last_timing(rule, ANIMATION)))
		return;

	struct css_selectors elements = css_selectors_of(sheet, rule, AS_ELEMENT);

	FOR_EACH(struct css_selector *const, element, elements)
		add_players(index, css_timings_of(sheet, *element, ANIMATION), rule->name, kind);
}

static struct player_index find_players(struct stylesheet *sheet)
{
	struct player_index index = { { sheet->arena } };

	for (enum player_kind kind = NAMING_RULE; kind < VARIABLE; kind++)
		FOR_EACH(struct css_rule *const, rule, sheet->rules)
			add_rule(sheet, &index, *rule, kind);
	FOR_EACH(const struct css_declaration, first, sheet->variables) {
		struct css_declaration variable =
			css_choose_variable(&(struct context){ sheet->arena }, first);

		add_players(&index, css_timings_in_variable(sheet, variable), first->name,
			    VARIABLE);
	}
	return index;
}

/* One @keyframes rule */

struct keyframes_listing {
	struct css_listing *listing;
	const char *name;
	struct css_properties properties;
	struct players players;
	const struct player *chosen; /* the one whose motion is listed */
};

/* The first player is chosen, unless it has no duration and a later one has. */
static const struct player *choose_player(struct players players)
{
	const struct css_timing *first = players.items->timing;

	FOR_EACH(const struct player, player, players)
		if (is_timed(player->timing) && isnan(first->motion.timing.duration) &&
		    !first->notes->error.message)
			return player;
	return players.items;
}

static void check_timing(const struct keyframes_listing *keyframes, struct context *notes)
{
	const struct player *player = keyframes->chosen;
	struct timing times = player->timing->motion.timing;

	if (!css_take_notes(notes, player->timing->notes))
		error_prefix(notes, error_quote(notes, player->name));
	else if (times.doubt || times.duration == 0)
		error_usage(notes, "%s", times.doubt ? times.doubt : "its duration is 0");
	if (isnan(times.duration))
		warning_add(notes, "no rule that names '%s' gives it a duration, so it takes 1 s",
			    error_quote(notes, keyframes->name));
}

/*
 * Returns a text of all that a player decides about one property: its times, its easing, and the
 * values that come from its variables or its element. Two players play alike if their texts match.
 * Returns NULL if any of that cannot be read.
 */
static const char *describe_play(const struct keyframes_listing *keyframes,
				 const struct css_timing *timing, struct css_keys written)
{
	struct stylesheet *sheet = &keyframes->listing->sheet;
	struct arena *arena = sheet->arena;
	struct context notes = { arena };
	struct timing times = timing->motion.timing;
	struct text text = text_new(arena);
	struct css_keys keys;

	if (timing->notes->error.message || times.doubt ||
	    !css_spend(sheet, 30.0 * (double)written.count) ||
	    !css_settle_keys(&notes, sheet, &keyframes->properties, timing, written, &keys))
		return NULL;
	text_print(&text, "%a %a %d %a %d %s %s", fmax(times.duration, 0) + 0.0,
		   isnan(times.delay) ? 0 : times.delay + 0.0, (int)times.loop, times.passes,
		   times.is_reversed, timing->fill ? timing->fill : keyframes->chosen->timing->fill,
		   tokens_text(arena, timing->motion.easing));
	FOR_EACH(const struct css_key, key, keys)
		text_print(&text, "; %s over %s", tokens_text(arena, key->value),
			   tokens_text(arena, key->underlying));
	return text.bytes;
}

/* Notes the players that differ from the chosen one or cannot be read, and warns of them. */
static void note_other_plays(const struct keyframes_listing *keyframes, struct context *notes,
			     struct css_keys written, struct css_original *original)
{
	if (keyframes->players.count == 1)
		return;

	const char *chosen = describe_play(keyframes, keyframes->chosen->timing, written);
	struct text others = text_new(keyframes->listing->sheet.arena);

	FOR_EACH(const struct player, player, keyframes->players) {
		if (player == keyframes->chosen)
			continue;

		const char *play = describe_play(keyframes, player->timing, written);

		if (!play || !chosen)
			original->has_unreadable_play = true;
		else if (strcmp(play, chosen) != 0)
			text_list(&others, play);
	}
	original->other_plays = others.bytes;
	if (others.length || original->has_unreadable_play)
		warning_add(notes,
			    "'%s' is played with more than one timing or set of values, and this "
			    "is how %s plays it",
			    error_quote(notes, keyframes->name),
			    error_quote(notes, keyframes->chosen->name));
}

static const char *origin_of(struct stylesheet *sheet, const struct player *player)
{
	return css_origin_text(sheet->arena,
			       css_find_own(&(struct context){ sheet->arena }, sheet,
					    player->timing->element, "transform-origin")
				       .value);
}

/* Says why one class cannot play a rotation, scale or skew as all the rules do; or returns NULL. */
static const char *find_origin_conflict(const struct keyframes_listing *keyframes,
					const struct css_series *series)
{
	struct stylesheet *sheet = &keyframes->listing->sheet;
	struct context quiet = { sheet->arena };
	const struct player *chosen = keyframes->chosen;

	if (!text_is_one_of(series->role.property, "transform rotate scale") ||
	    text_starts_with(series->name, "translate"))
		return NULL;
	FOR_EACH(const struct player, player, keyframes->players)
		if (player != chosen && player->kind == NAMING_RULE && css_spend(sheet, 100) &&
		    strcmp(origin_of(sheet, player), origin_of(sheet, chosen)) != 0)
			return text_format(
				sheet->arena,
				"its transform-origin is '%s' in %s but '%s' in %s, and a class "
				"can have only one; --property writes the keyframes with no origin",
				error_quote(&quiet, origin_of(sheet, chosen)),
				error_quote(&quiet, chosen->name),
				error_quote(&quiet, origin_of(sheet, player)),
				error_quote(&quiet, player->name));
	return NULL;
}

static void list_property(const struct keyframes_listing *keyframes, struct context own_notes,
			  struct css_keys written)
{
	struct context *notes = &own_notes;
	struct stylesheet *sheet = &keyframes->listing->sheet;
	const struct css_timing *timing = keyframes->chosen->timing;
	struct css_keys keys;
	struct css_values values = { notes, css_find_property(written.property), &keys,
				     strcmp(written.property, "transform") == 0 &&
					     css_origin_has_depth(sheet, timing->element) };
	bool is_read =
		!notes->error.message &&
		css_settle_keys(notes, sheet, &keyframes->properties, timing, written, &keys) &&
		css_read_values(&values);

	for (size_t i = 0; is_read && i + 1 < keys.count; i++) {
		struct css_key *key = &keys.items[i];

		key->curve = css_build_easing(notes, sheet, key->easing);
		is_read = key->curve && file_spend(notes, sheet->file,
						   key->curve->overshoots * OVERSHOOT_WORK *
							   (double)values.count);
	}
	if (!is_read) {
		css_add_track(keyframes->listing, keyframes->name, written.property,
			      (struct css_track){ notes });
		return;
	}

	struct css_original original = css_find_original(sheet, timing, keys.property);

	note_other_plays(keyframes, notes, written, &original);
	FOR_EACH(const struct css_series, series, values) {
		original.doubt =
			original.doubt ? original.doubt : find_origin_conflict(keyframes, series);

		struct css_animation animation = { keys, *series, timing->motion.timing, original,
						   keyframes->listing->linear };

		css_add_track(keyframes->listing, keyframes->name, series->name,
			      (struct css_track){
				      notes, NULL,
				      ARENA_KEEP(sheet->arena, struct css_animation, animation) });
	}
}

static void list_keyframes(struct css_listing *listing, const struct player_index *index,
			   const char *name)
{
	struct stylesheet *sheet = &listing->sheet;
	struct context notes = { sheet->arena };
	struct arena scratch = { 0 };
	const struct css_declarations *rules = string_map_find(&sheet->keyframes_by_name, name);
	const struct css_declaration *rule = css_choose(&notes, *rules);
	const struct players *players = string_map_find(&index->by_keyframes, name);
	struct player nobody = { players ? NULL : css_timings_of(sheet, NULL, ANIMATION).items };
	struct keyframes_listing keyframes = { listing, name,
					       css_collect_properties(sheet, &scratch, rule->value),
					       players ? *players :
							 (struct players){ &nobody, 1 } };

	keyframes.chosen = choose_player(keyframes.players);
	check_timing(&keyframes, &notes);

	struct css_timing *timing = keyframes.chosen->timing;

	if (!timing->fill)
		timing->fill = index->spare_fill		     ? index->spare_fill :
			       isnan(timing->motion.timing.duration) ? "both" :
								       "none";

	/* If no rule names the animation, a mixin that is given its name may do so. */
	const char *unresolved = keyframes.properties.unresolved ? keyframes.properties.unresolved :
				 players			 ? NULL :
					   string_map_find(&sheet->arguments, name);

	if (unresolved)
		css_refuse_unresolved(&notes, unresolved);
	listing->condition = rule->condition;
	if (keyframes.properties.unresolved && !keyframes.properties.count)
		css_add_track(listing, name, "keyframes", (struct css_track){ &notes });
	FOR_EACH(struct css_keys *const, written, keyframes.properties)
		list_property(&keyframes, notes, **written);
	arena_clear(&scratch);
}

void css_list_keyframes(struct css_listing *listing)
{
	struct player_index index = find_players(&listing->sheet);

	listing->linear = interpolation_linear(listing->sheet.arena);
	FOR_EACH(const struct css_declaration, keyframes, listing->sheet.keyframes)
		list_keyframes(listing, &index, keyframes->name);
}
