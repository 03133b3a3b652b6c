#include "parse/layout.h"

#include <string.h>

/* Enough to get past any titles, and few enough to look at several ways. */
enum { SAMPLE_SIZE = 400, SAMPLE_BYTES = 2 << 20 };

struct line {
	struct records before;
	struct record record;
	size_t numbers, words; /* how many cells of each sort */
	size_t first_number;   /* its column */
};

struct sample {
	struct line *items;
	size_t count;
	size_t numbers, words;
};

static void classify(struct line *line, char separator)
{
	bool has_other_separators = false;

	for (size_t i = 0; i < line->record.count; i++) {
		struct cell cell = line->record.items[i];

		if (cell_marks(cell)) {
			if (!line->numbers++)
				line->first_number = i;
		} else if (cell.length) {
			line->words++;
			has_other_separators |= memchr(cell.text, ',', cell.length) ||
						memchr(cell.text, ';', cell.length);
		}
	}
	if (separator == ' ' && has_other_separators) {
		line->words += line->numbers;
		line->numbers = 0;
	}
}

static struct sample take_sample(struct arena *arena, const char *text, char separator)
{
	struct records records = { text, 0, separator };
	struct sample sample = { 0 };

	while (sample.count < SAMPLE_SIZE && records.at - text < SAMPLE_BYTES) {
		struct line line = { records };

		if (!records_next(arena, &records, &line.record))
			break;
		classify(&line, separator);
		sample.numbers += line.numbers;
		sample.words += line.words;
		ARENA_APPEND(arena, &sample, line);
	}
	return sample;
}

/* The separator is the one that finds the most numbers, and then leaves the fewest other cells. */
static struct sample best_sample(struct arena *arena, const char *text)
{
	struct sample best = { 0 };

	for (const char *separator = "\t;, "; *separator; separator++) {
		struct sample sample = take_sample(arena, text, *separator);
		/* Titles have numbers between spaces too. */
		size_t margin = *separator == ' ' ? best.numbers / 4 : 0;

		if (sample.numbers > best.numbers + margin ||
		    (sample.numbers == best.numbers && sample.words < best.words))
			best = sample;
	}
	return best;
}

/*
 * A line of the commonest shape, where one with several numbers counts double; of equals, the
 * latest.
 */
static const struct line *typical_line(struct sample sample)
{
	const struct line *typical = NULL;
	size_t most = 0;

	FOR_EACH(const struct line, line, sample) {
		size_t alike = 0;

		FOR_EACH(const struct line, other, sample)
			alike += other->numbers == line->numbers &&
				 other->first_number == line->first_number;
		alike *= line->numbers > 1 ? 2 : 1;
		if (line->numbers && alike >= most) {
			most = alike;
			typical = line;
		}
	}
	return typical;
}

static size_t count_known(const struct table_request *request, const struct line *line)
{
	size_t known = 0;

	for (size_t i = 0; i < line->record.count; i++)
		known += heading_is_known(request, line->record.items[i]);
	return known;
}

/*
 * Above a line with two known headings there are only titles, unless a row of numbers comes first.
 */
static void skip_to_sure_header(const struct table_request *request, struct sample *sample)
{
	for (size_t i = 0;
	     i < sample->count && (sample->items[i].words || sample->items[i].numbers < 2); i++) {
		if (count_known(request, &sample->items[i]) > 1) {
			sample->items += i;
			sample->count -= i;
			return;
		}
	}
}

/*
 * Of the lines above the data that are wide enough: the one with the most known headings, or else
 * the last without numbers.
 */
static const struct line *find_header(const struct table_request *request, const struct line *top,
				      const struct line *data, const struct line *typical)
{
	const struct line *header = NULL;
	size_t most_known = 0;

	for (const struct line *line = top; line < data; line++) {
		size_t known = count_known(request, line);
		bool spaced = line->before.separator == ' ';
		bool fits = spaced ? line->record.count == typical->record.count :
				     line->record.count >= typical->first_number + typical->numbers;

		if ((known > 1 || (fits && (!line->numbers || (known && line + 1 == data)))) &&
		    known >= most_known) {
			most_known = known;
			header = line;
		}
	}
	return header;
}

static struct headings list_headings(struct arena *arena, const struct line *header,
				     const struct line *data, const struct line *end,
				     const struct line *typical)
{
	struct headings headings = { .count = header ? header->record.count :
						       typical->record.count };

	for (const struct line *line = data; line < end; line++)
		if (line->record.count > headings.count && line->numbers == typical->numbers &&
		    line->words)
			headings.count = line->record.count; /* a remark beside some rows */
	headings.items = ARENA_NEW(arena, struct heading, headings.count);
	for (size_t i = 0; i < headings.count; i++) {
		headings.items[i].name =
			header ? record_cell(&header->record, i) : (struct cell){ "", 0 };
		for (const struct line *line = data; line < end && !headings.items[i].has_numbers;
		     line++)
			headings.items[i].has_numbers = cell_marks(record_cell(&line->record, i));
	}
	return headings;
}

/* Whether "0,5" is one number: the table is known to be values alone, and every line is one. */
static bool is_one_column(const struct table_request *request, struct sample whole_lines,
			  struct sample split)
{
	const struct line *top = whole_lines.items;
	bool headed_so = split.count && split.items->record.count == 1 && count_known(request, top);

	return (headed_so || (request->pace.rows > 0 && !request->columns && split.words <= 1)) &&
	       whole_lines.numbers + 1 >= whole_lines.count;
}

bool layout_find(struct context *context, const char *text, const struct table_request *request,
		 struct layout *layout)
{
	struct sample sample = best_sample(context->arena, text);

	if (sample.count && sample.items->before.separator == ',') {
		struct sample whole_lines = take_sample(context->arena, text, '\t');

		if (is_one_column(request, whole_lines, sample))
			sample = whole_lines;
	}

	skip_to_sure_header(request, &sample);

	const struct line *typical = typical_line(sample), *data = sample.items;

	if (!typical)
		return error_usage(context, "the table has no rows of numbers") ||
		       (strstr(text, "\":") &&
			error_hint(context,
				   "JSON must begin with { or [, and cannot have comments"));
	while (!cell_marks(record_cell(&data->record, typical->first_number)) ||
	       (data->record.count == 1 && typical->record.count > 1))
		data++;

	const struct line *header = find_header(request, sample.items, data, typical);

	/* Below a header, a line with any number is data, even if its first cell is at fault. */
	for (const struct line *line = header ? header + 1 : data; line < data; line++)
		if (line->numbers)
			data = line;
	if (!header && data > sample.items && data[-1].numbers &&
	    data[-1].record.count <= typical->record.count)
		warning_add(context, "line %zu is not a whole row of numbers, and is skipped",
			    data[-1].record.line);
	*layout = (struct layout){ data->before,
				   list_headings(context->arena, header, data,
						 sample.items + sample.count, typical),
				   header };
	return true;
}
