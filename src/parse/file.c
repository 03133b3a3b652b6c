/* What @FILE and @FILE#TRACK stand for: curve text, a table, or the tracks of an animation. */
#include <string.h>
#include <unistd.h>

#include "base/display.h"
#include "base/limits.h"
#include "base/number.h"
#include "import/selection.h"
#include "parse/operand.h"

/* A table starts late if its first time is over this many times its span. */
#define LATE 10

struct opening {
	struct parser *parser;
	struct context *context;
	struct file file;
	const char *track; /* or NULL */
	struct operands *operands;
};

/*
 * The path is all of the text if such a file exists; else the longest part before a '#' that does.
 */
const char *operand_split_file(struct arena *arena, const char *word, const char **track)
{
	char *path = arena_copy(arena, word + 1, strlen(word + 1));

	while (strchr(path, '#') && access(path, F_OK) != 0)
		*strrchr(path, '#') = '\0';
	*track = word[1 + strlen(path)] ? word + 2 + strlen(path) : NULL;
	return path;
}

/* Blanks each line that begins with "# " outside brackets, so that the rest keep their places. */
static void blank_comments(char *text)
{
	size_t depth = 0;

	for (char *line = text; *line; line += strspn(line, "\r\n")) {
		const char *start = line + strspn(line, " \t"), *end = line + strcspn(line, "\r\n");

		if (!depth && *start == '#' && (!start[1] || text_is_space(start[1])))
			memset(line, ' ', (size_t)(end - line));
		for (; line < end; line++) {
			if (*line == '[' || *line == '(')
				depth++;
			else if (depth && (*line == ']' || *line == ')'))
				depth--;
		}
	}
}

/* Whether text begins with a timeline's key, or with a call of a known curve. */
static bool begins_as_curve(struct arena *arena, const char *text)
{
	struct context quiet = { arena };
	struct parser parser = { scanner_new(&quiet, text), NAN };
	struct scanner *scanner = &parser.scanner;
	struct entry entry;
	double time;

	if (!scanner_accept(scanner, '['))
		return parse_name(&parser, &entry) && *scanner->at == '(';

	const char *end = number_scan_seconds(scanner->at, &time);

	return end && end[strspn(end, "abcdefghijklmnopqrstuvwxyz ")] == ':';
}

/* Whether a table's error is the one to report: it has lines with digits, or is JSON. */
static bool resembles_table(const char *text)
{
	const char *digit = strpbrk(text, "0123456789");
	const char *line_end = digit ? strpbrk(digit, "\r\n") : NULL;
	const char *start = text_skip_blanks(text);

	if (line_end && strpbrk(line_end, "0123456789"))
		return true;
	bool has_heading =
		strpbrk(start, ",;\t") && (!digit || start + strcspn(start, "\r\n") < digit);

	return has_heading || strstr(text, "\":");
}

/* How far a colour's channels go outside 0..1. */
static double find_excess(const struct track *track)
{
	double excess = 0;

	for (int i = 0; track->type.kind == VALUE_COLOUR && i < COLOUR_WIDTH; i++)
		excess = fmax(excess, fmax(-track->channels[i].key_range.low,
					   track->channels[i].key_range.high - 1));
	return excess;
}

static const char *base_name(struct arena *arena, const char *path)
{
	const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;

	return strcmp(path, "-") == 0 ? NULL : display_text(arena, name);
}

static bool pick_component(struct context *context, const char *name, struct keyframes *keyframes)
{
	for (int i = 0; i < keyframes->type.width; i++) {
		if (strcmp(name, component_name(keyframes->type, i)) == 0) {
			*keyframes = keyframes_component(context->arena, keyframes, i);
			return true;
		}
	}
	return error_usage(context, "it is %s, which has no .%s",
			   value_type_name(context->arena, keyframes->type),
			   error_quote(context, name));
}

/* A table's keys take the default way, and its text is the timeline, if one can be written. */
static bool make_table(struct opening *opening, struct keyframes *keyframes,
		       struct operand *operand)
{
	struct parser *parser = opening->parser;
	const struct way *way = parser_default_way(parser);
	double first = keyframes->items->time;

	if (!way_suits(opening->context, way, keyframes->type))
		return false;
	parser->interp_was_used |= keyframes->count > 1;
	FOR_EACH(struct keyframe, keyframe, *keyframes)
		keyframe->way = way;
	*operand = operand_from_keyframes(parser, keyframes);
	if (first > LATE * (keyframes->length - first) && keyframes->count > 1)
		operand->late_start = first;
	if (find_excess(&operand->track) > 1)
		warning_add(opening->context, "the table's colour channels go far beyond 0..1, "
					      "which is the range of a colour's");
	return true;
}

