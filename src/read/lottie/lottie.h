/*
 * What the files of the Lottie reader share. lottie.c finds the animated properties,
 * animated_property.c reads one, and layer_class.c gathers what a layer's CSS class needs.
 */
#ifndef READ_LOTTIE_LOTTIE_H
#define READ_LOTTIE_LOTTIE_H

#include "read/file.h"

/*
 * The members that the Lottie specification and lottie-web give each kind of object. Any other
 * refuses the tracks that it could affect. Each first string has those that are applied. The second
 * has the harmless ones: labels, what editors and players leave behind, and what says how a layer
 * is painted but not how a value changes.
 */
#define KEY_MEMBERS \
	"t s e h i o to ti " \
	"n __fnct bezierData keyframeMetadata"
#define PROPERTY_MEMBERS \
	"k x sid " \
	"a ix l ty nm mn"
#define TRANSFORM_MEMBERS \
	"a p s r sk sa o " \
	"ty nm mn hd ix ind bm cl ln _render"
#define PRECOMPOSITION_MEMBERS \
	"id layers " \
	"nm mn fr w h xt u p e __used"
#define LAYER_MEMBERS \
	"ty nm refId st sr tm ks shapes t ef sy masksProperties ind parent ip op hd ao ddd " \
	"mn cl ln tg hix hidden bounds w h sw sh sc bm ct cp mb tt tp td hasMask au pe xt " \
	"completed"

/* A key's frame t is at (scale * t + offset) / rate seconds. */
struct frame_clock {
	double scale, offset, rate;
};

struct lottie_property {
	const cJSON *keys;   /* NULL for a layer's visibility */
	struct window shown; /* the seconds in which that is 1 */
	struct frame_clock clock;
	double length; /* of the whole animation, in seconds */
	bool is_colour;
	bool is_opaque; /* whatever its fourth number, as a fill or a stroke is */
	struct role role;
	double unit; /* the stored values are divided by this */
};

/* What a walk through the file knows of the whole of it. */
struct lottie_animation {
	struct file *file;
	struct string_map slots; /* the property that each ID stands for */
	double length;		 /* in seconds */
	const char *subject;	 /* the layer or group whose class is wanted, as "Ball/"; or NULL */
	struct layer_class *class;
};

/* Returns a reason that names the first member which is not among the `known`; or NULL. */
const char *lottie_unknown_member(struct context *context, const cJSON *object, const char *known);

/* Returns the property of the slot that this one names, or else this one. */
const cJSON *lottie_resolve_slot(const struct lottie_animation *animation, const cJSON *property);

/* Returns a property's keys, or NULL if it has one value. */
const cJSON *lottie_keys(const cJSON *property);

/* A layer or a group of shapes, in one use of its precomposition. */
struct lottie_node {
	const cJSON *json;
	const cJSON *layers; /* of its composition, where its parents are */
	struct frame_clock clock;
	const char *refusal; /* why nothing in it can be read; or NULL */
	bool is_subject;
};

/* Call this for all that contains the subject, outermost first, and then for the subject. */
void lottie_add_to_class(struct lottie_animation *animation, struct lottie_node node);

bool lottie_read(struct parser *parser, struct file *file, const struct listed_track *listed,
		 struct named_track *track);

#endif
