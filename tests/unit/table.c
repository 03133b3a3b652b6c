/* The same three rows, as people and programs save them. */
#include "read/tables/table_reader.h"

#include <string.h>

#include "suite.h"

static const struct point clean[] = { { 0, 1234.5 }, { 0.25, -7 }, { 2, 0.125 } };

static void assert_reads_clean(struct context *context, const char *text,
			       struct table_request request)
{
	struct rows rows;

	if (!table_parse(context, text, &request, &rows))
		fail_msg("%s: %s", text, context->error.message);
	assert_near((double)rows.points.count, 3, 0, text);
	for (size_t i = 0; i < COUNT_OF(clean); i++) {
		assert_near(rows.points.items[i].t, clean[i].t, 0, text);
		assert_near(rows.points.items[i].y, clean[i].y, 0, text);
	}
}

TEST(ordinary_forms_read_alike)
{
	static const char *const forms[] = {
		"0,1234.5\n0.25,-7\n2,0.125",
		"t,value\r\n0,1234.5\r\n0.25,-7\r\n2,0.125\r\n",
		"TIME,Value\r0,1234.5\r0.25,-7\r2,0.125\r",
		"0, 1234.5\n.25, -7.\n+2, 1.25E-01\n",
		"Zeit;Höhe\n0;1234,5\n0,25;-7\n2;0,125\n",
		"sep=;\nt;x\n0;1.234,5\n0,25;−7\n2;0,125\n",
		"0\t1\u202f234,5\n0,25\t-7\n2\t0,125\n",
		"  0    1234.5\n  0.25   -7\n  2     0.125\n",
		"0 1234,5\n0,25 -7\n2 0,125\n",
		"Time (s) Height (px)\n0 1234.5\n0.25 -7\n2 0.125\n",
		"\"t\",\"x\"\n\"0\",\"1,234.5\"\n\"0.25\",\"-7\"\n\"2\",\"0.125\"\n",
		"t,x\n0,\"1234,5\"\n\"0,25\",-7\n2,\"0,125\"\n",
		"Door, take 2,,\n,,\nt,x,,\n0,1234.5,,\n,,\n0.25,-7,,\n2,0.125,,\n",
		"2024\nfps,30\nscale,2\n\nt,x\ns,px\n0,1234.5\n0.25,-7\n2,0.125\n",
		"[Tracker]\n# a, b\n0,1234.5\n\n  # 1,2\n0.25,-7\n\"# 3,4\",\n2,0.125\n",
		"value,t\n1234.5,0\n-7,0.25\n0.125,2\n",
		"frame,a,b\n0,0,1234.5\n1,0.25,-7\n8,2,0.125\n",
		"name,t,x\n\"a, \"\"b\"\"\nc\",0,1234.5\nd 5,0.25,-7\n,2,0.125\n",
		"\t0\t1234.5\n\t250ms\t-7\n\t2s\t0.125\n",
		"t,x\n0,1234.5\n0.25,-7,hit\n2,0.125\n",
		("{\"samples\":[{\"t\":0,\"x\":1234.5},{\"x\":-7,\"t\":0.25},"
		 "{\"t\":2,\"x\":0.125}]}"),
		"[[0, \"1234.5\"], [\"0.25\", -7], [2, 0.125]]",
		" [[0, 1234.5],\n [0.25, -7], [2, 0.125]]",
	};

	for (size_t i = 0; i < COUNT_OF(forms); i++)
		assert_reads_clean(context, forms[i], (struct table_request){ 0 });
	assert_int_equal(context->warning_count, 2);
	assert_non_null(strstr(context->warnings[0], "'name' is not used"));
	assert_non_null(strstr(context->warnings[1], "'3' is not used"));
}

TEST(columns_can_be_chosen)
{
	const char *text = "t,value,target,z\n0,1,1234.5,0\n0.25,2,-7,0.25\n2,3,0.125,2\n";

	assert_reads_clean(context, text, (struct table_request){ TABLE_OF_TARGETS });
	assert_reads_clean(context, text, (struct table_request){ .columns = "Z, 3" });
	assert_reads_clean(context, "frame,x\n0,1234.5\n1,-7\n8,0.125\n",
			   (struct table_request){ TABLE_OF_MEASUREMENTS, .frame_rate = { 4, 1 } });
}

