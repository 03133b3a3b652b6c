/* Laws that hold for every row of the catalogue. */
#include "dialect/catalogue.h"

#include <string.h>

#include "analyze/measure.h"
#include "curve/bezier.h"
#include "fit/stages.h"
#include "suite.h"
#include "track/signal.h"

#define EACH_CURVE(curve) \
	struct named_tracks all = curves_of(context, "*:*"); \
	for (const struct named_track *curve = all.items; (curve) < all.items + all.count; \
	     (curve)++)

static bool is_among(const char *name, const char *names)
{
	const char *found = strstr(names, name);

	return found && found[strlen(name)] == ' ';
}

TEST(values_are_finite_and_flip_twice_is_the_identity)
{
	EACH_CURVE(curve) {
		const struct curve *twice =
			curve_of(context,
				 text_format(context->arena, "flip(flip(%s))", curve->text))
				.call->curve;

		for (int i = 0; i <= 256; i++)
			assert_near(curve_at(twice, i / 256.0),
				    curve_at(curve->call->curve, i / 256.0), 1e-14, curve->text);
	}
}

TEST(ends_are_exact_and_as_documented)
{
	static const struct {
		const char *names;
		double first, last;
	} exceptions[] = {
		{ "lol:Instant css:step-start ", 1, 1 },
		{ "lol:ExpoIn janet:in-expo ", 1. / 1024, 1 },
		{ "lol:ExpoInOut ", 1. / 2048, 1 },
		{ "janet:out-expo ", 0, 1023. / 1024 },
		{ "janet:in-out-expo cocos:expoEaseInOut ", 1. / 2048, 2047. / 2048 },
		{ "bevy:ElasticIn janet:in-elastic ", -1. / 2048, 1 },
		{ "bevy:ElasticOut janet:out-elastic ", 0, 2049. / 2048 },
		{ "janet:in-out-elastic ", -1. / 4096, 4097. / 4096 },
		{ "bevy:ElasticInOut ", 0.17364817766693033 / 2048,
		  1 - 0.17364817766693033 / 2048 }, /* cos 80 degrees */
		{ "godot:expo_in cocos:expoEaseIn ", 0, 0.999 },
		{ "godot:expo_out_in ", 0, 0.9995 },
		{ "qt:SineCurve android:CycleInterpolator(cycles=1) android:cycle fastled:triwave8 "
		  "fastled:quadwave8 fastled:cubicwave8 ",
		  0, 0 },
		{ "android:BounceInterpolator android:bounce ", 0, 8 * 0.0791 * 0.0791 + 0.95 },
		{ "rn:exp ", 1. / 1024, 1 },
		{ "fastled:sin8 ", 128. / 255, 125. / 255 },
		{ "fastled:cos8 ", 1, 254. / 255 },
		{ "qt:CosineCurve ", 0.5, 0.5 },
	};

	EACH_CURVE(curve) {
		double wanted[] = { 0, 1 };

		for (size_t i = 0; i < COUNT_OF(exceptions); i++) {
			if (is_among(curve->text, exceptions[i].names)) {
				wanted[0] = exceptions[i].first;
				wanted[1] = exceptions[i].last;
			}
		}
		for (int end = 0; end < 2; end++)
			assert_near(curve_at(curve->call->curve, end), wanted[end],
				    wanted[end] == floor(wanted[end]) ? 0 : 1e-15, curve->text);
	}
}

TEST(canonical_text_and_aliases_parse_back)
{
	static const char *const others[] = {
		"steps(4, start)",
		"linear(0, 25% 75% .5, 1)",
		".1,2,.3,-4",
		"bevy:Steps(3, both)",
		"gsap:steps(2, true)",
		"lol:99",
		"EaseIn(1e-9, literal=true)",
		"spring(1e22)",
		"spring(bounce=0.1, rest=0.1)",
		"table(chain(yoyo(ease), back), 7)",
		"[1:(1,2):h][0:(0.1,3e-9):back(2)]p;250ms",
		"[0:#123][1:#0.5,1,0]",
		"[0:#12345678:flip(ease)]",
	};
	struct named_tracks curves = curves_of(context, "*:*");

	for (size_t i = 0; i < curves.count; i++) {
		const struct entry *entry = &curves.items[i].call->entry;
		struct strings names = entry_names(context->arena, entry);

		for (size_t j = 0; j < names.count; j++)
			assert_string_equal(curve_of(context, text_format(context->arena, "%s:%s",
									  entry->dialect->prefix,
									  names.items[j]))
						    .text,
					    curves.items[i].text);
	}
	for (size_t i = 0; i < COUNT_OF(others); i++)
		ARENA_APPEND(context->arena, &curves, curve_of(context, others[i]));
	FOR_EACH(const struct named_track, curve, curves) {
		struct named_track again =
			curve_of(context, named_track_text(context->arena, curve));

		assert_string_equal(named_track_text(context->arena, &again),
				    named_track_text(context->arena, curve));
		assert_near(track_at(&again.track, 0, 0.137), track_at(&curve->track, 0, 0.137), 0,
			    "a value");
	}
}

