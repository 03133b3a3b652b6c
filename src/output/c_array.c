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
static char *put_integer(char *out, double value)
{
	unsigned long size = (unsigned long)(long long)fabs(value < -INT32_MAX ? INT32_MAX : value);
	int length = 1;

	if (value < 0)
		*out++ = '-';
	for (unsigned long rest = size; rest >= 10; rest /= 10)
		length++;
	for (int i = length; i-- > 0; size /= 10)
		out[i] = (char)('0' + size % 10);
	return fabs(value) <= INT32_MAX ? out + length :
					  stpcpy(out + length, value > 0 ? "u" : " - 1");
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

static size_t write_rows(struct table *table, size_t count)
{
	const struct column *first = &table->items[table_first_value(table)],
			    *end = table->items + table->count;
	struct text *out = &table->sink.buffer;
	bool is_nested = end - first > 1;
	uint64_t per_line = is_nested			      ? 1 :
			    table->c.type->high <= UINT16_MAX ? 8 :
								4; /* a power of two */

	for (size_t row = 0; row < count; row++) {
		for (const struct column *column = first; column < end; column++)
			if (!(fabs(column->values[row]) <=
			      (table->c.type->is_integer ? DBL_MAX : table->c.type->high)))
				return row;

		char *start = text_reserve(out, (size_t)(end - first + 1) * (NUMBER_SIZE + 8)),
		     *at = start;

		if (((uint64_t)table->rows + row) & (per_line - 1))
			*at++ = ' ';
		else
			at = stpcpy(at, "\n\t");
		for (const struct column *column = first; column < end; column++)
			at = put_value(table,
				       is_nested ? stpcpy(at, column > first ? ", " : "{ ") : at,
				       column->values[row]);
		at = is_nested ? stpcpy(at, " }") : at;
		*at++ = ',';
		text_cut(out, (size_t)(at - out->bytes));
		add_to_checksum(&table->c, start);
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
