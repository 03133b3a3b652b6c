/* Runs a tree as steps that each work on a block of values, at nearly the speed of C. */
#include <math.h>
#include <string.h>

#include "formula/formula.h"
#include "formula/tree.h"

enum { BLOCK = 128 };

struct step {
	enum operation operation;
	const double *operands[MOST_OPERANDS];
	double *result;
	size_t constant; /* for OP_CONSTANT, its index */
};

/* The blocks are the working memory of the program, so it cannot run twice at once. */
struct program {
	struct step *items;
	size_t count;
	double *variable;
	const double *result;
	bool takes_limits;
};

struct compiler {
	struct arena *arena, scratch;
	double **blocks;   /* by node */
	size_t *last_user; /* by node */
	struct {
		double **items;
		size_t count;
	} spare;
};

static double *take_block(struct compiler *compiler, bool is_permanent)
{
	if (compiler->spare.count && !is_permanent)
		return compiler->spare.items[--compiler->spare.count];
	return ARENA_NEW(compiler->arena, double, BLOCK);
}

static void compile_node(struct compiler *compiler, struct program *program,
			 const struct node *node)
{
	struct step step = { node->operation,
			     { program->variable, program->variable, program->variable } };

	step.result = node->operation == OP_VARIABLE ?
			      program->variable :
			      take_block(compiler, node->operation == OP_NUMBER);
	compiler->blocks[node->id] = step.result;
	for (int i = 0; node->operation == OP_NUMBER && i < BLOCK; i++)
		step.result[i] = node->number;
	if (node->operation == OP_CONSTANT)
		step.constant = (size_t)node->number;
	for (int i = 0; i < MOST_OPERANDS && node->operands[i]; i++) {
		const struct node *operand = node->operands[i];

		step.operands[i] = compiler->blocks[operand->id];
		if (compiler->last_user[operand->id] == node->id &&
		    operand->operation >= OP_CONSTANT) {
			ARENA_APPEND(&compiler->scratch, &compiler->spare,
				     compiler->blocks[operand->id]);
			compiler->last_user[operand->id] = 0;
		}
	}
	if (node->operation >= OP_CONSTANT)
		ARENA_APPEND(compiler->arena, program, step);
}

const struct formula *formula_compile(struct arena *arena, const struct node *root,
				      bool takes_limits)
{
	struct program *program = ARENA_NEW(arena, struct program, 1);
	struct compiler compiler = { arena };
	struct nodes parts = node_parts(&compiler.scratch, root);

	compiler.blocks = ARENA_NEW(&compiler.scratch, double *, root->id + 1);
	compiler.last_user = ARENA_NEW(&compiler.scratch, size_t, root->id + 1);
	FOR_EACH(const struct node *, part, parts)
		for (int i = 0; i < MOST_OPERANDS && (*part)->operands[i]; i++)
			compiler.last_user[(*part)->operands[i]->id] = (*part)->id;
	program->variable = take_block(&compiler, true);
	FOR_EACH(const struct node *, part, parts)
		compile_node(&compiler, program, *part);
	program->result = compiler.blocks[root->id];
	program->takes_limits = takes_limits;
	arena_clear(&compiler.scratch);
	return ARENA_KEEP(arena, struct formula, { .root = root, .program = program });
}

static void run_block(const struct program *program, const double *constants, const double *t,
		      double *values, int count)
{
	memcpy(program->variable, t, (size_t)count * sizeof *t);
	FOR_EACH(const struct step, step, *program) {
		if (step->operation != OP_CONSTANT)
			operation_run(step->operation, step->operands, step->result, count);
		for (int i = 0; step->operation == OP_CONSTANT && i < count; i++)
			step->result[i] = constants[step->constant];
	}
	memcpy(values, program->result, (size_t)count * sizeof *values);
}

/*
 * Estimates the limit at t from two values near it, on whichever side has values. If they grow as
 * they near t, the limit is infinite.
 */
static double find_limit(const struct program *program, const double *constants, double t)
{
	const double growth = 1.05;
	double near = t == 0 ? 0x1p-120 : fabs(t) * 0x1p-48;
	double far = t == 0 ? 0x1p-80 : fabs(t) * 0x1p-32;
	double values[] = { t + far, t + near, t - far, t - near };

	run_block(program, constants, values, values, 4);

	bool looks_before = isnan(values[1]) || (t >= 1 && !isnan(values[3]));
	double at_far = values[looks_before ? 2 : 0], at_near = values[looks_before ? 3 : 1];
	bool keeps_growing = fabs(at_near) > growth * fabs(at_far) && fabs(at_near) > 1;

	return keeps_growing ? copysign(INFINITY, at_near) : at_near;
}

void program_run(const struct program *program, const double *constants, double *t, size_t count)
{
	for (size_t done = 0; done < count; done += BLOCK) {
		int size = count - done < BLOCK ? (int)(count - done) : BLOCK, undefined = 0;
		double values[BLOCK];

		run_block(program, constants, t + done, values, size);
		for (int i = 0; program->takes_limits && i < size; i++)
			undefined |= isnan(values[i]);
		for (int i = 0; undefined && i < size; i++)
			if (isnan(values[i]))
				values[i] = find_limit(program, constants, t[done + (size_t)i]);
		memcpy(t + done, values, (size_t)size * sizeof *t);
	}
}
