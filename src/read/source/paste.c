#include "read/source/paste.h"

#include "base/name.h"
#include "base/nearest.h"
#include "read/source/unity_curve.h"

enum { EASINGS_SHOWN = 6 };

static struct tokens place_of(const struct finding *finding)
{
	return finding->match.holes[HOLE_WHOLE].tokens;
}

/* A spring's duration and bounce differ between engines, and a tween has a duration too. */
static bool check_spring_duration(struct context *context, const struct dialect *engine,
				  const struct finding *finding)
{
	const char *members = tokens_text(context->arena, place_of(finding));

	if (!name_has_word(members, "duration bounce"))
		return true;
	if (!engine) {
		error_usage(context, "a spring's duration and bounce mean different things in "
				     "different engines");
		return error_hint(
			context,
			"name the engine, with --dialect or a prefix: motion, anime or apple");
	}
	if (finding->says_spring || name_has_word(members, "bounce ratio"))
		return true;
	error_usage(context, "a duration alone may be a tween's or a spring's");
	return error_hint(context, "give its ease, or its bounce");
}

/*
 * Where times count, an object of a spring's members must be a spring to its engine too. Motion
 * plays it as a tween unless it has type: "spring" or goes to useSpring, and anime.js needs a call
 * of spring(). React Native takes it, but its calls have different defaults for what is missing.
 */
static bool check_spring_object(struct parser *parser, struct search *search,
				const struct finding *finding)
{
	const struct dialect *engine = search_engine(search, finding->engine);
	struct tokens members = place_of(finding);
	size_t given = 0;

	if (!check_spring_duration(parser->context, engine, finding))
		return false;
	if (!engine || !engine->keys || !(search->constants || parser->is_timed))
		return true;
	if (!engine->spring_keys)
		return (engine == &motion_dialect &&
			(finding->says_spring || strstr(search->source, "useSpring"))) ||
		       error_usage(parser->context,
				   "%s does not play this object as a spring; it needs %s",
				   engine->engine,
				   engine == &motion_dialect ? "type: \"spring\"" :
							       "a call of spring()");
	while (!tokens_are_empty(members)) {
		const struct token *key = item_name(item_take(&members));

		given += key && text_is_one_of(token_text(search->arena, key), engine->spring_keys);
	}
	return !given || given == name_words(search->arena, engine->spring_keys).count ||
	       error_usage(parser->context,
			   "the springs of %s differ in their defaults, so this needs all of: %s",
			   engine->engine, engine->spring_keys);
}

/*
 * In a file, a plain word or one that the file declares may be the file's own name for a curve. It
 * is looked up in the catalogue only if it belongs to CSS or to the file's engine.
 */
static bool check_word(struct parser *parser, struct search *search, const struct finding *finding)
{
	const struct dialect *engine = search_engine(search, finding->engine);
	const struct token *token = tokens_only(place_of(finding));
	struct entry entry;

	if (!search->constants || finding->match.idiom || !token_has_kind(token, TOKEN_WORD))
		return true;

	const char *word = token_text(search->arena, token);
	const struct tokens *own = string_map_find(
		search->constants, text_format(search->arena, ANY_OWNER "%s", word));
	bool is_plain = name_words(search->arena, word).count == 1 && !strpbrk(word, "01234");

	if ((engine && catalogue_find(engine, word, &entry)) ||
	    (catalogue_find(&css_dialect, word, &entry) && entry_is_spelt(&entry, word)) ||
	    (!is_plain && (!own || tokens_overlap(*own, place_of(finding)))))
		return true;
	if (engine)
		return error_usage(parser->context,
				   "'%s' is no curve of %s, and its value here is not known", word,
				   engine->engine);
	error_usage(parser->context, "'%s' may be this file's own name for a curve", word);
	return error_hint(parser->context, "if it is an engine's, name that with --dialect");
}

/* A curve is wrapped unless it is the whole text. This decides which engines its name may mean. */
static enum origin origin_of(const struct search *search, const struct finding *finding)
{
	struct tokens place = place_of(finding);

	if (finding->is_object || finding->is_as_typed)
		return ORIGIN_TYPED;
	return !finding->match.idiom && place.at == search->whole.at &&
			       place.end == search->whole.end ?
		       ORIGIN_PASTED :
		       ORIGIN_WRAPPED;
}

