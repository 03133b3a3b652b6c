/* The version of this release. The Makefile reads it from here. */
#ifndef BASE_VERSION_H
#define BASE_VERSION_H

#define EASE_VERSION "1.3.0"

#endif
