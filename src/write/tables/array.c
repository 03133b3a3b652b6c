#include "write/tables/array.h"

#include "base/number.h"
#include "base/simd.h"
#include "write/code/language.h"
#include "write/tables/table.h"

const struct number_type number_types[] = {
	{ "float", 4, -FLT_MAX, FLT_MAX },
	{ "double", 8, -DBL_MAX, DBL_MAX },
	{ "u8", 1, 0, UINT8_MAX, true },
	{ "i8", 1, INT8_MIN, INT8_MAX, true },
	{ "u16", 2, 0, UINT16_MAX, true },
	{ "i16", 2, INT16_MIN, INT16_MAX, true },
	{ "u32", 4, 0, UINT32_MAX, true },
	{ "i32", 4, INT32_MIN, INT32_MAX, true },
	{ 0 },
};

/* Returns the type of the entries as they are written. */
static enum type_id stored_type(const struct array *array)
{
	return array->byte == BYTE_BOTH ? array->type : TYPE_U8;
}

/* From values to entries */

/* Counts the values that lie outside low..high, or are not numbers. */
SIMD_KERNEL(count_outside,
	    (const double *values, size_t count, double low, double high, int64_t *outside),
	    (values, count, low, high, outside))
{
	int64_t inside = 0;

	for (size_t i = 0; i < count; i++)
		inside += (values[i] >= low) & (values[i] <= high);
	*outside = (int64_t)count - inside;
}

/* Leaves floor(value / unit) modulo `modulus`, which is never negative. Both are powers of two. */
SIMD_KERNEL(keep_bits, (double *values, size_t count, double unit, double modulus),
	    (values, count, unit, modulus))
{
	for (size_t i = 0; i < count; i++)
		values[i] = floor(values[i] * (1 / unit)) -
			    modulus * floor(values[i] * (1 / unit / modulus));
}

/*
 * Rounds and clips a column to the type, and returns how many values, from the first on, it can
 * hold. A step is never clipped, because the steps would no longer add up.
 */
static size_t fit_column(struct array *array, struct column *column, size_t count)
{
	const struct number_type *type = &number_types[array->type];
	double *values = column->values;
	int64_t outside;

	if (type->is_integer)
		numbers_to_whole(values, count);
	if (!array->leaves_unit_range) {
		count_outside(values, count, 0, 1, &outside);
		array->leaves_unit_range = outside > 0;
	}
	count_outside(values, count, type->low, type->high, &outside);
	for (size_t row = 0; outside && row < count; row++) {
		double kept = number_clamp(values[row], type->low, type->high);

		if (kept != values[row] &&
		    (!type->is_integer || !isfinite(values[row]) || column->holds_steps))
			return row;
		array->clipped += kept != values[row];
		values[row] = kept;
	}
	return count;
}

/* Turns a block's values into entries, and returns how many rows can be written. */
static size_t make_entries(struct table *table, size_t count)
{
	struct array *array = &table->array;
	const struct number_type *stored = &number_types[stored_type(array)];
	size_t first = table->first_value;
	bool drops_sign = table->format == &assembly_format && stored->low < 0;

	for (size_t i = first; i < table->count; i++)
		count = fit_column(array, &table->items[i], count);
	for (size_t i = first; (drops_sign || array->byte != BYTE_BOTH) && i < table->count; i++)
		keep_bits(table->items[i].values, count, array->byte == BYTE_HIGH ? 256 : 1,
			  stored->high - stored->low + 1);
	return count;
}

size_t array_write(struct table *table, size_t count)
{
	return rows_write(table->writer, &table->sink.buffer, make_entries(table, count));
}

static void warn_of_range(struct table *table)
{
	const struct array *array = &table->array;
	const struct number_type *type = &number_types[array->type];

	if (array->clipped > 0)
		warning_add(table->context,
			    "%.0f of %.0f entries were clipped to the range of %s, %.0f to %.0f; "
			    "a wider or signed --type would keep them",
			    array->clipped, table->rows * (double)table_width(table), type->name,
			    type->low, type->high);
	if (type->is_integer && !array->leaves_unit_range && array->scaling_hint)
		warning_add(table->context,
			    "all the entries lie in 0..1; for the range of %s, add %s", type->name,
			    FILL_TEMPLATE(table->context->arena, array->scaling_hint,
					  number_text(table->context->arena, type->high, 0)));
}

