/* glTF's binary container: a header, a chunk of JSON, and perhaps a chunk of bytes. */
#ifndef READ_GLTF_GLB_H
#define READ_GLTF_GLB_H

#include "read/file.h"

/* Sets the file's `text` and `binary`. Of a regular file, it reads only the JSON. */
bool glb_open(struct file *file);

#endif
