/* Sorts tracks into the CSS declarations that play them: by --property, or by their own roles. */
#include <stdlib.h>
#include <string.h>

#include "base/display.h"
#include "base/missing.h"
#include "base/nearest.h"
#include "base/template.h"
#include "track/cut.h"
#include "write/css/class.h"

/* A declaration being put together. Its tracks' components are numbered one after another. */
struct declaration_draft {
	struct exports *exports;
	struct text template;
	struct export *tracks[MOST_COMPONENTS];
	size_t count;
	int width;
	bool has_whole_colour;
	const struct css_original *original;
};

/* Adds a track if it is new, and sets `offset` to the number of components before its first. */
static bool include_track(struct declaration_draft *draft, struct export *export, int *offset)
{
	*offset = 0;
	for (size_t i = 0; i < draft->count; *offset += export_type(draft->tracks[i++]).width)
		if (draft->tracks[i] == export)
			return true;
	draft->width += export_type(export).width;
	if (draft->width > MOST_COMPONENTS)
		return error_usage(export->context,
				   "one declaration is over the limit of %d components",
				   MOST_COMPONENTS);
	draft->tracks[draft->count++] = export;
	return true;
}

/* Adds one track's template. A whole colour stays {}, because no other track may join it. */
static bool add_template(struct declaration_draft *draft, struct export *export,
			 const char *template)
{
	struct arena *arena = draft->template.arena;
	struct value_type type = export_type(export);
	struct text whole = text_new(arena);
	const char *words[1 + MOST_COMPONENTS];
	bool uses[1 + MOST_COMPONENTS] = { false };
	int offset;

	if (!template_check(export->context, template, type.width, uses) ||
	    !include_track(draft, export, &offset))
		return false;
	for (int i = 1; i <= type.width; i++) {
		words[i] = text_format(arena, "{%d}", offset + i);
		text_print(&whole, "%s%s", i > 1 ? " " : "", words[i]);
	}
	words[0] = type.kind == VALUE_COLOUR ? "{}" : whole.bytes;
	draft->has_whole_colour |= uses[0] && type.kind == VALUE_COLOUR;
	template_fill(&draft->template, template, words);
	return true;
}

static bool have_one_clock(const struct track *a, const struct track *b)
{
	return a->delay == b->delay && a->length == b->length && a->loop == b->loop &&
	       track_passes(a) == track_passes(b);
}

/*
 * Makes the tracks the components of one. If they have one clock it keeps that; otherwise it plays
 * once, from the earliest start to the latest end.
 */
static bool join_tracks(const struct declaration_draft *draft, const struct track **result)
{
	struct context *context = draft->exports->context;
	struct track *joined = ARENA_NEW(context->arena, struct track, 1), passes[MOST_COMPONENTS];
	const struct track *first = draft->tracks[0]->track, *tracks[MOST_COMPONENTS];
	struct window window = { INFINITY, -INFINITY };
	bool are_alike = true;

	if (draft->has_whole_colour || draft->tracks[0]->mapping.from.type.width > 1)
		return error_usage(context, "a colour, or a vector from --from and --to, cannot "
					    "share a declaration with another track");
	for (size_t i = 1; i < draft->count; i++)
		are_alike = are_alike && have_one_clock(first, draft->tracks[i]->track);
	for (size_t i = 0; i < draft->count; i++) {
		const struct track *track = draft->tracks[i]->track;

		if (!are_alike && track_is_endless(track))
			return error_usage(context,
					   "%s loops for ever, so it cannot share a declaration "
					   "with tracks whose delays, lengths or loops differ",
					   draft->tracks[i]->place);
		passes[i] = track_one_pass(track, 1);
		tracks[i] = are_alike ? &passes[i] : track;
		window.start = fmin(window.start, tracks[i]->delay);
		window.end = fmax(window.end, track_end(tracks[i]));
	}
	if (!tracks_cut(context, tracks, draft->count, window, joined))
		return false;
	joined->delay = window.start;
	if (are_alike)
		track_copy_clock(joined, first);
	*result = joined;
	return true;
}

static bool finish(struct declaration_draft *draft, struct animations *animations)
{
	struct arena *arena = draft->template.arena;
	const char *template = text_skip_blanks(draft->template.bytes);

	if (!draft->count || !strchr(template, ':')) {
		error_usage(
			draft->exports->context,
			"--property must be a declaration with {}, {1} or {NAME} in it, not '%s'",
			error_quote(draft->exports->context, template));
		return error_hint(draft->exports->context,
				  "as in --property 'left: {}px' or 'translate: {1}px {2}px'");
	}

	struct animation animation = { arena_copy(arena, template, strcspn(template, ":")),
				       template, draft->tracks[0], *draft->tracks[0],
				       draft->original };

	if (draft->count > 1 && !join_tracks(draft, &animation.export.track))
		return false;
	ARENA_APPEND(arena, animations, animation);
	return true;
}

