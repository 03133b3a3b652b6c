/* Writes C for firmware. It uses only integers, and a small table of knots joined by lines. */
#include <stdint.h>

#include "track/signal.h"
#include "write/code/code.h"

/* Extra error allowed: just under one step of the output. */
#define ALLOWANCE 0.999

struct knot {
	unsigned long t, value;
};

struct knots {
	struct knot *items;
	size_t count;
};

/* These are the true values at each t, clamped to the range of the type. */
struct counts {
	double *values;
	unsigned long top;
	double tolerance;
};

/* $1 is its name, $2 the type, $3 one twice as wide, and $4 what reads a number of the table. */
static const char helper[] =
	"// The line between the two knots around t. Each knot is a time and a value.\n"
	"static inline $2 $1(const $2 *knots, uint16_t last, $2 t) {\n"
	"    while (last > 1) {\n"
	"        const uint16_t half = (uint16_t)(last / 2);\n"
	"        const int is_past = t >= $4(knots + 2 * half);\n"
	"        knots += is_past ? 2 * half : 0;\n"
	"        last = is_past ? (uint16_t)(last - half) : half;\n"
	"    }\n"
	"    const $2 start = $4(knots), from = $4(knots + 1), to = $4(knots + 3);\n"
	"    const $2 run = ($2)($4(knots + 2) - start);\n"
	"    const $3 rise = ($2)(to > from ? to - from : from - to);\n"
	"    const $2 gone = ($2)(($3)(rise * ($2)(t - start) + run / 2) / run);\n"
	"    return ($2)(to > from ? from + gone : from - gone);\n"
	"}\n";

/* This rounds exactly as the helper does. */
static double value_on_line(struct knot from, struct knot to, unsigned long t)
{
	unsigned long run = to.t - from.t,
		      rise = to.value > from.value ? to.value - from.value : from.value - to.value;
	unsigned long gone = (rise * (t - from.t) + run / 2) / run;

	return (double)(to.value > from.value ? from.value + gone : from.value - gone);
}

static struct knot knot_at(const struct counts *counts, unsigned long t)
{
	return (struct knot){ t, (unsigned long)round(counts->values[t]) };
}

/* Returns the largest error along a line. Where the curve holds still, the line must be on it. */
static double line_error(const struct counts *counts, unsigned long first, unsigned long last)
{
	struct knot from = knot_at(counts, first), to = knot_at(counts, last);
	double worst = 0;

	for (unsigned long t = first + 1; t < last && worst <= counts->tolerance; t++) {
		const double *value = counts->values + t;
		double error = fabs(value_on_line(from, to, t) - *value);
		unsigned long hold = counts->top / 100;
		bool holds =
			(t >= hold && *value == *(value - hold) && *value == value[-1]) ||
			(t + hold <= counts->top && *value == value[hold] && *value == value[1]);

		worst = holds && error > 0.5 ? INFINITY : fmax(worst, error);
	}
	return worst;
}

static struct knots choose_knots(struct arena *arena, const struct counts *counts, double *error)
{
	struct knots knots = { 0 };

	ARENA_APPEND(arena, &knots, knot_at(counts, 0));
	for (unsigned long first = 0, last; first < counts->top; first = last) {
		unsigned long step = 1;

		for (last = first + 1; last + step <= counts->top &&
				       line_error(counts, first, last + step) <= counts->tolerance;
		     step *= 2)
			last += step;
		for (; step; step /= 2)
			if (last + step <= counts->top &&
			    line_error(counts, first, last + step) <= counts->tolerance)
				last += step;
		*error = fmax(*error, line_error(counts, first, last));
		ARENA_APPEND(arena, &knots, knot_at(counts, last));
	}
	return knots;
}

/* An overshoot may saturate, but a key that does not fit would give another motion. */
static bool check_keys_fit(const struct export *export, struct bracket keys, double top)
{
	struct value_source source = export_source(export, 0);
	double first = value_between(source.from, source.to, keys.low);
	double second = value_between(source.from, source.to, keys.high);

	if (fmin(first, second) >= -0.5 && fmax(first, second) <= top + 0.5)
		return true;
	error_usage(export->context,
		    "its values run from %.9g to %.9g, but the type holds only 0 to %.0f",
		    fmin(first, second), fmax(first, second), top);
	return error_hint(export->context, "bring them into that range with --from and --to%s",
			  top == UINT8_MAX ? ", or use --type u16" : "");
}

