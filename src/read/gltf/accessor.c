/*
 * Reads glTF's accessors, which are typed arrays in views of buffers. Every offset and count is
 * checked before any is used.
 */
#include <string.h>

#include "base/limits.h"
#include "base/sink.h"
#include "read/gltf/gltf.h"

enum { BATCH_BYTES = 1 << 16, LARGEST_STRIDE = 252 };

struct component_type {
	int code, size;
	double largest; /* 0 for a float */
	bool is_signed;
};

static const struct component_type component_types[] = {
	{ 5120, 1, INT8_MAX, true }, { 5121, 1, UINT8_MAX },  { 5122, 2, INT16_MAX, true },
	{ 5123, 2, UINT16_MAX },     { 5125, 4, UINT32_MAX }, { 5126, 4 },
};

/* A layout says where the elements of an array lie in a buffer, and what they are. */
struct layout {
	struct bytes bytes;
	uint64_t offset, stride;
	size_t count;
	int width;
	const struct component_type *type;
	bool is_normalised;
};

struct json_list json_list_new(struct arena *arena, const cJSON *array)
{
	struct json_list list = { 0 };
	const cJSON *item;

	cJSON_ArrayForEach(item, array)
		ARENA_APPEND(arena, &list, item);
	return list;
}

/* Returns a whole number from 0 to 2^40, or `fallback` if the member is missing; otherwise -1. */
static double whole_member(const cJSON *object, const char *key, double fallback)
{
	double number = json_member(object, key) ? json_number(object, key, -1) : fallback;

	return number >= 0 && number <= 0x1p40 && number == floor(number) ? number : -1;
}

const cJSON *json_list_find(struct json_list list, const cJSON *object, const char *key,
			    size_t *index)
{
	double number = whole_member(object, key, -1);

	*index = number < 0 ? 0 : (size_t)number;
	return number >= 0 && *index < list.count ? list.items[*index] : NULL;
}

bool gltf_check_members(struct context *context, const cJSON *object, const char *applied)
{
	/* The first three are applied where they occur. The others are metadata and sounds. */
	static const char extensions[] =
		"KHR_animation_pointer EXT_meshopt_compression "
		"KHR_meshopt_compression KHR_xmp KHR_xmp_json_ld MSFT_audio_emitter";
	const cJSON *unknown = json_unknown_member(
		object, text_format(context->arena, "%s name extras extensions", applied));

	if (!unknown)
		unknown = json_unknown_member(json_member(object, "extensions"), extensions);
	return !unknown || error_usage(context, "it has '%s', which ease cannot apply",
				       error_quote(context, unknown->string));
}

bool storage_open(struct file *file, struct storage *storage)
{
	struct arena *arena = file->context->arena;
	double total = 0;

	*storage = (struct storage){
		.file = file,
		.accessors = json_list_new(arena, json_array(file->json, "accessors")),
		.views = json_list_new(arena, json_array(file->json, "bufferViews")),
		.buffers = json_list_new(arena, json_array(file->json, "buffers")),
	};
	storage->found = ARENA_NEW(arena, struct bytes, storage->buffers.count);
	FOR_EACH(const cJSON *, buffer, storage->buffers) {
		const char *uri = json_string(*buffer, "uri");
		struct bytes bytes;

		total += fmax(json_number(*buffer, "byteLength", 0), 0);
		/* No output may replace a buffer, even one that holds only meshes. */
		if (uri && !text_starts_with(uri, "data:") &&
		    bytes_from_uri(&(struct context){ arena }, uri, file->path, &bytes))
			sink_protect_input(file->context, bytes.data, false);
	}
	return total <= LIMIT_BUFFER_BYTES ||
	       error_usage(file->context, "its buffers are over the limit of 1 GiB");
}

