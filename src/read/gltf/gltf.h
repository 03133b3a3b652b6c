/* The files that read glTF share these declarations. */
#ifndef READ_GLTF_GLTF_H
#define READ_GLTF_GLTF_H

#include "read/file.h"

/*
 * Opens the binary container: a header, a chunk of JSON, and perhaps a chunk of bytes. It sets the
 * file's `text` and `binary`, and reads only the JSON if the file is a regular one.
 */
bool glb_open(struct file *file);

/* This is a JSON array that can be indexed in constant time. */
struct json_list {
	const cJSON **items;
	size_t count;
};

struct json_list json_list_new(struct arena *arena, const cJSON *array);

/* Returns the item whose index is a member of the object, or NULL if there is no such item. */
const cJSON *json_list_find(struct json_list list, const cJSON *object, const char *key,
			    size_t *index);

/*
 * Fails, with the name, if an object has a member that is not `applied`, or an extension that could
 * change a value. A name and extras are harmless anywhere.
 */
bool gltf_check_members(struct context *context, const cJSON *object, const char *applied);

struct storage {
	struct file *file;
	struct json_list accessors, views, buffers;
	struct bytes *found; /* the bytes of each buffer, once they have been needed */
};

/* Indexes the file's accessors, views and buffers. Fails if the buffers are over the limit. */
bool storage_open(struct file *file, struct storage *storage);

struct accessor {
	const cJSON *json;
	size_t index, count;
	int width; /* numbers in an element */
};

/* Finds the accessor that an object's member names. Nothing is read. */
bool accessor_find(struct context *context, const struct storage *storage, const cJSON *object,
		   const char *key, struct accessor *accessor);

/* Reads all of an accessor's numbers, and fails unless they are finite. */
bool accessor_read(struct context *context, struct storage *storage,
		   const struct accessor *accessor, double **numbers);

#endif