/* An array in a language */

/* Returns the language's vector type that holds a row, such as "ivec3"; or NULL. */
static const char *vector_type(const struct table *table)
{
	const char *stem = table->array.language->table.vectors[stored_type(&table->array)];
	size_t width = table_width(table);

	return stem && width > 1 && width <= 4 ?
		       text_format(table->context->arena, "%s%zu", stem, width) :
		       NULL;
}

/* Fills a template of `struct table_syntax`. */
static const char *fill(const struct table *table, const char *template)
{
	struct arena *arena = table->context->arena;
	const char *type = table->array.language->table.types[stored_type(&table->array)];

	return FILL_TEMPLATE(arena, template, table->array.name,
			     vector_type(table) ? vector_type(table) : type,
			     text_format(arena, "%zu", table_width(table)));
}

const char *array_declaration(const struct table *table)
{
	const struct table_syntax *syntax = &table->array.language->table;
	bool is_nested = table_width(table) > 1 && !vector_type(table) && syntax->nested;

	return fill(table, is_nested ? syntax->nested : syntax->flat);
}

void array_lay_out(struct table *table, char *(*write_long)(char *out, double value))
{
	struct arena *arena = table->context->arena;
	const struct array *array = &table->array;
	const struct table_syntax *syntax = &array->language->table;
	enum type_id type = stored_type(array);
	size_t width = table_width(table);
	const char *suffix = syntax->suffixes[type] ? syntax->suffixes[type] : "";
	const char *row = width == 1 ? "" : vector_type(table) ? "$2(" : syntax->row;
	const char *indent = array->language == &c_language ? "\t" : array->language->indent;
	struct row_layout layout = {
		.line = text_format(arena, "\n%s%s", indent, fill(table, row)),
		.separator = ",",
		.per_line = width > 1			 ? 1 :
			    number_types[type].size <= 2 ? 8 :
							   4,
		.gap = " ",
		/* Where no type is declared, 9 is better than 9.0, unless floats were asked for. */
		.has_point = !number_types[type].is_integer &&
			     array->language->notation.needs_point &&
			     (syntax->types[type] || array->states_type),
		.write_long = write_long,
	};

	table_lay_out(table, layout, text_format(arena, "%s, ", suffix),
		      text_format(arena, "%s%s", suffix, width == 1 ? "" : syntax->row_end));
}

static void begin_array(struct table *table)
{
	text_add_template(&table->sink.buffer, table->array.language->comment,
			  &table->array.comment);
	text_print(&table->sink.buffer, "\n%s", array_declaration(table));
	array_lay_out(table, NULL);
}

void array_end(struct table *table)
{
	const struct language *language = table->array.language;
	double entries = table->rows * (double)table_width(table);

	text_print(&table->sink.buffer, "%s\n", language->table.end);
	warn_of_range(table);
	if (language->longest_safe_array && entries > (double)language->longest_safe_array)
		warning_add(table->context,
			    "%s may refuse an array of %.0f numbers, or take minutes over it; "
			    "-f bin writes them as a file to load",
			    language->title, entries);
}

const struct table_format array_format = { "array", begin_array, array_write, array_end,
					   ARRAY_TRAITS };

/* Assembly */