/* Its text is the timeline, if one can say it; otherwise the way to the file. */
static void name_operand(const struct file *file, const struct clip *clip, const char *component,
			 struct operand *operand)
{
	struct arena *arena = file->context->arena;
	const char *source = text_format(arena, "@%s", display_text(arena, file->path));

	if (clip) {
		operand->name = display_text(
			arena, component ? text_format(arena, "%s.%s", clip->name, component) :
					   clip->name);
		source = text_format(arena, "%s#%s", source, operand->name);
	} else {
		operand->caption = base_name(arena, file->path);
	}
	if (file->format != &table_format || find_excess(&operand->track) > 0)
		operand->text = source;
	operand->format = file->format->name;
}

/* A NULL clip is the whole of a table. */
static bool add_clip(struct opening *opening, const struct clip *clip, const char *component)
{
	struct context *context = opening->context;
	struct file *file = &opening->file;
	struct keyframes keyframes;
	struct operand operand;

	opening->parser->mentions = (struct entries){ 0 };
	if (!file_read(context, file, clip, &keyframes))
		return false;
	if (component && !pick_component(context, component, &keyframes))
		return false;
	opening->parser->stored += (double)keyframes.count;
	if (opening->parser->stored > LIMIT_KEYS)
		return error_usage(context, "over the limit of %d keys, stops and table points",
				   LIMIT_KEYS);
	if (file->format != &table_format)
		operand = operand_from_keyframes(opening->parser, &keyframes);
	else if (!make_table(opening, &keyframes, &operand))
		return false;
	name_operand(file, clip, component, &operand);
	ARENA_APPEND(context->arena, opening->operands, operand);
	return true;
}

static bool is_over_a_limit(const struct opening *opening)
{
	return opening->parser->stored > LIMIT_KEYS || opening->file.work > LIMIT_FILE_WORK;
}

/* A pattern skips what cannot be read, unless that is all of it. */
static bool add_tracks(struct opening *opening)
{
	struct context *context = opening->context;
	struct selection selection;
	const char *first_fault = NULL;
	size_t skipped = 0;

	if (!selection_find(&opening->file, opening->track ? opening->track : "*", &selection))
		return false;
	FOR_EACH(const struct clip *, clip, selection) {
		if (add_clip(opening, *clip, selection.component))
			continue;
		if (is_over_a_limit(opening))
			return false;
		if (!skipped++)
			first_fault = text_format(context->arena, "'%s': %s", (*clip)->name,
						  context->error.message);
	}
	if (skipped == selection.count)
		return error_usage(context, "%s: cannot read %s%s", opening->file.name,
				   skipped > 1 ? "any of these tracks, such as " : "", first_fault);
	if (skipped)
		warning_add(context,
			    "%zu of %zu tracks cannot be read, and are left out, such as %s",
			    skipped, selection.count, first_fault);
	return true;
}

static bool add_columns(struct opening *opening)
{
	opening->file.format = &table_format;
	if (opening->track && strchr(opening->track, '*'))
		return file_take_as_table(&opening->file) && add_tracks(opening);
	return add_clip(opening, opening->track ? &(struct clip){ opening->track } : NULL, NULL);
}

static bool add_curve_text(struct opening *opening,
			   bool (*parse)(struct parser *, const char *, struct operands *))
{
	size_t count = opening->operands->count;

	if (!parse(opening->parser, opening->file.text, opening->operands))
		return false;
	if (opening->operands->count == count + 1)
		opening->operands->items[count].caption =
			base_name(opening->context->arena, opening->file.path);
	return true;
}

/* Tries it as curve text, as a table, and as pasted code. The likeliest one's error is kept. */
static bool add_text(struct opening *opening)
{
	struct context *context = opening->context;
	char *text = opening->file.text;

	blank_comments(text);

	bool is_curve = begins_as_curve(context->arena, text);

	if (opening->track && is_curve)
		return error_usage(context, "%s is curve text, which has no track '%s'",
				   opening->file.name, error_quote(context, opening->track));
	if (opening->track)
		return add_columns(opening);
	if (add_curve_text(opening, operands_parse_text))
		return true;

	struct error as_curve = context->error;

	if (!is_curve && add_columns(opening))
		return true;

	struct error as_table = context->error;

	context->error = as_curve;
	if (add_curve_text(opening, operands_parse_pasted))
		return true;
	if (!is_curve && resembles_table(text))
		context->error = as_table;
	return false;
}

bool operands_parse_file(struct parser *parser, const char *word, struct operands *operands)
{
	struct opening opening = { parser, parser->scanner.context, .operands = operands };
	const char *path = operand_split_file(opening.context->arena, word, &opening.track);
	bool added = file_open(opening.context, path, &opening.file) &&
		     (opening.file.format ? add_tracks(&opening) : add_text(&opening));

	file_close(&opening.file);
	return added;
}
