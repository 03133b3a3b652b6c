/*
 * Writes many parts as arrays, and the code that finds the row for t. A row's value is base + gain
 * * formula(start + sweep * p), where p is the progress through it.
 */
#include "write/code/code.h"

#include <float.h>

#include "base/number.h"
#include "formula/parse.h"

enum { MOST_UNITS_IN_A_STEP = 4 };
enum { KIND, BASE, GAIN, START, SWEEP, FIRST_CONSTANT };

/*
 * A staircase's values are written as whole numbers over a scale, if that is no larger than this.
 */
#define LARGEST_SCALE 1e6

/* Numbers that differ by less than this fraction of their size differ only by rounding. */
#define SAME_NUMBER 1e-14

static const double zeros[FORMULA_MOST_CONSTANTS];

struct kind {
	const struct piece *model; /* its first row */
	bool *is_used, *varies;	   /* by column */
	size_t columns;
};

struct lookup {
	struct coder *coder;
	const struct outline *outline;
	struct piece *rows;
	size_t *kind_of; /* by row */
	struct {
		struct kind *items;
		size_t count;
	} kinds;
	bool is_staircase;
	double scale;	     /* of a staircase's values */
	const char *times;   /* the name of that array... */
	const char **arrays; /* ...and, by column, those of the others; or NULL */
	/* This has -1 for each row that begins just after its time; it is NULL if none does. */
	const char *sides;
	size_t columns;
};

static double cell_of(const struct piece *row, size_t column)
{
	bool is_forwards = row->width > 0;
	/* A gain is a difference of two values, and so has their rounding error. */
	double noise = 2 * DBL_EPSILON * (fabs(row->base) + fabs(row->gain));

	switch (column) {
	case BASE:
		return row->base;
	case GAIN:
		return number_simplest(row->gain - noise, row->gain + noise);
	case START:
		return is_forwards ? row->low : row->high;
	case SWEEP:
		return is_forwards ? row->high - row->low : row->low - row->high;
	default:
		return row->constants[column - FIRST_CONSTANT];
	}
}

static struct kind kind_new(struct arena *arena, const struct piece *model)
{
	struct arena scratch = { 0 };
	struct tree tree = { &scratch };
	struct nodes parts =
		model->formula ? node_parts(&scratch, formula_expression(&tree, model->formula)) :
				 (struct nodes){ 0 };
	struct kind kind = { model, .columns = FIRST_CONSTANT };

	FOR_EACH(const struct node *, part, parts)
		if ((*part)->operation == OP_CONSTANT)
			kind.columns = (size_t)fmax((double)kind.columns,
						    FIRST_CONSTANT + (*part)->number + 1);
	kind.is_used = ARENA_NEW(arena, bool, kind.columns);
	kind.varies = ARENA_NEW(arena, bool, kind.columns);
	for (size_t column = BASE; column < FIRST_CONSTANT; column++)
		kind.is_used[column] = true;
	FOR_EACH(const struct node *, part, parts)
		if ((*part)->operation == OP_CONSTANT)
			kind.is_used[FIRST_CONSTANT + (size_t)(*part)->number] = true;
	arena_clear(&scratch);
	return kind;
}

/* Whether a built-in formula is 0 throughout when its constants are, as a polynomial is. */
static bool vanishes_with_constants(const struct formula *formula)
{
	double t[] = { 0.3, 0.7 };

	if (!formula || !formula->text)
		return false;
	formula_run(formula, zeros, t, COUNT_OF(t));
	return t[0] == 0 && t[1] == 0;
}

/*
 * A constant row borrows another's formula, with constants or a gain of 0. A line needs only its
 * base and gain.
 */
static struct piece row_from(struct piece piece, const struct piece *model)
{
	if (piece_is_constant(&piece) && model) {
		double value = piece.base;

		piece = *model;
		piece.base = value;
		if (vanishes_with_constants(piece.formula))
			piece.constants = zeros;
		else
			piece.gain = 0;
	} else if (!piece.formula) {
		double first = piece_value(&piece, piece.from);

		piece = (struct piece){ .width = 1,
					.high = 1,
					.base = first,
					.gain = piece_value(&piece, piece.to) - first };
	}
	return piece;
}

/* Returns the index of the kind that has a row's formula, which may be a new one. */
static size_t find_kind(struct lookup *lookup, const struct piece *row)
{
	struct arena *arena = lookup->coder->out->arena;

	for (size_t i = 0; i < lookup->kinds.count; i++)
		if (lookup->kinds.items[i].model->formula == row->formula)
			return i;
	ARENA_APPEND(arena, &lookup->kinds, kind_new(arena, row));
	return lookup->kinds.count - 1;
}

