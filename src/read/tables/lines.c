/*
 * Finds the separator of delimited text. Each line that has numbers votes for the separator that
 * splits it best. Titles and headers have no say, or are outvoted.
 */
#include <string.h>

#include "read/tables/columns.h"

/* The sample is long enough to get past any titles, and short enough to split four times. */
enum { SAMPLE_SIZE = 400, SAMPLE_BYTES = 2 << 20 };

/* If two separators split a line equally well, the earlier one here wins. */
enum separator { TAB, SEMICOLON, SPACE, COMMA, SEPARATOR_COUNT };

static const char separators[] = "\t; ,";

/* A line votes for a separator, or casts one of these votes. */
enum { NO_VOTE = SEPARATOR_COUNT, SPACE_OR_COMMA, VOTE_KINDS };

static bool read_line(struct arena *arena, struct records *records, struct line *line)
{
	enum marks common = MARK_EITHER;
	size_t instants = 0;

	*line = (struct line){ *records };
	if (!records_next(arena, records, &line->record))
		return false;
	for (size_t i = 0; i < line->record.count; i++) {
		struct cell cell = line->record.items[i];
		bool is_colour = line->numbers && cell_colour(cell, (double[COLOUR_WIDTH]){ 0 });
		enum marks marks = is_colour ? MARK_EITHER : cell_marks(cell);

		if (!marks) {
			line->words += cell.length > 0;
			continue;
		}
		if (line->numbers == 0)
			line->first_number = i;
		line->numbers++;
		common &= marks;
		instants += cell_is_instant(cell);
	}
	/* A date with no value beside it is a title. */
	if (instants == line->numbers) {
		line->words += instants;
		line->numbers = 0;
	}
	line->words += !common; /* Mixed decimal marks show that the line is badly split. */
	return true;
}

struct lines lines_split(struct arena *arena, struct records records)
{
	const char *start = records.at;
	struct lines lines = { 0 };
	struct line line;

	while (lines.count < SAMPLE_SIZE && records.at - start < SAMPLE_BYTES &&
	       read_line(arena, &records, &line))
		ARENA_APPEND(arena, &lines, line);
	return lines;
}

/* Several numbers beat one, and one beats none; then the fewer other cells, the better. */
static bool splits_better(const struct line *a, const struct line *b)
{
	if (a->numbers != b->numbers && (a->numbers < 2 || b->numbers < 2))
		return a->numbers > b->numbers;
	return a->words < b->words;
}

/* The line that starts at some place, split by each separator. */
struct splittings {
	struct line by[SEPARATOR_COUNT];
	struct records after[SEPARATOR_COUNT];
	enum separator best;
};

static bool split_by_each(struct arena *arena, struct records records, struct splittings *splits)
{
	bool has_line = false;

	splits->best = TAB;
	for (enum separator i = TAB; i < SEPARATOR_COUNT; i++) {
		splits->after[i] = (struct records){ records.at, records.lines, separators[i] };
		has_line |= read_line(arena, &splits->after[i], &splits->by[i]);
		if (splits_better(&splits->by[i], &splits->by[splits->best]))
			splits->best = i;
	}
	return has_line;
}

static int vote_of(const struct splittings *splits)
{
	const struct line *best = &splits->by[splits->best], *by_commas = &splits->by[COMMA];

	/*
	 * A row of empty cells is a line to some separators only, which puts the splittings out of
	 * step.
	 */
	for (enum separator i = TAB; i < SEPARATOR_COUNT; i++)
		if (splits->by[i].record.line != best->record.line)
			return NO_VOTE;
	if (!best->numbers || best->record.count == 1 ||
	    (splits->best == SPACE && best->numbers == 1))
		return NO_VOTE;
	if (splits->best == SPACE && by_commas->numbers > 1 && by_commas->words == best->words)
		return SPACE_OR_COMMA; /* "0,1 234" */
	return (int)splits->best;
}

