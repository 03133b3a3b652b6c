/* A video's frames, in grey and shrunk, by ffmpeg. */
#ifndef READ_VIDEO_DECODE_H
#define READ_VIDEO_DECODE_H

#include "read/video/image.h"
#include "read/video/video.h"

struct frame {
	double t;
	struct image image;
};

struct clip {
	struct frame *items;
	size_t count;
	int factor;	       /* the video's pixels in one of these */
	struct region picture; /* what was decoded, in the video's pixels */
	struct region crop;    /* the part of that which the frames still hold, in their own */
};

bool clip_decode(struct context *context, const struct video_request *request, struct clip *clip);

#endif
