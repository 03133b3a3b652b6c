#include "read/gltf/bytes.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool find_base64(struct context *context, const char *uri, struct bytes *bytes)
{
	const char *comma = strchr(uri, ',');

	if (!comma || comma - uri < 7 || !text_starts_with(comma - 7, ";base64"))
		return error_usage(context, "a buffer's data: URI is not in base64");
	*bytes = (struct bytes){ "an embedded buffer", BYTES_IN_BASE64, comma + 1, 0,
				 strcspn(comma + 1, "=") * 3 / 4 };
	return true;
}

static const char *decode_percents(struct arena *arena, const char *uri)
{
	struct text path = text_new(arena);

	for (const char *c = uri; *c; c++) {
		bool is_escape = *c == '%' && strspn(c + 1, "0123456789abcdefABCDEF") >= 2 &&
				 !text_starts_with(c, "%00");
		char byte = (char)(is_escape ? strtol((char[]){ c[1], c[2], 0 }, NULL, 16) : *c);

		text_append(&path, &byte, 1);
		c += is_escape ? 2 : 0;
	}
	return path.bytes;
}

/* Whether a path leaves its folder, judging by its text alone. */
static bool leaves_folder(const char *path)
{
	int depth = 0;

	if (*path == '/')
		return true;
	for (const char *c = path; *c && depth >= 0; c += strspn(c, "/")) {
		size_t length = strcspn(c, "/");

		if (text_is_among(c, length, ".."))
			depth--;
		else if (!text_is_among(c, length, "."))
			depth++;
		c += length;
	}
	return depth < 0;
}

static bool find_beside(struct context *context, const char *name, const char *path,
			struct bytes *bytes)
{
	const char *slash = strrchr(path, '/'), *shown = error_quote(context, name);
	const char *place =
		text_format(context->arena, "%.*s.", slash ? (int)(slash - path) + 1 : 0, path);
	char folder[PATH_MAX], found[PATH_MAX];
	struct stat file;

	if (strcmp(path, "-") == 0 || strcmp(path, "/dev/stdin") == 0)
		return error_usage(context, "standard input has no folder to find '%s' in", shown);
	if (leaves_folder(name))
		return error_usage(context, "the buffer '%s' is outside the file's folder", shown);
	if (!realpath(place, folder) ||
	    !realpath(text_format(context->arena, "%s/%s", folder, name), found) ||
	    stat(found, &file) != 0)
		return error_usage(context, "cannot read the buffer '%s': %s", shown,
				   strerror(errno));
	if (strcmp(folder, "/") != 0 &&
	    !text_starts_with(found, text_format(context->arena, "%s/", folder)))
		return error_usage(context,
				   "the buffer '%s' is a link that leads outside the file's folder",
				   shown);
	*bytes = (struct bytes){ text_format(context->arena, "'%s'", shown), BYTES_IN_FILE,
				 arena_copy(context->arena, found, strlen(found)), 0,
				 (uint64_t)file.st_size };
	return S_ISREG(file.st_mode) ||
	       error_usage(context, "the buffer '%s' is not a regular file", shown);
}

bool bytes_from_uri(struct context *context, const char *uri, const char *path, struct bytes *bytes)
{
	if (text_starts_with(uri, "data:"))
		return find_base64(context, uri, bytes);
	if (uri[strcspn(uri, ":/")] == ':' || text_starts_with(uri, "//"))
		return error_usage(context,
				   "the buffer '%s' is a URL, and nothing is fetched; put it in "
				   "the file's folder",
				   error_quote(context, uri));
	return find_beside(context, decode_percents(context->arena, uri), path, bytes);
}

/* Each byte is eight bits out of the twelve of two neighbouring characters. */
static bool read_base64(const char *text, uint64_t offset, size_t count, unsigned char *out)
{
	static const char alphabet[] =
		"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

	for (uint64_t bit = 8 * offset; count > 0; count--, bit += 8) {
		const char *high = strchr(alphabet, text[bit / 6]);
		const char *low = strchr(alphabet, text[bit / 6 + 1]);

		if (!high || !low)
			return false;
		*out++ = (unsigned char)(((high - alphabet) << 6 | (low - alphabet)) >>
					 (4 - bit % 6));
	}
	return true;
}

static bool read_file(const char *path, uint64_t offset, size_t count, unsigned char *out)
{
	int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
	bool is_whole =
		descriptor >= 0 && pread(descriptor, out, count, (off_t)offset) == (ssize_t)count;

	if (descriptor >= 0)
		close(descriptor);
	return is_whole;
}

bool bytes_read(struct context *context, const struct bytes *bytes, uint64_t offset, size_t count,
		unsigned char *out)
{
	if (offset > bytes->length || count > bytes->length - offset)
		return error_usage(context,
				   "%s is cut short: it has %llu bytes, and %llu are needed",
				   bytes->name, (unsigned long long)bytes->length,
				   (unsigned long long)offset + count);
	if (bytes->kind == BYTES_IN_BASE64)
		return read_base64(bytes->data, offset, count, out) ||
		       error_usage(context, "%s is not valid base64", bytes->name);
	if (bytes->kind == BYTES_IN_FILE)
		return read_file(bytes->data, bytes->start + offset, count, out) ||
		       error_usage(context, "cannot read %s: %s", bytes->name, strerror(errno));
	memcpy(out, bytes->data + bytes->start + offset, count);
	return true;
}

uint32_t bytes_number(const unsigned char *bytes, int size)
{
	uint32_t number = 0;

	while (size-- > 0)
		number = number << 8 | bytes[size];
	return number;
}
