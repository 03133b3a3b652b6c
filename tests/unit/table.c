/* The same three rows, as people and programs save them. */
#include "parse/table.h"

#include <string.h>

#include "suite.h"

static const struct point clean[] = { { 0, 1234.5 }, { 0.25, -7 }, { 2, 0.125 } };

static void assert_reads_clean(struct context *context, const char *text,
			       struct table_request request)
{
	struct points rows;

	if (!table_parse(context, text, &request, &rows))
		fail_msg("%s: %s", text, context->error.message);
	assert_near((double)rows.count, 3, 0, text);
	for (size_t i = 0; i < COUNT_OF(clean); i++) {
		assert_near(rows.items[i].t, clean[i].t, 0, text);
		assert_near(rows.items[i].y, clean[i].y, 0, text);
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
		"{\"samples\":[{\"t\":0,\"x\":1234.5},{\"x\":-7,\"t\":0.25},{\"t\":2,\"x\":0.125}]}",
		"[[0, \"1234.5\"], [\"0.25\", -7], [2, 0.125]]",
		" [[0, 1234.5],\n [0.25, -7], [2, 0.125]]",
	};

	for (size_t i = 0; i < COUNT_OF(forms); i++)
		assert_reads_clean(context, forms[i], (struct table_request){ 0 });
	assert_int_equal(context->warning_count, 0);
}

TEST(columns_can_be_chosen)
{
	const char *text = "t,value,target,z\n0,1,1234.5,0\n0.25,2,-7,0.25\n2,3,0.125,2\n";

	assert_reads_clean(context, text, (struct table_request){ .prefers_target = true });
	assert_reads_clean(context, text, (struct table_request){ "Z, 3" });
	assert_reads_clean(context, "frame,x\n0,1234.5\n1,-7\n8,0.125\n",
			   (struct table_request){ .takes_pace = true, .pace = { 4, 1 } });
}

TEST(what_is_skipped_or_converted_gets_a_warning)
{
	assert_reads_clean(context, "t,x\n0,1234.5\n0.1,\n0.25,-7\n,3\n2,0.125\n",
			   (struct table_request){ 0 });
	assert_non_null(strstr(context->warnings[0], "line 3 and 1 more"));
	assert_reads_clean(context, "time (ms),x\n0,1234.5\n250,-7\n2000,0.125\n",
			   (struct table_request){ 0 });
	assert_non_null(strstr(context->warnings[1], "milliseconds"));
	assert_reads_clean(context, "oops,5\n0,1234.5\n0.25,-7\n2,0.125\n",
			   (struct table_request){ 0 });
	assert_non_null(strstr(context->warnings[2], "line 1"));
}

TEST(faults_are_named)
{
	static const char *const faults[][2] = {
		{ "t,x\n0,1\n1,oops\n", "line 3, column 2: 'oops'" },
		{ "t,x\noops,1\n1,2\n", "line 2, column 1: 'oops'" },
		{ "t,x\n0,1\n#N/A,1\n1,2\n", "line 3, column 1: '#N/A'" },
		{ "t,x\n0,50%\n", "line 2, column 2: '50%'" },
		{ "0,1\n1,nan\n", "line 2, column 2" },
		{ "0,1\n1,1e999\n", "line 2, column 2" },
		{ "0,1\n1,0x10\n", "line 2, column 2" },
		{ "t;x\n0;1,234\n1;2,345\n", "line 2: '1,234' is ambiguous" },
		{ "0;1,5\n0.5;2\n", "line 2, column 1: '0.5'" },
		{ "t,value\n0,1\n0,5,2\n", "line 3 has 3 cells" },
		{ "t,x,y\n0,1,2\n", "t, x, y" },
		{ "1\n2\n3\n", "no column of times" },
		{ "t,x\n", "no rows" },
		{ "", "no rows" },
		{ "[[0,1],[1,2]] x", "line 1: the JSON is not valid" },
		{ "[[0,1],[1,1e999]]", "row 2, column 2" },
		{ "{\"a\":1}", "samples" },
	};
	struct points rows;

	for (size_t i = 0; i < COUNT_OF(faults); i++) {
		if (table_parse(context, faults[i][0], &(struct table_request){ 0 }, &rows))
			fail_msg("%s was read", faults[i][0]);
		if (!strstr(context->error.message, faults[i][1]))
			fail_msg("%s: %s", faults[i][0], context->error.message);
	}
}

GROUP(table, CASE(ordinary_forms_read_alike), CASE(columns_can_be_chosen),
      CASE(what_is_skipped_or_converted_gets_a_warning), CASE(faults_are_named))
