/* Reads just the bytes that are needed, from a file, from memory or from base64. */
#ifndef READ_GLTF_BYTES_H
#define READ_GLTF_BYTES_H

#include <stdint.h>

#include "base/error.h"

struct bytes {
	const char *name; /* for messages; NULL if there are no bytes */
	enum { BYTES_IN_FILE, BYTES_IN_MEMORY, BYTES_IN_BASE64 } kind;
	const char *data; /* the path, or the memory */
	uint64_t start, length;
};

/*
 * Finds the bytes that a URI in the file at `path` stands for. It must be a data: URI, or name a
 * regular file in or below that file's folder.
 */
bool bytes_from_uri(struct context *context, const char *uri, const char *path,
		    struct bytes *bytes);

/* Copies `count` bytes from an offset. Fails if they are not all there. */
bool bytes_read(struct context *context, const struct bytes *bytes, uint64_t offset, size_t count,
		unsigned char *out);

/* Returns a little-endian number of up to four bytes. */
uint32_t bytes_number(const unsigned char *bytes, int size);

#endif
