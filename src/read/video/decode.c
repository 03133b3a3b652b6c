/* Decodes a video by running ffmpeg. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/limits.h"
#include "base/process.h"
#include "base/progress.h"
#include "read/video/clip.h"

enum { LONGEST_SIDE = 640, SHORTEST_SIDE = 8, MAGIC_BYTES = 12 };

/* These options give each frame once, with its own time in microseconds. */
#define OWN_TIMES " -fps_mode passthrough -enc_time_base 1:1000000"
#define AS_PICTURES " -c:v pgm -f image2pipe pipe:1"

/*
 * A screen mixes colours before they are converted to HDR, so a fade is even only once that has
 * been undone. The light, in cd/m^2, is given by ITU-R BT.2100 for the signal in ld(0). It becomes
 * grey by a gamma between sRGB's and BT.1886's, with room for a white of up to 400 cd/m^2.
 */
#define FROM_HDR(light) \
	",format=gray16le,lut=y='st(0,clipval/maxval);st(1," light ");maxval*pow(ld(1)/400,1/" \
	"2.3)'"
#define PQ_LIGHT \
	"st(0,pow(ld(0),1/78.84375));" \
	"10000*pow(max(ld(0)-0.8359375,0)/(18.8515625-18.6875*ld(0)),1/0.1593017578125)"
#define HLG_LIGHT \
	"1000*pow(if(lte(ld(0),0.5),ld(0)*ld(0)/3,(exp((ld(0)-0.55991073)/" \
	"0.17883277)+0.28466892)/12),1.2)"

struct decoder {
	struct context *context;
	const char *path, *name, *demuxer;
	const char *from_hdr; /* the filter that the frames need, or NULL */
	struct tool tool;
};

/*
 * Returns the name of the demuxer for a file's first bytes, or NULL if it is no video. Left to
 * choose for itself, ffmpeg would follow a playlist to other files.
 */
static const char *find_demuxer(const char *path, int *last_byte)
{
	char start[MAGIC_BYTES + 1] = { 0 };
	struct stat status;
	FILE *file = strcmp(path, "-") != 0 && stat(path, &status) == 0 && S_ISREG(status.st_mode) ?
			     fopen(path, "rb") :
			     NULL;

	if (!file)
		return NULL;

	bool has_all =
		fread(start, 1, MAGIC_BYTES, file) == MAGIC_BYTES && fseek(file, -1, SEEK_END) == 0;

	*last_byte = has_all ? getc(file) : EOF;
	fclose(file);
	if (!*start && text_is_among(start + 4, 4, "ftyp moov mdat wide free"))
		return "mov";
	if (text_starts_with(start, "\x1a\x45\xdf\xa3"))
		return "matroska";
	if (text_starts_with(start, "GIF87a") || text_starts_with(start, "GIF89a"))
		return "gif";
	return text_starts_with(start, "RIFF") && text_starts_with(start + 8, "AVI ") ? "avi" :
											NULL;
}

bool file_is_video(const char *path)
{
	return find_demuxer(path, &(int){ 0 });
}

/* Splits some text at its spaces, in place, and appends the words. */
static void add_words(struct arena *arena, struct strings *arguments, char *words)
{
	for (char *rest, *word = strtok_r(words, " ", &rest); word;
	     word = strtok_r(NULL, " ", &rest))
		ARENA_APPEND(arena, arguments, word);
}

/* Starts ffmpeg on the file. The options for its outputs are separated by spaces. */
static bool start(struct decoder *decoder, const char *log_level, const char *outputs)
{
	struct arena *arena = decoder->context->arena;
	struct strings arguments = { 0 };
	/* Without this, a GIF's delay of a hundredth of a second becomes a tenth. */
	const char *delay = strcmp(decoder->demuxer, "gif") == 0 ? "-min_delay 1" : "";

	add_words(
		arena, &arguments,
		text_format(
			arena,
			"ffmpeg -nostdin -v %s -protocol_whitelist file -max_pixels %d -f %s %s -i",
			log_level, LIMIT_PICTURE_PIXELS, decoder->demuxer, delay));
	ARENA_APPEND(arena, &arguments, text_format(arena, "file:%s", decoder->path));
	add_words(arena, &arguments, arena_copy(arena, outputs, strlen(outputs)));
	ARENA_APPEND(arena, &arguments, NULL);
	return tool_start(&decoder->tool, (char *const *)arguments.items);
}