bool accessor_find(struct context *context, const struct storage *storage, const cJSON *object,
		   const char *key, struct accessor *accessor)
{
	accessor->json = json_list_find(storage->accessors, object, key, &accessor->index);
	if (!accessor->json)
		return error_usage(context, "the index of its %s accessor is out of range", key);

	double count = whole_member(accessor->json, "count", -1);
	const char *type = json_string(accessor->json, "type");

	/* The least and greatest values, like a view's target, are only hints. */
	if (!gltf_check_members(
		    context, accessor->json,
		    "bufferView byteOffset componentType normalized count type sparse min max") ||
	    !gltf_check_members(context, json_member(accessor->json, "sparse"),
				"count indices values"))
		return false;
	if (!type || !text_is_one_of(type, "SCALAR VEC3 VEC4"))
		return error_usage(context, "accessor %zu is not SCALAR, VEC3 or VEC4",
				   accessor->index);
	if (count < 1)
		return error_usage(context, "accessor %zu has no valid count", accessor->index);
	accessor->count = (size_t)count;
	accessor->width = strcmp(type, "SCALAR") == 0 ? 1 : strcmp(type, "VEC3") == 0 ? 3 : 4;
	return count * accessor->width <= LIMIT_FILE_WORK ||
	       error_usage(context, "accessor %zu is over the limit of %d numbers", accessor->index,
			   LIMIT_FILE_WORK);
}

static bool find_buffer(struct context *context, struct storage *storage, const cJSON *view,
			struct bytes *bytes)
{
	struct file *file = storage->file;
	size_t index;
	const cJSON *buffer = json_list_find(storage->buffers, view, "buffer", &index);
	const char *uri = json_string(buffer, "uri");
	struct context lasting = { file->context->arena };

	if (!buffer)
		return error_usage(context, "the index of a view's buffer is out of range");
	if (!gltf_check_members(context, buffer, "uri byteLength"))
		return false;
	*bytes = uri || index > 0 ? storage->found[index] : file->binary;
	if (!bytes->name && !uri)
		return error_usage(context, "buffer %zu has no data", index);
	if (!bytes->name && !bytes_from_uri(&lasting, uri, file->path, bytes))
		return error_usage(context, "%s", lasting.error.message);
	storage->found[index] = *bytes;
	bytes->length = (uint64_t)fmin((double)bytes->length,
				       fmax(whole_member(buffer, "byteLength", 0), 0));
	return true;
}

static bool is_compressed(const cJSON *object)
{
	const cJSON *extension;

	cJSON_ArrayForEach(extension, json_member(object, "extensions"))
		if (extension->string && strstr(extension->string, "meshopt"))
			return true;
	return false;
}

/* A compressed view's own buffer holds the plain data, unless that buffer is a placeholder. */
static bool has_plain_copy(struct context *context, struct storage *storage, const cJSON *view)
{
	size_t index;
	const cJSON *buffer = json_list_find(storage->buffers, view, "buffer", &index);
	struct bytes bytes;

	return buffer && (json_string(buffer, "uri") || (index == 0 && !is_compressed(buffer))) &&
	       find_buffer(context, storage, view, &bytes);
}

static bool find_type(struct context *context, const cJSON *object,
		      const struct component_type **type)
{
	for (*type = component_types; *type < component_types + COUNT_OF(component_types); ++*type)
		if (json_number(object, "componentType", 0) == (*type)->code)
			return true;
	return error_usage(context, "an accessor has an unknown componentType");
}

/* Completes a layout, which has its count, width and type, from an object's view and offset. */
static bool lay_out(struct context *context, struct storage *storage, const cJSON *object,
		    struct layout *layout)
{
	size_t index;
	const cJSON *view = json_list_find(storage->views, object, "bufferView", &index);
	double size = layout->width * layout->type->size;
	double offset = whole_member(object, "byteOffset", 0);
	double start = whole_member(view, "byteOffset", 0);
	double length = whole_member(view, "byteLength", -1);
	double stride = whole_member(view, "byteStride", size);

	if (!view)
		return error_usage(context, "the index of an accessor's view is out of range");
	if (!gltf_check_members(context, view, "buffer byteOffset byteLength byteStride target"))
		return false;
	if (is_compressed(view) && !has_plain_copy(context, storage, view))
		return error_usage(context, "its data is compressed by meshopt");
	if (offset < 0 || start < 0 || length < 0 || stride < size || stride > LARGEST_STRIDE)
		return error_usage(context,
				   "view %zu, or its accessor, has an offset, length or stride "
				   "that is not valid",
				   index);
	if (offset + stride * ((double)layout->count - 1) + size > length)
		return error_usage(context, "an accessor runs past the end of view %zu", index);
	if (!find_buffer(context, storage, view, &layout->bytes))
		return false;
	layout->offset = (uint64_t)(start + offset);
	layout->stride = (uint64_t)stride;
	return start + length <= (double)layout->bytes.length ||
	       error_usage(context, "view %zu runs past the end of its buffer, %s", index,
			   layout->bytes.name);
}

