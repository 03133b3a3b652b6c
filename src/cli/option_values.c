#include "cli/option_values.h"

#include <string.h>
#include <unistd.h>

#include "base/nearest.h"
#include "base/number.h"

static bool refuse(struct invocation *invocation, enum option_id id, const char *wanted)
{
	struct context *context = invocation->context;
	const char *text = invocation->values[id];
	const char *comma = strchr(text, ',');

	error_usage(context, "--%s must be %s, not '%s'", option_rows[id].name, wanted,
		    error_quote(context, text));
	if (comma && text_is_digit(comma[1]))
		error_hint(context, "it takes one number, and decimals take a point, as in 0.5%s",
			   id == OPTION_SCALE ? "; for a vector, use --from and --to" : "");
	return false;
}

static bool read_scanned(struct invocation *invocation, enum option_id id,
			 const char *(*scan)(const char *, double *), const struct domain *domain,
			 double *number)
{
	if (!has_option(invocation, id))
		return true;

	const char *end = scan(invocation->values[id], number);

	if (!end || *end)
		return refuse(invocation, id,
			      scan == number_scan ? "a finite number" :
						    "a time such as 2, 2s, 250ms or 1:05");
	return domain_allows(domain, *number) || refuse(invocation, id, domain->phrase);
}

bool read_number(struct invocation *invocation, enum option_id id, const struct domain *domain,
		 double *number)
{
	return read_scanned(invocation, id, number_scan, domain, number);
}

bool read_seconds(struct invocation *invocation, enum option_id id, const struct domain *domain,
		  double *seconds)
{
	return read_scanned(invocation, id, number_scan_clock, domain, seconds);
}

bool read_frame_rate(struct invocation *invocation, struct frame_rate *frame_rate)
{
	if (!has_option(invocation, OPTION_FPS))
		return true;

	const char *end = number_scan(invocation->values[OPTION_FPS], &frame_rate->rows);

	frame_rate->seconds = 1;
	if (end && *end == '/')
		end = number_scan(end + 1, &frame_rate->seconds);
	return (end && !*end && frame_rate->rows > 0 && frame_rate->seconds > 0 &&
		isnormal(frame_rate->rows / frame_rate->seconds)) ||
	       refuse(invocation, OPTION_FPS, "a number above 0, or a ratio such as 30000/1001");
}

bool read_places(struct invocation *invocation, int *places)
{
	static const struct domain domain = { "a whole number from 0 to 17", 0, NUMBER_MOST_PLACES,
					      .whole = true };
	double number = *places;
	bool read = read_number(invocation, OPTION_PRECISION, &domain, &number);

	*places = read ? (int)number : 0;
	return read;
}

bool find_choice(struct invocation *invocation, enum option_id id, const char *word, size_t *index)
{
	struct context *context = invocation->context;
	choice_list *choices = command_option(invocation->command, id).choices;
	struct nearest nearest = { context->arena, suggest_synonym(word) };

	for (*index = 0; choices(*index); ++*index) {
		if (name_matches_loosely(word, choices(*index)))
			return true;
		nearest_offer(&nearest, choices(*index), choices(*index));
	}
	error_usage(context, "--%s must be one of %s, not '%s'", option_rows[id].name,
		    choices_text(context->arena, choices), error_quote(context, word));
	return nearest.count && error_hint(context, "did you mean %s?", nearest_list(&nearest));
}

bool read_choice(struct invocation *invocation, enum option_id id, size_t *index)
{
	return !has_option(invocation, id) ||
	       find_choice(invocation, id, invocation->values[id], index);
}

bool read_choices(struct invocation *invocation, enum option_id id, const bool **chosen)
{
	choice_list *choices = command_option(invocation->command, id).choices;
	struct strings words = read_list(invocation, id);
	size_t count = 0;

	while (choices(count))
		count++;

	bool *marks = ARENA_NEW(invocation->context->arena, bool, count);

	for (size_t i = 0, index; i < words.count; i++) {
		if (!find_choice(invocation, id, words.items[i], &index))
			return false;
		marks[index] = true;
	}
	*chosen = marks;
	return true;
}

struct strings read_list(struct invocation *invocation, enum option_id id)
{
	struct arena *arena = invocation->context->arena;
	struct strings parts = { 0 };

	for (const char *part = invocation->values[id]; part;) {
		size_t length = strcspn(part, ",");

		ARENA_APPEND(arena, &parts, arena_copy(arena, part, length));
		part = part[length] ? part + length + 1 : NULL;
	}
	return parts;
}

const char *table_path(const struct invocation *invocation, size_t index)
{
	const char *word = index < invocation->operand_count ? invocation->operands[index] : "-";

	return word + (*word == '@' && access(word, F_OK) != 0);
}

bool forbid_options(struct invocation *invocation, option_set options, const char *why)
{
	for (enum option_id id = 0; id < OPTION_COUNT; id++)
		if (option_set_has(invocation->given & options, id))
			return error_usage(invocation->context, "--%s does not apply %s",
					   option_rows[id].name, why);
	return true;
}

bool forbid_with(struct invocation *invocation, enum option_id id, option_set others)
{
	return !has_option(invocation, id) ||
	       forbid_options(invocation, others,
			      text_format(invocation->context->arena, "together with --%s",
					  option_rows[id].name));
}

bool forbid_operands_after(struct invocation *invocation, size_t most)
{
	struct context *context = invocation->context;

	if (invocation->operand_count <= most)
		return true;
	error_usage(context, "'%s' is one operand too many",
		    error_quote(context, invocation->operands[most]));
	error_hint(context, "usage: ease %s %s", invocation->command->name,
		   invocation->command->operands);
	suggest_operand(invocation, most);
	return false;
}