TEST(what_is_skipped_or_converted_gets_a_warning)
{
	assert_reads_clean(context, "t,x\n0,1234.5\n0.1,\n0.25,-7\n1,NaN\n2,0.125\n",
			   (struct table_request){ 0 });
	assert_non_null(strstr(context->warnings[0], "line 3 has an empty cell, the first of 2"));
	assert_reads_clean(context, "time (ms),x\n0,1234.5\n250,-7\n2000,0.125\n",
			   (struct table_request){ 0 });
	assert_non_null(strstr(context->warnings[1], "milliseconds"));
	assert_reads_clean(context, "oops,5\n0,1234.5\n0.25,-7\n2,0.125\n",
			   (struct table_request){ 0 });
	assert_non_null(strstr(context->warnings[2], "line 1"));
}

TEST(units_of_time_are_converted)
{
	static const struct {
		const char *heading;
		double per_second;
	} units[] = {
		{ "Time (msec)", 1e3 },
		{ "time_ms", 1e3 },
		{ "timeMs", 1e3 },
		{ "millis", 1e3 },
		{ "Time in milliseconds", 1e3 },
		{ "t/\u00b5s", 1e6 },
		{ "elapsed [ns]", 1e9 },
		{ "time (min)", 1 / 60. },
		{ "t [h]", 1 / 3600. },
		{ "Time (s)", 1 },
		{ "items", 1 },
	};
	struct rows rows;

	for (size_t i = 0; i < COUNT_OF(units); i++) {
		const char *text = text_format(context->arena, "%s,x\n0,1\n%.17g,2\n",
					       units[i].heading, 90 * units[i].per_second);

		context->warning_count = 0;
		assert_true(table_parse(context, text, &(struct table_request){ 0 }, &rows));
		assert_near(rows.points.items[1].t, 90, 1e-12, text);
		assert_int_equal(context->warning_count, units[i].per_second != 1);
	}
	assert_reads_clean(context, "x,time_ms\n1234.5,0\n-7,250\n0.125,2000\n",
			   (struct table_request){ 0 });
	assert_reads_clean(context, "t,x\nms,px\n0,1234.5\n250,-7\n2000,0.125\n",
			   (struct table_request){ 0 });
}

TEST(values_alone_keep_their_frames)
{
	static const char *const forms[] = {
		"1234.5\n-7\n\"\"\n\n\n\n\n\"\"\n0.125\n",
		"a,1234.5\nb,-7\n,\n,\nc,\n,\n,\n,\nd,0.125\n",
		"1234,5\n\n-7\n\n\n\n\n\n\n\n\n\n\n\n\n\n0,125\n",
		"1234.5,-7,,,,,,,0.125\n",
		"[1234.5, -7, null, null, null, null, null, null, 0.125]",
	};

	for (size_t i = 0; i < COUNT_OF(forms); i++)
		assert_reads_clean(
			context, forms[i],
			(struct table_request){ TABLE_OF_MEASUREMENTS, .frame_rate = { 4, 1 } });
}

TEST(arrays_in_source_code_are_read)
{
	static const char *const forms[] = {
		("/* a {1} */\n#include <stdint.h>\nstatic const int8_t a[3] PROGMEM = {\n"
		 "\t16u, // first\n\t-0x10, 2,\n};\n#define N 3\n"),
		"float[] a = new float[] { 16f, -16.0F, 2e0d };",
		"{16, -16, 2}",
		"const a = [16, -16, 2];",
		"val a = floatArrayOf(16f, -16f, 2f)",
		"16 -16 2",
	};
	struct rows rows;

	for (size_t i = 0; i < COUNT_OF(forms); i++) {
		assert_true(table_parse(context, forms[i],
					&(struct table_request){ TABLE_OF_MEASUREMENTS }, &rows));
		assert_int_equal(rows.points.count, 3);
		for (size_t j = 0; j < 3; j++) {
			assert_near(rows.points.items[j].t, (double)j / 2, 0, forms[i]);
			assert_near(rows.points.items[j].y, ((double[]){ 16, -16, 2 })[j], 0,
				    forms[i]);
		}
	}
	assert_reads_clean(context, "double k[][2] = { { 0, 1234.5 }, { .25, -7 }, { 2, .125 } };",
			   (struct table_request){ 0 });
	assert_reads_clean(context, "range = [0, 2]\nt,x\n0,1234.5\n0.25,-7\n2,0.125\n",
			   (struct table_request){ 0 });
}

#define PICK(seed, choices) (choices)[random_bits(seed) % COUNT_OF(choices)]

struct habit {
	const char *separator, *line_end;
	char mark, grouper;
	bool quoted;
};

