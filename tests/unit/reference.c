/* The curves against numbers measured from the real engines. Each table's header says how. */
#include <stdlib.h>
#include <string.h>

#include "dialect/catalogue.h"
#include "suite.h"

static FILE *open_reference(struct context *context, const char *name)
{
	FILE *file = fopen(text_format(context->arena, "tests/reference/%s", name), "r");

	assert_non_null(file);
	return file;
}

/* Adds the canonical label of each curve that it checks to `covered`. */
static void check_table(struct context *context, const char *name, struct text *covered)
{
	FILE *file = open_reference(context, text_format(context->arena, "%s.tsv", name));
	char line[512], previous[512] = "";
	struct operand curve = { 0 };
	double tolerance = 0;
	int rows = 0;

	while (fgets(line, sizeof line, file)) {
		char *tab = strchr(line, '\t'), *rest;

		if (strncmp(line, "# tolerance:", 12) == 0)
			tolerance = strtod(line + 12, NULL);
		if (*line == '#' || !tab)
			continue;
		*tab = '\0';
		if (strcmp(line, previous) != 0) {
			curve = curve_of(context, line);
			text_print(covered, " %s ", entry_label(context->arena, &curve.call.entry));
			memcpy(previous, line, sizeof line);
		}

		double t = strtod(tab + 1, &rest);

		assert_near(track_at(&curve.track, 0, t), strtod(rest, NULL), tolerance, line);
		rows++;
	}
	fclose(file);
	assert_true(rows > 500);
}

TEST(every_catalogue_row_matches_a_reference_table)
{
	struct text covered = text_new(context->arena);

	for (size_t i = 0; engines[i]; i++)
		check_table(context, engines[i] == &hero_dialect ? "derived" : engines[i]->prefix,
			    &covered);
	check_table(context, "spring", &covered);
	for (size_t i = 0; dialects[i]; i++)
		for (struct entry entry = { dialects[i] }; entry_next(&entry);)
			if (!strstr(covered.bytes,
				    text_format(context->arena, " %s ",
						entry_label(context->arena, &entry))))
				fail_msg("no table has %s", entry_label(context->arena, &entry));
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
			assert_true(isfinite(curve_at(curve_of(context, line).call.curve, 0.5)));
			count++;
		}
	}
	fclose(file);
	assert_int_equal(count, 36);
}

GROUP(reference, CASE(every_catalogue_row_matches_a_reference_table),
      CASE(all_css_that_chromium_accepts_is_accepted))