const char *array_label_fault(struct arena *arena, const char *name, const char *directive)
{
	/* These are the 6502's mnemonics and registers, and ca65's prefixes for addresses. */
	static const char ca65_words[] =
		"a f x y z adc and asl bcc bcs beq bit bmi bne bpl brk bvc bvs clc cld cli clv cmp "
		"cpx cpy dec dex dey eor inc inx iny jmp jsr lda ldx ldy lsr nop ora pha php pla "
		"plp rol ror rti rts sbc sec sed sei sta stx sty tax tay tsx txa txs tya";
	/* With another directive the assembler is unknown, and is taken to be nasm. */
	static const char nasm_words[] =
		"ah al ax bh bl bp bx ch cl cs cx dh di dl ds dx eax ebp ebx ecx edi edx es esi "
		"esp fs gs rax rbp rbx rcx rdi rdx rsi rsp si sp ss abs absolute bits byte common "
		"cpu default dword extern far float global long near qword rel section seg segment "
		"short static strict times to wait word";

	if (!text_is_identifier(name))
		return "is not an identifier";
	return text_is_one_of(text_lowered(arena, name), directive ? nasm_words : ca65_words) ?
		       "is a register, a mnemonic or a keyword" :
		       NULL;
}

/* No line has more than eight entries, because some assemblers read only short lines. */
static void begin_assembly(struct table *table)
{
	enum { PER_LINE = 8 };
	static const char *const directives[] = { [1] = ".byte", [2] = ".word", [4] = ".dword" };
	struct arena *arena = table->context->arena;
	const struct array *array = &table->array;
	const char *line =
		text_format(arena, "\n\t%s ",
			    array->directive ? array->directive :
					       directives[number_types[stored_type(array)].size]);
	size_t width = table_width(table);

	for (size_t i = PER_LINE; i < width; i += PER_LINE)
		table->items[table->first_value + i - 1].after = line;
	text_print(&table->sink.buffer, "%s:", array->name);
	/* Some assemblers take a space as the end of the operands, so none follows a comma. */
	table_lay_out(table, (struct row_layout){ line, "", width > 1 ? 1 : PER_LINE, "," }, ",",
		      "");
}

static void end_assembly(struct table *table)
{
	text_add(&table->sink.buffer, "\n");
	warn_of_range(table);
}

const struct table_format assembly_format = { "asm", begin_assembly, array_write, end_assembly,
					      ARRAY_TRAITS };

/* Raw bytes */

/* Stores each entry's bytes, `stride` bytes apart. It is fast if the last three are constants. */
SIMD_INLINE void store_entries(char *restrict out, size_t stride, const double *values,
			       size_t count, size_t size, enum type_id type, bool is_big_endian)
{
	for (size_t row = 0; row < count; row++, out += stride) {
		/* Adding 0 turns a negative zero into a positive one. */
		union {
			float number;
			uint32_t bits;
		} narrow = { (float)values[row] + 0.0F };
		union {
			double number;
			uint64_t bits;
		} wide = { values[row] + 0.0 };
		uint64_t bits = type == TYPE_FLOAT  ? narrow.bits :
				type == TYPE_DOUBLE ? wide.bits :
						      (uint64_t)(int64_t)values[row];

		for (size_t i = 0; i < size; i++)
			out[is_big_endian ? size - 1 - i : i] = (char)(bits >> 8 * i);
	}
}

static size_t write_bytes(struct table *table, size_t count)
{
	enum type_id type = stored_type(&table->array);
	size_t rows = make_entries(table, count), size = number_types[type].size;
	size_t stride = size * table_width(table), length = rows * stride;
	char *out = text_reserve(&table->sink.buffer, length);

	for (size_t i = table->first_value; i < table->count; i++, out += size) {
		const double *values = table->items[i].values;

		if (table->array.is_big_endian)
			store_entries(out, stride, values, rows, size, type, true);
		else if (size == 1)
			store_entries(out, stride, values, rows, 1, TYPE_U8, false);
		else if (size == 2)
			store_entries(out, stride, values, rows, 2, TYPE_U16, false);
		else if (size == 4)
			store_entries(out, stride, values, rows, 4, type, false);
		else
			store_entries(out, stride, values, rows, 8, TYPE_DOUBLE, false);
	}
	text_cut(&table->sink.buffer, table->sink.buffer.length + length);
	return rows;
}

const struct table_format binary_format = { "bin", NULL, write_bytes, warn_of_range, ARRAY_TRAITS };
