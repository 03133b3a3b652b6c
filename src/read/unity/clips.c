/* Unity's files: the curves of an AnimationClip, and those that any other object has. */
#include <string.h>

#include "read/file.h"
#include "read/source/unity_curve.h"
#include "read/unity/yaml.h"
#include "track/rotation.h"

struct unity_curve {
	const struct yaml *curve;
	const struct yaml *clip; /* NULL for a lone curve */
	double scale;
	bool is_rotation;
};

struct unity_listing {
	struct file *file;
	struct arena *arena;
	struct string_map names, objects; /* the second by their IDs */
};

/* Listing */

static const struct yaml *first_key(const struct yaml *curve)
{
	const struct yaml *list = yaml_member(curve, "m_Curve");

	return list && list->child && !list->child->key && yaml_member(list->child, "time") ?
		       list->child :
		       NULL;
}

static const char *name_after(struct arena *arena, const char *name, const char *more)
{
	return !more || !*more ? name : text_format(arena, "%s/%s", name, more);
}

static const char *own_name(struct arena *arena, const struct yaml *node)
{
	const char *name = yaml_string(arena, node, "m_Name");

	return name && *(name = segment_tidied(arena, name)) ? name : NULL;
}

static bool add_curve(struct unity_listing *listing, const char *name, struct unity_curve curve,
		      const char *refusal)
{
	struct unity_curve *kept = ARENA_NEW(listing->arena, struct unity_curve, 1);

	*kept = curve;
	return file_add_track(
		listing->file,
		(struct listed_track){ name_made_unique(&listing->names, name), refusal, kept });
}

static bool list_clip(struct unity_listing *listing, const struct yaml *clip, const char *name)
{
	static const struct {
		const char *key, *word, *refusal;
	} lists[] = {
		{ "m_PositionCurves", "position" },
		{ "m_ScaleCurves", "scale" },
		{ "m_EulerCurves", "euler" },
		{ "m_RotationCurves", "rotation" },
		{ "m_FloatCurves" },
		{ "m_PPtrCurves", NULL, "its keys are sprites or other objects, and not numbers" },
		{ "m_CompressedRotationCurves", "rotation",
		  "it is compressed; turn that off for the clip in Unity" },
	};
	struct arena *arena = listing->arena;

	for (const struct yaml *list = clip->child; list; list = list->next) {
		size_t kind = 0;

		while (kind < COUNT_OF(lists) &&
		       !(list->key && strcmp(list->key, lists[kind].key) == 0))
			kind++;
		for (const struct yaml *item = kind < COUNT_OF(lists) ? list->child : NULL; item;
		     item = item->next) {
			const char *path = yaml_string(
				arena, item, yaml_member(item, "m_Path") ? "m_Path" : "path");
			const char *word = lists[kind].word ? lists[kind].word :
							      yaml_string(arena, item, "attribute");
			struct unity_curve curve = { yaml_member(item, "curve"), clip, 1,
						     strstr(lists[kind].key, "Rotation") };

			if ((lists[kind].refusal || first_key(curve.curve)) &&
			    !add_curve(
				    listing,
				    name_after(arena,
					       name_after(arena, name,
							  path ? name_tidied(arena, path) : NULL),
					       segment_tidied(arena, word ? word : "curve")),
				    curve, lists[kind].refusal))
				return false;
		}
	}
	return true;
}

/* A particle system says which of its two curves count, and scales them. */
static bool counts(const struct yaml *member, double state)
{
	if (isnan(state) || !member->key)
		return true;
	return strcmp(member->key, "maxCurve") == 0 ?
		       state == 1 || state == 2 :
		       strcmp(member->key, "minCurve") != 0 || state == 2;
}

static bool list_lone_curves(struct unity_listing *listing, const struct yaml *node,
			     const char *name, double scale)
{
	struct arena *arena = listing->arena;
	double state = yaml_number(node, "minMaxState", NAN);
	size_t index = 0;

	if (yaml_number(node, "enabled", 1) == 0)
		return true;
	if (first_key(node))
		return add_curve(listing, name, (struct unity_curve){ node, NULL, scale }, NULL);
	scale = isnan(state) ? 1 : yaml_number(node, "scalar", 1);
	for (const struct yaml *member = node->child; member; member = member->next, index++) {
		if (!member->child || !counts(member, state))
			continue;

		const char *segment =
			member->key ? segment_tidied(arena, member->key) : own_name(arena, member);

		segment = !segment ? text_format(arena, "item%zu", index) :
			  member->key && text_is_one_of(segment, "m_Curve m_Presets") ? NULL :
											segment;
		if (!file_spend(listing->file->context, listing->file, (double)strlen(name) / 16) ||
		    !list_lone_curves(listing, member, name_after(arena, name, segment), scale))
			return false;
	}
	return true;
}

static bool list_object(struct unity_listing *listing, const struct yaml *object)
{
	const char *id = yaml_field(object, "m_GameObject", "fileID");
	const struct yaml *owner =
		id ? string_map_find(&listing->objects,
				     arena_copy(listing->arena, id, strspn(id, "-0123456789"))) :
		     NULL;
	const char *name = own_name(listing->arena, owner);

	name = name ? name : own_name(listing->arena, object);
	name = name ? name : segment_tidied(listing->arena, object->key);
	return strcmp(object->key, "AnimationClip") == 0 ?
		       list_clip(listing, object, name) :
		       list_lone_curves(listing, object, name, 1);
}

