/* Writes statements, functions and arrays from the templates of a language. */
#include "write/code/code.h"

#include <float.h>
#include <string.h>

#include "curve/bezier.h"

enum {
	LINE_WIDTH = 92,
	DEEPEST = 24, /* parsers limit how deeply an expression nests */
	DEEPEST_UNNAMED = 60,
};

void coder_begin(struct coder *coder)
{
	const struct language *language = coder->language;
	struct arena *arena = coder->out->arena;

	coder->notation = language->notation;
	if (!coder->notation.templates[OP_SOLVE])
		coder->notation.templates[OP_SOLVE] =
			text_format(arena, "%s($1, $2, $3)", coder->solver);
	coder->composer = (struct composer){
		.tree = { arena },
		.rewrites = language->rewrites,
		.guards_domains = true,
		.lacks_negative_powers = language->lacks_negative_powers,
	};
}

const char *coder_private_name(struct coder *coder, const char *owner, const char *word)
{
	const struct language *language = coder->language;
	const char *prefix =
		language->private_prefix && !text_starts_with(owner, language->private_prefix) ?
			language->private_prefix :
			"";
	bool is_snake = language->name_case == SNAKE_CASE || strchr(owner + 1, '_');
	const char *stem = text_format(coder->names.arena, "%s%s%s%c%s", prefix, owner,
				       is_snake ? "_" : "", is_snake ? *word : text_upper(*word),
				       word + 1),
		   *name = stem;

	for (int count = 2; string_map_count(&coder->names, name) > 1; count++)
		name = text_format(coder->names.arena, "%s%d", stem, count);
	coder->has_privates = true;
	return name;
}

static void indent(struct coder *coder)
{
	for (int i = 0; i < coder->depth && coder->language->indent; i++)
		text_add(coder->out, coder->language->indent);
}

void coder_add_line(struct coder *coder, const char *template, const char *const *parts)
{
	indent(coder);
	text_add_template(coder->out, template, parts);
	text_add(coder->out, coder->language->is_one_line ? "" : "\n");
}

void coder_open(struct coder *coder, const char *template, const char *part)
{
	coder_line(coder, template, part);
	coder->depth++;
}

void coder_reopen(struct coder *coder, const char *template, const char *part)
{
	coder->depth--;
	coder_open(coder, template, part);
}

void coder_close(struct coder *coder)
{
	coder->depth--;
	if (coder->language->end)
		coder_line(coder, coder->language->end, "");
}

void coder_open_function(struct coder *coder, const char *name, const char *const *parameters,
			 const char *result_type, bool is_helper)
{
	struct text list = text_new(coder->out->arena);
	bool is_snake_case =
		!strstr(name, "__") && strcmp(name, text_lowered(list.arena, name)) == 0;
	const char *template = is_helper	? coder->language->helper :
			       coder->is_module ? coder->language->module_function :
						  NULL;

	for (; *parameters; parameters++) {
		text_add(&list, list.length ? ", " : "");
		text_add_template(&list, coder->language->parameter, parameters);
	}
	if (!is_snake_case && coder->language->allow_any_case)
		coder_line(coder, coder->language->allow_any_case, "");
	coder_line(coder, template ? template : coder->language->function, name, list.bytes,
		   result_type);
	coder->temporaries = 0;
	coder->depth++;
}

static void check_number(struct coder *coder, double number)
{
	coder->overflows |= !(fabs(number) <= (coder->notation.is_single ? FLT_MAX : DBL_MAX));
}

/* The names are u, v, w, u4, u5 and so on, but s for the parameter of a Bezier. */
static const char *name_temporary(const struct coder *coder, struct arena *arena,
				  const struct node *node, int count)
{
	if (coder->language->register_name)
		return FILL_TEMPLATE(arena, coder->language->register_name,
				     text_format(arena, "%d", count));
	if (node->operation == OP_SOLVE && count == 1)
		return "s";
	return count <= 3 ? text_format(arena, "%c", 'u' + count - 1) :
			    text_format(arena, "u%d", count);
}

static bool is_worth_a_name(const struct coder *coder, const struct node *node, size_t uses,
			    int depth)
{
	bool is_call = node->operation == OP_NAME && coder->names_are_calls;

	if (node->operation == OP_LESS || node->operation == OP_LESS_OR_EQUAL)
		return false; /* a condition is not a number */
	return node->operation == OP_SOLVE ||
	       depth >= (coder->language->deepest ? coder->language->deepest : DEEPEST) ||
	       (uses > 1 && (is_call || node->operands[0]));
}

/* Whether a node is printed as a function of the maths library, such as math.sin. */
static bool calls_library(const struct notation *notation, const struct node *node)
{
	const char *template = notation->templates[node->operation];

	return template ? notation->before && text_starts_with(template, notation->before) :
			  operation_rows[node->operation].names && node->operation != OP_GROUP;
}

/* Returns one node that has all the roots below it. */
static const struct node *gather(struct tree *tree, const struct node *const *roots, size_t count)
{
	const struct node *all = tree_name(tree, "");

	for (size_t i = 0; i < count; i++)
		all = tree_binary(tree, OP_EQUAL, all, roots[i]);
	return all;
}

