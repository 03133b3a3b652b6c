# Plays Animation resources in Godot 3 or 4, and prints a line for each track at each time.
# Each of the JOBS in jobs.gd is a file and its times. Every track is sent to a node of its own.
extends SceneTree

var is_old = Engine.get_version_info().major < 4


func make(type):
	return ClassDB.call("instance" if is_old else "instantiate", type)


func numbers(value):
	if typeof(value) in [TYPE_BOOL, TYPE_INT, typeof(0.5)]:
		return [float(value)]
	if typeof(value) == TYPE_COLOR:
		return [value.r, value.g, value.b, value.a]
	var width = {TYPE_VECTOR2: 2, TYPE_VECTOR3: 3}.get(typeof(value), 4)
	var list = []
	for axis in ["x", "y", "z", "w"].slice(0, width - int(is_old)):
		list.append(value[axis])
	return list


func play(path, times):
	var animation = load(path)
	var scene = make("Node")
	var player = make("AnimationPlayer")
	var properties = []
	for track in animation.get_track_count():
		var type = animation.get("tracks/%d/type" % track)
		var node = make("Spatial" if is_old else "Node3D")
		node.set_script(load("res://holder.gd"))
		node.name = "N%d" % track
		scene.add_child(node)
		properties.append({"position_3d": "position", "rotation_3d": "quaternion", "scale_3d": "scale"}.get(type, "held"))
		animation.track_set_path(track, "N%d" % track + (":held" if properties[-1] == "held" else ""))
		# A track may set nothing before its first key, where ease gives that key's value.
		if type == "value":
			node.held = animation.track_get_key_value(track, 0)
	scene.add_child(player)
	root.add_child(scene)
	if is_old:
		player.add_animation("clip", animation)
	else:
		var library = make("AnimationLibrary")
		library.add_animation("clip", animation)
		player.add_animation_library("", library)
		player.callback_mode_process = 2
		player.playback_auto_capture = false
	player.play("clip")
	player.advance(0)
	var now = 0.0
	for time in times:
		# At the turn of a ping-pong, Godot sets discrete keys that are up to a step ahead.
		var steps = int(ceil(32 * (float(time) - now) / animation.length))
		for _step in steps:
			player.advance((float(time) - now) / steps)
		now = float(time)
		for track in properties.size():
			print("played ", [path, track, numbers(scene.get_child(track).get(properties[track]))])
	scene.free()


func run():
	quit()
	for job in load("res://jobs.gd").JOBS:
		play(job[0], job[1])


func _idle(_delta):
	run()


func _process(_delta):
	run()
	return true
