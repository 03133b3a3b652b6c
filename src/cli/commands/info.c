/* `ease info` says what a curve is, where it comes from, and how other engines differ. */
#include <string.h>

#include "analyze/distance.h"
#include "base/number.h"
#include "cli/commands/commands.h"
#include "dialect/catalogue.h"
#include "dialect/shapes.h"
#include "fit/fit.h"
#include "formula/elementary.h"
#include "write/code/equation.h"

enum { INDENT = 12, SPARKLINE_WIDTH = 48 };

/* Two spellings of one formula differ by no more than this. */
#define SAME_CURVE 1e-12

/* A Bezier or a spring differs by no more than this from itself with rounded numbers. */
#define SAME_NUMBERS 1e-4

/* This is another dialect's curve of the same family and direction. */
struct other {
	const char *curve, *engine;
	struct gap gap;
};

struct facts {
	const struct named_track *curve;
	const char *formula, *source;
	struct strings notes;
	struct strings same; /* the names that the catalogue has for a Bezier or a spring */
	struct {
		struct other *items;
		size_t count;
	} others;
};

/* Adds a note once. In a curve made of several, it says which of them it is about. */
static void add_note(struct arena *arena, struct facts *facts, const char *subject,
		     const char *note)
{
	bool is_simple = facts->curve->call && facts->curve->mentions.count == 1;

	if (!note)
		return;
	if (!is_simple)
		note = text_format(arena, "%s: %s", subject, note);
	for (size_t i = 0; i < facts->notes.count; i++)
		if (strcmp(facts->notes.items[i], note) == 0)
			return;
	ARENA_APPEND(arena, &facts->notes, note);
}

static void collect_notes(struct arena *arena, struct facts *facts)
{
	FOR_EACH(const struct entry, entry, facts->curve->mentions) {
		const char *label = entry_label(arena, entry);

		if (entry->family->inferred & 1U << entry->direction)
			add_note(arena, facts, label, entry->dialect->inference);
		add_note(arena, facts, label, entry->family->note);
		add_note(arena, facts, entry->dialect->prefix, entry->dialect->note);
	}
}

static bool compare_with_others(struct context *context, struct facts *facts)
{
	const struct entry *entry = &facts->curve->call->entry;
	const struct track *track = &facts->curve->track;
	struct track pass = track_one_pass(track, 1);
	struct entry counterpart;

	for (size_t i = 0; !facts->curve->call->body && engines[i]; i++) {
		if (engines[i] == entry->dialect ||
		    !catalogue_find_counterpart(entry, engines[i], &counterpart))
			continue;

		struct call call = call_new(&counterpart);
		struct track other_pass =
			track_from_curve(context->arena, call_build(context->arena, &call), 1);
		struct other other = { call_text(context->arena, &call), engines[i]->engine };

		if (!gap_between(context, &pass, &other_pass, (struct window){ 0, 1 }, &other.gap))
			return false;
		other.gap.t *= track->length;
		ARENA_APPEND(context->arena, &facts->others, other);
	}
	return true;
}

/* Lists the catalogue's other names for a Bezier or a spring. */
static void find_same(struct arena *arena, const struct call *call, struct strings *same)
{
	if (call->entry.family->shape != &bezier_shape && !(call->spring.mass > 0))
		return;

	struct candidates named = candidates_list_named(arena);

	FOR_EACH(const struct candidate, other, named)
		if (other->call.entry.family != call->entry.family &&
		    call_is_near(call, &other->call, SAME_NUMBERS))
			ARENA_APPEND(arena, same, entry_label(arena, &other->call.entry));
}

static bool gather_facts(struct context *context, const struct named_track *curve,
			 struct facts *facts)
{
	struct arena *arena = context->arena;
	const struct track *track = &curve->track;

