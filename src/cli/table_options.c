#include "cli/table_options.h"

#include <string.h>

#include "base/name.h"
#include "base/number.h"
#include "base/quote.h"
#include "cli/output_options.h"
#include "write/code/language.h"

/* A table of so many signals is written in short blocks, so that its memory stays small. */
enum { MANY_SIGNALS = 1000, SHORT_BLOCK_ROWS = 16 };

/* An array may take a name from the language's library, with a warning. A function may not. */
static bool check_name(struct context *context, const struct array *array)
{
	const struct language *language = array->language;
	const char *name = array->name;
	const char *fault = language == &c_language ? c_name_fault(name) :
			    language		    ? language_name_fault(language, name) :
				       array_label_fault(context->arena, name, array->directive);

	if (fault)
		return error_usage(context, "--name '%s' %s", error_quote(context, name), fault);
	if (language == &c_language ? c_library_owns(name) :
				      language && text_is_one_of(name, language->table.globals))
		warning_add(context,
			    "the %s library has its own '%s', which this array will clash with; "
			    "choose another --name",
			    language->title, name);
	return true;
}

static bool is_directive(const char *word)
{
	const char *c = word;

	while (text_is_letter(*c) || text_is_digit(*c) || (*c && strchr("._!#%@ ", *c)))
		c++;
	return !*c && *text_skip_blanks(word);
}

/* Returns the bytes in each value of a directive that all assemblers agree on; otherwise 0. */
static int directive_size(struct arena *arena, const char *directive)
{
	const char *word = text_lowered(arena, directive + strspn(directive, ".! "));

	return text_is_one_of(word, "byte db defb dc.b fcb")		  ? 1 :
	       text_is_one_of(word, "dw defw dc.w fdb short hword 2byte") ? 2 :
	       text_is_one_of(word, "dd dc.l 4byte")			  ? 4 :
									    0;
}

/* A narrower directive would cut the values short, and a wider one would lose their signs. */
static bool check_directive(struct context *context, const struct array *array)
{
	const struct number_type *type = &number_types[array->type];
	int size = directive_size(context->arena, array->directive);
	int needed = array->byte == BYTE_BOTH ? (int)type->size : 1;

	if (!is_directive(array->directive))
		return error_usage(context,
				   "--directive must be a word such as db or dc.w, not '%s'",
				   error_quote(context, array->directive));
	return !size || size == needed || (size > needed && type->low == 0) ||
	       error_usage(context, "--directive %s stores %d bits, but these values have %d",
			   array->directive, 8 * size, 8 * needed);
}

static bool check_array(struct invocation *invocation, const struct table *table)
{
	struct context *context = invocation->context;
	const struct array *array = &table->array;
	const struct number_type *type = &number_types[array->type];

	if (table->format == &assembly_format && !type->is_integer)
		return error_usage(context,
				   "the asm format needs an integer --type, such as u8 or i16");
	if (table->format == &binary_format && !array->states_type)
		return error_usage(context,
				   "the bin format needs a --type, such as u8, i16 or float");
	if (array->byte != BYTE_BOTH && type->size != 2)
		return error_usage(context, "--byte needs --type u16 or i16");
	if (array->directive && !check_directive(context, array))
		return false;
	return table->format == &binary_format || check_name(context, array);
}

static bool read_array(struct invocation *invocation, struct named_tracks curves,
		       const struct language *language, struct table *table)
{
	struct arena *arena = invocation->context->arena;
	bool is_double = language && language != &c_language && !language->notation.is_single;
	size_t type = is_double ? TYPE_DOUBLE : TYPE_FLOAT, byte = BYTE_BOTH, is_big_endian = 0;

	if (!read_choice(invocation, OPTION_TYPE, &type) ||
	    !read_choice(invocation, OPTION_BYTE, &byte) ||
	    !read_choice(invocation, OPTION_ENDIAN, &is_big_endian))
		return false;
	table->array = (struct array){
		language,
		(enum type_id)type,
		(enum byte_choice)byte,
		has_option(invocation, OPTION_NAME) ? invocation->values[OPTION_NAME] :
						      "ease_table",
		quote_command_for_comment(arena, command_line_text(invocation, curves)),
		invocation->values[OPTION_DIRECTIVE],
		.states_type = has_option(invocation, OPTION_TYPE),
		.is_big_endian = is_big_endian,
		.progmem = has_option(invocation, OPTION_PROGMEM),
		.external = text_is_one_of(
			text_lowered(arena, path_extension(invocation->values[OPTION_OUTPUT])),
			"c cpp cc"),
	};
	return check_array(invocation, table);
}

