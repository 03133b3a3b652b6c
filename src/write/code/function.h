/* One function of the seconds, with its helpers. */
#ifndef WRITE_CODE_FUNCTION_H
#define WRITE_CODE_FUNCTION_H

#include "write/code/coder.h"
#include "write/export.h"

bool function_write(struct export *export, struct coder *coder, const char *name);

#endif