static bool find_knots(const struct exports *exports, struct export *export, struct knots *knots)
{
	struct context *context = export->context;
	struct counts counts = { .top = exports->precision == PRECISION_U8 ? UINT8_MAX :
									     UINT16_MAX };
	struct track pass = track_one_pass(export->track, (double)counts.top);
	struct mapping mapping = export->mapping;
	bool saturates = false;

	/*
	 * Keys far outside 0..1 are the values themselves, and not fractions of the type's range.
	 */
	struct bracket keys = pass.channels->key_range;

	bool is_scaled = !exports->has_ends && keys.low >= -1 && keys.high <= 2;

	if (!is_scaled && !check_keys_fit(export, keys, (double)counts.top))
		return false;
	mapping.scale = is_scaled ? (double)counts.top : 1;
	counts.values = ARENA_NEW(context->arena, double, counts.top + 1);

	struct signal signal = signal_new(&pass, &mapping);
	double stretch = mapping_stretch(&mapping), error = 0;

	for (unsigned long t = 0; t <= counts.top; t++) {
		double value;

		signal_at(&signal, (double)t, &value);
		if (!isfinite(value))
			return error_usage(context, "the curve is not finite at t = %lu", t);
		counts.values[t] = fmin(fmax(value, 0), (double)counts.top);
		saturates |= fabs(counts.values[t] - value) > 0.5;
	}
	if (saturates)
		warning_add(context,
			    "%s leaves the range from 0 to %lu, and saturates there; --from and "
			    "--to can make room",
			    export->place, counts.top);
	counts.tolerance = export_bound(export, 0) * stretch + ALLOWANCE;
	*knots = choose_knots(context->arena, &counts, &error);
	export->gap.max = stretch ? fmax(error, 0.5) / stretch : 0;
	return true;
}

/* The state is the parts of the templates, in which $5 is this function's name. */
static bool write_function(const struct exports *exports, struct export *export, void *state)
{
	const char **parts = state;
	struct text *text = &export->text;
	struct knots knots;

	if (!find_knots(exports, export, &knots))
		return false;
	if (exports->is_set)
		text_print(text, "// %s\n", export_description(export));
	parts[4] = export->identifier;
	text_add_template(text, "static inline $2 $5($2 t) {\n    static const $2 knots[]$6 = {",
			  parts);
	FOR_EACH(const struct knot, knot, knots)
		text_print(text, "%s%lu, %lu,", (knot - knots.items) % 6 ? "  " : "\n        ",
			   knot->t, knot->value);
	text_print(text, "\n    };\n    return %s(knots, %zu, t);\n}", parts[0], knots.count - 1);
	return true;
}

static bool write_integers(struct exports *exports)
{
	struct text *text = &exports->text;
	int bits = exports->precision == PRECISION_U8 ? 8 : 16;

	if (!module_name_functions(exports, &c_language, "_ms"))
		return false;

	const char *stem = module_helper_stem(exports, &c_language);
	const char *parts[] = { text_format(text->arena, "%s_u%d_between", stem, bits),
				text_format(text->arena, "uint%d_t", bits),
				text_format(text->arena, "uint%d_t", 2 * bits),
				!exports->is_in_flash ?
					"*" :
					text_format(text->arena, "EASE_READ_U%d", bits),
				NULL,
				exports->is_in_flash ? " PROGMEM" : "" };

	if (!exports_write_each(exports, write_function, (void *)parts))
		return false;
	text_print(text, "// %s\n", exports->command);
	if (exports->is_set)
		text_print(text, "%s\n",
			   FILL_TEMPLATE(text->arena, c_language.module_start, "",
					 module_guard(exports)));
	text_add(text, "#include <stdint.h>\n\n");
	if (exports->is_in_flash)
		text_print(text,
			   "#ifdef __AVR__\n#include <avr/pgmspace.h>\n#define %s(place) "
			   "pgm_read_%s(place)\n#else\n#define %s(place) "
			   "(*(place))\n#endif\n#ifndef PROGMEM\n#define PROGMEM\n#endif\n\n",
			   parts[3], bits == 8 ? "byte" : "word", parts[3]);
	exports_add_durations(exports, "#define $1 $3");
	text_add(text, exports->durations.count ? "\n\n" : "");
	text_add_template(text, helper, parts);
	text_add(text, "\n");
	exports_join(exports, "\n\n");
	if (exports->is_set)
		text_print(text, "\n%s", c_language.module_end);
	return true;
}

const struct target integer_target = { "integer C", write_integers,
				       HOLDS_COUNTS | HOLDS_ENDS | HOLDS_NAME | HOLDS_PRECISION |
					       HOLDS_CLAMP | HOLDS_SEVERAL | HOLDS_DURATIONS };
