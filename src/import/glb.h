/* glTF's binary container: a header, a chunk of JSON, and perhaps a chunk of bytes. */
#ifndef IMPORT_GLB_H
#define IMPORT_GLB_H

#include "import/file.h"

/* Sets the file's `text` and `binary`. Of a regular file, it reads only the JSON. */
bool glb_open(struct file *file);

#endif
