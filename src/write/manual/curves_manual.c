/* Writes ease-curves(7) from the catalogue, at build time. */
#include <stdio.h>
#include <string.h>

#include "dialect/call.h"
#include "dialect/catalogue.h"
#include "write/code/equation.h"

static const char head[] =
	".Dd December 29, 2026\n.Dt EASE-CURVES 7\n.Os\n"
	".Sh NAME\n.Nm ease-curves\n.Nd every curve that ease knows, engine by engine\n"
	".Sh DESCRIPTION\n"
	"This page gives the names, formulas and arguments of the curves in each dialect.\n"
	"A dialect gives the same numbers as its engine, including the engine's quirks,\n"
	"except where a note below says otherwise.\n"
	".Xr ease-engines 7\n"
	"explains how a name is looked up.\n"
	".Pp\n"
	"In the formulas, t is the progress from 0 to 1,\n"
	"and the arguments have their default values.\n"
	"If a family has only one formula, its other directions are derived from that:\n"
	"Out is flip(In), InOut is chain(In, Out), and OutIn is chain(Out, In).\n"
	"If a formula would be 0 or 1 at an end in exact arithmetic,\n"
	"ease gives exactly that value.\n"
	"A number in parentheses after a name is the engine's own number for the curve,\n"
	"which can be used as in\n"
	".Ql gd:5 .\n"
	"An argument that is shown with a value has that value by default.\n";

static const char tail[] = ".Sh SEE ALSO\n.Xr ease 1 ,\n.Xr ease-language 7\n";

/* Starts a new line for each sentence and breaks long lines, as mdoc's style requires. */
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

/* Writes the names of a family's curves, and sets `last` to the last of them. */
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
		write_prose(text_format(arena, "The formula is inferred for %s", inferred.bytes),
			    ".\n.br");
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

		const char *equation = call_equation(arena, &call);

		printf("%s", is_first ? "" : ".br\n");
		/* A formula names its direction, but a Bezier does not. */
		if (!family->alone && !strstr(equation, " = "))
			printf("\\&%s = ", entry_names(arena, &entry).items[0]);
		write_prose(equation, "");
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
		       dialect->engine, is_annex ? " (accepted, but not shown by ease list)" : "");
		write_prose(text_format(arena, "Source: %s", dialect->source), ".");
	} else {
		printf(".Ss Built in\n");
	}
	if (dialect->note)
		write_prose(dialect->note, "");
	if (dialect->spare && dialect->spare->note)
		write_prose(dialect->spare->note, "");
	if (dialect->inference)
		write_prose(
			text_format(
				arena,
				"Some formulas below are marked as inferred. For each of them: %s",
				dialect->inference),
			"");
	printf(".Bl -tag -width 4n\n");
	for (const struct family *family = dialect->families; family->stem; family++) {
		struct entry entry = { dialect, family };

		write_names(arena, dialect, family, &entry);
		write_details(arena, &entry);
		for (struct entry form = entry; (form.family = form.family->next_form);) {
			if (form.family->shape == family->shape &&
			    strcmp(entry_signature(arena, &form), entry_signature(arena, &entry)) ==
				    0)
				continue;
			printf(".It Cm %s\n", family->stem);
			write_details(arena, &form);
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