/* Puts a row with its kind, and notes the columns in which it differs from the first of those. */
static void sort_row(struct lookup *lookup, size_t index)
{
	const struct piece *row = &lookup->rows[index];

	lookup->kind_of[index] = find_kind(lookup, row);

	struct kind *kind = &lookup->kinds.items[lookup->kind_of[index]];

	if (kind->columns > lookup->columns)
		lookup->columns = kind->columns;
	for (size_t column = BASE; column < kind->columns; column++) {
		if (!kind->is_used[column])
			continue;

		double cell = cell_of(row, column);

		if (fabs(cell - cell_of(kind->model, column)) > SAME_NUMBER * fabs(cell))
			kind->varies[column] = true;
	}
}

static bool makes_whole(const struct outline *outline, double scale)
{
	FOR_EACH(const struct part, part, *outline)
		if (outline_differs(outline, rint(part->piece.base * scale) / scale,
				    part->piece.base))
			return false;
	return true;
}

/* Returns a factor that makes every value whole and the smallest step a few units, or else 0. */
static double find_scale(const struct outline *outline)
{
	double smallest = 1;

	for (size_t i = 1; i < outline->count; i++) {
		double step = fabs(outline->items[i].piece.base - outline->items[i - 1].piece.base);

		smallest = step > 0 ? fmin(smallest, step) : smallest;
	}
	for (int units = 1; units <= MOST_UNITS_IN_A_STEP; units++) {
		double scale = rint(units / smallest);

		if (scale <= LARGEST_SCALE && makes_whole(outline, scale))
			return scale;
	}
	return 0;
}

struct lookup *lookup_new(struct coder *coder, const struct outline *outline)
{
	struct arena *arena = coder->out->arena;
	struct lookup *lookup = ARENA_NEW(arena, struct lookup, 1);
	const struct piece *model = NULL;

	*lookup = (struct lookup){ coder, outline };
	lookup->rows = ARENA_NEW(arena, struct piece, outline->count);
	lookup->kind_of = ARENA_NEW(arena, size_t, outline->count);
	lookup->is_staircase = outline_is_staircase(outline);
	lookup->scale = lookup->is_staircase ? find_scale(outline) : 0;
	for (size_t i = 0; i < outline->count; i++) {
		lookup->rows[i] = row_from(outline->items[i].piece, NULL);
		if (!model && !piece_is_constant(&lookup->rows[i]))
			model = &lookup->rows[i];
	}
	for (size_t i = 0; i < outline->count; i++) {
		if (piece_is_constant(&lookup->rows[i]))
			lookup->rows[i] = row_from(lookup->rows[i], model);
		if (lookup->scale > 0)
			lookup->rows[i].base = rint(lookup->rows[i].base * lookup->scale);
		sort_row(lookup, i);
	}
	lookup->arrays = ARENA_NEW(arena, const char *, lookup->columns);
	return lookup;
}

static bool varies(const struct kind *kind, size_t column)
{
	return column < kind->columns && kind->varies[column];
}

static void write_column(struct lookup *lookup, const char *owner, size_t column, double *items)
{
	static const char *const names[] = { "kinds", "values", "gains", "starts", "sweeps" };
	bool is_needed = column == KIND && lookup->kinds.count > 1;

	FOR_EACH(const struct kind, kind, lookup->kinds)
		is_needed = is_needed || varies(kind, column);
	if (!is_needed)
		return;
	for (size_t i = 0; i < lookup->outline->count; i++) {
		const struct kind *kind = &lookup->kinds.items[lookup->kind_of[i]];

		if (column == KIND)
			items[i] = (double)lookup->kind_of[i];
		else if (varies(kind, column))
			items[i] = number_round(cell_of(&lookup->rows[i], column), DBL_DIG);
		else
			items[i] = 0; /* it is never read */
	}

	struct arena *arena = lookup->coder->out->arena;
	const char *name = column < FIRST_CONSTANT ?
				   names[column] :
				   text_format(arena, "k%zu", column - FIRST_CONSTANT + 1);

	lookup->arrays[column] =
		coder_array(lookup->coder, owner, name, items, lookup->outline->count);
}

static void write_sides(struct lookup *lookup, const char *owner, double *items)
{
	const struct outline *outline = lookup->outline;
	bool is_needed = false;

	for (size_t i = 0; i < outline->count; i++) {
		items[i] = outline_jumps_after(outline, &outline->items[i]) ? -1 : 1;
		is_needed = is_needed || items[i] < 0;
	}
	if (is_needed)
		lookup->sides = coder_array(lookup->coder, owner, "sides", items, outline->count);
}

