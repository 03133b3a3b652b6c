#include "cli/option.h"

#include <string.h>

#include "analyze/measure.h"
#include "dialect/catalogue.h"
#include "read/file.h"
#include "track/signal.h"
#include "write/formats.h"
#include "write/tables/array.h"

const char *table_format_choices(size_t index)
{
	return format_at(OUTPUT_TABLE, index).name;
}

const char *report_format_choices(size_t index)
{
	return format_at(OUTPUT_REPORT, index).name;
}

const char *target_choices(size_t index)
{
	return format_at(OUTPUT_EXPORT, index).name;
}

const char *canvas_choices(size_t index)
{
	return format_at(OUTPUT_PICTURE, index).name;
}

static const char *loop_choices(size_t index)
{
	return loop_names[index];
}

/* These are in the order of `enum mix`. */
static const char *mix_choices(size_t index)
{
	return (const char *[]){ "plain", "linear", "oklab", NULL }[index];
}

/* Only `sample` has the rows that a delta needs. */
static const char *quantity_choices(size_t index)
{
	return index < SHOW_DELTA ? quantity_names[index] : NULL;
}

static const char *type_choices(size_t index)
{
	return number_types[index].name;
}

/* These are in the order of `enum byte_choice`. */
static const char *byte_choices(size_t index)
{
	return (const char *[]){ "low", "high", NULL }[index];
}

static const char *endian_choices(size_t index)
{
	return (const char *[]){ "little", "big", NULL }[index];
}

static const char *property_choices(size_t index)
{
	return property_names[index];
}

static const char *dialect_choices(size_t index)
{
	return engines[index] ? engines[index]->prefix : NULL;
}

const struct option_row option_rows[OPTION_COUNT] = {
#define OPTION(id, ...) { __VA_ARGS__ },
#include "cli/options.h"
#undef OPTION
};

enum option_id option_named(const char *name)
{
	size_t length = strcspn(name, "=");

	for (enum option_id id = 0; id < OPTION_COUNT; id++) {
		const struct option_row *row = &option_rows[id];

		if (text_is_among(name, length, row->name) ||
		    (row->alias && text_is_among(name, length, row->alias)))
			return id;
	}
	return OPTION_COUNT;
}

enum option_id option_find(const char *word)
{
	if (text_starts_with(word, "--"))
		return option_named(word + 2);
	for (enum option_id id = 0; word[0] == '-' && word[1] && id < OPTION_COUNT; id++)
		if (word[1] == option_rows[id].letter)
			return id;
	return OPTION_COUNT;
}
