Godot's animations. tests/consumers/godot.t has the engines play random ones; the numbers here are
worked out by hand, or were played by Godot 3.2.3 and 4.6.3.

  $ clip() { printf '[gd_resource type="Animation" format=%s]\n[resource]\n%b\ntracks/0/path = NodePath("N:v")\n' "$1" "$2"; }
  $ track() { clip $1 "$2\ntracks/0/type = \"${4:-value}\"\ntracks/0/keys = $3"; }
  $ keys() { echo "{\"times\": [$1], \"values\": [$2]${3:+, $3}}"; }
  $ at() { ease eval @- -p 3 -- "$@" 2>&1 | sed "s/.*cannot read '[^']*': //" | paste -sd' '; }

Godot 4 rounds integers, and switches a boolean halfway. Godot 3 cuts the fraction off, and holds a boolean.

  $ for format in 3 2; do track $format '' "$(keys 0,1 '0, -3')" | at 0.1 0.25 0.6 0.9; track $format '' "$(keys 0,1 'false, true')" | at 0.4 0.6 1; done
  0 -1 -2 -3
  0 1 1
  0 0 -1 -2
  0 0 1
  $ track 3 '' "$(keys 0,1 'Vector2i(0, 0), Vector2i(3, -1)')" | at 0.4 0.6
  1 0 2 -1

A Color with a channel above 1 or below 0 keeps its values and the names of its channels.

  $ track 3 '' "$(keys 0,1 'Color(1, 1, 1, 1), Color(3, 0.5, 0, 1)')" >bright.tres
  $ ease sample @bright.tres -n 2; ease eval '@bright.tres#*v.r' 0.5
  t,r,g,b,a
  0,1,1,1,1
  1,3,0.5,0,1
  2
  $ track 3 '' "$(keys 0,1 'Color(1, 1, 1, 1), Color(-1, 0.5, 0, 1)')" | ease export @- -f spline
  [0s:(1,1,1,1):L][1s:(-1,0.5,0,1):H]O;1
  $ for red in 0 -1; do track 3 '' "$(keys 0,1 "Color(1, 1, 1, 1), Color($red, 0, 0, 1)")" | ease eval @- --hex 1 2>&1 | grep -c '^#'; done | xargs
  1 0

The cubic of Godot 4 goes by the keys' times and around a loop. That of Godot 3 does neither.

  $ for format in 3 2; do track $format 'loop = true\ntracks/0/interp = 2' "$(keys 0,0.5 '0.0, 10.0')" | at 0.15 0.9; done
  2.16 1.04
  2.58 1.04

A transition eases the cubic's progress: 0.5 squared is 0.25, where 3u^2 - 2u^3 is 0.15625. Below 1 it is
an ease out, and below 0 an ease in and out.

  $ for c in 2 0.5 -2; do track 3 'tracks/0/interp = 2' "$(keys 0,1 '0.0, 32.0' "\"transitions\": [$c, 1]")" | at 0.5 0.75; done
  5 18.984
  27 31.641
  16 30.625

