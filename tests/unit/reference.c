/* The curves against numbers measured from the real engines. Each table's header says how. */
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "dialect/catalogue.h"
#include "suite.h"

static FILE *open_reference(struct context *context, const char *name)
{
	FILE *file = fopen(text_format(context->arena, "tests/reference/%s", name), "r");

	assert_non_null(file);
	return file;
}

struct reference_row {
	const char *curve;
	double t, value;
};

struct reference {
	struct reference_row *items;
	size_t count;
	double tolerance;
	bool is_relative; /* to the curve's largest value, if that is above 1 */
	double slack;	  /* the value may be that of any time this near */
	int order;	  /* of the derivative that it holds */
};

static struct reference read_table(struct context *context, const char *name)
{
	FILE *file = open_reference(context, text_format(context->arena, "%s.tsv", name));
	struct reference table = { 0 };
	char line[1024];

	while (fgets(line, sizeof line, file)) {
		char *tab = strchr(line, '\t'), *rest;

		if (text_starts_with(line, "# tolerance:")) {
			table.tolerance = strtod(strchr(line, ':') + 1, NULL);
			table.is_relative = strstr(line, "relative");
		}
		if (text_starts_with(line, "# options:"))
			table.order = strstr(line, "velocity") ? 1 : 2;
		if (text_starts_with(line, "# slack:"))
			table.slack = strtod(strchr(line, ':') + 1, NULL);
		if (*line == '#' || !tab)
			continue;

		struct reference_row row = { arena_copy(context->arena, line, (size_t)(tab - line)),
					     strtod(tab + 1, &rest) };

		row.value = strtod(rest, NULL);
		ARENA_APPEND(context->arena, &table, row);
	}
	fclose(file);
	assert_true(table.count > 30);
	return table;
}

static void check_rows(const struct reference *table, const struct track *track,
		       const struct reference_row *first, const struct reference_row *end)
{
	double size = 1;

	for (const struct reference_row *row = first; table->is_relative && row < end; row++)
		size = fmax(size, fabs(row->value));
	for (const struct reference_row *row = first; row < end; row++) {
		double low = INFINITY, high = -INFINITY;

		for (int side = -1; side <= 1; side++) {
			low = fmin(low, track_at(track, 0, row->t + side * table->slack));
			high = fmax(high, track_at(track, 0, row->t + side * table->slack));
		}
		assert_near(number_clamp(row->value, low, high), row->value,
			    table->tolerance * size, row->curve);
	}
}

/* Adds the canonical label of each curve that it checks to `covered`. */
static void check_table(struct context *context, const char *name, struct text *covered)
{
	struct reference table = read_table(context, name);

	for (const struct reference_row *first = table.items, *end = first;
	     first < table.items + table.count; first = end) {
		struct named_track curve = curve_of(context, first->curve);

		for (int i = 0; i < table.order; i++)
			curve.track = track_derivative(context->arena, &curve.track);

		while (end < table.items + table.count && strcmp(end->curve, first->curve) == 0)
			end++;
		check_rows(&table, &curve.track, first, end);
		FOR_EACH(const struct entry, entry, curve.mentions)
			text_print(covered, " %s ", entry_label(context->arena, entry));
	}
}

TEST(every_catalogue_row_matches_a_reference_table)
{
	struct text covered = text_new(context->arena);

	for (size_t i = 0; engines[i]; i++)
		check_table(context, engines[i] == &hero_dialect ? "derived" : engines[i]->prefix,
			    &covered);
	check_table(context, "spring", &covered);
	check_table(context, "anime3", &covered);
	check_table(context, "flutter-bezier", &covered);
	check_table(context, "android-bezier", &covered);
	text_add(&covered, " tailwind:ease-linear "); /* CSS's own, as spellings.tsv checks */
	for (size_t i = 0; dialects[i]; i++)
		for (struct entry entry = { dialects[i] }; entry_next(&entry);)
			if (!entry_needs_body(&entry) &&
			    !strstr(covered.bytes,
				    text_format(context->arena, " %s ",
						entry_label(context->arena, &entry))))
				fail_msg("no table has %s", entry_label(context->arena, &entry));
}

TEST(splines_match_blender_and_scipy)
{
	struct text covered = text_new(context->arena);

	check_table(context, "splines", &covered);
	check_table(context, "splines-velocity", &covered);
	check_table(context, "splines-acceleration", &covered);
}

TEST(all_css_that_chromium_accepts_is_accepted)
{
	FILE *file = open_reference(context, "css-syntax.txt");
	char line[512];
	int count = 0;

	while (fgets(line, sizeof line, file)) {
		char *verdict = strstr(line, "\tvalid");

		if (verdict) {
			*verdict = '\0';
			assert_true(isfinite(curve_at(curve_of(context, line).call->curve, 0.5)));
			count++;
		}
	}
	fclose(file);
	assert_int_equal(count, 36);
}

GROUP(reference, CASE(every_catalogue_row_matches_a_reference_table),
      CASE(splines_match_blender_and_scipy), CASE(all_css_that_chromium_accepts_is_accepted))
