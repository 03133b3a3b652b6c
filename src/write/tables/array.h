/*
 * The formats that hold only a table's values, all of one type: an array in a language, data for an
 * assembler, and raw bytes.
 */
#ifndef WRITE_TABLES_ARRAY_H
#define WRITE_TABLES_ARRAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct arena;
struct table;

enum type_id {
	TYPE_FLOAT,
	TYPE_DOUBLE,
	TYPE_U8,
	TYPE_I8,
	TYPE_U16,
	TYPE_I16,
	TYPE_U32,
	TYPE_I32,
	TYPE_COUNT
};

struct number_type {
	const char *name;
	size_t size; /* in bytes */
	double low, high;
	bool is_integer;
};

/* The types are in the order of `enum type_id`, and end with one that has no name. */
extern const struct number_type number_types[];

enum byte_choice { BYTE_LOW, BYTE_HIGH, BYTE_BOTH };

struct array {
	const struct language *language; /* NULL for assembly and raw bytes */
	enum type_id type;		 /* the values must fit this, before a byte is chosen */
	enum byte_choice byte;
	const char *name, *comment;
	const char *directive; /* NULL for ca65's */
	bool states_type;      /* the type was asked for, and is not the language's default */
	bool is_big_endian;
	bool progmem, external; /* these two are for C */
	/* The options to suggest if all the entries lie in 0..1; or NULL if that is expected. */
	const char *scaling_hint;

	double clipped; /* the number of entries that were clipped so far */
	bool leaves_unit_range;
	uint32_t checksum; /* C's guard holds this hash of the declaration and the entries */
};

/* Every array format ends its `struct table_format` with these members. */
#define ARRAY_TRAITS .omits_times = true, .is_array = true, .numbers_only = true

/* Returns why an assembler would refuse a label, such as "is a register"; or NULL. */
const char *array_label_fault(struct arena *arena, const char *name, const char *directive);

/* These write an array in a language. The C format adds its guard around them. */
const char *array_declaration(const struct table *table);
void array_lay_out(struct table *table, char *(*write_long)(char *out, double value));
size_t array_write(struct table *table, size_t count);
void array_end(struct table *table);

#endif