/* Declarations that --property gives */

/* Finds a track by its name, or by last segments that only one name has. */
static struct export *find_track(const struct exports *exports, const char *name)
{
	struct export *found = NULL;
	size_t count = 0;

	FOR_EACH(struct export, export, *exports) {
		if (name_matches_loosely(name, export->name))
			return export;
		for (const char *slash = strchr(export->name, '/'); slash;
		     slash = strchr(slash + 1, '/'))
			if (name_matches_loosely(name, slash + 1) && !count++)
				found = export;
	}
	return count == 1 ? found : NULL;
}

/* The braces hold NAME or NAME.COMPONENT; or, for a lone track, nothing or a number. */
static bool add_placeholder(struct declaration_draft *draft, const char *name)
{
	struct exports *exports = draft->exports;
	struct arena *arena = draft->template.arena;
	const char *dot = strrchr(name, '.');
	struct export *export = find_track(exports, name);
	struct text names = text_new(arena);

	if (exports->count == 1 && !name[strspn(name, "0123456789")])
		return add_template(draft, exports->items, text_format(arena, "{%s}", name));
	if (export)
		return add_template(draft, export, "{}");
	export = dot ? find_track(exports, arena_copy(arena, name, (size_t)(dot - name))) : NULL;
	for (int i = 0; export && i < export_type(export).width; i++)
		if (strcmp(dot + 1, component_name(export_type(export), i)) == 0 ||
		    strcmp(dot + 1, component_label(export_type(export), i)) == 0)
			return add_template(draft, export, text_format(arena, "{%d}", i + 1));
	FOR_EACH(const struct export, other, *exports)
		text_list(&names, text_format(arena, "{%s}", other->name));
	error_usage(exports->context, "{%s} in --property names no single track or component",
		    error_quote(exports->context, name));
	return error_hint(exports->context, "the tracks are %s",
			  display_excerpt(arena, names.bytes, names.length, 200));
}

/* Each declaration gets its own @keyframes, except that those of a lone track share one. */
static bool read_property(struct exports *exports, const char *property,
			  struct animations *animations)
{
	struct arena *arena = exports->context->arena;
	struct declaration_draft draft = { exports, text_new(arena) };
	bool *is_used = ARENA_NEW(arena, bool, exports->count);

	for (const char *c = property; *c; c++) {
		size_t length = *c == '{' ? strcspn(c + 1, "{};") : 0;

		if (*c == '{' && c[1 + length] == '}') {
			if (!add_placeholder(&draft, arena_copy(arena, c + 1, length)))
				return false;
			c += length + 1;
		} else if (*c != ';' || exports->count == 1 || !draft.count || !strchr(c, '{')) {
			text_append(&draft.template, c, 1);
		} else if (finish(&draft, animations)) {
			draft = (struct declaration_draft){ exports, text_new(arena) };
		} else {
			return false;
		}
		for (size_t i = 0; i < draft.count; i++)
			is_used[draft.tracks[i] - exports->items] = true;
	}
	if (!finish(&draft, animations))
		return false;
	for (size_t i = 0; i < exports->count; i++)
		if (!is_used[i])
			missing_add(exports->context, exports->items[i].place,
				    "--property does not name it");
	return true;
}

/* Declarations that the tracks' roles give */

static size_t parent_length(const struct export *export)
{
	const char *slash = strrchr(export->name, '/');

	return slash ? (size_t)(slash - export->name) : 0;
}

static bool is_colour(const struct export *export)
{
	return export->track->type.kind == VALUE_COLOUR;
}

static bool have_one_property(const struct export *a, const struct export *b)
{
	return strcmp(a->role.property, b->role.property) == 0;
}

/* The tracks that the class will play. */
struct members {
	struct export **items;
	size_t count;
};

/* One element can play one layer or animation: the outermost. A colour may be of a shape within. */
static const char *why_left_out(const struct export *export, const struct export *lead,
				struct members members)
{
	if (!export->role.property)
		return "it has no CSS property of its own; --property can give it one";
	if (!is_colour(export) && (parent_length(export) != parent_length(lead) ||
				   strncmp(export->name, lead->name, parent_length(lead)) != 0))
		return "it belongs to another layer or animation, and one class plays one";
	FOR_EACH(struct export *, other, members)
		if (have_one_property(*other, export) &&
		    (*other)->role.position == export->role.position)
			return "another track has its CSS property";
	return NULL;
}

static struct members choose_members(struct exports *exports)
{
	const struct export *lead = NULL;
	struct members members = { 0 };

