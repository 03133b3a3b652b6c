/*
 * Reads the curves of Unity's AnimationClips, and the lone curves of any other object. Every field
 * of a clip, a curve or a key is applied or known to be harmless, and any other refuses the track.
 */
#include <string.h>

#include "read/file.h"
#include "read/source/unity_curve.h"
#include "read/unity/yaml.h"
#include "track/interpolation.h"

#define APPLIED_IN_CLIP \
	"m_Name m_Legacy m_AnimationType m_WrapMode m_AnimationClipSettings m_PositionCurves " \
	"m_ScaleCurves m_EulerCurves m_RotationCurves m_FloatCurves m_PPtrCurves " \
	"m_CompressedRotationCurves"
#define APPLIED_IN_SETTINGS "m_StartTime m_StopTime m_LoopTime m_CycleOffset m_LoopBlend m_Mirror"
#define APPLIED_IN_BINDING "curve path attribute"
#define APPLIED_IN_CURVE "m_Curve m_PreInfinity m_PostInfinity"
#define APPLIED_IN_KEY "time value inSlope outSlope weightedMode inWeight outWeight"

/* These are bookkeeping, the editor's copies of the curves, and events. */
#define HARMLESS_IN_CLIP \
	"serializedVersion m_ObjectHideFlags m_CorrespondingSourceObject m_PrefabInstance " \
	"m_PrefabAsset m_PrefabParentObject m_PrefabInternal m_Compressed m_UseHighQualityCurve " \
	"m_SampleRate m_Bounds m_ClipBindingConstant m_EditorCurves m_EulerEditorCurves " \
	"m_HasGenericRootTransform m_HasMotionFloatCurves m_GenerateMotionCurves m_IsEmpty " \
	"m_Events"
/* These say how an Animator makes root motion or an additive layer from the curves' values. */
#define HARMLESS_IN_SETTINGS \
	"serializedVersion m_AdditiveReferencePoseClip m_AdditiveReferencePoseTime " \
	"m_HasAdditiveReferencePose m_OrientationOffsetY m_Level m_LoopBlendOrientation " \
	"m_LoopBlendPositionY m_LoopBlendPositionXZ m_KeepOriginalOrientation " \
	"m_KeepOriginalPositionY m_KeepOriginalPositionXZ m_HeightFromFeet"
#define HARMLESS_IN_BINDING "serializedVersion classID script flags"
#define HARMLESS_IN_CURVE "serializedVersion m_RotationOrder"
#define HARMLESS_IN_KEY "serializedVersion tangentMode"

/* These are the values of m_PreInfinity and m_PostInfinity, and of a legacy clip's m_WrapMode. */
enum { INFINITY_PINGPONG, INFINITY_REPEAT, INFINITY_CLAMP };
enum { WRAP_LOOP = 2, WRAP_PINGPONG = 4 };

struct unity_curve {
	const struct yaml *curve;
	const struct yaml *clip, *binding; /* NULL for a lone curve */
	double scale;
	bool is_rotation;
};

struct unity_listing {
	struct file *file;
	struct arena *arena;
	struct string_map objects; /* by their IDs */
	bool has_overrides;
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
	return file_add_unique_track(listing->file, name, refusal,
				     ARENA_KEEP(listing->arena, struct unity_curve, curve));
}

/* A clip keeps its curves in these lists. The suffix ends the name of each track. */
static const struct curve_list {
	const char *key, *suffix, *refusal;
} curve_lists[] = {
	{ "m_PositionCurves", "position" },
	{ "m_ScaleCurves", "scale" },
	{ "m_EulerCurves", "euler" },
	{ "m_RotationCurves", "rotation" },
	{ "m_FloatCurves" },
	{ "m_PPtrCurves", NULL, "its keys are sprites or other objects, and not numbers" },
	{ "m_CompressedRotationCurves", "rotation",
	  "it is compressed; turn that off for the clip in Unity" },
};