/* Says whether the text that an error underlines lies within one of the holes of a finding. */
static bool holds_spot(const struct finding *finding, const struct error *error)
{
	/* With no idiom, only the first hole counts. The second may be a CSS variable's value. */
	for (int i = 0; i < (finding->match.idiom ? HOLE_COUNT : 1); i++)
		if (tokens_cover(finding->match.holes[i].tokens, error->spot,
				 error->spot + error->spot_length))
			return true;
	return false;
}

/* Has the curve parser read a finding. A name with no prefix must be `engine`'s, if that is set. */
static bool parse_as(struct parser *parser, struct search *search, const struct finding *finding,
		     const struct dialect *engine, struct named_track *track)
{
	struct tokens tokens = finding_tokens(search, finding);
	const struct error *error = &parser->context->error;
	const struct stated_time *duration = &search->duration, *target = &search->target;

	/* The curve text of a stand-in is in ease's own syntax, whatever the file's engine is. */
	parser->dialect = finding->is_stand_in ? NULL : search->preferred;
	parser->paste = (struct pasted){
		.is_source = true,
		.origin = origin_of(search, finding),
		.says_spring = finding->says_spring,
		.target = target->statements && !target->is_unclear ? target->number : NAN,
		.has_duration = duration->statements,
		.duration = duration->is_unclear ? NAN : duration->number,
	};

	bool is_read = named_track_from_tokens(parser, search->source, tokens, engine, track);

	parser->dialect = search->preferred;
	parser->paste = (struct pasted){ 0 };
	if (!is_read && error->source && !holds_spot(finding, error))
		tokens_underline(parser->context, search->source, place_of(finding));
	return is_read;
}

/* Keeps only the shape of a curve that has a length of its own. It always succeeds. */
static bool drop_length(struct context *context, struct named_track *track)
{
	if (named_track_is_spring(track))
		named_track_detach(context->arena, track);
	track->track.length = 1;
	track->has_length = false;
	return true;
}

static bool parse_finding(struct parser *parser, struct search *search,
			  const struct finding *finding, struct named_track *track)
{
	struct context *context = parser->context;

	if (finding->is_stand_in)
		return parse_as(parser, search, finding, NULL, track) &&
		       drop_length(context, track);
	/* DOTween stretches the keys of an AnimationCurve over the tween. */
	if (finding->is_unity_curve)
		return unity_read_curve(parser, finding_tokens(search, finding), search->source,
					track) &&
		       (finding->engine != &dotween_dialect || drop_length(context, track));
	if (!(finding->is_object ? check_spring_object(parser, search, finding) :
				   check_word(parser, search, finding)))
		return false;
	/* Only Motion says type: "spring", so its spring is tried if the built-in one fails. */
	return parse_as(parser, search, finding, finding->engine, track) ||
	       (finding->says_spring && !search_engine(search, finding->engine) &&
		parse_as(parser, search, finding, &motion_dialect, track));
}

static bool are_one_curve(const struct named_track *a, const struct named_track *b)
{
	return a->call && b->call && a->call->seconds == b->call->seconds &&
	       curve_agrees(a->call->curve, b->call->curve);
}

static bool refuse_several(struct context *context, struct search *search)
{
	struct text list = text_new(context->arena);
	struct string_map seen = { context->arena };
	size_t count = 0;

	FOR_EACH(const struct finding, finding, search->findings) {
		const char *text = tokens_text(context->arena, finding_tokens(search, finding));

		if (string_map_count(&seen, text) == 1 && count++ < EASINGS_SHOWN)
			text_list(&list, error_quote(context, text));
	}
	error_usage(context, "this holds more than one easing: %s%s", list.bytes,
		    count > EASINGS_SHOWN ? ", and more" : "");
	error_hint(context, "give only the one that you mean");
	return tokens_underline(context, search->source, place_of(&search->findings.items[1]));
}

/* Returns the unit of time of the engines that have the curve's name, or 0 if they differ. */
static double guess_unit(struct search *search, const struct named_track *track)
{
	const struct finding *finding = search->findings.items;
	const char *text = tokens_text(search->arena, finding_tokens(search, finding));
	double unit = 0;

	if (*text == '[')
		return motion_dialect.times_per_second;

	struct entries namesakes = catalogue_find_namesakes(
		search->arena, arena_copy(search->arena, text, strcspn(text, "(")));

	FOR_EACH(const struct entry, namesake, namesakes) {
		double own = namesake->dialect->times_per_second;

		if (own && unit && own != unit)
			return 0;
		unit = own ? own : unit;
	}
	return namesakes.count || !track->call ? unit :
						 track->call->entry.dialect->times_per_second;
}

