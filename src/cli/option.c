#include "cli/option.h"

#include "analyze/measure.h"
#include "dialect/catalogue.h"
#include "track/signal.h"
#include "write/formats.h"
#include "write/tables/c_array.h"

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

static const char *quantity_choices(size_t index)
{
	return quantity_names[index];
}

static const char *type_choices(size_t index)
{
	return c_types[index].name;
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