	*facts = (struct facts){ curve };
	if (curve->call) {
		facts->formula = call_equation(arena, curve->call);
		facts->source = curve->call->entry.dialect->source;
		find_same(arena, curve->call, &facts->same);
	} else {
		facts->formula =
			text_format(arena, "%zu key%s, each %s; from one to the next, %s",
				    track->channels->count, track->channels->count == 1 ? "" : "s",
				    value_type_name(arena, track->type),
				    track->is_blend ? "a + (b - a) how(t)" : "as each key says");
		facts->source = curve->format ? curve->format : hero_dialect.source;
	}
	collect_notes(arena, facts);
	return !curve->call || compare_with_others(context, facts);
}

static void write_parameters(struct report *report, const struct call *call)
{
	const char *label = "Parameters";

	for (int i = 0; i < entry_parameter_count(&call->entry); i++) {
		const struct parameter *parameter = call->entry.family->parameters[i];
		struct text line = text_new(report->arena);

		if (parameter->is_curve || !*parameter->name)
			continue;
		text_print(&line, "%s = ", parameter->name);
		call_add_argument(&line, call, i);
		if (!isnan(parameter->fallback)) {
			text_add(&line, " (default ");
			parameter_add_value(&line, parameter, parameter->fallback);
			text_add(&line, ")");
		}
		text_print(&line, ", %s", parameter->summary);
		report_paragraph(&report->text, label, INDENT, line.bytes);
		label = "";
	}
}

/* Describes a spring in the terms of every engine: in a JSON object, or as text if that is NULL. */
static void write_spring(struct report *report, const struct spring *spring, cJSON *object)
{
	const struct {
		const char *key, *name;
		double value;
	} figures[] = {
		{ "stiffness", "stiffness", spring->stiffness },
		{ "damping", "damping", spring->damping },
		{ "mass", "mass", spring->mass },
		{ "ratio", "damping ratio", spring_ratio(spring) },
		{ "response", "response", TURN / spring_omega(spring) },
		{ "bounce", "bounce", bounce_from_ratio(spring_ratio(spring)) },
	};
	struct text line = text_new(report->arena);

	for (size_t i = 0; object && i < COUNT_OF(figures); i++)
		json_add_number(object, figures[i].key, figures[i].value, report->places);
	for (size_t i = 0; i < COUNT_OF(figures); i++)
		text_list(&line, text_format(report->arena, "%s %s", figures[i].name,
					     report_number(report, figures[i].value)));
	if (!object)
		report_paragraph(&report->text, "Spring", INDENT, line.bytes);
}

static void write_name(struct report *report, const struct entry *entry)
{
	struct text line = text_new(report->arena);
	struct strings names = entry_names(report->arena, entry);
	text_add(&line, entry->dialect->engine);
	if (entry->dialect->numbered)
		text_print(&line, ", number %d", entry->number);
	for (size_t i = 1; i < names.count; i++)
		text_print(&line, "%s%s", i == 1 ? "; also written " : ", ", names.items[i]);
	report_paragraph(&report->text, "Engine", INDENT, line.bytes);
}

static void write_others(struct report *report, const struct facts *facts)
{
	struct listing listing = { report->arena, 3 };

	listing_add_all(&listing,
			(const char *[]){ "In other engines", "largest gap", "at t", NULL });
	FOR_EACH(const struct other, other, facts->others) {
		bool differs = gap_exceeds(&other->gap, SAME_CURVE);

		listing_add(&listing, other->curve);
		listing_add(&listing, differs ? report_number(report, other->gap.max) : "the same");
		listing_add(&listing, differs ? number_text(report->arena, other->gap.t, 3) : "");
	}
	text_add(&report->text, "\n");
	listing_print(&listing, "", &report->text);
}

