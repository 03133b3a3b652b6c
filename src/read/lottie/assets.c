#include "read/lottie/assets.h"

#include <stdlib.h>
#include <string.h>

static int compare_ids(const void *left, const void *right)
{
	return strcmp(((const struct asset *)left)->id, ((const struct asset *)right)->id);
}

static int compare_assets(const void *left, const void *right)
{
	const struct asset *a = left, *b = right;
	int order = compare_ids(a, b);

	return order ? order : (a->index > b->index) - (a->index < b->index);
}

static void add(struct arena *arena, struct assets *assets, const char *id, const cJSON *content)
{
	struct asset asset = { id, content, assets->count };

	if (id && content)
		ARENA_APPEND(arena, assets, asset);
}

static struct assets sort_and_keep_firsts(struct assets assets)
{
	struct assets firsts = { assets.items };

	if (assets.count)
		qsort(assets.items, assets.count, sizeof *assets.items, compare_assets);
	FOR_EACH(const struct asset, asset, assets)
		if (!firsts.count || compare_ids(asset, &firsts.items[firsts.count - 1]) != 0)
			firsts.items[firsts.count++] = *asset;
	return firsts;
}

struct assets assets_of_precompositions(struct arena *arena, const cJSON *file)
{
	struct assets assets = { 0 };
	const cJSON *item;

	cJSON_ArrayForEach(item, json_array(file, "assets"))
		add(arena, &assets, json_string(item, "id"), json_array(item, "layers"));
	return sort_and_keep_firsts(assets);
}

struct assets assets_of_slots(struct arena *arena, const cJSON *file)
{
	struct assets assets = { 0 };
	const cJSON *item;

	cJSON_ArrayForEach(item, json_member(file, "slots"))
		add(arena, &assets, item->string, json_member(item, "p"));
	return sort_and_keep_firsts(assets);
}

struct asset *assets_find(struct assets assets, const char *id)
{
	if (!id || !assets.count)
		return NULL;
	return bsearch(&(struct asset){ id }, assets.items, assets.count, sizeof *assets.items,
		       compare_ids);
}
