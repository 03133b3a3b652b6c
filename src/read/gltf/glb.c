/* Opens glTF's binary container, a .glb file. */
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/limits.h"
#include "read/gltf/gltf.h"

enum { HEADER_BYTES = 12, CHUNK_HEADER_BYTES = 8 };

static bool find_bytes(struct file *file, struct bytes *whole)
{
	struct input *input = &file->input;
	struct stat status;
	char *memory;

	if (input->descriptor != STDIN_FILENO && fstat(input->descriptor, &status) == 0 &&
	    S_ISREG(status.st_mode)) {
		*whole = (struct bytes){ file->name, BYTES_IN_FILE, file->path, 0,
					 (uint64_t)status.st_size };
		return true;
	}
	if (!input_read_all(input, (size_t)LIMIT_BUFFER_BYTES + LIMIT_JSON_BYTES, NULL, NULL,
			    &memory))
		return false;
	*whole = (struct bytes){ file->name, BYTES_IN_MEMORY, memory, 0, input->text.length };
	return true;
}

/* Gives the contents of the chunk at an offset, if it has this type; otherwise no bytes. */
static bool find_chunk(struct context *context, const struct bytes *whole, uint64_t offset,
		       const char *type, struct bytes *chunk)
{
	unsigned char header[CHUNK_HEADER_BYTES];

	if (!bytes_read(context, whole, offset, sizeof header, header))
		return false;
	*chunk = (struct bytes){ memcmp(header + 4, type, 4) == 0 ? whole->name : NULL, whole->kind,
				 whole->data, offset + sizeof header, bytes_number(header, 4) };
	return chunk->length <= whole->length - chunk->start ||
	       error_usage(context, "%s is cut short: a chunk runs past its end", whole->name);
}

bool glb_open(struct file *file)
{
	struct context *context = file->context;
	unsigned char header[HEADER_BYTES];
	struct bytes whole, json;

	if (!find_bytes(file, &whole) || !bytes_read(context, &whole, 0, sizeof header, header))
		return false;
	if (bytes_number(header + 4, 4) != 2)
		return error_usage(context, "%s is binary glTF %u, and only glTF 2 is read",
				   file->name, (unsigned)bytes_number(header + 4, 4));
	if (bytes_number(header + 8, 4) > whole.length)
		return error_usage(context, "%s is cut short: it has %llu of its %u bytes",
				   file->name, (unsigned long long)whole.length,
				   (unsigned)bytes_number(header + 8, 4));
	whole.length = bytes_number(header + 8, 4);
	if (!find_chunk(context, &whole, HEADER_BYTES, "JSON", &json))
		return false;
	if (!json.name)
		return error_usage(context, "%s does not begin with a chunk of JSON", file->name);
	if (json.length > LIMIT_JSON_BYTES)
		return error_usage(context, "%s is over the limit of 64 MiB of JSON", file->name);
	file->text = ARENA_NEW(context->arena, char, json.length + 1);
	return bytes_read(context, &json, 0, json.length, (unsigned char *)file->text) &&
	       input_check_encoding(&file->input, file->text) &&
	       (json.start + json.length == whole.length ||
		find_chunk(context, &whole, json.start + json.length, "BIN", &file->binary));
}
