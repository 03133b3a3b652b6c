/* The c format: an array that compiles cleanly as C and as C++. */
#include "write/tables/c_array.h"

#include <float.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

#include "base/number.h"
#include "write/tables/table.h"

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
	struct arena *arena = table->context->arena;

	return text_uppered(arena, text_format(arena, "%s_%s", table->c.name, suffix));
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
	text_print(out, "/* %s */\n", c->comment);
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

static char *put_digits(char *out, uint32_t number)
{
	int length = 1;

	for (uint32_t rest = number; rest >= 10; rest /= 10)
		length++;
	for (int i = length - 1; i >= 0; i--, number /= 10)
		out[i] = (char)('0' + number % 10);
	return out + length;
}

/* Where long has 32 bits and there is no long long, no signed constant is above INT32_MAX. */
static char *put_integer(char *out, double value)
{
	if (value == INT32_MIN)
		return stpcpy(out, "-2147483647 - 1");
	if (value < 0)
		*out++ = '-';
	out = put_digits(out, (uint32_t)fabs(value));
	if (value > INT32_MAX)
		*out++ = 'u';
	return out;
}

static char *put_value(struct table *table, char *out, double value)
{
	const struct c_type *type = table->c.type;

	if (type->is_integer) {
		double whole = round(value), kept = number_clamp(whole, type->low, type->high);

		table->c.clipped += kept != whole;
		return put_integer(out, kept);
	}

	char *end = number_write(out, value, table->places);

	if (!memchr(out, '.', (size_t)(end - out)))
		end = stpcpy(end, ".0");
	return type->high == FLT_MAX ? stpcpy(end, "f") : end;
}

/* An integer type takes any finite value, and clips it. */
static bool type_can_hold(const struct c_type *type, double value)
{
	return type->is_integer ? isfinite(value) : fabs(value) <= type->high;
}

/* How many rows, from the first on, the type can hold. */
static size_t count_good_rows(const struct table *table, size_t count)
{
	for (size_t i = table_first_value(table); i < table->count; i++) {
		size_t row = 0;

		while (row < count && type_can_hold(table->c.type, table->items[i].values[row]))
			row++;
		count = row;
	}
	return count;
}

/* Writes one value, or several in braces. */
static char *put_entry(struct table *table, char *out, size_t first_column, size_t row)
{
	if (first_column + 1 == table->count)
		return put_value(table, out, table->items[first_column].values[row]);
	for (size_t i = first_column; i < table->count; i++) {
		out = stpcpy(out, i == first_column ? "{ " : ", ");
		out = put_value(table, out, table->items[i].values[row]);
	}
	return stpcpy(out, " }");
}

/* The result is always a power of two. */
static uint64_t entries_per_line(const struct table *table)
{
	if (count_values(table) > 1)
		return 1;
	return table->c.type->high <= UINT16_MAX ? 8 : 4;
}

static size_t write_rows(struct table *table, size_t count)
{
	enum { MOST_PUNCTUATION = 12 }; /* around one value */
	struct text *text = &table->sink.buffer;
	size_t first_column = table_first_value(table), rows = count_good_rows(table, count);
	uint64_t line_mask = entries_per_line(table) - 1;

	for (size_t row = 0; row < rows; row++) {
		bool begins_line = (((uint64_t)table->rows + row) & line_mask) == 0;
		char *start =
			text_reserve(text, count_values(table) * (NUMBER_SIZE + MOST_PUNCTUATION));
		char *out = begins_line ? stpcpy(start, "\n\t") : stpcpy(start, " ");

		out = put_entry(table, out, first_column, row);
		*out++ = ',';
		text_cut(text, (size_t)(out - text->bytes));
		add_to_checksum(&table->c, start);
	}
	return rows;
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

const struct table_format c_format = {
	.name = "c",
	.begin = begin,
	.write = write_rows,
	.end = end,
	.needs_ranges = true,
	.numbers_only = true,
};
