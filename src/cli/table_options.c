#include "cli/table_options.h"

#include <strings.h>

#include "base/c_names.h"
#include "base/number.h"
#include "base/quote.h"
#include "cli/output_options.h"
#include "write/tables/c_array.h"

static bool read_c_options(struct invocation *invocation, struct named_tracks curves,
			   struct c_options *c)
{
	struct context *context = invocation->context;

	size_t type = 0;

	if (!read_choice(invocation, OPTION_TYPE, &type))
		return false;

	*c = (struct c_options){
		&c_types[type],
		has_option(invocation, OPTION_NAME) ? invocation->values[OPTION_NAME] :
						      "ease_table",
		quote_command_for_comment(context->arena, command_line_text(invocation, curves)),
		has_option(invocation, OPTION_PROGMEM),
		strcasecmp(path_extension(invocation->values[OPTION_OUTPUT]), "c") == 0,
	};
	if (c_name_fault(c->name))
		return error_usage(context, "--name '%s' %s", error_quote(context, c->name),
				   c_name_fault(c->name));
	if (c_library_owns(c->name))
		warning_add(context,
			    "the C library has its own '%s', which this array will clash with; "
			    "choose another --name",
			    c->name);
	return true;
}

static bool forbid_other_formats_options(struct invocation *invocation,
					 const struct table_format *format)
{
	option_set foreign = (format->has_header ? 0 : OPT(NO_HEADER)) |
			     (format == &c_format ? 0 : C_OPTIONS) |
			     (format == &gnuplot_format ? 0 : OPT(TITLE)) |
			     (format->numbers_only ? OPT(HEX) : 0) |
			     (format == &plain_format || format == &c_format ? OPT(LABEL) : 0);

	if (forbid_options(
		    invocation, foreign,
		    text_format(invocation->context->arena, "to the %s format", format->name)))
		return true;
	if (invocation->given & foreign & C_OPTIONS)
		error_hint(invocation->context,
			   "for a C array, add -f c, or -o with a .h or .c file");
	return false;
}

bool read_table(struct invocation *invocation, struct named_tracks curves,
		const struct table_format *fallback, bool has_frames, struct table *table)
{
	struct arena *arena = invocation->context->arena;
	struct output_format format;

	*table = (struct table){ invocation->context, .places = NUMBER_PLACES,
				 .has_header = !has_option(invocation, OPTION_NO_HEADER),
				 .title = invocation->values[OPTION_TITLE] };
	if (!read_format(invocation, OPTION_OUTPUT, OUTPUT_TABLE, &format))
		return false;
	table->format = has_option(invocation, OPTION_FORMAT) ? format.table : fallback;
	if (!forbid_other_formats_options(invocation, table->format) ||
	    !read_places(invocation, &table->places) ||
	    (table->format == &c_format && !read_c_options(invocation, curves, &table->c)))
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

/* "x", "velocity", "velocity.x"; and with a curve's name, "NAME", "NAME.x", "NAME.velocity.x". */
static const char *column_name(struct arena *arena, const char *curve, const struct signal *signal,
			       int component)
{
	const char *parts[] = {
		curve, signal->quantity != SHOW_VALUE ? quantity_names[signal->quantity] : NULL,
		signal->type.width > 1 ? component_label(signal->type, component) : NULL
	};
	struct text name = text_new(arena);

	for (size_t i = 0; i < COUNT_OF(parts); i++)
		if (parts[i])
			text_print(&name, "%s%s", i > 0 && (curve || name.length) ? "." : "",
				   parts[i]);
	if (curve || name.length)
		return name.bytes;
	return signal->track->type.names ? component_label(signal->track->type, 0) : "value";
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
	struct arena *arena = table->context->arena;

	for (int i = 0; i < count_columns(sampler, signal); i++) {
		table_add_column(
			table, COLUMN_VALUE, column_name(arena, is_named ? curve : NULL, signal, i),
			column_name(arena, is_named || signal->type.width == 1 ? curve : NULL,
				    signal, i));
		table->items[table->count - 1].may_be_unbounded = signal->quantity != SHOW_VALUE;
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
	for (size_t i = 0; i < showing.count; i++) {
		struct signal *signal = &showing.items[i];
		const char *name = names.items[i / showing.per_curve];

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
	sampler->times = table->items[table_first_value(table) - 1].values;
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

bool sampler_write(struct sampler *sampler, size_t rows)
{
	struct column *column = &sampler->table.items[table_first_value(&sampler->table)];

	for (const struct signal *signal = sampler->signals;
	     signal < sampler->signals + sampler->count; signal++) {
		double alphas[BLOCK_ROWS], *values[MOST_COMPONENTS] = { [ALPHA] = alphas };

		if (column->kind != COLUMN_VALUE) {
			fill_hex(signal, sampler->times, (column++)->values, rows);
			continue;
		}
		for (int i = 0; i < count_columns(sampler, signal); i++)
			values[i] = (column++)->values;
		signal_fill(signal, sampler->times, values, rows);
	}
	return table_write(&sampler->table, rows);
}

void sampler_check_precision(const struct sampler *sampler)
{
	const struct table *table = &sampler->table;
	const struct column *column = &table->items[table_first_value(table)];

	for (size_t i = 0; column < table->items + table->count && column->kind == COLUMN_VALUE &&
			   table->rows > 0;
	     i++) {
		bool changes = false, shows = false;

		for (int component = 0; component < count_columns(sampler, &sampler->signals[i]);
		     component++, column++) {
			changes = changes || column_changes(column);
			shows = shows || column_changes_in_print(column, table->places);
		}
		if (changes && !shows && sampler->signals[i].quantity == SHOW_VALUE)
			warning_add(table->context,
				    "the values change, but at --precision %d they all print alike",
				    table->places);
	}
}
