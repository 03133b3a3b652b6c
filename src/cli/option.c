#include "cli/option.h"

#include "analyze/traits.h"
#include "dialect/catalogue.h"
#include "track/signal.h"
#include "write/export.h"
#include "write/pictures/canvas.h"
#include "write/tables/c_array.h"
#include "write/tables/table.h"

const char *table_format_choices(size_t index)
{
	return formats[index] ? formats[index]->name : NULL;
}

const char *report_format_choices(size_t index)
{
	return (const char *[]){ "text", "json", NULL }[index];
}

const char *target_choices(size_t index)
{
	return target_at(index).name;
}

const char *canvas_choices(size_t index)
{
	return canvases[index] ? canvases[index]->name : NULL;
}

static const char *loop_choices(size_t index)
{
	return loop_names[index];
}

/* By `enum mix`. */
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