/* Returns where the next line starts. If the splittings are out of step, the earliest counts. */
static struct records advance(const struct splittings *splits)
{
	struct records next = splits->after[splits->best];

	for (enum separator i = TAB; i < SEPARATOR_COUNT; i++)
		if (splits->by[i].record.line < splits->by[splits->best].record.line &&
		    splits->after[i].at < next.at)
			next = splits->after[i];
	return next;
}

struct election {
	size_t votes[VOTE_KINDS];
	int leader;
	size_t lone_numbers;	    /* lines that are one number and nothing else */
	struct splittings header;   /* the last line with no number, above `doubtful` */
	struct splittings doubtful; /* the first line that votes SPACE_OR_COMMA */
};

static void hold_election(struct arena *arena, struct records records, struct election *election)
{
	const char *start = records.at;
	struct splittings splits;

	for (int i = 0; i < SAMPLE_SIZE && records.at - start < SAMPLE_BYTES &&
			split_by_each(arena, records, &splits);
	     i++) {
		const struct line *best = &splits.by[splits.best];
		int vote = vote_of(&splits);

		records = advance(&splits);
		if (!best->numbers && !election->votes[SPACE_OR_COMMA])
			election->header = splits;
		if (vote == SPACE_OR_COMMA && !election->votes[vote])
			election->doubtful = splits;
		election->lone_numbers += best->numbers == 1 && best->record.count == 1;
		election->votes[vote]++;
		if (vote < SEPARATOR_COUNT &&
		    election->votes[vote] >= election->votes[election->leader])
			election->leader = vote;
	}
}

/* Every row reads both ways, so only a header that is as wide as one reading can decide. */
static bool settle_by_header(struct context *context, const struct election *election,
			     char *separator)
{
	const struct line *header = election->header.by, *row = election->doubtful.by;
	bool suits_commas = header[COMMA].record.count == row[COMMA].record.count;
	bool suits_spaces = header[SPACE].record.count == row[SPACE].record.count;

	*separator = suits_commas ? ',' : ' ';
	if (suits_commas || suits_spaces)
		return true;
	error_usage(context,
		    "line %zu is ambiguous: its cells could be separated by commas or by spaces",
		    row->record.line);
	return error_hint(context, "add a header, or separate the cells by semicolons or tabs");
}

/* With no row of several numbers, only the header can show that there are several columns. */
static char separator_of_header(const struct splittings *header)
{
	static const enum separator sure[] = { TAB, SEMICOLON, COMMA };

	for (size_t i = 0; i < COUNT_OF(sure); i++)
		if (header->by[sure[i]].record.count > 1)
			return separators[sure[i]];
	return '\t';
}

bool separator_find(struct context *context, struct records *records)
{
	struct election election = { .leader = TAB };
	const size_t *votes = election.votes;

	hold_election(context->arena, *records, &election);
	if (votes[SPACE_OR_COMMA] > votes[election.leader]) {
		/* A line that reads only one way settles it for the others. */
		if ((votes[SPACE] > 0) == (votes[COMMA] > 0))
			return settle_by_header(context, &election, &records->separator);
		records->separator = votes[SPACE] ? ' ' : ',';
		return true;
	}

	/*
	 * Among lone numbers, a few lines that spaces split are titles, or group their thousands.
	 */
	bool is_outnumbered = election.leader == SPACE && election.lone_numbers > 2 * votes[SPACE];

	/* A date such as "28 Feb 2024" has numbers between spaces, but its header has no spaces. */
	char in_header = separator_of_header(&election.header);
	bool header_decides = election.leader == SPACE &&
			      election.header.by[SPACE].record.count == 1 && in_header != '\t' &&
			      strchr(election.header.after[SPACE].at, in_header);

	if (!header_decides && votes[election.leader] && !is_outnumbered)
		records->separator = separators[election.leader];
	else
		records->separator = !header_decides && election.lone_numbers ? '\t' : in_header;
	return true;
}
