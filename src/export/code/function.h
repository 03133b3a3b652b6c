/* One function of the seconds, with its helpers. */
#ifndef EXPORT_CODE_FUNCTION_H
#define EXPORT_CODE_FUNCTION_H

#include "export/code/coder.h"
#include "export/export.h"

bool function_write(struct export *export, struct coder *coder, const char *name);

#endif