static void write_text(struct report *report, const struct facts *facts)
{
	const struct named_track *curve = facts->curve;
	struct text *out = &report->text, same = text_new(report->arena);

	text_print(out, "%s\n\n", curve_caption(report->arena, curve));
	text_print(out, "%-*s%s\n", INDENT, "Shape",
		   sparkline(report->arena, &curve->track, SPARKLINE_WIDTH));
	if (curve->call)
		write_name(report, &curve->call->entry);
	report_paragraph(out, "Formula", INDENT, facts->formula);
	if (curve->call)
		write_parameters(report, curve->call);
	if (named_track_is_spring(curve))
		write_spring(report, &curve->call->spring, NULL);
	FOR_EACH(const char *, name, facts->same)
		text_list(&same, *name);
	if (same.length)
		report_paragraph(out, "Same as", INDENT, same.bytes);
	text_print(out, "%-*s%s%s, %s", INDENT, "Length",
		   curve->has_length ? report_number(report, curve->track.length) : "not stated",
		   curve->has_length ? " s" : "", loop_names[curve->track.loop]);
	if (curve->track.loop != LOOP_ONCE && !track_is_endless(&curve->track))
		text_print(out, ", %s passes", report_number(report, curve->track.passes));
	if (curve->track.delay != 0)
		text_print(out, ", after a delay of %s s",
			   report_number(report, curve->track.delay));
	text_add(out, "\n");
	report_paragraph(out, "Source", INDENT, facts->source);
	if (curve->track.keyframes)
		report_write_keys(report, curve->track.keyframes, INDENT);
	for (size_t i = 0; i < facts->notes.count; i++)
		report_paragraph(out, "Note", INDENT, facts->notes.items[i]);
	if (facts->others.count)
		write_others(report, facts);
}

static cJSON *make_json(struct report *report, const struct facts *facts)
{
	const struct named_track *curve = facts->curve;
	cJSON *object = cJSON_CreateObject();

	cJSON_AddStringToObject(object, "curve", named_track_text(report->arena, curve));
	cJSON_AddStringToObject(object, "formula", facts->formula);
	report_add_parameters(report, object, curve->call);
	json_add_number(object, "duration", curve->track.length, report->places);
	cJSON_AddBoolToObject(object, "timed", curve->has_length);
	json_add_number(object, "passes", track_passes(&curve->track), report->places);
	json_add_number(object, "delay", curve->track.delay, report->places);
	cJSON_AddItemToObject(object, "same", json_strings(facts->same.items, facts->same.count));
	cJSON_AddStringToObject(object, "loop", loop_names[curve->track.loop]);
	cJSON_AddStringToObject(object, "source", facts->source);
	cJSON_AddItemToObject(object, "notes",
			      json_strings(facts->notes.items, facts->notes.count));

	if (named_track_is_spring(curve))
		write_spring(report, &curve->call->spring,
			     cJSON_AddObjectToObject(object, "spring"));
	if (curve->format && curve->track.keyframes)
		report_add_keys(report, object, curve->track.keyframes);

	cJSON *others = cJSON_AddArrayToObject(object, "others");

	FOR_EACH(const struct other, other, facts->others) {
		cJSON *item = json_add_object(others);

		cJSON_AddStringToObject(item, "curve", other->curve);
		cJSON_AddStringToObject(item, "engine", other->engine);
		json_add_number(item, "max", other->gap.max, report->places);
		json_add_number(item, "t", other->gap.t, report->places);
	}
	return object;
}

static bool run(struct invocation *invocation)
{
	struct named_tracks curves;
	struct report report;
	struct facts facts;

	if (!forbid_operands_after(invocation, 1) || !read_curve(invocation, &curves) ||
	    !read_report(invocation, &report) ||
	    !gather_facts(invocation->context, curves.items, &facts))
		return false;
	if (report.is_json)
		return report_deliver_json(&report, make_json(&report, &facts));
	write_text(&report, &facts);
	return report_deliver(&report);
}

const struct command info_command = {
	.name = "info",
	.operands = "CURVE",
	.summary = "explain a curve, and how other engines differ",
	.examples = { "ease info ElasticIn", "ease info lol:28",
		      "ease info 'spring(duration=0.4, bounce=0.3)' -f json" },
	.description = "Shows which curve a name stands for, with its formula, parameters, length, "
		       "source and quirks, and how far it is from the curve of the same name in "
		       "each other engine. For a timeline or a file's track, it lists the "
		       "keyframes and their easings.",
	.options = TEXT_OPTIONS | EDIT_OPTIONS | OPT(LOOP) | REPORT_OPTIONS,
	.formats = report_format_choices,
	.takes = TAKES_A_CURVE,
	.run = run,
};
