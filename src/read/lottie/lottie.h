/*
 * The files of the Lottie reader share these declarations. lottie.c opens a file, layers.c walks
 * through it, listing.c lists the animated properties, animated_property.c reads one of them, and
 * layer_class.c gathers what a layer's CSS class needs.
 */
#ifndef READ_LOTTIE_LOTTIE_H
#define READ_LOTTIE_LOTTIE_H

#include "read/file.h"

/*
 * These are the members that the Lottie specification and lottie-web give each kind of object. Any
 * other refuses the tracks that it could affect. Each first string has those that are applied. The
 * second has the harmless ones: labels, what editors and players leave behind, and what says how a
 * layer is painted but not how a value changes.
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

/* This turns the frames of a composition into seconds. A negative scale plays it backwards. */
struct frame_clock {
	double scale, offset, rate;
};

static inline double frame_seconds(struct frame_clock clock, double frame)
{
	return (clock.scale * frame + clock.offset) / clock.rate;
}

struct lottie_property {
	const cJSON *keys;   /* NULL for a layer's visibility */
	struct window shown; /* the seconds in which a visibility is 1 */
	struct frame_clock clock;
	double length; /* of the whole animation, in seconds */
	bool is_colour;
	bool is_opaque; /* its fourth number is ignored, as in a fill or a stroke */
	struct role role;
	double unit; /* the stored values are divided by this */
};

struct precomposition {
	const cJSON *json;
	bool is_open;	    /* it is being walked */
	bool has_no_tracks; /* an earlier walk of it found none */
};

/* This is the state of a walk through a file. */
struct walk {
	struct file *file;
	struct string_map slots, precompositions; /* by their IDs */
	double length;				  /* of the animation, in seconds */
	bool has_byte_colours;
	struct text name; /* of the current object, with a '/' at its end */
	int depth;	  /* of precompositions */

	const char *subject; /* the layer or group whose class is wanted, as "Ball/"; or NULL */
	bool has_met_subject;
	struct layer_class *class;
};

/* A place is the surroundings of an object, in one use of its precomposition. */
struct place {
	struct string_map *siblings; /* the names that are taken beside it */
	struct frame_clock clock;
	const char *refusal; /* why nothing here can be read; or NULL */
	const cJSON *layers; /* of the composition, where a layer's parents are */
	const char *kind;    /* the object's "ty", or one of "layer", "tr", "animator" and "" */
};

/* Whether a place's kind is among some that are separated by spaces. */
static inline bool place_is(struct place place, const char *kinds)
{
	return text_is_one_of(place.kind, kinds);
}

bool lottie_walk_layers(struct walk *walk, const cJSON *layers, struct place place);

/* Whether a JSON object is a property, which may have one value or keys. */
bool lottie_is_property(const cJSON *object);

/* Lists a property, if it is animated. A NULL `name` gives it the usual one for its key. */
bool lottie_list_property(struct walk *walk, const cJSON *property, struct place place,
			  const char *name);

/* Returns a reason that names the first member which is not among the `known`; or NULL. */
const char *lottie_unknown_member(struct context *context, const cJSON *object, const char *known);

/* Returns the property of the slot that this one names, or else this one. */
const cJSON *lottie_resolve_slot(const struct walk *walk, const cJSON *property);

/* Returns a property's keys, or NULL if it has one value. */
const cJSON *lottie_keys(const cJSON *property);

/*
 * Call this for each layer or group around the subject, outermost first, and then for the subject.
 */
void lottie_add_to_class(struct walk *walk, const cJSON *node, struct place place);

bool lottie_read(struct parser *parser, struct file *file, const struct listed_track *listed,
		 struct named_track *track);

#endif
