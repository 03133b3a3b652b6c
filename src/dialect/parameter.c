#include "dialect/parameter.h"

#include "base/nearest.h"
#include "base/number.h"

const struct domain above_zero = { "above 0", 0, INFINITY, .open = true };
const struct domain from_zero = { "0 or more", 0, INFINITY };
const struct domain not_zero = { "other than 0", -INFINITY, INFINITY, .without_zero = true };
const struct domain zero_to_one = { "from 0 to 1", 0, 1 };
const struct domain one_or_more = { "a whole number, 1 or more", 1, INFINITY, .whole = true };
const struct domain counting = { "a whole number from 1 to the limit of 1e12", 1, 1e12,
				 .whole = true };

const struct domain fraction = { "between 0 and 1", 0, 1, .open = true };
const struct domain signed_fraction = { "between -1 and 1", -1, 1, .open = true };

const struct word truths[] = { { "false", 0 }, { "true", 1 }, { "0", 0 }, { "1", 1 }, { 0 } };

bool domain_allows(const struct domain *domain, double value)
{
	if (!isfinite(value) || !domain)
		return isfinite(value);
	if ((domain->whole && value != floor(value)) || (domain->without_zero && value == 0))
		return false;
	return domain->open ? value > domain->low && value < domain->high :
			      value >= domain->low && value <= domain->high;
}

bool parameter_is_named(const struct parameter *parameter, const char *name)
{
	return (*parameter->name && name_matches_loosely(name, parameter->name)) ||
	       text_is_one_of(name, parameter->aliases);
}

void parameter_add_value(struct text *text, const struct parameter *parameter, double value)
{
	char digits[NUMBER_SIZE];

	for (const struct word *word = parameter->words; word && word->text; word++) {
		if (word->value == value) {
			text_add(text, word->text);
			return;
		}
	}
	text_add(text, number_shortest(digits, value));
}
