/* `ease export` writes the curves themselves, as CSS, code, keys or an engine's syntax. */
#include <string.h>
#include <unistd.h>

#include "base/limits.h"
#include "base/missing.h"
#include "base/number.h"
#include "base/quote.h"
#include "cli/commands/commands.h"
#include "read/operands.h"
#include "track/cut.h"
#include "track/edit.h"
#include "write/code/language.h"
#include "write/code/outline.h"
#include "write/export.h"

/* The default error bound, as a fraction of the spread of the values (1 for a plain curve). */
#define DEFAULT_BOUND 0.002

/* The options that a target takes only if it has a feature. */
static const struct {
	enum feature feature;
	option_set options;
} feature_options[] = {
	{ HOLDS_LENGTH, OPT(DURATION) | OPT(MAX_SPEED) },
	{ HOLDS_LOOP, OPT(LOOP) },
	{ HOLDS_COUNTS, OPT(GAMMA) | OPT(PROGMEM) },
	{ HOLDS_DELAY, OPT(DELAY) },
	{ HOLDS_ENDS, OPT(FROM) | OPT(TO) },
	{ HOLDS_ROUNDING, OPT(ROUND) },
	{ HOLDS_NAME, OPT(NAME) },
	{ HOLDS_PROPERTY, OPT(PROPERTY) },
	{ HOLDS_CLAMP, OPT(CLAMP) },
	{ HOLDS_PRECISION, OPT(TYPE) },
	{ HOLDS_VARIABLE, OPT(VAR) },
	{ HOLDS_TIME | HOLDS_STATED_TIME, OPT(TIMED) },
};

/* Lists the formats that have any of these features. */
static const char *formats_with(struct arena *arena, unsigned features)
{
	struct text names = text_new(arena);
	struct output_format format;

	for (size_t i = 0; (format = format_at(OUTPUT_EXPORT, i)).name; i++)
		if (format.target.features & features)
			text_list(&names, format.name);
	return names.length ? names.bytes : "c, with --type u8 or u16";
}

static bool forbid_foreign_options(struct invocation *invocation, const struct exports *exports,
				   struct named_tracks curves)
{
	struct context *context = invocation->context;
	unsigned features = exports->target->features;
	const char *why = text_format(context->arena, "to the %s format", exports->target->name);
	option_set times = OPT(DURATION) | OPT(MAX_SPEED) | OPT(DELAY);
	/* The times change what lies in a window, even if the format cannot hold them. */
	option_set allowed = (exports->is_set ? OPT(NAME) : 0) |
			     (exports->is_timed ? times | OPT(TIMED) : 0) |
			     (invocation->given & WINDOW_OPTIONS ? times | OPT(LOOP) : 0);
	bool is_exact = features & IS_EXACT;

	for (size_t i = 0; i < COUNT_OF(feature_options); i++) {
		option_set options = feature_options[i].options;

		if (features & feature_options[i].feature ||
		    forbid_options(invocation, options & ~allowed, why))
			continue;
		if (features & HOLDS_STATED_TIME && options & times)
			return error_hint(context,
					  "add --timed to write the duration and the delay "
					  "beside the easing");
		/* The list would have c in it, which is what the user gave for integer C. */
		return !(features & HOLDS_COUNTS) &&
		       error_hint(context, "these formats take it: %s",
				  formats_with(context->arena, feature_options[i].feature));
	}
	FOR_EACH(const struct named_track, curve, curves)
		is_exact = is_exact && track_has_formulas(&curve->track);
	return !is_exact || forbid_options(invocation, OPT(MAX_ERROR),
					   text_format(context->arena, "%s, which is exact", why));
}

static bool require_values_suit(const struct exports *exports, const struct export *export)
{
	struct context *context = export->context;
	struct value_type type = export_type(export);

	if (!require_ends_suit(context, &export->mapping, export->track))
		return false;
	if (!isfinite(track_spread(export->track)))
		return error_usage(context, "the spread of the keys is not finite");
	if (type.width == 1 || exports->target->features & HOLDS_COMPONENTS)
		return true;
	error_usage(context,
		    "the %s format holds one number, so needs a scalar curve, but this is %s",
		    exports->target->name, value_type_name(context->arena, type));
	return error_hint(context,
			  "-f spline, -f keyframes and the languages take vectors and colours; a "
			  "file's track has components such as '@FILE#TRACK.x'");
}