static bool list_binding(struct unity_listing *listing, const struct yaml *clip, const char *name,
			 const struct curve_list *list, const struct yaml *binding)
{
	struct arena *arena = listing->arena;
	const char *path =
		yaml_string(arena, binding, yaml_member(binding, "m_Path") ? "m_Path" : "path");
	const char *suffix = list->suffix ? list->suffix : yaml_string(arena, binding, "attribute");
	struct unity_curve curve = { yaml_member(binding, "curve"), clip, binding, 1,
				     strstr(list->key, "Rotation") };
	const struct yaml *keys = yaml_member(curve.curve, "m_Curve");

	name = name_after(arena, name, path ? name_tidied(arena, path) : NULL);
	name = name_after(arena, name, segment_tidied(arena, suffix ? suffix : "curve"));
	if (list->refusal || first_key(curve.curve))
		return add_curve(listing, name, curve, list->refusal);
	return !keys || !keys->child ||
	       add_curve(listing, name, curve, "its keys are not written as Unity writes them");
}

static bool list_clip(struct unity_listing *listing, const struct yaml *clip, const char *name)
{
	for (const struct yaml *list = clip->child; list; list = list->next)
		for (size_t i = 0; list->key && i < COUNT_OF(curve_lists); i++)
			for (const struct yaml *item = list->child;
			     item && strcmp(list->key, curve_lists[i].key) == 0; item = item->next)
				if (!list_binding(listing, clip, name, &curve_lists[i], item))
					return false;
	return true;
}