static void write_cell(struct text *text, const struct habit *style, double value)
{
	char digits[32];
	int length = snprintf(digits, sizeof digits, "%.10g", value),
	    whole = (int)strcspn(digits, ".");
	bool has_comma = style->mark == ',' || style->grouper == ',';
	bool quoted = style->quoted || (has_comma && *style->separator == ',');

	text_add(text, quoted ? "\"" : "");
	for (int i = 0; i < length; i++) {
		if (style->grouper && i == whole - 3 && i > (value < 0))
			text_append(text, &style->grouper, 1);
		text_append(text, i == whole ? &style->mark : &digits[i], 1);
	}
	text_add(text, quoted ? "\"" : "");
}

static struct habit random_style(uint64_t *seed)
{
	static const char *const separators[] = { ",", ", ", ";", "; ", "\t", " ", "   " },
				 *const line_ends[] = { "\n", "\r\n", "\r", "\n\n" };
	struct habit style = { PICK(seed, separators), PICK(seed, line_ends),
			       random_unit(seed) < 0.5 ? '.' : ',', 0, random_unit(seed) < 0.15 };

	if (random_unit(seed) < 0.25)
		style.grouper = *style.separator != ' ' && random_unit(seed) < 0.5 ?
					' ' :
					'.' + ',' - style.mark;
	return style;
}

static const char *write_table(struct context *context, uint64_t *seed, struct points rows)
{
	static const char *const titles[] = {
		"Run 3",   "60 fps", "Door, take 2", "2024-05-01 12:30", "Take 2 of 5",
		"fps: 30", "# 1 2",  "mass A; 2 kg", "x = 1,5 m"
	};
	static const char *const headers[][2] = {
		{ "t", "value" }, { "t", "x" }, { "Zeit", "Weg" }, { "Time (s)", "y (px)" }
	};
	struct habit style = random_style(seed);
	struct text text = text_new(context->arena);
	const char *const *header = PICK(seed, headers);

	while (random_unit(seed) < 0.4)
		text_print(&text, "%s%s", PICK(seed, titles), style.line_end);
	if (random_unit(seed) < 0.7)
		text_print(&text, "%s%s%s%s", header[0], style.separator, header[1],
			   style.line_end);
	FOR_EACH(const struct point, row, rows) {
		write_cell(&text, &style, row->t);
		text_add(&text, style.separator);
		write_cell(&text, &style, row->y);
		text_add(&text, style.line_end);
	}
	return text.bytes;
}

static bool are_same_rows(struct points a, struct points b)
{
	bool same = a.count == b.count;

	for (size_t i = 0; same && i < a.count; i++)
		same = a.items[i].t == b.items[i].t && a.items[i].y == b.items[i].y;
	return same;
}

TEST(a_table_in_any_style_reads_the_same_or_says_why_not)
{
	enum { TABLES = 4000 };
	static const double steps[] = { 1, 2, 4, 10, 100 }, sizes[] = { 10, 300, 5000 },
			    scales[] = { 1, 10, 100, 1000 };
	uint64_t seed = 10;
	int unread = 0;

	for (int i = 0; i < TABLES; i++) {
		double step = PICK(&seed, steps), size = PICK(&seed, sizes),
		       scale = PICK(&seed, scales);
		struct points rows = { 0 };
		struct rows read;

		for (uint64_t count = 3 + random_bits(&seed) % 12; rows.count < count;)
			ARENA_APPEND(context->arena, &rows,
				     ((struct point){ (double)rows.count / step,
						      rint((random_unit(&seed) - 0.2) * size *
							   scale) / scale +
							      0.0 }));

		const char *text = write_table(context, &seed, rows);

		context->warning_count = 0;
		if (!table_parse(context, text, &(struct table_request){ 0 }, &read)) {
			if (!strstr(context->error.message, "ambiguous"))
				fail_msg("%s: %s", text, context->error.message);
			unread++;
		} else if (!are_same_rows(rows, read.points)) {
			if (!context->warning_count ||
			    !strstr(context->warnings[context->warning_count - 1], "thousands"))
				fail_msg("misread: %s", text);
			unread++;
		}
		arena_clear(context->arena);
	}
	assert_in_range(unread, 1, TABLES / 25);
}

struct shape_of_table {
	bool has_index, has_eases, is_swapped;
	enum { AS_SECONDS, AS_CLOCK, AS_DATES, CLOCK_COUNT } clock;
	const char *unit;
};

static void write_time(struct text *text, const struct shape_of_table *shape, int seconds)
{
	if (shape->clock == AS_SECONDS)
		text_print(text, "%d", seconds);
	else
		text_print(text, "%s%d:%02d", shape->clock == AS_DATES ? "2024-02-28T23:5" : "",
			   seconds / 60, seconds % 60);
}