static bool forbid_other_formats_options(struct invocation *invocation, const struct table *table)
{
	const struct table_format *format = table->format;
	option_set foreign = (format->has_header ? 0 : OPT(NO_HEADER)) |
			     (format->is_array ? OPT(LABEL) : ARRAY_OPTIONS) |
			     (format == &c_format ? 0 : OPT(PROGMEM)) |
			     (format == &assembly_format ? OPT(PRECISION) : OPT(DIRECTIVE)) |
			     (format == &binary_format ? OPT(PRECISION) : OPT(ENDIAN)) |
			     (format == &gnuplot_format ? 0 : OPT(TITLE)) |
			     (format->numbers_only ? OPT(HEX) : 0) |
			     (format == &plain_format ? OPT(LABEL) : 0);

	if (forbid_options(invocation, foreign,
			   text_format(invocation->context->arena, "to the %s format",
				       table->format_name)))
		return true;
	if (!format->is_array && invocation->given & ARRAY_OPTIONS)
		error_hint(invocation->context, "for an array, add -f with a language, asm or bin, "
						"or -o with a file such as t.h");
	return false;
}

bool read_table(struct invocation *invocation, struct named_tracks curves,
		const struct table_format *fallback, bool has_frames, struct table *table)
{
	struct arena *arena = invocation->context->arena;
	struct output_format format;

	*table = (struct table){ invocation->context, .block_rows = BLOCK_ROWS,
				 .places = NUMBER_PLACES,
				 .has_header = !has_option(invocation, OPTION_NO_HEADER),
				 .title = invocation->values[OPTION_TITLE] };
	if (!read_format(invocation, OPTION_OUTPUT, OUTPUT_TABLE, &format))
		return false;
	table->format = has_option(invocation, OPTION_FORMAT) ? format.table : fallback;
	table->format_name = table->format->is_array ? format.name : table->format->name;
	if (!forbid_other_formats_options(invocation, table) ||
	    !read_places(invocation, &table->places) ||
	    (table->format->is_array &&
	     !read_array(invocation, curves, format.target.language, table)))
		return false;
	for (size_t i = 0; table->format->lists_curves && i < curves.count; i++)
		ARENA_APPEND(arena, &table->curves, named_track_text(arena, &curves.items[i]));
	if (has_frames)
		table_add_column(table, COLUMN_FRAME, "frame", NULL);
	table_add_column(table, COLUMN_TIME, "t", NULL);
	return true;
}

bool open_table(struct invocation *invocation, struct table *table)
{
	warnings_print(invocation->context, stderr);
	return table_open(table, invocation->values[OPTION_OUTPUT]);
}

/* Returns a name such as "x" or "velocity.x"; or, given a curve's name, "NAME" or "NAME.x". */
static const char *column_name(const struct table *table, const char *curve,
			       const struct signal *signal, int component)
{
	struct arena *arena = table->context->arena;
	const char *parts[] = {
		curve, signal->quantity != SHOW_VALUE ? quantity_names[signal->quantity] : NULL,
		signal->type.width > 1 ? component_label(signal->type, component) : NULL
	};
	struct text name = text_new(arena);

	for (size_t i = 0; i < COUNT_OF(parts); i++)
		if (parts[i])
			text_print(&name, "%s%s", i > 0 && (curve || name.length) ? "." : "",
				   parts[i]);
	if (!curve && !name.length)
		text_add(&name, signal->track->type.names ?
					component_label(signal->track->type, 0) :
					"value");
	/* A table's heading may repeat that of the times, or of the frame numbers. */
	if (text_is_one_of(name.bytes, table->items->kind == COLUMN_FRAME ? "t frame" : "t"))
		text_add(&name, "~2");
	return name.bytes;
}

static int count_columns(const struct sampler *sampler, const struct signal *signal)
{
	return sampler->drops_alpha && signal->type.kind == VALUE_COLOUR ? ALPHA :
									   signal->type.width;
}

static void add_columns(struct sampler *sampler, const struct signal *signal, const char *curve,
			bool is_named)
{
	struct table *table = &sampler->table;

	for (int i = 0; i < count_columns(sampler, signal); i++) {
		struct column *column = table_add_column(
			table, COLUMN_VALUE, column_name(table, is_named ? curve : NULL, signal, i),
			column_name(table, is_named || signal->type.width == 1 ? curve : NULL,
				    signal, i));

		column->holds_steps = signal->quantity == SHOW_DELTA;
		column->may_be_unbounded = signal->quantity != SHOW_VALUE && !column->holds_steps;
	}
}