static const char *precision_choices(size_t index)
{
	return (const char *[]){ "float", "double", "u8", "u16", NULL }[index];
}

/* Reads the format and --type. C with an integer type has a writer of its own. */
static bool read_target(struct invocation *invocation, struct target *target,
			enum precision *precision)
{
	size_t type = PRECISION_USUAL;
	struct output_format format;

	if (!read_format(invocation, OPTION_OUTPUT, OUTPUT_EXPORT, &format))
		return false;
	*target = format.target;
	if (target->features & HOLDS_PRECISION && !read_choice(invocation, OPTION_TYPE, &type))
		return false;
	*precision = (enum precision)type;
	if (type != PRECISION_U8 && type != PRECISION_U16)
		return true;
	if (target->language != &c_language)
		return error_usage(invocation->context,
				   "--type %s is for -f c; %s has float and double",
				   precision_choices(type), target->name);
	*target = integer_target;
	return true;
}

static bool add_tracks(struct invocation *invocation, struct named_tracks curves,
		       struct exports *exports)
{
	struct context *context = invocation->context;
	struct export export = { context, .bound = DEFAULT_BOUND,
				 .has_bound = has_option(invocation, OPTION_MAX_ERROR) };
	struct strings names;

	if (!read_number(invocation, OPTION_MAX_ERROR, &from_zero, &export.bound) ||
	    !read_mapping(invocation, &export.mapping) ||
	    !read_short_names(invocation, curves, &names, &exports->title))
		return false;
	for (size_t i = 0; i < curves.count; i++) {
		const struct named_track *curve = &curves.items[i];

		export.track = &curve->track;
		export.call = curve->call;
		export.name = names.items[i];
		export.place = text_format(
			context->arena, "'%s'",
			error_quote(context, is_track_of_file(curve) ? curve->name : export.name));
		export.role = curve->role;
		export.file_operand = curve->file_operand;
		export.has_length = curve->has_length;
		export.text = text_new(context->arena);
		if (require_values_suit(exports, &export))
			ARENA_APPEND(context->arena, exports, export);
		else if (exports->is_set)
			missing_add(context, export.place, context->error.message);
		else
			return false;
	}
	return exports->count || exports->durations.count || missing_refuse(context);
}

/* Fills in the rest, once the target, its precision and the durations are known. */
static bool read_exports(struct invocation *invocation, struct named_tracks curves,
			 struct exports *exports)
{
	struct context *context = invocation->context;
	const struct target *target = exports->target;
	const char *output = invocation->values[OPTION_OUTPUT];
	bool is_set = curves.count > 1 || exports->durations.count ||
		      has_option(invocation, OPTION_LABEL);
	bool states_times = target->features & HOLDS_STATED_TIME || (is_set && target->dialect);

	*exports = (struct exports){
		.context = context,
		.target = target,
		.is_set = is_set,
		.has_labels = has_option(invocation, OPTION_LABEL),
		.is_timed = states_times && (is_set ? !has_option(invocation, OPTION_UNTIMED) :
						      has_option(invocation, OPTION_TIMED)),
		.is_typescript = output && text_is_one_of(path_extension(output), "ts mts cts tsx"),
		.durations = exports->durations,
		.precision = exports->precision,
		.has_ends =
			has_option(invocation, OPTION_FROM) || has_option(invocation, OPTION_TO),
		.is_in_flash = has_option(invocation, OPTION_PROGMEM),
		.name = invocation->values[OPTION_NAME],
		.property = invocation->values[OPTION_PROPERTY],
		.variable = invocation->values[OPTION_VAR],
		.stem = operand_stem(context->arena, invocation->operands[0]),
		.text = text_new(context->arena),
	};
	if (is_set && !(target->features & HOLDS_SEVERAL)) {
		if (curves.count == 1)
			return error_usage(context, "the %s format has no place for a --label",
					   target->name);
		error_usage(context, "the %s format holds only one curve, but here are %zu",
			    target->name, curves.count);
		if (curves.count && curves.items->role.godot)
			return error_hint(context, "-f godot-animation writes a whole clip");
		return error_hint(context, "export one at a time; 'ease list @FILE' shows the "
					   "tracks of a file");
	}
	if (is_set || target->language || target->features & HOLDS_COUNTS)
		exports->command = quote_command_for_comment(
			context->arena,
			command_line_text(invocation,
					  is_set ? (struct named_tracks){ 0 } : curves));
	return forbid_foreign_options(invocation, exports, curves) &&
	       add_tracks(invocation, curves, exports);
}