void lookup_write_arrays(struct lookup *lookup, const char *owner)
{
	const struct outline *outline = lookup->outline;
	double *items = ARENA_NEW(lookup->coder->out->arena, double, outline->count + 1);

	for (size_t i = 0; i < outline->count; i++)
		items[i] = outline->items[i].piece.from;
	items[outline->count] = outline->span;
	if (!lookup->is_staircase)
		lookup->times =
			coder_array(lookup->coder, owner, "times", items, outline->count + 1);
	write_sides(lookup, owner, items);
	for (size_t column = KIND; column < lookup->columns; column++)
		write_column(lookup, owner, column, items);
}

static const struct node *element(struct composer *composer, const char *array, const char *index)
{
	return tree_name(&composer->tree,
			 text_format(composer->tree.arena, "%s[%s]", array, index));
}

void lookup_write_search(struct lookup *lookup, const struct node *slack)
{
	struct coder *coder = lookup->coder;
	const struct language *language = coder->language;
	struct arena *arena = coder->out->arena;
	struct tree *tree = &coder->composer.tree;
	double count = (double)lookup->outline->count;

	if (slack && lookup->sides)
		slack = tree_binary(tree, OP_MULTIPLY, slack,
				    element(&coder->composer, lookup->sides, "middle"));

	const struct node *time =
		slack ? tree_binary(tree, OP_ADD, tree_variable(tree), slack) : tree_variable(tree);

	if (lookup->is_staircase) {
		const struct node *stair =
			compose(&coder->composer, "min(a * b, c)", time,
				compose_number(&coder->composer, count / lookup->outline->span),
				compose_number(&coder->composer, count - 1));

		coder_line(
			coder, language->index_constant, "i",
			FILL_TEMPLATE(arena, language->to_index, coder_expression(coder, stair)));
		return;
	}
	coder_line(coder, language->index_variable, "i", "0");
	coder_line(coder, language->index_variable, "above", text_format(arena, "%.0f", count));
	coder_open(coder, language->loop_while, "above - i > 1");
	coder_line(coder, language->index_constant, "middle",
		   FILL_TEMPLATE(arena, language->midpoint, "i", "above"));
	coder_open(coder, language->when,
		   text_format(arena, "%s < %s[middle]", coder_expression(coder, time),
			       lookup->times));
	coder_line(coder, language->assign, "above", "middle");
	coder_reopen(coder, language->otherwise, "");
	coder_line(coder, language->assign, "i", "middle");
	coder_close(coder);
	coder_close(coder);
}

size_t lookup_count_kinds(const struct lookup *lookup)
{
	return lookup->kinds.count;
}

const struct node *lookup_condition(struct lookup *lookup, size_t kind)
{
	struct composer *composer = &lookup->coder->composer;

	return tree_binary(&composer->tree, OP_LESS_OR_EQUAL,
			   element(composer, lookup->arrays[KIND], "i"),
			   compose_number(composer, (double)kind));
}

struct place {
	const struct lookup *lookup;
	const struct kind *kind;
	size_t first_column;
};

static const struct node *cell_node(struct composer *composer, const void *state, size_t index)
{
	const struct place *place = state;
	size_t column = place->first_column + index;

	if (varies(place->kind, column))
		return element(composer, place->lookup->arrays[column], "i");
	return compose_number(composer, cell_of(place->kind->model, column));
}

/* Returns the range of u over all the rows of a kind. */
static struct bracket range_of_kind(const struct lookup *lookup, size_t kind)
{
	struct bracket range = { INFINITY, -INFINITY };

	for (size_t i = 0; i < lookup->outline->count; i++) {
		if (lookup->kind_of[i] == kind) {
			range.low = fmin(range.low, lookup->rows[i].low);
			range.high = fmax(range.high, lookup->rows[i].high);
		}
	}
	return range;
}

const struct node *lookup_value(struct lookup *lookup, size_t kind)
{
	struct composer *composer = &lookup->coder->composer;
	struct place columns = { lookup, &lookup->kinds.items[kind], 0 };
	struct place constants = { lookup, columns.kind, FIRST_CONSTANT };
	const struct node *base = cell_node(composer, &columns, BASE);

	if (lookup->is_staircase)
		return compose(composer, "a / b", base,
			       compose_number(composer, lookup->scale > 0 ? lookup->scale : 1));
	composer->times = (struct bracket){ 0, lookup->outline->span };

	const struct node *from = element(composer, lookup->times, "i");
	const struct node *to = element(composer, lookup->times, "i + 1");
	const struct node *start = cell_node(composer, &columns, START);
	const struct node *sweep = cell_node(composer, &columns, SWEEP);
	const struct node *u =
		compose(composer, "c + d * ((t - a) / (b - a))", from, to, start, sweep);
	const struct node *y = compose_formula(composer, columns.kind->model->formula, u,
					       range_of_kind(lookup, kind),
					       (struct constants){ cell_node, &constants });

	return compose(composer, "a + b * c", base, cell_node(composer, &columns, GAIN), y);
}
