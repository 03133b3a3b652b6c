#ifndef BASE_VERSION_H
#define BASE_VERSION_H

#define EASE_VERSION "1.2.0"

#endif