bool read_sampler(struct invocation *invocation, struct named_tracks curves,
		  const struct table_format *fallback, bool has_frames, struct sampler *sampler)
{
	struct table *table = &sampler->table;
	bool is_named = curves.count > 1 || has_option(invocation, OPTION_LABEL);
	struct showing showing;
	struct strings names;

	sampler->drops_alpha = has_option(invocation, OPTION_NO_ALPHA);
	if (!read_showing(invocation, curves, &showing) ||
	    !read_table(invocation, curves, fallback, has_frames, table) ||
	    !read_names(invocation, curves, &names))
		return false;
	if (showing.count > MANY_SIGNALS)
		table->block_rows = SHORT_BLOCK_ROWS;
	for (size_t i = 0; i < showing.count; i++) {
		struct signal *signal = &showing.items[i];
		const char *name = names.items[i / showing.per_curve];

		/* Steps add up only if the values are rounded before they are subtracted. */
		if (signal->quantity == SHOW_DELTA)
			signal->mapping.round |= number_types[table->array.type].is_integer;
		else if (signal->type.kind == VALUE_COLOUR || has_option(invocation, OPTION_TO))
			table->array.scaling_hint = "--scale $1";
		else if (!table->array.scaling_hint)
			table->array.scaling_hint = "--to $1 or --scale $1";
		if (has_option(invocation, OPTION_HEX))
			table_add_column(table,
					 signal_is_translucent(signal) && !sampler->drops_alpha ?
						 COLUMN_RGBA :
						 COLUMN_RGB,
					 is_named ? name : "color", NULL);
		else
			add_columns(sampler, signal, name, is_named);
	}
	sampler->signals = showing.items;
	sampler->count = showing.count;
	sampler->times = table->items[table->first_value - 1].values;
	return true;
}

static void fill_hex(const struct signal *signal, const double *times, double *packed, size_t rows)
{
	double channels[COLOUR_WIDTH][BLOCK_ROWS];

	signal_fill(signal, times,
		    (double *[]){ channels[0], channels[1], channels[2], channels[3] }, rows);
	for (size_t row = 0; row < rows; row++)
		packed[row] = colour_for_hex((double[]){ channels[0][row], channels[1][row],
							 channels[2][row], channels[3][row] });
}

/* Each row's next value is computed once and kept for the row after, so that the steps add up. */
static void fill_steps(const struct sampler *sampler, const struct signal *signal,
		       struct column *columns, double *const *values, size_t rows)
{
	double later[BLOCK_ROWS], first[MOST_COMPONENTS] = { 0 };

	if (sampler->table.rows == 0)
		signal_at(signal, sampler->times[0], first);
	memcpy(later, sampler->times + 1, (rows - 1) * sizeof *later);
	later[rows - 1] = sampler->next_time;
	signal_fill(signal, later, values, rows);
	for (int i = 0; i < count_columns(sampler, signal); i++) {
		double *steps = columns[i].values;

		memcpy(later, steps, rows * sizeof *later);
		steps[0] -= sampler->table.rows == 0 ? first[i] : columns[i].reached;
		for (size_t row = 1; row < rows; row++)
			steps[row] -= later[row - 1];
		columns[i].reached = later[rows - 1];
	}
}

bool sampler_write(struct sampler *sampler, size_t rows)
{
	struct column *column = &sampler->table.items[sampler->table.first_value];
	double last_time = sampler->times[rows - 1];

	sampler->times[rows - 1] += sampler->shortfall;
	for (const struct signal *signal = sampler->signals;
	     signal < sampler->signals + sampler->count; signal++) {
		double alphas[BLOCK_ROWS], *values[MOST_COMPONENTS] = { [ALPHA] = alphas };

		if (column->kind != COLUMN_VALUE) {
			fill_hex(signal, sampler->times, (column++)->values, rows);
			continue;
		}
		for (int i = 0; i < count_columns(sampler, signal); i++)
			values[i] = column[i].values;
		if (signal->quantity == SHOW_DELTA)
			fill_steps(sampler, signal, column, values, rows);
		else
			signal_fill(signal, sampler->times, values, rows);
		column += count_columns(sampler, signal);
	}
	sampler->times[rows - 1] = last_time;
	return table_write(&sampler->table, rows);
}

void sampler_check_precision(const struct sampler *sampler)
{
	const struct table *table = &sampler->table;
	const struct column *column = &table->items[table->first_value];

	for (size_t i = 0; i < sampler->count && column->kind == COLUMN_VALUE; i++) {
		size_t count = (size_t)count_columns(sampler, &sampler->signals[i]);

		if (sampler->signals[i].quantity == SHOW_VALUE &&
		    table_hides_change(table, column, count))
			warning_add(table->context,
				    "the values change, but at --precision %d they all print alike",
				    table->places);
		column += count;
	}
}