/* Converts a stated time to seconds, or else notes on the track why that cannot be done. */
static void settle_time(struct parser *parser, struct search *search, const struct finding *finding,
			enum key_role role, struct named_track *track)
{
	const struct dialect *engine = search_engine(search, finding->engine);
	bool is_delay = role == KEY_DELAY;
	struct stated_time time = is_delay ? search->delay : search->duration;

	if (!time.statements || parser->is_untimed)
		return;
	if (!time.per_second && engine)
		time.per_second = engine->times_per_second;

	double guess = time.per_second ? 0 :
		       engine	       ? engine->usual_times_per_second :
					 guess_unit(search, track);
	double *seconds = is_delay ? &track->stated.delay : &track->stated.duration;
	const char *doubt = time.number < 0 && !is_delay ?
				    "is negative" :
				    time_in_seconds(search->arena, time, guess, engine, seconds);

	if (doubt)
		track->stated.doubt = text_format(parser->context->arena, "its %s %s",
						  is_delay ? "delay" : "duration", doubt);
}

/* Fills in the track's `stated` times, or their doubt, from all that stands beside its curve. */
static void settle_times(struct parser *parser, struct search *search,
			 const struct finding *finding, struct named_track *track)
{
	struct arena *arena = parser->context->arena;
	bool has_own_times = finding->is_unity_curve && track->has_length;

	FOR_EACH(const struct skipped_argument, argument, parser->skipped)
		if (track->call &&
		    !search_apply_time(search, argument->name, argument->value,
				       argument->dialect) &&
		    !name_is_harmless(search->arena, argument->name, false))
			search_note_unapplied(search, argument->name, (struct tokens){ 0 });
	if (search->css_timing)
		track->stated = *search->css_timing;
	if (track->stated.doubt) /* it must outlive the search's arena */
		track->stated.doubt = text_format(arena, "%s", track->stated.doubt);
	/* A spring sets its own length, unless it is stretched as in "300ms spring(...)". */
	if (!has_own_times && (!named_track_is_spring(track) || finding->is_as_typed))
		settle_time(parser, search, finding, KEY_DURATION, track);
	settle_time(parser, search, finding, KEY_DELAY, track);

	const char *unapplied = search_find_unapplied(search);

	if (unapplied)
		track->stated.doubt =
			text_format(arena, "'%s' is neither applied nor known to be harmless",
				    error_quote(parser->context, unapplied));
}

/* Curve text has nothing around it, but it may have an argument such as `duration`. */
static bool settle_typed(struct parser *parser, struct named_track *track)
{
	settle_times(parser, &(struct search){ parser->context->arena, parser->dialect },
		     &(struct finding){ 0 }, track);
	return true;
}

bool paste_choose(struct parser *parser, struct search *search, struct named_track *track)
{
	struct context *context = parser->context;
	struct named_track other = { 0 };

	if (search_is_over_limit(search))
		return error_usage(context,
				   "this source code is over the limit of %d levels of nesting or "
				   "%d values, or a constant is made of itself",
				   LIMIT_NESTING, LIMIT_PASTED_WORK);
	if (!search->findings.count) {
		error_usage(context, "this text holds no easing that ease knows");
		return error_hint(
			context,
			"give the easing itself; 'man ease-engines' says what may stand around it");
	}
	FOR_EACH(const struct finding, finding, search->findings) {
		if (finding->match.idiom && finding->match.idiom->refusal) {
			error_usage(context, "%s", finding->match.idiom->refusal);
			return tokens_underline(context, search->source, place_of(finding));
		}
	}
	for (size_t i = 0; i < search->findings.count; i++) {
		bool is_read = parse_finding(parser, search, &search->findings.items[i],
					     i ? &other : track);

		if (search->findings.count == 1 && !is_read)
			return false;
		if (!is_read || (i && !are_one_curve(track, &other)))
			return refuse_several(context, search);
	}
	for (size_t i = 0; i < search->notes->warning_count; i++)
		warning_add(context, "%s", search->notes->warnings[i]);
	settle_times(parser, search, search->findings.items, track);
	return true;
}

/*
 * A line that was cut out of source code may end in brackets that earlier lines opened, or in the
 * start of a comment. This returns the line without them.
 */
