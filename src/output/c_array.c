/* The c format: an array that compiles cleanly as C and as C++. */
#include "output/c_array.h"

#include <float.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

#include "base/number.h"
#include "output/table.h"

const struct c_type c_types[] = {
	{ "float", "float", -FLT_MAX, FLT_MAX },
	{ "double", "double", -DBL_MAX, DBL_MAX },
	{ "u8", "uint8_t", 0, UINT8_MAX, true },
	{ "i8", "int8_t", INT8_MIN, INT8_MAX, true },
	{ "u16", "uint16_t", 0, UINT16_MAX, true },
	{ "i16", "int16_t", INT16_MIN, INT16_MAX, true },
	{ "u32", "uint32_t", 0, UINT32_MAX, true },
	{ "i32", "int32_t", INT32_MIN, INT32_MAX, true },
	{ 0 },
};

static const char *macro_name(const struct table *table, const char *suffix)
{
	char *name = text_format(table->context->arena, "%s_%s", table->c.name, suffix);

	for (char *c = name; *c; c++)
		*c = text_upper(*c);
	return name;
}

static size_t count_values(const struct table *table)
{
	return table->count - table_first_value(table);
}

/* The 32-bit FNV-1a hash, continued over more text. */
static void add_to_checksum(struct c_options *c, const char *text)
{
	for (; *text; text++)
		c->checksum = (c->checksum ^ (unsigned char)*text) * 16777619U;
}

static void begin(struct table *table)
{
	const struct c_options *c = &table->c;
	struct text *out = &table->sink.buffer;
	const char *width = count_values(table) > 1 ?
				    text_format(out->arena, "[%zu]", count_values(table)) :
				    "";
	const char *array = text_format(out->arena, "const %s %s[]%s%s", c->type->spelling, c->name,
					width, c->progmem ? " PROGMEM" : "");

	add_to_checksum(&table->c, array);
	text_print(out, "/* %s */\n", text_for_comment(out->arena, c->comment));
	if (!c->external)
		text_print(out, "#ifndef %s\n#define %s\n", macro_name(table, "H_INCLUDED"),
			   macro_name(table, "H_INCLUDED"));
	text_add(out, c->type->is_integer ? "\n#include <stdint.h>\n" : "");
	if (c->progmem)
		text_add(out, "\n#ifdef __AVR__\n#include <avr/pgmspace.h>\n#endif\n"
			      "#ifndef PROGMEM\n#define PROGMEM\n#endif\n");
	if (c->external)
		text_print(out, "\nextern %s;\n%s = {", array, array);
	else
		text_print(out, "\n#ifdef __GNUC__\n__attribute__((unused))\n#endif\nstatic %s = {",
			   array);
}

/* Where long has 32 bits and there is no long long, a constant above INT32_MAX must be unsigned. */
static void add_integer(struct text *out, double value)
{
	text_add_number(out, fmax(value, -INT32_MAX), 0);
	text_add(out, value > INT32_MAX ? "u" : value < -INT32_MAX ? " - 1" : "");
}

static void add_value(struct table *table, double value)
{
	const struct c_type *type = table->c.type;
	struct text *out = &table->sink.buffer;
	double kept = type->is_integer ? number_clamp(round(value), type->low, type->high) : value;
	size_t start = out->length;

	if (type->is_integer) {
		add_integer(out, kept);
		table->c.clipped += kept != round(value);
		return;
	}
	text_add_number(out, kept, table->places);

	text_add(out, strchr(out->bytes + start, '.') ? "" : ".0");
	text_add(out, type->high == FLT_MAX ? "f" : "");
}

static size_t write_rows(struct table *table, size_t count)
{
	const struct column *first = &table->items[table_first_value(table)],
			    *end = table->items + table->count;
	struct text *out = &table->sink.buffer;
	bool is_nested = end - first > 1;
	uint64_t per_line = is_nested ? 1 : table->c.type->high <= UINT16_MAX ? 8 : 4;

	for (size_t row = 0; row < count; row++) {
		for (const struct column *column = first; column < end; column++)
			if (!(fabs(column->values[row]) <=
			      (table->c.type->is_integer ? DBL_MAX : table->c.type->high)))
				return row;

		size_t start = out->length;

		text_add(out, (uint64_t)(table->rows + (double)row) % per_line == 0 ? "\n\t" : " ");
		for (const struct column *column = first; column < end; column++) {
			text_add(out, column > first ? ", " : is_nested ? "{ " : "");
			add_value(table, column->values[row]);
		}
		text_add(out, is_nested ? " }," : ",");
		add_to_checksum(&table->c, out->bytes + start);
	}
	return count;
}

/* The guard lets a table be included twice, but must not hide another table of the same name. */
static void end_guard(struct table *table)
{
	const char *macro = macro_name(table, "CHECKSUM");
	unsigned long checksum = table->c.checksum;

	text_print(&table->sink.buffer,
		   "#define %s 0x%08lxUL\n\n#elif %s != 0x%08lxUL\n"
		   "#error \"another table is named %s: give each its own --name\"\n#endif\n",
		   macro, checksum, macro, checksum, table->c.name);
}

static void end(struct table *table)
{
	const struct c_options *c = &table->c;
	bool is_tiny = c->type->is_integer;

	text_print(&table->sink.buffer, "\n};\n\n#define %s %.0f\n", macro_name(table, "LEN"),
		   table->rows);
	if (!c->external)
		end_guard(table);
	for (size_t i = table_first_value(table); i < table->count; i++)
		is_tiny = is_tiny && round(table->items[i].low) >= 0 &&
			  round(table->items[i].high) <= 1;
	if (c->clipped > 0)
		warning_add(table->context,
			    "%.0f of %.0f entries were clipped to the range of %s, %.0f to %.0f",
			    c->clipped, table->rows * (double)count_values(table), c->type->name,
			    c->type->low, c->type->high);
	if (is_tiny)
		warning_add(table->context,
			    "all the entries lie in 0..1; for the range of %s, add --to %.0f or "
			    "--scale %.0f",
			    c->type->name, c->type->high, c->type->high);
}

const struct format c_format = {
	.name = "c",

	.extensions = { "h", "c" },
	.begin = begin,
	.write = write_rows,
	.end = end,
	.needs_ranges = true,
	.numbers_only = true,
};
