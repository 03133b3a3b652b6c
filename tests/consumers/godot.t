Godot plays random animations as ease reads them, by the rules of each version. Godot 4 also plays
what -f godot-animation writes of them, some reversed, stretched or started late.

  $ play-godot 3 1 60
  171 read right
  $ play-godot 4 1 60
  180 read right, 180 written right

The rest of this file runs in Godot 4.

  $ export HOME=$PWD
  $ godot() { { printf 'extends SceneTree\nfunc _init():\n'; sed 's/^/\t/'; printf '\tquit()\n'; } >a.gd; timeout 60 "$GODOT" --headless -s a.gd 2>&1 | sed -n 's/^y //p'; }
  $ times=$(seq 0.0037 0.02 1); list=$(echo $times | tr ' ' ,)
  $ within() { awk -v bound=$1 '{ bad += NF != 2 || ($1 - $2) ^ 2 > bound ^ 2 } END { print NR, bad }'; }

A Tween plays each of Godot's curves from the syntax that ease writes for it.

  $ for curve in $(ease list godot); do
  >   echo "for t in [$list]: print('y %.9f' % Tween.interpolate_value(0.0, 1.0, t, 1.0, $(ease export $curve -f godot)))"
  > done | godot | paste - <(for curve in $(ease list godot); do ease eval $curve $times; done) | within 2e-6
  2400 0

It loads each exported Curve, and plays it within the bound.

  $ curves=(easeOutBounce easeOutElastic easeInOutCirc 'spring(170, 12)' 'steps(4)' ease '[0:0][0.5:0.4][0.5:0.9:H][0.7:0.1:S][1:0]')
  $ for i in ${!curves[@]}; do
  >   ease export "${curves[i]}" -o $i.tres; echo "for t in [$list]: print('y %.9f' % load('res://$i.tres').sample(t))"
  > done | godot | paste - <(for curve in "${curves[@]}"; do ease eval "$curve" --duration 1 $times; done) | within 0.00201
  350 0

It plays tracks that did not come from Godot: a vector, a number with a jump, and a delay.

  $ printf 'a = [0s:(0,0):easeOutBack][0.8s:(1,0.5)]\nb = [0s:0:ease][0.3s:1:H][0.6s:0.2:easeInCubic][1s:1]\nc = 0.5s easeOutBounce 0.3s\n' >set.ease
  $ ease export @set.ease --label N:position,N:rotation,N:modulate:a -f godot-animation -o set.tres
  $ godot <<END | paste - <(for t in $times; do for track in a b c; do ease eval @set.ease#$track $t; done; done | tr ' ' '\n') | within 0.0021
  > var clip = load("res://set.tres")
  > for t in [$list]:
  > 	var at = clip.value_track_interpolate(0, t)
  > 	for y in [at.x, at.y, clip.bezier_track_interpolate(1, t), clip.bezier_track_interpolate(2, t)]: print("y %.9f" % y)
  > END
  200 0

A discrete track that is written back leaves its property alone until its first key, which is moved
from 0.3 s to 0.6 s.

  $ printf '[gd_resource type="Animation" format=3]\n[resource]\ntracks/0/type = "value"\ntracks/0/path = NodePath(".:process_priority")
  > tracks/0/keys = {"update": 1, "times": PackedFloat32Array(0.3), "values": [7]}\n' | ease export @- --duration 2 -f godot-animation -o late.tres
  $ godot <<END | xargs
  > await process_frame
  > var node = Node.new(); var player = AnimationPlayer.new(); var library = AnimationLibrary.new()
  > node.add_child(player); root.add_child(node)
  > library.add_animation("clip", load("res://late.tres")); player.add_animation_library("", library)
  > player.play("clip"); player.advance(0)
  > for step in 4: player.advance(0.25); print("y ", node.process_priority)
  > END
  0 0 7 7

It runs the GDScript for the whole catalogue.

  $ { ease list; hard-curves; } | GDSCRIPT_ENGINE="$GODOT --headless" run-exports gdscript
  all agree