/* Halfway between the first two rows, a line has gone a half, and QuadIn a quarter. */
TEST(no_column_of_keys_is_dropped_or_moved)
{
	static const char *const units[] = { "", "", "%", "px", "deg" }, *const times[] = {
		"t", "timestamp", "Time"
	};
	uint64_t seed = 18;

	for (int i = 0; i < 300; i++) {
		struct shape_of_table shape = { random_bits(&seed) % 2, random_bits(&seed) % 2,
						random_bits(&seed) % 2,
						random_bits(&seed) % CLOCK_COUNT,
						PICK(&seed, units) };
		const char *const headings[] = { shape.is_swapped ? "y" : "x",
						 shape.is_swapped ? "x" : "y" };
		struct text text = text_new(context->arena);
		int step = 1 + (int)(random_bits(&seed) % 90);
		double values[4][2];

		text_print(&text, "%s%s,%s,%s%s\n", shape.has_index ? "," : "", PICK(&seed, times),
			   headings[0], headings[1], shape.has_eases ? ",ease" : "");
		for (int row = 0; row < 4; row++) {
			text_add(&text,
				 shape.has_index ? text_format(context->arena, "%d,", row) : "");
			write_time(&text, &shape, row * step);
			for (int column = 0; column < 2; column++)
				text_print(&text, ",%g%s",
					   values[row][column] = rint(900 * random_unit(&seed)) / 4,
					   column ? "" : shape.unit);
			text_add(&text, shape.has_eases ? ",QuadIn\n" : "\n");
		}

		struct named_track read = file_of(context, text.bytes).items[0];

		assert_int_equal(read.track.type.width, 2);
		assert_near(read.track.length, 3 * step, 0, text.bytes);
		for (int column = 0; column < 2; column++) {
			assert_string_equal(component_label(read.track.type, column),
					    headings[column]);
			assert_near(track_at(&read.track, column, step / 2.0),
				    value_between(values[0][column], values[1][column],
						  shape.has_eases ? 0.25 : 0.5),
				    1e-9, text.bytes);
		}
	}
	assert_int_equal(context->warning_count, 0);
}

TEST(faults_are_named)
{
	static const char *const faults[][2] = {
		{ "t,x\n0,1\n1,oops\n", "line 3, column 2: 'oops'" },
		{ "t,x\noops,1\n1,2\n", "line 2, column 1: 'oops'" },
		{ "t,x\n0,1\n#REF!,1\n1,2\n", "line 3, column 1: '#REF!'" },
		{ "t,x\n0,50%\n1,2px\n", "line 3, column 2: '2px'" },
		{ "<svg>\n0,1\n1,2\n</svg>", "markup" },
		{ ".a {\n top: 0 1;\n left: 1 2;\n}\n", "a stylesheet" },
		{ "0,1\n1,1e999\n", "line 2, column 2" },
		{ "0,1\n1,0x10\n", "line 2, column 2" },
		{ "t;x\n0;1,234\n1;2,345\n", "line 2, column 2: '1,234' is ambiguous" },
		{ "0;1,5\n0.5;2\n", "line 2, column 1: '0.5'" },
		{ "t,value\n0,1\n0,5,2\n", "line 3 has 3 cells" },
		{ "t,x,y\n0,1,2\n", "t, x, y" },
		{ "0,1 234\n1,5 500\n", "commas or by spaces" },
		{ "int a[][2] = { {0, 1}, {1, x} };", "line 1: expected" },
		{ "1\n2\n3\n", "no column of times" },
		{ "t,x\n", "no rows" },
		{ "", "no rows" },
		{ "[[0,1],[1,2]] x", "line 1: the JSON is not valid" },
		{ "[[0,1],[1,1e999]]", "row 2, column 2" },
		{ "{\"a\":1}", "is not a table" },
	};
	struct rows rows;

	for (size_t i = 0; i < COUNT_OF(faults); i++) {
		if (table_parse(context, faults[i][0], &(struct table_request){ 0 }, &rows))
			fail_msg("%s was read", faults[i][0]);
		if (!strstr(context->error.message, faults[i][1]))
			fail_msg("%s: %s", faults[i][0], context->error.message);
	}
}

GROUP(table, CASE(ordinary_forms_read_alike), CASE(columns_can_be_chosen),
      CASE(what_is_skipped_or_converted_gets_a_warning), CASE(units_of_time_are_converted),
      CASE(values_alone_keep_their_frames), CASE(arrays_in_source_code_are_read),
      CASE(a_table_in_any_style_reads_the_same_or_says_why_not),
      CASE(no_column_of_keys_is_dropped_or_moved), CASE(faults_are_named))
