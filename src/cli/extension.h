/* What to say when an output file's extension promises something other than what is written. */
#ifndef CLI_EXTENSION_H
#define CLI_EXTENSION_H

#include "base/error.h"

/*
 * For a path whose extension did not pick the format. Warns, and is true, if the extension belongs
 * to another command, or to a picture that cannot be made. `written` is like "csv".
 */
bool warn_of_extension(struct context *context, const char *path, const char *written);

#endif
