#ifndef BASE_VERSION_H
#define BASE_VERSION_H

#define EASE_VERSION "1.0.0"

#endif
