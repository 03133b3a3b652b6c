/* This header has moved. */
#include "write/pictures/picture.h"
