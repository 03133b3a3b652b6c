/* The c format: an array with a guard and a length, which compiles cleanly as C and as C++. */
#include <string.h>

#include "base/number.h"
#include "write/tables/table.h"

static const char *macro_name(const struct table *table, const char *suffix)
{
	struct arena *arena = table->context->arena;

	return text_uppered(arena, text_format(arena, "%s_%s", table->array.name, suffix));
}

/* Continues a 32-bit FNV-1a hash over more text. */
static void add_to_checksum(struct array *array, const char *text)
{
	uint32_t hash = array->checksum;

	for (; *text; text++)
		hash = (hash ^ (unsigned char)*text) * 16777619U;
	array->checksum = hash;
}

/* Where long has 32 bits and there is no long long, no signed constant is above INT32_MAX. */
static char *write_long(char *out, double value)
{
	return value < 0 ? stpcpy(out, "-2147483647 - 1") :
			   stpcpy(number_write(out, value, 0), "u");
}

static void begin(struct table *table)
{
	struct array *array = &table->array;
	const struct number_type *type = &number_types[array->type];
	struct text *out = &table->sink.buffer;
	const char *declaration = text_format(out->arena, "%s%s", array_declaration(table),
					      array->progmem ? " PROGMEM" : "");

	add_to_checksum(array, declaration);
	text_print(out, "/* %s */\n", array->comment);
	if (!array->external)
		text_print(out, "#ifndef %s\n#define %s\n", macro_name(table, "H_INCLUDED"),
			   macro_name(table, "H_INCLUDED"));
	text_add(out, type->is_integer ? "\n#include <stdint.h>\n" : "");
	if (array->progmem)
		text_add(out, "\n#ifdef __AVR__\n#include <avr/pgmspace.h>\n#endif\n"
			      "#ifndef PROGMEM\n#define PROGMEM\n#endif\n");
	if (array->external)
		text_print(out, "\nextern %s;\n%s = {", declaration, declaration);
	else
		text_print(out, "\n#ifdef __GNUC__\n__attribute__((unused))\n#endif\nstatic %s = {",
			   declaration);
	array_lay_out(table, type->is_integer && type->size == 4 ? write_long : NULL);
}

static size_t write_rows(struct table *table, size_t count)
{
	size_t start = table->sink.buffer.length, written = array_write(table, count);

	add_to_checksum(&table->array, table->sink.buffer.bytes + start);
	return written;
}

/* The guard lets a table be included twice, but must not hide another table of the same name. */
static void end_guard(struct table *table)
{
	const char *macro = macro_name(table, "CHECKSUM");
	unsigned long checksum = table->array.checksum;

	text_print(&table->sink.buffer,
		   "#define %s 0x%08lxUL\n\n#elif %s != 0x%08lxUL\n"
		   "#error \"another table is named %s: give each its own --name\"\n#endif\n",
		   macro, checksum, macro, checksum, table->array.name);
}

static void end(struct table *table)
{
	add_to_checksum(&table->array, ","); /* the last entry's, which array_end writes */
	array_end(table);
	text_print(&table->sink.buffer, "\n#define %s %.0f\n", macro_name(table, "LEN"),
		   table->rows);
	if (!table->array.external)
		end_guard(table);
}

const struct table_format c_format = { "c", begin, write_rows, end, ARRAY_TRAITS };