static bool check_bound(const struct exports *exports, const struct export *export)
{
	struct context *context = export->context;

	if (export->miss.max == 0)
		return true;

	const char *miss =
		text_format(context->arena,
			    "the best %s found%s%s has an error of %.6g, at t = %.6g, which is "
			    "over the bound of %.6g",
			    exports->target->name, exports->is_set ? " for " : "",
			    exports->is_set ? export->place : "", export->miss.max,
			    export->miss.t * export->track->length, export->missed_bound);

	if (!exports->target->approximate || export->has_bound)
		return error_check_failed(context, "%s", miss);
	warning_add(context, "%s; -f css can follow the curve more closely", miss);
	return true;
}

/* The error is rounded up, so that what is printed never understates it. */
static void report_errors(const struct exports *exports)
{
	struct arena *arena = exports->context->arena;
	double unit = powers_of_ten[NUMBER_PLACES], error = 0, length = 0;

	FOR_EACH(const struct export, export, *exports) {
		struct gap gap = export->gap;

		error = fmax(error,
			     gap.max < 1e6 ? ceil((gap.max - gap.noise) * unit) / unit : gap.max);
		length = fmax(length, export->track->length);
	}
	fprintf(stderr, "ease: error %s, duration %s s, %zu bytes\n",
		number_text(arena, error, NUMBER_PLACES), number_text(arena, length, NUMBER_PLACES),
		exports->text.length);
}

/* A spring's CSS easing is that spring only if it is played over the right duration. */
static void hint_at_duration(const struct exports *exports, const struct named_track *curve)
{
	if (exports->target->write == css_target.write && !exports->is_set && !exports->is_timed &&
	    named_track_is_spring(curve) && isatty(STDOUT_FILENO) && isatty(STDERR_FILENO))
		fprintf(stderr,
			"hint: this spring needs a duration of %sms; --timed writes that too\n",
			number_text(exports->context->arena, 1000 * curve->track.length, 0));
}

/* Cuts out any window, and drops the keys that are never played, which would widen the bound. */
static bool keep_what_is_played(struct invocation *invocation, struct named_tracks curves)
{
	struct window window;

	if (invocation->given & WINDOW_OPTIONS) {
		warn_of_late_start(invocation, curves);
		return read_window(invocation, curves, &window) &&
		       tracks_keep_window(invocation->context, curves, window);
	}
	FOR_EACH(struct named_track, curve, curves)
		if (!track_drop_unplayed_keys(invocation->context, &curve->track))
			return false;
	return true;
}

/* Reads the curves, and the named durations if they will be written. A spring keeps its time. */
static bool read_motion(struct invocation *invocation, struct named_tracks *curves,
			struct exports *exports)
{
	bool is_untimed = has_option(invocation, OPTION_UNTIMED);
	bool has_durations = exports->target->features & HOLDS_DURATIONS && !is_untimed;

	if ((is_untimed &&
	     !forbid_options(invocation,
			     OPT(TIMED) | OPT(DURATION) | OPT(MAX_SPEED) | OPT(DELAY) | OPT(LOOP),
			     "with --untimed")) ||
	    !read_curves_and_durations(invocation, curves,
				       has_durations ? &exports->durations : NULL, &(size_t){ 0 }))
		return false;
	if (invocation->operand_count == 1)
		curves_prefer_one(curves);
	if (curves->count && !keep_what_is_played(invocation, *curves))
		return false;
	for (size_t i = 0; is_untimed && i < curves->count; i++) {
		struct named_track *curve = &curves->items[i];

		curve->has_length = named_track_is_spring(curve);
		curve->track =
			track_one_pass(&curve->track, curve->has_length ? curve->call->seconds : 1);
	}
	return true;
}

