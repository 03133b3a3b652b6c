/* Parses a rule's selectors, either as tests of an element or as descriptions of one. */
#include "read/css/stylesheet.h"

/* In specificity, each kind of simple selector outweighs any number of the next kind. */
enum { WEIGHT_TYPE = 1, WEIGHT_CLASS = 1 << 10, WEIGHT_ID = 1 << 20 };

/* What a copy of a compound, or of one simple selector, counts towards the file's limit. */
enum { COPY_WORK = 40 };

/* These depend on an element's siblings and children, of which its selector says nothing. */
static const char structural_classes[] =
	"first-child last-child only-child nth-child nth-last-child first-of-type last-of-type "
	"only-of-type nth-of-type nth-last-of-type empty has";

struct reader {
	struct stylesheet *sheet;
	struct arena *arena;
	enum css_use use;
	size_t choice; /* an element takes the alternative at this index of an :is() */
	bool has_more_choices;
};

static struct css_selector *read_selector(struct reader *reader, struct tokens tokens);

static struct css_selector *selector_new(struct arena *arena, struct css_selector *outer,
					 char combinator)
{
	return ARENA_KEEP(arena, struct css_selector,
			  { .outer = outer, combinator, outer ? outer->specificity : 0 });
}

struct css_selector *css_page_element(struct arena *arena, const char *type,
				      struct css_selector *parent)
{
	struct css_selector *element = selector_new(arena, parent, '>');

	ARENA_APPEND(arena, &element->parts, type);
	element->own_parts = element->parts;
	return element;
}

/* Copies a chain of compounds, and joins the outermost copy to whatever is outside `place`. */
static struct css_selector *copy_chain(const struct reader *reader,
				       const struct css_selector *chain,
				       const struct css_selector *place)
{
	struct css_selector *copy = ARENA_KEEP(reader->arena, struct css_selector, *chain);
	bool goes_on = css_spend(reader->sheet, COPY_WORK) && chain->outer;

	copy->outer = goes_on ? copy_chain(reader, chain->outer, place) : place->outer;
	copy->combinator = (goes_on ? chain : place)->combinator;
	return copy;
}

/* Makes a compound require all that another selector does. */
static void merge(const struct reader *reader, struct css_selector *selector,
		  const struct css_selector *other)
{
	const struct css_selector *joined = copy_chain(reader, other, selector);
	size_t size = other->parts.count + other->attributes.count + other->lists.count;

	if (!css_spend(reader->sheet, COPY_WORK * (double)size))
		return;
	selector->outer = joined->outer;
	selector->combinator = joined->combinator;
	selector->has_unknown_ancestors |= other->has_unknown_ancestors;
	FOR_EACH(const char *const, part, other->parts)
		ARENA_APPEND(reader->arena, &selector->parts, *part);
	FOR_EACH(const struct css_attribute, attribute, other->attributes)
		ARENA_APPEND(reader->arena, &selector->attributes, *attribute);
	FOR_EACH(const struct css_selector_list, list, other->lists)
		ARENA_APPEND(reader->arena, &selector->lists, *list);
}

/* An element that matches :is() or :where() is described by one of the alternatives. */
static void add_alternative(struct reader *reader, struct css_selector *element,
			    struct css_selectors alternatives)
{
	bool has_more = reader->choice + 1 < alternatives.count;
	struct css_selector chosen =
		*alternatives.items[has_more ? reader->choice : alternatives.count - 1];

	reader->has_more_choices |= has_more;
	/* In `a > :is(b c)`, b may be a itself or any of its ancestors. */
	if (chosen.outer && element->outer && element->combinator != ' ') {
		chosen.outer = NULL;
		chosen.has_unknown_ancestors = true;
	}
	merge(reader, element, &chosen);
}

/* Adds :is(), :where(), :not() or :has(). One that ease cannot evaluate is compared as text. */
static void add_list(struct reader *reader, struct css_selector *selector, const struct token *name,
		     const char *text)
{
	struct tokens arguments = token_inside(name + 1);
	struct css_selector_list list = { text, token_is_folded(name, "not") };
	bool is_opaque = token_is_folded(name, "has") ||
			 (list.is_negated && css_holds(arguments, structural_classes));
	bool is_choice = !is_opaque && !list.is_negated && !tokens_are_empty(arguments);
	unsigned weight = 0;

	while (!tokens_are_empty(arguments)) {
		struct css_selector *one =
			read_selector(reader, tokens_take_until(&arguments, ","));

		weight = one->specificity > weight ? one->specificity : weight;
		ARENA_APPEND(reader->arena, &list.selectors, one);
	}
	selector->specificity += token_is_folded(name, "where") ? 0 : weight;
	if (is_opaque || reader->use == AS_ELEMENT)
		ARENA_APPEND(reader->arena, &selector->parts, text);
	/* Merging a lone compound, as in `:where(.a)`, lets the cascade index the rule by it. */
	if (is_choice && (reader->use == AS_ELEMENT ||
			  (list.selectors.count == 1 && !(*list.selectors.items)->outer)))
		add_alternative(reader, selector, list.selectors);
	else if (!is_opaque)
		ARENA_APPEND(reader->arena, &selector->lists, list);
}

/* Takes a simple selector, such as `a`, `.b`, `#c` or `:not(d)`. */
static void add_simple(struct reader *reader, struct css_selector *selector, struct tokens *tokens)
{
	const struct token *start = tokens->at;
	bool is_class = tokens_accept(tokens, ". :");
	struct tokens term = tokens_take_term(tokens);
	const char *text = tokens_text(reader->arena, (struct tokens){ start, tokens->at });

	if (!tokens_only(term) && token_is_folded(tokens_first(term), "is where not has")) {
		add_list(reader, selector, term.at, text);
		return;
	}
	selector->specificity += is_class ? WEIGHT_CLASS : *text == '#' ? WEIGHT_ID : WEIGHT_TYPE;
	text = strchr(".#", *text) ? text : text_lowered(reader->arena, text);
	ARENA_APPEND(reader->arena, &selector->parts, strcmp(text, ":root") == 0 ? "html" : text);
}