TEST(a_block_gives_the_same_bits_as_single_times)
{
	enum { COUNT = 301 };
	double times[COUNT], values[COUNT];

	for (int i = 0; i < COUNT; i++)
		times[i] = (i - 100) / 50.0;
	EACH_CURVE(curve) {
		struct track track = curve->track;

		track.loop = LOOP_PINGPONG;

		struct signal signal = signal_new(&track, &plain_mapping);

		signal_fill(&signal, times, (double *[]){ values }, COUNT);
		for (int i = 0; i < COUNT; i++)
			assert_near(values[i], track_at(&track, 0, times[i]), 0, curve->text);
	}
}

static void check_derivatives(struct context *context, const struct named_track *curve)
{
	struct track tracks[] = { curve->track,
				  track_derivative(context->arena, &curve->track),
				  { 0 } };
	double step = 1e-6 * curve->track.length;

	tracks[2] = track_derivative(context->arena, &tracks[1]);
	for (int order = 1; order <= 2; order++) {
		for (int i = 0; i < 23; i++) {
			double t = track_cycle(tracks) * (i + 0.4137) / 23,
			       rate = track_at(&tracks[order], 0, t);
			struct piece piece;

			track_find(tracks, 0, probe_at(t), &piece);
			if (piece.from < t - step && piece.to > t + step)
				assert_near((track_at(&tracks[order - 1], 0, t + step) -
					     track_at(&tracks[order - 1], 0, t - step)) /
						    (2 * step),
					    rate,
					    1e-6 * (fabs(rate) + pow(curve->track.length, -order)),
					    named_track_text(context->arena, curve));
		}
	}
}

TEST(a_derivative_matches_a_difference)
{
	static const char *const others[] = {
		"spring(300, 5, 2, 7)",
		"spring(100, 20)",
		"spring(100, 20.0001)",
		"spring(100, 50)",
		"bevy:Elastic(9)",
		"EaseInOut(2.7)",
		"EaseOut(0.4)",
		"[0s:1:hermite(9, -1, 0.1, 0.8)][1s:1:natural][1.5s:3:flip(ease)][3s:0]P",
		"M0,0 C0.4,1 0.1,0 0.5,0.5 L1,1",
		"formula(tan(t) + asin(t) * acos(t/2) + atan(t) / cosh(t) + sinh(t) + tanh(t) + "
		"log(1 + t) + log2(2 + t))",
		"formula(t^t + exp2(t) * exp(-t) + sqrt(abs(t - 0.3)) + min(sin(9*t), cos(t)) + "
		"clamp(3*t*t, 0.5, 2) + t * floor(3*t))",
	};

	EACH_CURVE(curve)
		check_derivatives(context, curve);
	for (size_t i = 0; i < COUNT_OF(others); i++)
		check_derivatives(context, curves_of(context, others[i]).items);
}

static void check_parameters(struct context *context, const struct entry *entry)
{
	for (int i = 0; i < entry_parameter_count(entry); i++) {
		const struct parameter *parameter = entry->family->parameters[i];
		const struct word *word = parameter->words;

		while (word && word->text && word->value != parameter->fallback)
			word++;
		if (!isnan(parameter->fallback) &&
		    (word ? !word->text : !domain_allows(parameter->domain, parameter->fallback)))
			fail_msg("%s does not take its own default %s",
				 entry_label(context->arena, entry), parameter->name);
		assert_int_equal(entry_find_parameter(entry, parameter->name),
				 *parameter->name ? i : -1);
	}
}

TEST(every_form_takes_its_own_defaults)
{
	for (size_t i = 0; dialects[i]; i++)
		for (struct entry entry = { dialects[i] }; entry_next(&entry);)
			for (struct entry form = entry; form.family;
			     form.family = form.family->next_form)
				check_parameters(context, &form);
}

static struct curve *build_nothing(MAYBE_UNUSED struct arena *arena, MAYBE_UNUSED struct call *call)
{
	return NULL;
}

FORMULA(two_constants, k[0] + k[1] * t);

/*
 * Long and many names, many parameters, a formula with two, and a default that is not among the
 * words.
 */