Where a loop's last key and its first share an instant, the cubic starts from the last key's value.

  $ track 3 'loop_mode = 1\ntracks/0/interp = 2' "$(keys 0,0.5,1 '0, 2, 9')" | ease export @- --loop once -f godot-animation | grep -o '"values": ...'
  "values": [9,

An angle goes the short way: 0.5 + (5 - 2 pi) / 4.

  $ track 3 'tracks/0/interp = 3' "$(keys 0,1 '0.5, 5.5')" | at 0.25
  0.179

A discrete track changes where the playhead crosses a key, so a ping-pong does not retrace it. --reverse
and --duration still go by one pass.

  $ track 3 'loop_mode = 2' "$(keys 0,0.3,0.6 '1.0, 2.0, 3.0' '"update": 1')" >steps.tres
  $ ease eval @steps.tres 0.1 0.5 0.9 1.2 1.5 1.8 2.1 | xargs
  1 2 3 3 3 2 1
  $ ease eval @steps.tres --reverse 0.1 0.5 0.9 | xargs; ease eval @steps.tres --duration 2 0.5 0.7 | xargs
  3 2 1
  1 2

3D tracks. Halfway through a quarter turn, the quaternion has the sine and cosine of 22.5 degrees. Godot 3
keeps all three in one track.

  $ track 3 '' 'PackedFloat32Array(0, 1, 0, 0, 0, 1, 1, 1, 0, 0, 0.7071068, 0.7071068)' rotation_3d | at 0.5
  0 0 0.383 0.924
  $ track 2 '' 'PoolRealArray(0, 1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 4, 2, -8, 0, 0, 0, 1, 3, 3, 3)' transform >old.tres
  $ for word in position rotation scale; do ease eval @old.tres#$word 0.5; done
  2 1 -4
  0 0 0 1
  2 2 2

Handles that are longer than their segment make a Bezier jump. A key past the end shapes the segment before it.

  $ track 3 '' '{"times": [0, 0.2], "points": [0, -0.25, 0, 0.25, 0, 10, -0.25, 0, 0.25, 0]}' bezier | at 0.05 0.15
  0.182 9.818
  $ track 3 '' '{"times": [0, 0.5, 1.5], "points": [0, 0, 0, 0, 0, 10, 0, 0, 0, 0, 40, 0, 0, 0, 0]}' bezier | at 1
  25

Here the jump is at the second key, which the first segment still leads to.

  $ track 3 '' '{"times": [0, 0.5, 1], "points": [0, 0, 0, 0, 0, 10, 0, 0, 0.1, 0, 0, -1, 0, 0, 0]}' bezier | at 0.25
  5

The default window of a Curve starts where its domain does.

  $ printf '[gd_resource type="Curve" format=3]\n[resource]\n_limits = [0.0, 9.0, -1.0, 1.0]\n_data = [Vector2(-1, 0), 0.0, 4.0, 1, 1, Vector2(1, 8), 4.0, 0.0, 1, 1]\npoint_count = 2\n' >curve.tres
  $ ease sample @curve.tres -n 3 | xargs
  t,value -1,0 0,4 1,8

What is neither applied nor harmless refuses the track, by its name.

  $ line=$(keys 0.5,1 '0.0, 1.0')
  $ track 3 'step = 0.1\nmetadata/note = "a"\ntracks/0/imported = true' "$line" | at 0.75
  0.5
  $ for more in 'speed = 2' 'tracks/0/gain = 2' 'tracks/0/interp = 9' 'loop_mode = 3'; do track 3 "$more" "$line" | at 0; done
  it has 'speed', which ease cannot apply
  it has 'gain', which ease cannot apply
  its update or interp is not a mode that Godot 4 has
  its animation's loop_mode is not 0, 1 or 2
  $ for more in '"cont": false' '"update": 2'; do track 3 '' "$(keys 0.5,1 '0.0, 1.0' "$more")" | at 0; done
  it has 'cont', which ease cannot apply
  its update mode is capture, so it starts from a value that only the running scene has
  $ clip 3 'tracks/0/type = "scale_3d"\ntracks/0/compressed_track = 0' | at 0; track 3 '' '[0, 1]' spline | at 0
  it has 'compressed_track', which ease cannot apply
  it has 'type = spline', which ease cannot apply
  $ for values in '"a", "b", "c"' '0.5, 1, 2' '0, 1, 9000000'; do track 3 '' "$(keys 0,0.5,1 "$values")" | at 0; done
  its values are not numbers, booleans, vectors or colours of one type
  it mixes floats with integers, of which Godot rounds only some
  its integers are over the limit of 100000 steps
  $ track 3 'loop_mode = 1' "$(keys -0.25,0.5 '0.0, 1.0')" | at 0
  it wraps around to a key before 0, which Godot overshoots
  $ { cat curve.tres; echo 'offset = 1'; } | at 0
  it has 'offset', which ease cannot apply

-f godot-animation keeps a track's path, type and update mode, and the keys that Godot can play as they
are. Backwards, a transition of 2 is one of 0.5.

  $ track 3 'resource_name = "hop"' "$(keys 0,1 'Vector2(0, 0), Vector2(8, 4)' '"transitions": [2, 1]')" | ease export @- --reverse -f godot-animation
  [gd_resource type="Animation" format=3]
  
  [resource]
  resource_name = "hop"
  length = 1.0
  loop_mode = 0
  tracks/0/type = "value"
  tracks/0/path = NodePath("N:v")
  tracks/0/interp = 1
  tracks/0/loop_wrap = false
  tracks/0/keys = {
  "times": PackedFloat32Array(0, 1),
  "transitions": PackedFloat32Array(0.5, 1),
  "update": 0,
  "values": [Vector2(8, 4), Vector2(0, 0)]
  }
  $ track 3 '' "$(keys 0,0.25 'true, false' '"update": 1')" | ease export @- --reverse -f godot-animation | grep '"[tuv][ipa]'
  tracks/0/type = "value"
  "times": PackedFloat32Array(0, 0.75),
  "update": 1,
  "values": [false, true]
  $ ease export @old.tres --label 'A "b",A,A' -f godot-animation | grep -E '0/(type|path|keys)'
  tracks/0/type = "position_3d"
  tracks/0/path = NodePath("A \"b\"")
  tracks/0/keys = PackedFloat32Array(0, 1, 0, 0, 0, 1, 1, 4, 2, -8)

Any other track needs a path, and reads back within the bound.

  $ ease export easeOutElastic --from 0,0 --to 80,40 --delay 0.5 --label Sprite2D:position -f godot-animation -o pop.tres
  $ paste <(ease sample @pop.tres -f plain) <(ease sample easeOutElastic --from 0,0 --to 80,40 --delay 0.5 -f plain) |
  >   awk '{ bad += ($1 - $3) ^ 2 > 0.16 ^ 2 } END { print NR, bad }'
  101 0
  $ for words in QuadIn 'QuadIn --label pop' 'QuadIn QuadOut --label A:x,A:x' '[0:0][1:1]L;1 [0:0][1:1] --label A:x,A:y'; do
  >   (set -f; ease export $words -f godot-animation 2>&1 | grep -oE 'it needs.*|another.*|a Godot.*'); done
  it needs a node path and a property from --label
  it needs a node path and a property from --label
  another track has its path, 'A:x'; export one animation at a time
  a Godot Animation loops as a whole or not at all, which 'A:y' does not fit

A clip that would lose its calls is not put back without --partial, however its tracks are selected. A
part of it may be.

  $ second="tracks/2/type = \"value\"\ntracks/2/path = NodePath(\"N:w\")\ntracks/2/keys = $(keys 0,1 '0.0, 2.0')"
  $ track 3 'tracks/1/type = "method"\ntracks/1/path = NodePath("N")\n'"$second" "$(keys 0,1 '0.0, 1.0')" >calls.tres
  $ for operands in @calls.tres '@calls.tres#*' '@calls.tres#v @calls.tres#w'; do ease export $operands -f godot-animation 2>&1 | grep -c 'method, audio'; done | xargs
  1 1 1
  $ ease export @calls.tres -f godot-animation --partial 2>/dev/null | grep -c NodePath
  2
  $ for operand in '@calls.tres#v' '@calls.tres#*w*'; do ease export "$operand" -f godot-animation | grep -c NodePath; done | xargs
  1 1

Two animations cannot share a path, even if neither has a name.

  $ { echo '[gd_scene format=3]'; for id in 1 2; do echo "[sub_resource type=\"Animation\" id=$id]"; track 3 "resource_name = \"a$id\"" "$line" | tail -n +3; done; } |
  >   ease export @- -f godot-animation 2>&1 | grep -c 'another track has its path'
  1

A disabled track is not listed, but it would be lost too, and so would markers.

  $ for more in "${second//tracks\/2/tracks/1}\ntracks/1/enabled = false" 'markers = [{"name": &"hit", "time": 0.5}]' 'markers = []'; do
  >   track 3 "$more" "$(keys 0,1 '0.0, 1.0')" >more.tres
  >   ease list @more.tres | wc -l; ease export @more.tres -f godot-animation 2>&1 | grep -c 'cannot write'; done | xargs
  1 1 1 1 1 0

Between keys that are half a turn apart, Godot 4.6.3 takes this arc.

  $ track 3 '' 'PackedFloat32Array(0, 1, -0.633999, -0.313122, -0.313122, 0.633999, 1, 1, 0.172025, 0.685863, -0.685863, 0.172025)' rotation_3d | at 0.50314
  -0.324 0.267 -0.708 0.568

Reversed and exported, half a turn keeps its arc, on whichever side of 0 rounding has left the cosine.

  $ for w in 0 -4.37114e-08; do
  >   track 3 '' "PackedFloat32Array(0, 1, 0, 0, 0, 1, 1, 1, 0, 0, 1, $w)" rotation_3d | ease export @- --reverse -f godot-animation | at 0.5; done
  0 0 0.707 0.707
  0 0 -0.707 0.707

A discrete track sets nothing before its first key, so an export adds no key at 0. The first key
moves with each edit. A loop that is played once does begin with its last value, so it needs that key.

  $ hitbox() {
  >   printf '[gd_resource type="Animation" format=3]\n[resource]\nloop_mode = %s\ntracks/0/type = "value"
  > tracks/0/path = NodePath("Hit:disabled")\ntracks/0/keys = {"update": %s, "times": PackedFloat32Array(%s, 0.8),
  >   "values": [false, true]}\n' "$1" "$2" "$3" | ease export @- -f godot-animation "${@:4}" | grep 'times\|update\|values' | xargs
  > }
  $ for edit in '' '--duration 2' '--delay 1' '--start 0.5' '--start 0.7' '--end 0.5' --reverse; do hitbox 0 1 0.6 $edit; done
  times: PackedFloat32Array(0.6, 0.8), update: 1, values: [false, true]
  times: PackedFloat32Array(1.2, 1.6), update: 1, values: [false, true]
  times: PackedFloat32Array(1.6, 1.8), update: 1, values: [false, true]
  times: PackedFloat32Array(0.1, 0.3), update: 1, values: [false, true]
  times: PackedFloat32Array(0, 0.1), update: 1, values: [false, true]
  times: PackedFloat32Array(0.6), update: 1, values: [false]
  times: PackedFloat32Array(0, 0.2, 0.4), update: 1, values: [true, false, false]
  $ hitbox 1 1 0.6; hitbox 1 1 0.6 --loop once
  times: PackedFloat32Array(0.6, 0.8), update: 1, values: [false, true]
  times: PackedFloat32Array(0, 0.6, 0.8), update: 1, values: [true, false, true]

A track that captures still does.

  $ hitbox 0 2 0 | grep -o 'update: .'
  update: 2

Played backwards, a late key's value is set from the start.

  $ printf '[gd_resource type="Animation" format=3]\n[resource]\ntracks/0/type = "value"\ntracks/0/path = NodePath("A:on")
  > tracks/0/keys = {"update": 1, "times": PackedFloat32Array(0.6), "values": [true]}\n' | ease export @- --reverse -f godot-animation | grep -o 'times.*(0[,)]'
  times": PackedFloat32Array(0,

Two clips of one name are not written as one.

  $ { echo '[gd_scene format=3]'; for path in x y; do
  >   printf '[sub_resource type="Animation" id="%s"]\nresource_name = "go"\ntracks/0/type = "value"\n' $path
  >   printf 'tracks/0/path = NodePath("A:%s")\ntracks/0/keys = {"times": PackedFloat32Array(0), "values": [1.0]}\n' $path
  > done; } | ease export '@-#go/*' -f godot-animation 2>&1 | head -n 1
  ease: 'go/A/y' belongs to a second animation that is named 'go'