	FOR_EACH(const struct export, export, *exports)
		if (export->role.property &&
		    (!lead || (!is_colour(export) &&
			       (is_colour(lead) || parent_length(export) < parent_length(lead)))))
			lead = export;
	FOR_EACH(struct export, export, *exports) {
		const char *why = lead ? why_left_out(export, lead, members) : NULL;

		if (why)
			missing_add(exports->context, export->place, why);
		else if (lead)
			ARENA_APPEND(exports->context->arena, &members, export);
	}
	return members;
}

/* Says whether a browser would still play the stylesheet's own keys as this edited track. */
static bool plays_as_stated(const struct css_original *original, const struct track *track)
{
	const struct track *stated = &original->track;

	return original->played == track->channels &&
	       (!original->has_steps ||
		(track->loop == stated->loop && track->passes == stated->passes &&
		 (track->delay > 0) == (stated->delay > 0)));
}

/*
 * The class gets the declarations that the original element had. Unless the track has been edited,
 * it is written as it was stated, and the browser limits and reverses it again.
 */
static bool take_original(struct declaration_draft *draft, struct export *export,
			  struct text *declarations)
{
	const struct css_original *original = export->role.original;

	if (original->doubt)
		return error_usage(export->context, "%s: %s", export->place, original->doubt);
	FOR_EACH(const char *const, declaration, original->declarations) {
		const char *text = text_format(declarations->arena, " %s;", *declaration);

		text_add(declarations, strstr(declarations->bytes, text) ? "" : text);
	}
	if (plays_as_stated(original, export->track) && !draft->exports->has_ends) {
		struct track *stated = ARENA_NEW(declarations->arena, struct track, 1);

		*stated = original->track;
		track_copy_clock(stated, export->track);
		export->track = stated;
		draft->original = original;
	}
	return true;
}

/* Takes the tracks that have the first one's property out of the list, in order of position. */
static bool add_role(struct exports *exports, struct members *members,
		     struct animations *animations)
{
	struct declaration_draft draft = { exports, text_new(exports->context->arena) };
	const struct export *model = members->items[0];

	text_print(&draft.template, "%s:", model->role.property);
	for (;;) {
		struct export **next = NULL, *export;

		FOR_EACH(struct export *, other, *members)
			if (have_one_property(*other, model) &&
			    (!next || (*other)->role.position < (*next)->role.position))
				next = other;
		if (!next || (draft.count && model->role.is_added))
			return finish(&draft, animations);
		export = *next;
		memmove(next, next + 1,
			(size_t)(members->items + --members->count - next) * sizeof *next);
		text_print(&draft.template, " %s",
			   !draft.count && export->role.before ? export->role.before : "");
		if ((export->role.original &&
		     !take_original(&draft, export, &animations->declarations)) ||
		    !add_template(&draft, export, export->role.value))
			return false;
	}
}

/* A number sets the opacity by default, but a browser keeps that within 0 to 1. */
static void warn_of_limited_opacity(const struct export *export)
{
	enum { STEPS = 100 };
	const double slack = 0.002;
	struct track pass = track_one_pass(export->track, 1);
	struct value_source source = export_source(export, 0);

	for (int i = 0; i <= STEPS && !export->mapping.clamp; i++) {
		double value = source.from +
			       (source.to - source.from) * track_at(&pass, 0, (double)i / STEPS);

		if (value < -slack || value > 1 + slack) {
			warning_add(export->context,
				    "the values leave 0..1, but they set the opacity, which a "
				    "browser keeps within that; choose another property, as in "
				    "--property 'left: {}px'");
			return;
		}
	}
}

bool animations_find(struct exports *exports, struct animations *animations)
{
	struct context *context = exports->context;
	struct value_type type = export_type(exports->items);

	*animations = (struct animations){ .declarations = text_new(context->arena) };
	if (exports->property) {
		size_t length = strlen(exports->property);

		while (length && (exports->property[length - 1] == ';' ||
				  text_is_space(exports->property[length - 1])))
			length--;
		return read_property(
			exports,
			display_text(context->arena,
				     arena_copy(context->arena, exports->property, length)),
			animations);
	}

	struct members members = choose_members(exports);

	if (!members.count && exports->count == 1 && type.kind == VALUE_NUMBER)
		warn_of_limited_opacity(exports->items);
	if (!members.count && exports->count == 1 && type.kind != VALUE_VECTOR)
		return read_property(exports,
				     type.kind == VALUE_COLOUR ? "color: {}" : "opacity: {}",
				     animations);
	if (!members.count && exports->count == 1) {
		error_usage(context, "a vector needs --property, to say where its components go");
		return error_hint(context, "as in --property 'translate: {1}px {2}px'");
	}
	if (!members.count) {
		error_usage(context, "these tracks need --property, to say what each one moves");
		return error_hint(context, "as in --property 'opacity: {%s}'",
				  exports->items->name);
	}
	while (members.count)
		if (!add_role(exports, &members, animations))
			return false;
	return true;
}