/* A particle system has two curves for a value, and its minMaxState says which are in use. */
static bool is_in_use(const struct yaml *member, double state)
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
		return add_curve(listing, name, (struct unity_curve){ node, .scale = scale }, NULL);
	scale = isnan(state) ? 1 : yaml_number(node, "scalar", 1);
	for (const struct yaml *member = node->child; member; member = member->next, index++) {
		if (!member->child || !is_in_use(member, state))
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

/*
 * A prefab's instance or variant holds only what differs from the prefab. A curve that it changes
 * is listed once, as refused.
 */
static bool list_overrides(struct unity_listing *listing, const struct yaml *modification)
{
	struct arena *arena = listing->arena;
	const struct yaml *list = yaml_member(modification, "m_Modifications");
	struct string_map seen = { arena };

	listing->has_overrides = true;
	for (const struct yaml *item = list ? list->child : NULL; item; item = item->next) {
		const char *path = yaml_string(arena, item, "propertyPath");
		const char *end = path ? strstr(path, ".m_Curve.Array") : NULL;

		if (!end)
			continue;
		path = segment_tidied(arena, arena_copy(arena, path, (size_t)(end - path)));
		if (string_map_count(&seen, path) == 1 &&
		    !add_curve(
			    listing, name_after(arena, "PrefabInstance", path),
			    (struct unity_curve){ 0 },
			    "it only overrides some numbers of a curve that is in another prefab"))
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

	/* Before Unity 2018.3, a prefab that had no parent also had an m_Modification. */
	if (yaml_member(object, "m_Modification") &&
	    yaml_number(object, "m_IsPrefabParent", yaml_number(object, "m_IsPrefabAsset", 0)) == 0)
		return list_overrides(listing, yaml_member(object, "m_Modification"));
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
	struct unity_listing listing = { file, arena, { arena } };
	const struct yaml *objects;

	if (!yaml_parse(file->context, file->text, &objects))
		return false;
	for (const struct yaml *object = objects; object; object = object->next)
		*string_map_slot(&listing.objects, object->key) = object->child;
	for (const struct yaml *object = objects; object; object = object->next)
		if (object->child && object->child->key && !list_object(&listing, object->child))
			return false;
	if (file->tracks.count || !listing.has_overrides)
		return true;
	error_usage(file->context,
		    "it holds only overrides of another prefab, as a prefab variant does");
	return error_hint(file->context, "read the base prefab, or unpack this one in Unity");
}

/* Reading */

static const char *const axes[] = { "x", "y", "z", "w" };

static double component_of(const struct yaml *key, const char *member, int width, int component)
{
	return width > 1 ? yaml_scan(yaml_field(key, member, axes[component])) :
			   yaml_number(key, member, NAN);
}

static bool check_fields(struct context *context, const struct unity_curve *curve)
{
	const char *unknown[] = {
		yaml_unknown_key(curve->clip, APPLIED_IN_CLIP " " HARMLESS_IN_CLIP),
		yaml_unknown_key(yaml_member(curve->clip, "m_AnimationClipSettings"),
				 APPLIED_IN_SETTINGS " " HARMLESS_IN_SETTINGS),
		yaml_unknown_key(curve->binding, APPLIED_IN_BINDING " " HARMLESS_IN_BINDING),
		yaml_unknown_key(curve->curve, APPLIED_IN_CURVE " " HARMLESS_IN_CURVE),
	};
	const char *first = NULL;

	for (size_t i = 0; i < COUNT_OF(unknown) && !first; i++)
		first = unknown[i];
	for (const struct yaml *key = first_key(curve->curve); key && !first; key = key->next)
		first = yaml_unknown_key(key, APPLIED_IN_KEY " " HARMLESS_IN_KEY);
	return !first || error_usage(context, "it has '%s', which ease cannot apply",
				     error_quote(context, first));
}

/* A key's weightedMode says which of its weights are in use. An infinite slope is a hold. */
static struct unity_key read_key(const struct yaml *key, double scale, int width, int component)
{
	double mode = yaml_number(key, "weightedMode", 0);
	double in = component_of(key, "inSlope", width, component);
	double out = component_of(key, "outSlope", width, component);

	return (struct unity_key){
		yaml_number(key, "time", NAN),
		scale * component_of(key, "value", width, component),
		isinf(in) ? in : scale * in,
		isinf(out) ? out : scale * out,
		mode == 1 || mode == 3 ? component_of(key, "inWeight", width, component) :
					 EVEN_WEIGHT,
		mode == 2 || mode == 3 ? component_of(key, "outWeight", width, component) :
					 EVEN_WEIGHT,
	};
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
	for (const struct yaml *key = first_key(curve->curve); key; key = key->next)
		for (int i = 0; i < width; i++)
			ARENA_APPEND(context->arena, &keys, read_key(key, curve->scale, width, i));
	return unity_keyframes(context, keys.items, keys.count / (size_t)width,
			       value_type_of_width(width), keyframes);
}

/* Unity interpolates a quaternion's components one by one, and normalises the result. */
static bool normalise(struct context *context, struct keyframes *keyframes)
{
	for (struct keyframe *key = keyframes->items; key + 1 < keyframes->items + keyframes->count;
	     key++) {
		const struct tangents *tangents = &key->interpolation->tangents;

		if (key->interpolation->kind == INTERPOLATION_EASE)
			continue;
		if (keyframes->type.width != QUATERNION_WIDTH ||
		    key->interpolation->kind != INTERPOLATION_TANGENTS ||
		    tangents->leave_weight != EVEN_WEIGHT || tangents->arrive_weight != EVEN_WEIGHT)
			return error_usage(context,
					   "it is a rotation that has weighted tangents, holds "
					   "only some components, or is not a quaternion");
		key->interpolation = interpolation_normalised_cubic(
			context->arena, key, tangents->leave, tangents->arrive);
	}
	return true;
}

/* A legacy clip loops by its m_WrapMode, and any other by its settings. */
static bool time_by_clip(struct context *context, const struct yaml *clip,
			 struct keyframes *keyframes)
{
	const struct yaml *settings = yaml_member(clip, "m_AnimationClipSettings");
	bool is_legacy =
		yaml_number(clip, "m_Legacy", yaml_number(clip, "m_AnimationType", 0)) == 1;
	double wrap = is_legacy ? yaml_number(clip, "m_WrapMode", 0) :
		      yaml_number(settings, "m_LoopTime", 0) == 1 ? WRAP_LOOP :
								    0;
	double start = is_legacy ? 0 : yaml_number(settings, "m_StartTime", 0);
	double offset = yaml_number(settings, "m_CycleOffset", 0);

	keyframes->length = yaml_number(settings, "m_StopTime", NAN) - start;
	if (isnan(keyframes->length))
		return error_usage(context,
				   "its clip has no m_StopTime, so the file may be cut off");
	if (!is_legacy && (yaml_number(settings, "m_Mirror", 0) != 0 || !isfinite(offset)))
		return error_usage(context, "its clip has %s, which ease cannot apply",
				   isfinite(offset) ? "m_Mirror" : "no finite m_CycleOffset");
	FOR_EACH(struct keyframe, key, *keyframes)
		key->time -= start;
	if (keyframes->length > 0)
		keyframes->loop = wrap == WRAP_PINGPONG ? LOOP_PINGPONG :
				  wrap == WRAP_LOOP	? LOOP_REPEAT :
							  LOOP_ONCE;
	/* The offset is the fraction of a cycle at which a loop starts. */
	if (!is_legacy && keyframes->loop == LOOP_REPEAT)
		keyframes->delay = (floor(offset) - offset) * keyframes->length;
	return keyframes_check(context, keyframes);
}

static enum loop loop_beyond(const struct yaml *curve, const char *side)
{
	double mode = yaml_number(curve, side, INFINITY_CLAMP);

	return mode == INFINITY_PINGPONG ? LOOP_PINGPONG :
	       mode == INFINITY_REPEAT	 ? LOOP_REPEAT :
					   LOOP_ONCE;
}

/*
 * Refuses what would change the values between 0 and the length in a manner that ease cannot
 * reproduce.
 */
static bool check_wrapping(struct context *context, const struct unity_curve *curve,
			   const struct track *track)
{
	const struct keyframes *keys = track->keyframes;
	const struct yaml *settings = yaml_member(curve->clip, "m_AnimationClipSettings");
	const char *field = NULL;

	if (keys->items->time > 0 && loop_beyond(curve->curve, "m_PreInfinity") != LOOP_ONCE)
		field = "m_PreInfinity repeats it before its first key";
	else if (curve->clip && keys->items[keys->count - 1].time < keys->length &&
		 loop_beyond(curve->curve, "m_PostInfinity") != LOOP_ONCE)
		field = "m_PostInfinity repeats it before its clip ends";
	else if (yaml_number(settings, "m_LoopBlend", 0) != 0 &&
		 yaml_number(settings, "m_LoopTime", 0) != 0 && track_jumps_between_passes(track))
		field = "m_LoopBlend (Loop Pose) bends it until its ends meet";
	return !field || keys->count == 1 ||
	       error_usage(context, "%s, which ease cannot apply", field);
}

static bool read_unity(struct parser *parser, struct file *file, const struct listed_track *listed,
		       struct named_track *track)
{
	struct context *context = parser->context;
	const struct unity_curve *curve = listed->source;
	struct keyframes keyframes;

	(void)file;
	if (!check_fields(context, curve) || !read_keys(context, curve, &keyframes))
		return false;
	if (!curve->clip)
		keyframes.loop = loop_beyond(curve->curve, "m_PostInfinity");
	if (!(curve->clip ? time_by_clip(context, curve->clip, &keyframes) :
			    keyframes_settle_alone(context, &keyframes)) ||
	    (curve->is_rotation && !normalise(context, &keyframes)))
		return false;
	*track = named_track_from_keyframes(context->arena, &keyframes);
	return check_wrapping(context, curve, &track->track);
}

const struct file_format unity_format = { "Unity", knows_unity, list_unity, read_unity };