/* Reads the header of a PGM picture. Returns false at the end of the output. */
static bool read_header(FILE *stream, struct image *image)
{
	char lines[3][32], *end;

	for (size_t i = 0; i < COUNT_OF(lines); i++)
		if (!fgets(lines[i], sizeof *lines, stream))
			return false;
	image->width = (int)strtol(lines[1], &end, 10);
	image->height = (int)strtol(end, NULL, 10);
	return image->width > 0 && image->height > 0;
}

/* Any complaint is an error, because a file that is cut off may give some frames and status 0. */
static bool check_outcome(struct decoder *decoder, struct outcome outcome)
{
	struct context *context = decoder->context;
	const char *said = outcome.first_complaint;

	if (!said)
		return !outcome.fate || error_system(context, "ffmpeg %s", outcome.fate);
	if (strstr(said, "matches no streams"))
		return error_usage(context, "%s has no moving picture; it may be sound alone",
				   decoder->name);
	if (strstr(said, "max pixel count"))
		return error_usage(context, "the picture of %s is over the limit of %d pixels",
				   decoder->name, LIMIT_PICTURE_PIXELS);
	if (strstr(said, "Unrecognized option"))
		return error_system(context,
				    "ease needs ffmpeg 5.1 or later, and this one says: %s", said);
	return error_usage(context, "%s is cut off or damaged; ffmpeg says: %s", decoder->name,
			   *said == '[' && strstr(said, "] ") ? strstr(said, "] ") + 2 : said);
}

/* Decodes the first frame for its size, which is 0 if there is no frame. */
static bool probe(struct decoder *decoder, const char *log_level, struct image *image,
		  struct outcome *outcome)
{
	if (!start(decoder, log_level, "-map 0:V:0 -frames:v 1 -pix_fmt gray" AS_PICTURES))
		return false;
	if (!read_header(decoder->tool.output, image))
		image->width = 0;
	*outcome = tool_finish(&decoder->tool);
	return true;
}

/*
 * Says why there is no frame. An ffmpeg that works at all begins its log with its version. It is
 * then run again to log only its errors, which name the cause.
 */
static bool explain_no_frame(struct decoder *decoder, struct outcome outcome)
{
	if (!strstr(outcome.log, "ffmpeg version"))
		return error_system(decoder->context, "ffmpeg cannot start: %s",
				    outcome.last_complaint ? outcome.last_complaint :
				    outcome.fate	   ? outcome.fate :
							     "it gave no output");
	return probe(decoder, "error", &(struct image){ 0 }, &outcome) &&
	       check_outcome(decoder, outcome) &&
	       error_usage(decoder->context, "%s has no frames", decoder->name);
}

/* Takes the size from the first frame, since the stream's own size is from before any rotation. */
static bool choose_picture(struct decoder *decoder, struct region wanted, struct region *picture)
{
	struct image image = { 0 };
	struct outcome outcome;

	if (!probe(decoder, "info", &image, &outcome))
		return false;
	if (!image.width)
		return explain_no_frame(decoder, outcome);
	/* The log gives a stream's colours as in "yuv420p10le(tv, bt2020nc/bt2020/smpte2084)". */
	if (strstr(outcome.log, "/smpte2084"))
		decoder->from_hdr = FROM_HDR(PQ_LIGHT);
	else if (strstr(outcome.log, "/arib-std-b67"))
		decoder->from_hdr = FROM_HDR(HLG_LIGHT);
	*picture = wanted.width ? wanted : (struct region){ 0, 0, image.width, image.height };
	return (picture->x + picture->width <= image.width &&
		picture->y + picture->height <= image.height) ||
	       error_usage(decoder->context, "--region reaches outside the picture, which is %dx%d",
			   image.width, image.height);
}

/*
 * Returns the options for ffmpeg's two outputs: the pictures, and a list of their times. The
 * pictures are given new times, since ffmpeg refuses to write two that have the same one.
 */