static struct tokens without_closers(struct tokens tokens)
{
	const struct token *end = tokens.at;

	EACH_TOKEN(token, tokens)
		if (!token_is(token, ") ] } , ;") && !text_starts_with(token->start, "/*"))
			end = token_next(token);
	return tokens_find(tokens, ": =") ? (struct tokens){ tokens.at, end } : tokens;
}

/* If only comments and a trailing comma surround a curve, it can be read as if it were typed. */
static bool read_as_typed(struct parser *parser, struct tokens tokens, struct named_track *track)
{
	struct error error = parser->context->error;

	EACH_TOKEN(token, tokens)
		if (token_next(token) == tokens.end && token_is(token, ","))
			tokens.end = token;
	if (named_track_from_tokens(parser, NULL, tokens, NULL, track))
		return settle_typed(parser, track);
	parser->context->error = error;
	return false;
}

/* Says whether the text begins with what can only be meant as a prefix, but names no dialect. */
static bool has_bad_prefix(struct arena *arena, struct tokens tokens)
{
	const struct token *word = tokens_take(&tokens);

	if (!token_has_kind(word, TOKEN_WORD) || !text_is_letter(*word->start) ||
	    !tokens_accept(&tokens, ":") || tokens_are_empty(tokens))
		return false;

	struct nearest nearest = { arena, token_text(arena, word) };

	if (catalogue_dialect(nearest.wanted) || name_role(arena, nearest.wanted) != KEY_OTHER)
		return false;
	for (size_t i = 0; engines[i]; i++)
		nearest_offer(&nearest, engines[i]->prefix, engines[i]->prefix);
	return !tokens_find(tokens, ": = ;") &&
	       (nearest.count || (!tokens.at->follows_space && tokens.at->kind != TOKEN_STRING));
}

/*
 * Reads tokens as source code, after they have failed as curve text. If they cannot be source code,
 * the error of that first attempt stands.
 */
static bool read_as_code(struct parser *parser, const char *source, struct tokens tokens,
			 bool has_comments, struct named_track *track)
{
	if (tokens_are_empty(tokens) ||
	    tokens_end(tokens) - tokens.at->start > LIMIT_PASTED_BYTES ||
	    has_bad_prefix(parser->context->arena, tokens) || tokens_are_pattern(tokens))
		return false;

	struct arena scratch = { 0 };
	struct search search = { &scratch, parser->dialect, source,
				 .whole = has_comments ? (struct tokens){ 0 } : tokens };

	search_text(&search, without_closers(tokens), KEY_OTHER, SHOULD_HOLD_EASING);

	bool is_code = search.findings.count || !(token_is_group(tokens.at, '[') ||
						  text_begins_as_curve(&scratch, tokens.at->start));
	bool is_read = is_code && paste_choose(parser, &search, track);

	arena_clear(&scratch);
	return is_read ||
	       ((has_comments || tokens_find(tokens, ",")) && read_as_typed(parser, tokens, track));
}

bool paste_read_any(struct parser *parser, const char *text, struct named_tracks *tracks)
{
	struct context *context = parser->context;
	struct named_track track;
	struct tokens tokens;

	if (named_tracks_parse(parser, text, tracks)) {
		struct named_track *last = &tracks->items[tracks->count - 1];

		return settle_typed(parser, last) &&
		       (!parser->is_timed || named_track_take_times(context, last));
	}
	if (strlen(text) > LIMIT_PASTED_BYTES ||
	    !tokens_read(&(struct context){ context->arena }, text, strlen(text),
			 syntax_of_code(NULL, text), &tokens) ||
	    tokens_are_empty(tokens) ||
	    !read_as_code(parser, text, tokens,
			  tokens.at->start != text_skip_blanks(text) ||
				  *text_skip_blanks(tokens_end(tokens)),
			  &track) ||
	    (parser->is_timed && !named_track_take_times(context, &track)))
		return false;
	ARENA_APPEND(context->arena, tracks, track);
	return true;
}

bool paste_read_tokens(struct parser *parser, const char *source, struct tokens tokens,
		       struct named_track *track)
{
	if (tokens_are_pattern(tokens))
		return error_usage(
			parser->context,
			"a line of a sheet names one curve, so it cannot have a pattern");
	if (named_track_from_tokens(parser, source, tokens, NULL, track))
		return settle_typed(parser, track);
	return read_as_code(parser, source, tokens, false, track);
}