static bool knows_unity(struct file *file)
{
	return text_starts_with(text_skip_blanks(file->text), "%YAML") &&
	       strstr(file->text, "%TAG !u!");
}

static bool list_unity(struct file *file)
{
	struct arena *arena = file->context->arena;
	struct unity_listing listing = { file, arena, { arena }, { arena } };
	const struct yaml *objects;

	if (!yaml_parse(file->context, file->text, &objects))
		return false;
	for (const struct yaml *object = objects; object; object = object->next)
		*string_map_slot(&listing.objects, object->key) = object->child;
	for (const struct yaml *object = objects; object; object = object->next)
		if (object->child && object->child->key && !list_object(&listing, object->child))
			return false;
	return true;
}

/* Reading */

static const char *const axes[] = { "x", "y", "z", "w" };

static double component_of(const struct yaml *key, const char *member, int width, int component)
{
	return width > 1 ? yaml_scan(yaml_field(key, member, axes[component])) :
			   yaml_number(key, member, NAN);
}

static bool read_keys(struct context *context, const struct unity_curve *curve,
		      struct keyframes *keyframes)
{
	struct {
		struct unity_key *items;
		size_t count;
	} keys = { 0 };
	int width = 1;

	while (width < (int)COUNT_OF(axes) &&
	       yaml_field(first_key(curve->curve), "value", axes[width]))
		width++;
	for (const struct yaml *key = first_key(curve->curve); key; key = key->next) {
		double mode = yaml_number(key, "weightedMode", 0);

		for (int i = 0; i < width; i++)
			ARENA_APPEND(context->arena, &keys,
				     ((struct unity_key){
					     yaml_number(key, "time", NAN),
					     curve->scale * component_of(key, "value", width, i),
					     component_of(key, "inSlope", width, i),
					     component_of(key, "outSlope", width, i),
					     mode == 1 || mode == 3 ?
						     component_of(key, "inWeight", width, i) :
						     EVEN_WEIGHT,
					     mode == 2 || mode == 3 ?
						     component_of(key, "outWeight", width, i) :
						     EVEN_WEIGHT }));
	}
	FOR_EACH(struct unity_key, key, keys) {
		key->in_slope *= isinf(key->in_slope) ? 1 : curve->scale;
		key->out_slope *= isinf(key->out_slope) ? 1 : curve->scale;
	}
	return unity_keyframes(
		context, keys.items, keys.count / (size_t)width,
		(struct value_type){ width > 1 ? VALUE_VECTOR : VALUE_NUMBER, width }, keyframes);
}

static bool normalise(struct context *context, struct keyframes *keyframes)
{
	for (struct keyframe *key = keyframes->items; key + 1 < keyframes->items + keyframes->count;
	     key++) {
		const struct tangents *tangents = &key->interpolation->tangents;
		double leave[QUATERNION_WIDTH], arrive[QUATERNION_WIDTH];

		if (key->interpolation->kind == INTERPOLATION_EASE)
			continue;
		if (keyframes->type.width != QUATERNION_WIDTH ||
		    key->interpolation->kind != INTERPOLATION_TANGENTS ||
		    tangents->leave_weight != EVEN_WEIGHT || tangents->arrive_weight != EVEN_WEIGHT)
			return error_usage(context, "it is a rotation that has weights, or holds "
						    "in part, or is no quaternion");
		for (int i = 0; i < QUATERNION_WIDTH; i++) {
			leave[i] = tangents->leave[i] * (key[1].time - key->time);
			arrive[i] = tangents->arrive[i] * (key[1].time - key->time);
		}
		key->interpolation = interpolation_normalised_cubic(context->arena, key->value,
								    key[1].value, leave, arrive);
	}
	return true;
}

static bool time_by_clip(struct context *context, const struct yaml *clip,
			 struct keyframes *keyframes)
{
	const struct yaml *settings = yaml_member(clip, "m_AnimationClipSettings");
	double wrap = yaml_number(clip, "m_WrapMode", 0);

	keyframes->length = yaml_number(settings, "m_StopTime", NAN);
	if (isnan(keyframes->length))
		return error_usage(context,
				   "its clip has no m_StopTime, so the file may be cut off");
	if (keyframes->length > 0)
		keyframes->loop = wrap == 4 ? LOOP_PINGPONG :
				  wrap == 2 || yaml_number(settings, "m_LoopTime", 0) == 1 ?
					      LOOP_REPEAT :
					      LOOP_ONCE;
	return keyframes_check(context, keyframes);
}

static bool read_unity(struct parser *parser, struct file *file, const struct listed_track *listed,
		       struct named_track *track)
{
	struct context *context = parser->context;
	const struct unity_curve *curve = listed->source;
	double after = yaml_number(curve->curve, "m_PostInfinity", 2);
	struct keyframes keyframes;

	(void)file;
	if (!read_keys(context, curve, &keyframes))
		return false;
	if (!curve->clip)
		keyframes.loop = after == 0 ? LOOP_PINGPONG : after == 1 ? LOOP_REPEAT : LOOP_ONCE;
	if (!(curve->clip ? time_by_clip(context, curve->clip, &keyframes) :
			    keyframes_settle_alone(context, &keyframes)) ||
	    (curve->is_rotation && !normalise(context, &keyframes)))
		return false;
	*track = named_track_from_keyframes(context->arena, &keyframes);
	return true;
}

const struct file_format unity_format = { "Unity", knows_unity, list_unity, read_unity };