static const char *outputs_of(const struct decoder *decoder, struct window window,
			      const struct clip *clip)
{
	struct arena *arena = decoder->context->arena;
	struct region crop = clip->crop;

	return text_format(arena,
			   "-filter_complex [0:V:0]trim=start=%s%s%s,format=%s,crop=%d:%d:%d:%d,"
			   "scale=%d:%d:flags=area%s,format=gray,split[all][b];[all]setpts=N/TB[a]"
			   " -map [a]" OWN_TIMES AS_PICTURES " -map [b]" OWN_TIMES
			   " -f framecrc pipe:3",
			   number_text(arena, window.start, 6), isfinite(window.end) ? ":end=" : "",
			   isfinite(window.end) ? number_text(arena, window.end, 6) : "",
			   clip->is_hdr ? "gray16le" : "gray", crop.width * clip->factor,
			   crop.height * clip->factor, clip->picture.x, clip->picture.y, crop.width,
			   crop.height, clip->is_hdr ? decoder->from_hdr : "");
}

static bool read_frames(struct decoder *decoder, struct clip *clip)
{
	struct arena *arena = decoder->context->arena;
	struct progress progress = progress_without_total();
	size_t size = (size_t)clip->crop.width * (size_t)clip->crop.height;
	struct frame frame = { NAN };

	while (clip->count <= LIMIT_FRAMES && read_header(decoder->tool.output, &frame.image) &&
	       frame.image.width == clip->crop.width && frame.image.height == clip->crop.height) {
		frame.image.pixels = arena_allocate(arena, size, 1);
		if (fread(frame.image.pixels, 1, size, decoder->tool.output) == size)
			ARENA_APPEND(arena, clip, frame);
		progress_count(&progress, "decoding frame", clip->count);
	}
	progress_end(&progress);

	struct outcome outcome = tool_finish(&decoder->tool);

	if (clip->count <= LIMIT_FRAMES)
		return check_outcome(decoder, outcome);
	error_usage(decoder->context, "%s is over the limit of %d frames", decoder->name,
		    LIMIT_FRAMES);
	return error_hint(decoder->context, "pick the one move with --start and --end");
}

/* A frame's time is the third field of its row in ffmpeg's framecrc output. */
static bool read_times(struct decoder *decoder, struct clip *clip)
{
	char line[BUFSIZ];
	size_t count = 0;

	rewind(decoder->tool.notes);
	while (count < clip->count && fgets(line, sizeof line, decoder->tool.notes)) {
		const char *second = strchr(line, ','),
			   *third = second ? strchr(second + 1, ',') : NULL;

		if (*line != '#' && third)
			clip->items[count++].t = strtod(third + 1, NULL) / 1e6;
	}
	if (count < clip->count)
		return error_system(decoder->context, "ffmpeg gave no time for some frames");

	/* A frame that repeats the time of the one before has no known time, and is dropped. */
	clip->count = 0;
	for (size_t i = 0; i < count; i++)
		if (!i || clip->items[i].t > clip->items[clip->count - 1].t)
			clip->items[clip->count++] = clip->items[i];
	return true;
}

bool clip_decode(struct context *context, const struct video_request *request, struct clip *clip)
{
	int last_byte = EOF;
	struct decoder decoder = { context, request->path, error_quote(context, request->path),
				   find_demuxer(request->path, &last_byte),
				   .tool = { context, "ffmpeg" } };
	struct region *picture = &clip->picture;

	*clip = (struct clip){ 0 };
	if (!decoder.demuxer || (strcmp(decoder.demuxer, "gif") == 0 && last_byte != ';'))
		return error_usage(context, "%s is cut off", decoder.name);
	if (!choose_picture(&decoder, request->region, picture))
		return false;
	clip->is_hdr = decoder.from_hdr;
	clip->factor = (int)ceil(fmax(picture->width, picture->height) / LONGEST_SIDE);
	clip->crop = (struct region){ 0, 0, picture->width / clip->factor,
				      picture->height / clip->factor };
	if (clip->crop.width < SHORTEST_SIDE || clip->crop.height < SHORTEST_SIDE)
		return error_usage(
			context,
			"the picture, or --region, is too narrow: each side needs %d pixels",
			SHORTEST_SIDE * clip->factor);
	if (!(decoder.tool.notes = tmpfile()))
		return error_system(context, "cannot write a temporary file for ffmpeg: %s",
				    strerror(errno));

	bool is_read = start(&decoder, "error", outputs_of(&decoder, request->window, clip)) &&
		       read_frames(&decoder, clip) && read_times(&decoder, clip);

	fclose(decoder.tool.notes);
	for (size_t i = 0; is_read && i < clip->count && strcmp(decoder.demuxer, "gif") == 0; i++)
		clip->is_dithered = clip->is_dithered || image_is_dithered(clip->items[i].image);
	return is_read;
}