void coder_expressions(struct coder *coder, const struct node *const *roots, size_t count,
		       const char **texts)
{
	struct arena *arena = coder->out->arena, scratch = { 0 };
	const struct node *all = gather(&coder->composer.tree, roots, count);
	const char **aliases = ARENA_NEW(&scratch, const char *, all->id + 1);
	const size_t *uses = count_uses(&scratch, all);
	int *depths = ARENA_NEW(&scratch, int, all->id + 1);
	int temporaries = coder->temporaries;
	struct nodes parts = node_parts(&scratch, all);

	FOR_EACH(const struct node *, part, parts) {
		const struct node *node = *part;
		struct text value = text_new(&scratch);

		check_number(coder, node->number);
		coder->calls_library |= calls_library(&coder->notation, node);
		coder->needs_solver |= node->operation == OP_SOLVE;
		for (int i = 0; i < MOST_OPERANDS && node->operands[i]; i++)
			depths[node->id] =
				(int)fmax(depths[node->id], depths[node->operands[i]->id] + 1);
		if (node->operation == OP_VARIABLE)
			aliases[node->id] = coder->clock;
		if (node->operation == OP_EQUAL ||
		    !is_worth_a_name(coder, node, uses[node->id], depths[node->id]))
			continue;
		/* With no register left it is written out each time, which must not nest far. */
		if (coder->language->register_name && temporaries == coder->language->most_locals) {
			depths[node->id] = (int)fmin(2 * depths[node->id], DEEPEST_UNNAMED);
			coder->overflows |= depths[node->id] == DEEPEST_UNNAMED;
			continue;
		}
		if (!coder->overflows)
			node_print(&value, &coder->notation, node, aliases);
		aliases[node->id] = name_temporary(coder, &scratch, node, ++temporaries);
		depths[node->id] = 0;
		coder_line(coder, coder->language->constant, aliases[node->id], value.bytes,
			   text_format(&scratch, "%d", temporaries));
	}
	for (size_t i = 0; i < count; i++) {
		struct text text = text_new(arena);

		if (aliases[roots[i]->id])
			text_add(&text, aliases[roots[i]->id]);
		else if (!coder->overflows)
			node_print(&text, &coder->notation, roots[i], aliases);
		texts[i] = text.bytes;
	}
	/* What a branch declares ends with it, but a register is stored only once. */
	if (coder->depth <= 1 + coder->margin || coder->language->register_name)
		coder->temporaries = temporaries;
	coder->overflows |=
		coder->language->most_locals && temporaries > coder->language->most_locals;
	arena_clear(&scratch);
}

const char *coder_expression(struct coder *coder, const struct node *root)
{
	const char *text;

	coder_expressions(coder, &root, 1, &text);
	return text;
}

const char *coder_array(struct coder *coder, const char *owner, const char *name,
			const double *items, size_t count)
{
	const struct language *language = coder->language;
	struct text *out = coder->out;
	const char *full =
		language->has_inner_arrays ? name : coder_private_name(coder, owner, name);
	size_t line_start = 0;

	if (language->has_capital_arrays)
		full = text_uppered(out->arena, full);
	if (count > coder->longest_array)
		coder->longest_array = count;
	coder->array_numbers += count;
	coder_line(coder, language->array, full, text_format(out->arena, "%zu", count));
	coder->depth++;
	for (size_t i = 0; i < count; i++) {
		if (i == 0 || out->length - line_start > LINE_WIDTH - 12) {
			text_add(out, i ? "\n" : "");
			line_start = out->length;
			indent(coder);
		} else {
			text_add(out, " ");
		}
		check_number(coder, items[i]);
		notation_add_number(out, &coder->notation, isfinite(items[i]) ? items[i] : 0);
		text_add(out, i + 1 < count ? "," : "\n");
	}
	coder->depth--;
	coder_line(coder, language->array_end, "");
	return full;
}

void coder_write_solver(struct coder *coder)
{
	const struct language *language = coder->language;
	struct composer *composer = &coder->composer;
	struct tree *tree = &composer->tree;
	struct arena *arena = coder->out->arena;
	const struct node *s = tree_name(tree, "s"), *x = tree_name(tree, "x");
	const struct node *low = tree_name(tree, "low"), *high = tree_name(tree, "high");
	const struct node *middle = compose(composer, "(a + b) / 2", low, high);
	const struct node *falls_short = compose(composer, BEZIER_TEXT("a", "b", "c") " < d", s,
						 tree_name(tree, "x1"), tree_name(tree, "x2"), x);
	const struct node *answer = compose(composer, "a < 1 ? b : 1", x, low);
	int halvings = coder->notation.is_single ? FLT_MANT_DIG : DBL_MANT_DIG;

	coder_line(coder, language->comment,
		   "Where along a Bezier curve with these handles its x is reached, by bisection.");
	coder_open_function(coder, coder->solver, (const char *[]){ "x", "x1", "x2", NULL },
			    language->number_type, true);
	coder_line(coder, language->variable, "low", coder_number(coder, 0));
	coder_line(coder, language->variable, "high", coder_number(coder, 1));
	coder_open(coder, language->repeat, text_format(arena, "%d", halvings));
	coder_line(coder, language->constant, "s", coder_expression(coder, middle));
	coder_open(coder, language->when, coder_expression(coder, falls_short));
	coder_line(coder, language->assign, "low", "s");
	coder_reopen(coder, language->otherwise, "");
	coder_line(coder, language->assign, "high", "s");
	coder_close(coder);
	coder_close(coder);
	coder_line(coder, language->result, coder_expression(coder, answer));
	coder_close(coder);
	text_add(coder->out, language->gap);
}
