/* Writes ease-curves(7) from the catalogue, at build time. */
#include <stdio.h>

#include "dialect/call.h"
#include "dialect/catalogue.h"
#include "write/code/equation.h"

static const char head[] =
	".Dd December 29, 2026\n.Dt EASE-CURVES 7\n.Os\n"
	".Sh NAME\n.Nm ease-curves\n.Nd every curve that ease knows, engine by engine\n"
	".Sh DESCRIPTION\n"
	"Each dialect gives the numbers that its source gives, quirks included.\n"
	"In the formulas, t is progress from 0 to 1.\n"
	"Each is given at its default arguments.\n"
	"A direction that has no formula here follows from the one that has:\n"
	"Out is flip(In), InOut is chain(In, Out), and OutIn is chain(Out, In).\n"
	"Where a formula reaches 0 or 1 at an end in exact arithmetic,\n"
	"the result is exactly that.\n"
	".Xr ease-engines 7\n"
	"says how names are looked up.\n";

static const char tail[] = ".Sh SEE ALSO\n.Xr ease 1 ,\n.Xr ease-language 7\n";

/* One sentence to a line, and no line too long, as mdoc likes its source. */
static void write_prose(const char *prose, const char *ending)
{
	enum { WRAP_AFTER = 40 };
	int column = 0;

	for (const char *c = prose; *c; c++) {
		bool breaks = *c == ' ' && (column > WRAP_AFTER || c[-1] == '.');

		putchar(breaks ? '\n' : *c);
		column = breaks ? 0 : column + 1;
	}
	printf("%s\n", ending);
}

static void write_names(struct arena *arena, const struct dialect *dialect,
			const struct family *family, struct entry *last)
{
	struct text aliases = text_new(arena), inferred = text_new(arena);
	const char *separator = "";

	printf(".It Cm");
	for (struct entry entry = { dialect }; entry_next(&entry);) {
		struct strings names = entry_names(arena, &entry);

		if (entry.family != family)
			continue;
		printf("%s \\&%s", separator, names.items[0]);
		if (dialect->numbered)
			printf("\\ (%d)", entry.number);
		separator = " ,";
		for (size_t i = 1; i < names.count; i++)
			text_list(&aliases, names.items[i]);
		if (family->inferred >> entry.direction & 1)
			text_list(&inferred, names.items[0]);
		*last = entry;
	}
	printf("\n");
	if (aliases.length)
		write_prose(text_format(arena, "Also written %s", aliases.bytes), ".\n.br");
	if (inferred.length)
		write_prose(text_format(arena, "Inferred: %s", inferred.bytes), ".\n.br");
}

/* Whether a direction's equation says more than that of the direction it follows from. */
static bool has_own_equation(struct arena *arena, const struct call *call)
{
	const struct family *family = call->entry.family;
	struct call in = *call, out = *call;

	if (family->alone || family->directions ||
	    call->entry.direction ==
		    (family->shape->gives == GIVES_OUT ? DIRECTION_OUT : DIRECTION_IN))
		return true;
	in.entry.direction = DIRECTION_IN;
	out.entry.direction = DIRECTION_OUT;
	in = call_new(&in.entry);
	out = call_new(&out.entry);
	if (call->entry.direction <= DIRECTION_OUT)
		return !curve_agrees(call_build(arena, &out),
				     curve_flip(arena, call_build(arena, &in)));
	return !curve_agrees(call->curve,
			     curve_from_pair(arena, (struct curve *)call_build(arena, &in),
					     (struct curve *)call_build(arena, &out),
					     call->entry.direction));
}

static void write_equations(struct arena *arena, const struct entry *model)
{
	const struct family *family = model->family;
	bool is_first = true;

	if (family->shape->description) {
		write_prose(family->shape->description, "");
		return;
	}
	for (struct entry entry = { model->dialect }; entry_next(&entry);) {
		struct call call = call_new(&entry);

		for (int i = 0; i < entry_parameter_count(&entry); i++)
			call.arguments[i] = isnan(call.arguments[i]) ?
						    entry.family->parameters[i]->usual[1] :
						    call.arguments[i];
		if (entry.family != family || !call_build(arena, &call) ||
		    !has_own_equation(arena, &call))
			continue;
		printf("%s", is_first ? "" : ".br\n");
		write_prose(call_equation(arena, &call), "");
		is_first = false;
	}
}

static void write_details(struct arena *arena, const struct entry *entry)
{
	const struct family *family = entry->family;

	write_equations(arena, entry);
	if (*entry_signature(arena, entry))
		write_prose(text_format(arena, ".br\nArguments: %s", entry_signature(arena, entry)),
			    "");
	for (int i = 0; i < entry_parameter_count(entry); i++) {
		if (!*family->parameters[i]->name)
			continue;
		printf(".br\n.Ar %s\n", family->parameters[i]->name);
		write_prose(text_format(arena, "is %s", family->parameters[i]->summary), ".");
	}
	if (family->note) {
		printf(".br\n");
		write_prose(family->note, "");
	}
}

static void write_dialect(struct arena *arena, const struct dialect *dialect, bool is_annex)
{
	if (*dialect->prefix || is_annex) {
		printf(".Ss %s%s%s%s\n", dialect->prefix, *dialect->prefix ? ": " : "",
		       dialect->engine, is_annex ? " (read, but not listed)" : "");
		write_prose(text_format(arena, "Source: %s", dialect->source), ".");
	} else {
		printf(".Ss Built in\n");
	}

	const char *notes[] = { dialect->note, dialect->spare ? dialect->spare->note : NULL };

	for (size_t i = 0; i < COUNT_OF(notes); i++)
		if (notes[i])
			write_prose(notes[i], "");
	if (dialect->inference)
		write_prose(text_format(arena, "Some curves are marked as inferred. %s",
					dialect->inference),
			    "");
	printf(".Bl -tag -width 4n\n");
	for (const struct family *family = dialect->families; family->stem; family++) {
		struct entry entry = { dialect, family };

		write_names(arena, dialect, family, &entry);
		write_details(arena, &entry);
		while (entry.family->next_form) {
			entry.family = entry.family->next_form;
			printf(".It Cm %s\n", family->stem);
			write_details(arena, &entry);
		}
	}
	printf(".El\n");
}

int main(void)
{
	struct arena arena = { 0 };

	fputs(head, stdout);
	for (size_t i = 0; dialects[i]; i++)
		for (const struct dialect *part = dialects[i]; part; part = part->annex)
			write_dialect(&arena, part, part != dialects[i]);
	fputs(tail, stdout);
	arena_clear(&arena);
	return fclose(stdout) == 0 ? 0 : 1;
}