static bool run(struct invocation *invocation)
{
	struct context *context = invocation->context;
	struct named_tracks curves;
	struct target target;
	struct exports exports = { .target = &target };

	if (!read_target(invocation, &target, &exports.precision) ||
	    !read_motion(invocation, &curves, &exports) ||
	    !read_exports(invocation, curves, &exports) || !exports.target->write(&exports) ||
	    !missing_check(context))
		return false;
	if (exports.text.length > LIMIT_EXPORT_BYTES)
		return error_usage(context, "the result would be over the limit of 64 MiB");
	FOR_EACH(const struct export, export, exports)
		if (!check_bound(&exports, export))
			return false;
	warnings_print(context, stderr);
	if (has_option(invocation, OPTION_VERBOSE))
		report_errors(&exports);
	text_add(&exports.text, "\n");
	if (!sink_deliver(context, invocation->values[OPTION_OUTPUT], &exports.text))
		return false;
	hint_at_duration(&exports, curves.items);
	return true;
}

static const struct own_option own_options[] = {
	{ OPTION_MAX_ERROR, "keep an approximation within this distance of the curve (default: "
			    "0.002 of the range of its values)" },
	{ OPTION_VERBOSE },
	{ OPTION_START,
	  "keep only the motion from this time on; the result starts at 0 and plays once" },
	{ OPTION_END, "keep only the motion until this time" },
	{ OPTION_CYCLES, "keep only the delay and this many cycles of a loop" },
	{ OPTION_NAME, "name the function or animation (default: ease_curve); for a set, name the "
		       "enum, object or class, or else begin each name with this" },
	{ OPTION_TIMED, "write a single curve's duration and delay beside its easing, and apply "
			"those in pasted code" },
	{ OPTION_UNTIMED,
	  "write only the easings of a set, without its times and named durations" },
	{ OPTION_TYPE,
	  "choose the type of the numbers in c, rust, csharp and kotlin; u8 and u16 "
	  "are only for c",
	  precision_choices },
	{ OPTION_GAMMA, "with --type u8 or u16, raise the values to this power, or use 'cie'" },
	{ OPTION_PROGMEM, "with --type u8 or u16, put the table in an AVR's flash" },
	{ 0 },
};

const struct command export_command = {
	.name = "export",
	.operands = "CURVE...",
	.summary = "write curves as CSS, source code, keyframes or an engine's syntax",
	.examples = { "ease export easeOutBounce --max-error 0.005",
		      "ease export @tokens.json -f apple -o Motion.swift",
		      "ease export '@site.css#jump/*' -f js",
		      "ease export CubicOut -f ffmpeg --delay 5 --duration 2 --to 300 --round",
		      "ease export '[0s:0:ease-out][0.6s:320][1s:300]' -f keyframes --property "
		      "'left: {}px'" },
	.description =
		"Writes the curve itself; for a table of its values, use 'ease sample'. The format "
		"is css unless -f or the extension of -o chooses another. A programming language "
		"or ffmpeg gets the exact formula. Other formats are approximated if they must be. "
		"If that misses --max-error, nothing is written and the status is 1.\n\n"
		"Several curves, or all the tracks of a file, are a set. A set becomes one module "
		"or one group of constants, with its durations and delays.\n\n"
		"One curve, or one track that is selected with @FILE#TRACK, is not a set. In css "
		"and in an engine's syntax, only its easing is written, unless --timed is given. "
		"'man ease-export' describes each format.",
	.options = CURVE_OPTIONS | WINDOW_OPTIONS | OPT(FROM) | OPT(TO) | OPT(ROUND) | OPT(CLAMP) |
		   OPT(TYPE) | OPT(VAR) | OPT(NAME) | OPT(PROPERTY) | OPT(MAX_ERROR) | OPT(FORMAT) |
		   OPT(OUTPUT) | OPT(LABEL) | OPT(GAMMA) | OPT(PROGMEM) | OPT(UNTIMED),
	.own_options = own_options,
	.formats = target_choices,
	.run = run,
};
