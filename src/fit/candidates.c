#include "fit/candidates.h"

#include "dialect/catalogue.h"

static int count_free(const struct entry *entry)
{
	int count = 0;

	while (count < entry_parameter_count(entry) &&
	       entry->family->parameters[count]->usual[1] != 0)
		count++;
	return count;
}

static void add_dialect(struct arena *arena, struct candidates *candidates,
			const struct dialect *dialect, bool named_only)
{
	for (struct entry entry = { dialect }; entry_next(&entry);) {
		bool named = !entry_needs_arguments(&entry);

		if (named)
			ARENA_APPEND(arena, candidates, ((struct candidate){ call_new(&entry) }));
		if (count_free(&entry) && !(named_only && dialect == &css_dialect))
			ARENA_APPEND(arena, candidates,
				     ((struct candidate){ call_new(&entry), count_free(&entry) }));
	}
}

/* With arguments, where they are free, that suit every parameter and are the default of none. */
static const struct curve *build_specimen(struct arena *arena, const struct candidate *candidate)
{
	struct call call = candidate->call;

	for (int i = 0; i < candidate->free_count; i++)
		call.arguments[i] = i == 0 && candidate->free_count < 4 ? 1.7 : 0.4;
	return call_build(arena, &call);
}

static void find_twins(struct candidates candidates)
{
	struct arena scratch = { 0 };
	const struct curve **specimens =
		ARENA_NEW(&scratch, const struct curve *, candidates.count);

	for (size_t i = 0; i < candidates.count; i++) {
		struct candidate *candidate = &candidates.items[i];

		specimens[i] = build_specimen(&scratch, candidate);
		for (candidate->twin = 0; candidate->twin < i; candidate->twin++) {
			const struct candidate *other = &candidates.items[candidate->twin];

			if (other->twin == candidate->twin &&
			    other->free_count == candidate->free_count &&
			    curve_agrees(specimens[candidate->twin], specimens[i]))
				break;
		}
	}
	arena_clear(&scratch);
}

struct candidates candidates_list(struct arena *arena, const struct dialect *const *chosen)
{
	struct candidates candidates = { 0 };
	struct entry spring;

	for (size_t i = 0; engines[i]; i++) {
		bool wanted = !chosen;

		for (size_t j = 0; chosen && chosen[j]; j++)
			wanted = wanted || chosen[j] == engines[i];
		if (wanted)
			add_dialect(arena, &candidates, engines[i], chosen);
	}
	find_twins(candidates);
	catalogue_find(&builtin_dialect, "spring", &spring);
	for (int free_count = 1; !chosen && free_count <= 2; free_count++)
		ARENA_APPEND(arena, &candidates,
			     ((struct candidate){ call_new(&spring), free_count, true,
						  candidates.count }));
	return candidates;
}
