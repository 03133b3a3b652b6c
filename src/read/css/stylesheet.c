/* The stylesheet format: detects a stylesheet, names its tracks and builds them. */
#include "read/css/listing.h"

const char *css_track_name(struct css_listing *listing, const char *owner, const char *name)
{
	struct file *file = listing->sheet.file;
	struct arena *arena = listing->sheet.arena;

	/* Motion that is under a condition pairs only with motion under the same one. */
	if (listing->condition && file->parser->wants_tracks)
		name = text_format(arena, "%s %.200s", name, listing->condition);
	name = segment_tidied(arena, name);
	name = owner ? FILL_TEMPLATE(arena, "$1/$2", segment_tidied(arena, owner), name) : name;
	return name_made_unique(&file->names, name);
}

void css_add_track(struct css_listing *listing, const char *owner, const char *name,
		   struct css_track track)
{
	struct file *file = listing->sheet.file;
	struct arena *arena = listing->sheet.arena;
	struct context *notes = track.notes->error.message || track.notes->warning_count ?
					ARENA_KEEP(arena, struct context, *track.notes) :
					NULL;

	if (notes)
		notes->error.hint = css_hint_of(&listing->sheet, notes);
	track.notes = notes;

	struct listed_track listed = { css_track_name(listing, owner, name),
				       .source = ARENA_KEEP(arena, struct css_track, track) };

	if (track.is_only_in_set)
		ARENA_APPEND(arena, &file->durations, listed);
	else
		listing->has_failed = listing->has_failed || !file_add_track(file, listed);
}

static bool parse_file(struct file *file)
{
	struct arena *arena = file->context->arena;
	struct css_listing *listing = file->state = ARENA_KEEP(
		arena, struct css_listing,
		{ { file, arena, .may_need_compiling = !text_ends_with(file->path, ".css"),
		    .is_less = text_ends_with(file->path, ".less") } });

	file->is_broken = !tokens_read(file->context, file->text, strlen(file->text), SYNTAX_CSS,
				       &listing->tokens) ||
			  !stylesheet_parse(&listing->sheet, listing->tokens);
	return !file->is_broken;
}

/* Sass or Less variables alone are a stylesheet if one of them holds an easing or a time. */
static bool knows_stylesheet(struct file *file)
{
	const char *text = file->text;

	if (text_is_json(text) || text_is_markup(text) || !strchr(text, ':') ||
	    !(strchr(text, '{') || (strchr(text, ';') && strpbrk(text, "$@"))) || !parse_file(file))
		return false;

	const struct stylesheet *sheet = &((struct css_listing *)file->state)->sheet;
	struct css_motion motion;

	FOR_EACH(const struct css_declaration, variable, sheet->variables)
		if (sheet->has_motion || css_read_easing(sheet->arena, variable->value, &motion) ||
		    css_guess_motion(variable->name, variable->value))
			return true;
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
						   "'%s' is not a comment in CSS, and a browser "
						   "drops what follows it; write it as /* ... */",
						   error_quote(file->context,
							       arena_copy(file->context->arena, gap,
									  strcspn(gap, "\r\n"))));
			gap = strstr(gap + 2, "*/");
		}
		gap = token->start + (token->kind == TOKEN_GROUP ? 1 : token->length);
	}
	return true;
}

static void list_unresolved(struct css_listing *listing, const struct css_declaration *construct)
{
	struct context notes = { listing->sheet.arena };

	css_refuse_unresolved(&notes, construct->unresolved);
	listing->condition = construct->condition;
	css_add_track(listing, construct->rule ? construct->rule->name : NULL,
		      error_quote(&notes, construct->unresolved), (struct css_track){ &notes });
}

/* A file that has animations but no track needs a reason. */
static void explain_absence(const struct css_listing *listing)
{
	const struct stylesheet *sheet = &listing->sheet;
	struct context *context = sheet->file->context;

	if (sheet->keyframes_mixin && !sheet->keyframes.count)
		warning_add(context,
			    "the mixin '%s' holds @keyframes, but no rule here uses it; "
			    "compile a file that does, and give ease the CSS",
			    error_quote(context, sheet->keyframes_mixin));
	if (listing->unknown_animation)
		warning_add(context, "a rule plays '%s', but its @keyframes are not in this file",
			    error_quote(context, listing->unknown_animation));
}

static bool list_stylesheet(struct file *file)
{
	if (!file->state && !parse_file(file))
		return false;

	struct css_listing *listing = file->state;

	if (!listing->sheet.may_need_compiling && !forbid_line_comments(file, listing->tokens))
		return false;
	css_list_variables(listing);
	FOR_EACH(struct css_rule *const, rule, listing->sheet.rules) {
		if (css_last_timing(*rule, TRANSITION))
			css_list_transitions(listing, *rule);
		if (css_last_timing(*rule, ANIMATION))
			css_list_unknown_animations(listing, *rule);
	}
	if (listing->sheet.keyframes.count)
		css_list_keyframes(listing);
	FOR_EACH(const struct css_declaration, construct, listing->sheet.unresolved)
		list_unresolved(listing, construct);
	if (!file->tracks.count)
		explain_absence(listing);
	return !listing->has_failed && css_spend(&listing->sheet, 0);
}

static bool read_track(struct parser *parser, MAYBE_UNUSED struct file *file,
		       const struct listed_track *listed, struct named_track *track)
{
	const struct css_track *own = listed->source;

	if (own->notes && !css_take_notes(parser->context, own->notes))
		return false;
	return own->animation ? css_animation_track(parser->context, own->animation, track) :
				css_motion_track(parser, own->motion, track);
}

const struct file_format stylesheet_format = { "stylesheet", knows_stylesheet, list_stylesheet,
					       read_track };