TEST(an_outsized_row_is_held_whole)
{
	static const struct word words[] = { { "one", 1 }, { 0 } };
	static const struct parameter free = { "p", 2, .usual = { 1, 3 } },
				      odd = { "q", 7, .words = words };
	static const struct shape line = { "line", .formula = &two_constants_formula },
				  none = { "none", .build = build_nothing };
	static const struct family families[] = {
		{ "a_name_that_is_a_good_deal_longer_than_most",
		  &line,
		  { &free, &odd },
		  "b c d e f g h i j k l m n o" },
		{ "wide",
		  &none,
		  { &free, &free, &free, &free, &free, &free, &free, &free, &free, &free } },
		{ 0 },
	};
	static const struct dialect dialect = { "x", .spellings = { "%In in-%" },
						.families = families };
	struct candidates candidates = { 0 };
	struct entry entry;

	assert_true(catalogue_find(&dialect, "in-o", &entry));
	assert_int_equal(entry_names(context->arena, &entry).count, 30);

	struct call call = call_new(&entry);

	assert_string_equal(call_text(context->arena, &call),
			    "x:a_name_that_is_a_good_deal_longer_than_mostIn(p=2, q=7)");
	assert_near(curve_at(call_build(context->arena, &call), 0.5), 5.5, 0, "both constants");
	candidates_add_dialect(context->arena, &candidates, &dialect);
	assert_int_equal(candidates.items[candidates.count - 1].free_count, MOST_FREE);
}

static void assert_property(const struct named_track *curve, const struct traits *traits,
			    enum property property, bool wanted)
{
	if (traits->holds[property] != wanted)
		fail_msg("%s is %s%s", curve->text, wanted ? "not " : "", property_names[property]);
}

/* As Bevy tests its nine monotonic families; here in every dialect that has them. */
TEST(monotonic_families_have_their_shapes)
{
	static const enum property bends[] = { PROPERTY_CONVEX, PROPERTY_CONCAVE,
					       PROPERTY_SIGMOID };
	int count = 0;

	EACH_CURVE(curve) {
		const struct entry *entry = &curve->call->entry;
		const char *group = entry->family->shape->group;
		bool is_rescaled = entry->dialect == &bevy_dialect || entry->dialect == &d3_dialect;
		struct traits traits;

		if (curve_is_bezier(
			    curve->call->curve,
			    (double[4]){ 0 })) /* only near the family that it is named for */
			continue;
		if (!is_among(group,
			      "quad cubic quart quint sine circ smoothstep smootherstep poly ") &&
		    !(is_rescaled && strcmp(group, "expo") == 0))
			continue;
		assert_true(traits_find(context, &curve->track, &traits));
		for (enum property property = PROPERTY_ENDS; property <= PROPERTY_BOUNDED;
		     property++)
			assert_property(curve, &traits, property, true);
		assert_property(curve, &traits, PROPERTY_CENTERED,
				entry->direction >= DIRECTION_IN_OUT);
		assert_property(curve, &traits, PROPERTY_SYMMETRIC,
				entry->direction >= DIRECTION_IN_OUT);
		for (unsigned i = 0; i < COUNT_OF(bends); i++)
			assert_property(curve, &traits, bends[i], entry->direction == i);
		count += entry->dialect == &bevy_dialect;
	}
	assert_int_equal(count, 9 * 3);
}

static void assert_jumps_within(const struct named_track *curve, const struct traits *traits,
				double size)
{
	FOR_EACH(const struct point, jump, traits->motion.jumps)
		assert_near(jump->y, 0, size, curve->text);
}

TEST(other_families_have_their_shapes)
{
	EACH_CURVE(curve) {
		const struct entry *entry = &curve->call->entry;
		const char *group = entry->family->shape->group;
		bool is_android = entry->dialect == &android_dialect;
		struct traits traits;

		assert_true(traits_find(context, &curve->track, &traits));
		if (entry->dialect->is_integer) { /* it moves only by its jumps */
			assert_near(traits.motion.peak_speed.y, 0, 0, curve->text);
			continue;
		}
		if (curve->call->spring.mass > 0) { /* Compose has the widest limit for rest */
			assert_jumps_within(curve, &traits, 0.011);
			continue;
		}
		if (!is_among(group, "hold instant steps "))
			assert_jumps_within(curve, &traits, 0.002);
		if (!is_among(group, "expo elastic anticipate hold instant steps ") && !is_android)
			assert_property(curve, &traits, PROPERTY_CONTINUOUS, true);
		if (is_among(group, "back bounce spring anticipate cycle ") ||
		    strstr(group, "elastic") || strstr(group, " wave"))
			assert_property(curve, &traits, PROPERTY_MONOTONIC, false);
		else if (strcmp(group, "expo") != 0)
			assert_property(curve, &traits, PROPERTY_MONOTONIC, true);
		if (strcmp(group, "bounce") == 0 && !is_android)
			assert_property(curve, &traits, PROPERTY_BOUNDED, true);
	}
}

GROUP(catalogue, CASE(values_are_finite_and_flip_twice_is_the_identity),
      CASE(ends_are_exact_and_as_documented), CASE(canonical_text_and_aliases_parse_back),
      CASE(a_block_gives_the_same_bits_as_single_times), CASE(monotonic_families_have_their_shapes),
      CASE(other_families_have_their_shapes), CASE(a_derivative_matches_a_difference),
      CASE(every_form_takes_its_own_defaults), CASE(an_outsized_row_is_held_whole))