static double decode(const struct layout *layout, const unsigned char *bytes)
{
	const struct component_type *type = layout->type;
	uint32_t bits = bytes_number(bytes, type->size);
	double number = bits;
	float single;

	if (type->largest == 0) {
		memcpy(&single, &bits, sizeof single);
		return single;
	}
	if (type->is_signed && number > type->largest)
		number -= 2 * (type->largest + 1);
	return layout->is_normalised ? fmax(number / type->largest, -1) : number;
}

static bool read_elements(struct context *context, const struct layout *layout, double *numbers)
{
	unsigned char batch[BATCH_BYTES];
	size_t per_batch = BATCH_BYTES / layout->stride;
	size_t size = (size_t)layout->width * (size_t)layout->type->size;

	for (size_t first = 0; first < layout->count; first += per_batch) {
		size_t count =
			layout->count - first < per_batch ? layout->count - first : per_batch;

		if (!bytes_read(context, &layout->bytes, layout->offset + first * layout->stride,
				(count - 1) * layout->stride + size, batch))
			return false;
		for (size_t i = 0; i < count; i++)
			for (size_t at = 0; at < size; at += (size_t)layout->type->size)
				*numbers++ = decode(layout, batch + i * layout->stride + at);
	}
	return true;
}

/* `dense` gives the type and the count of the elements that are overwritten. */
static bool apply_sparse(struct context *context, struct storage *storage, const cJSON *sparse,
			 struct layout dense, double *numbers)
{
	double count = whole_member(sparse, "count", -1);
	struct layout indices = { .width = 1 }, values = dense;
	size_t width = (size_t)dense.width;

	if (count < 1 || count > (double)dense.count)
		return error_usage(context, "a sparse accessor has no valid count");
	indices.count = values.count = (size_t)count;
	if (!find_type(context, json_member(sparse, "indices"), &indices.type) ||
	    !lay_out(context, storage, json_member(sparse, "indices"), &indices) ||
	    !lay_out(context, storage, json_member(sparse, "values"), &values))
		return false;

	double *places = ARENA_NEW(context->arena, double, indices.count);
	double *patches = ARENA_NEW(context->arena, double, (values.count * width));

	if (!read_elements(context, &indices, places) || !read_elements(context, &values, patches))
		return false;
	for (size_t i = 0; i < indices.count; i++) {
		if (!(places[i] >= 0 && places[i] < (double)dense.count &&
		      places[i] == floor(places[i])))
			return error_usage(context,
					   "a sparse accessor has an index that is out of range");
		memcpy(numbers + (size_t)places[i] * width, patches + i * width,
		       width * sizeof *numbers);
	}
	return true;
}

bool accessor_read(struct context *context, struct storage *storage,
		   const struct accessor *accessor, double **numbers)
{
	struct layout layout = { .count = accessor->count,
				 .width = accessor->width,
				 .is_normalised =
					 cJSON_IsTrue(json_member(accessor->json, "normalized")) };
	const cJSON *sparse = json_member(accessor->json, "sparse");
	bool has_view = json_member(accessor->json, "bufferView");
	size_t total = accessor->count * (size_t)accessor->width;

	if (!find_type(context, accessor->json, &layout.type) ||
	    (has_view && !lay_out(context, storage, accessor->json, &layout)) ||
	    !file_spend(context, storage->file, (double)total))
		return false;
	*numbers = ARENA_NEW(context->arena, double, total);
	if ((has_view && !read_elements(context, &layout, *numbers)) ||
	    (sparse && !apply_sparse(context, storage, sparse, layout, *numbers)))
		return false;
	for (size_t i = 0; i < total; i++)
		if (!isfinite((*numbers)[i]))
			return error_usage(context, "accessor %zu has a number that is not finite",
					   accessor->index);
	return true;
}
