/* These declarations have moved to read/file.h. */
#include "read/file.h"