static struct css_attribute read_attribute(struct arena *arena, struct tokens inside)
{
	bool has_value = tokens_find(inside, "=");
	char *name = text_lowered(arena, tokens_text(arena, tokens_take_until(&inside, "=")));
	const char *mark = strpbrk(name, "~|^$*");
	struct css_attribute attribute = { name, tokens_text(arena, inside),
					   (char)(mark	    ? *mark :
						  has_value ? '=' :
							      0) };
	const struct token *value = tokens_take(&inside);

	name[strcspn(name, " ~|^$*")] = '\0';
	if (value && (tokens_are_empty(inside) || token_is_folded(tokens_only(inside), "i s")))
		attribute.value = token_text(arena, value);
	attribute.ignores_case = token_is_folded(tokens_only(inside), "i");
	attribute.lowered = text_lowered(arena, attribute.value);
	for (const char *word = attribute.value; *(word = text_skip_blanks(word));
	     word += strcspn(word, " "))
		ARENA_APPEND(arena, &attribute.words, arena_copy(arena, word, strcspn(word, " ")));
	return attribute;
}

/* Gives an element each of its classes and ids both as a simple selector and as an attribute. */
static void describe_element(struct arena *arena, struct css_selector *element)
{
	FOR_EACH(const char *const, part, element->parts) {
		struct css_attribute own = { **part == '.' ? "class" : "id", *part + 1,
					     **part == '.' ? '~' : '=',
					     .lowered = text_lowered(arena, *part + 1) };

		ARENA_APPEND(arena, &element->own_parts, *part);
		if (strchr(".#", **part))
			ARENA_APPEND(arena, &element->own_attributes, own);
	}
	FOR_EACH(const struct css_attribute, own, element->attributes) {
		ARENA_APPEND(arena, &element->own_attributes, *own);
		if (text_is_one_of(own->name, "class id"))
			FOR_EACH(const char *const, word, own->words)
				ARENA_APPEND(arena, &element->own_parts,
					     text_format(arena, "%c%s",
							 *own->name == 'c' ? '.' : '#', *word));
	}
	/* In `html.dark .a`, the body lies between the two. */
	if (element->outer && element->combinator == ' ' && !css_has_part(element, "body") &&
	    css_has_part(element->outer, "html"))
		element->outer = css_page_element(arena, "body", element->outer);
}

/* The work grows with the square of the chain's length, which bounds the depth of recursion. */
static void finish_chain(const struct reader *reader, struct css_selector *compound, size_t depth)
{
	if (!compound || !css_spend(reader->sheet, COPY_WORK + (double)depth))
		return;
	finish_chain(reader, compound->outer, depth + 1);
	if (reader->use == AS_ELEMENT && !compound->own_parts.count &&
	    !compound->own_attributes.count)
		describe_element(reader->arena, compound);
}

static struct css_selector *read_selector(struct reader *reader, struct tokens tokens)
{
	struct arena *arena = reader->arena;
	struct css_selector *selector = selector_new(arena, NULL, ' ');

	for (bool is_fresh = true; !tokens_are_empty(tokens);) {
		const struct token *token = tokens.at;
		bool is_combinator = token_is(token, "> + ~");

		if (!is_fresh && (is_combinator || token->follows_space))
			selector = selector_new(arena, selector, ' ');
		is_fresh = is_combinator;
		if (tokens_accept(&tokens, "> + ~")) {
			selector->combinator = *token->start;
		} else if (token_is(token, "* &")) {
			tokens.at++;
		} else if (token_is_group(token, '[')) {
			selector->specificity += WEIGHT_CLASS;
			ARENA_APPEND(arena, &selector->attributes,
				     read_attribute(arena, token_inside(tokens_take(&tokens))));
		} else {
			if (token_is(token, ":") && token + 2 < tokens.end &&
			    token_is(token + 1, ":"))
				tokens.at++;
			if (tokens.at > token || (token_is(token, ":") && token + 1 < tokens.end &&
						  token_is_folded(token + 1, "before after")))
				selector = selector_new(arena, selector, ':');
			add_simple(reader, selector, &tokens);
		}
	}
	finish_chain(reader, selector, 0);
	return selector;
}

/* Adds one selector of a rule's list; or, as elements, one for each alternative of an :is(). */
static void add_selector(struct reader reader, struct css_rule *rule, struct tokens tokens)
{
	do {
		reader.has_more_choices = false;

		struct css_selector *selector = read_selector(&reader, tokens);

		selector->rule = rule;
		ARENA_APPEND(reader.arena, &rule->selectors[reader.use], selector);
		reader.choice++;
	} while (css_spend(reader.sheet, 10.0 * (double)(tokens.end - tokens.at)) &&
		 reader.has_more_choices);
}

struct css_selectors css_selectors_of(struct stylesheet *sheet, struct css_rule *rule,
				      enum css_use use)
{
	if (rule->selectors[use].count || !rule->name)
		return rule->selectors[use];

	struct tokens head = rule->head;

	do
		add_selector((struct reader){ sheet, sheet->arena, use }, rule,
			     tokens_take_until(&head, ","));
	while (!tokens_are_empty(head) && css_spend(sheet, 0));
	return rule->selectors[use];
}

const struct css_selector *css_element_of(struct stylesheet *sheet, struct css_rule *rule)
{
	return rule->name ? *css_selectors_of(sheet, rule, AS_ELEMENT).items : NULL;
}
