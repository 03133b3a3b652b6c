--loop counts a pass of the clip, even for a discrete track that does not retrace its values in a
ping-pong. This clip shows frames 0 to 3 while x goes from 0 to 40, in 0.4 s.

  $ track() {
  >   printf 'tracks/%s/type = "value"\ntracks/%s/path = NodePath("S:%s")\n' "$1" "$1" "$2"
  >   printf 'tracks/%s/keys = { "times": PackedFloat32Array(%s), "transitions": PackedFloat32Array(%s), "update": %s, "values": [%s] }\n' "$1" "$3" "$4" "$5" "$6"
  > }
  $ clip() { printf '[gd_resource type="Animation" format=3]\n[resource]\nlength = %s\nloop_mode = %s\n' "$@"; }
  $ { clip 0.4 2; track 0 frame '0, 0.1, 0.2, 0.3' '1, 1, 1, 1' 1 '0, 1, 2, 3'; track 1 x '0, 0.4' '1, 1' 0 '0.0, 40.0'; } >a.tres
  $ rows() { ease sample @a.tres --fps 10 --start 0.05 --no-endpoint --no-header "$@" | cut -d, -f3- | paste -sd' '; }
  $ rows --loop once
  0,5 1,15 2,25 3,35
  $ rows --loop loop --end 0.8
  0,5 1,15 2,25 3,35 0,5 1,15 2,25 3,35
  $ rows --end 1.6 >own; rows --end 1.6 --loop pingpong | diff own -
  $ ease export @a.tres --loop once -f godot-animation | grep length
  length = 0.4

A last key with a transition of 0 holds to the end of the pass, and only the next pass starts again.

  $ { clip 1 1; track 0 x '0, 0.5' '0, 0' 0 '1.0, 2.0'; } >b.tres
  $ ease eval @b.tres 0.99 1 | paste -sd' '
  2 1
  $ ease eval @b.tres --loop once 0.99 1 2 | paste -sd' '
  2 2 2

A track of integers is written back with its own keys, which Godot rounds, even if it is stretched.
After any other edit it has a key for each step. Either way it has the values of the edited source.

  $ { clip 1 1; track 0 count '0.1, 0.6' '2, 1' 0 '0, 7'; } >c.tres
  $ ease export @c.tres --duration 2 -f godot-animation | grep -E 'wrap|times|transitions|values'
  tracks/0/loop_wrap = true
  "times": PackedFloat32Array(0.2, 1.2),
  "transitions": PackedFloat32Array(2, 1),
  "values": [0, 7]
  $ for edit in '' '--reverse' '--loop once' '--loop pingpong' '--delay -0.3' '--duration 3'; do
  >   ease export @c.tres $edit -f godot-animation -o d.tres
  >   diff <(ease sample @c.tres $edit --start 0.0031 --end 3 --fps 20) <(ease sample @d.tres --start 0.0031 --end 3 --fps 20)
  > done
  $ { clip 1 0; track 0 count '0, 0.2' '1, 1' 0 '8, -4'; } >c.tres
  $ ease export @c.tres -f godot-animation -o d.tres; ease diff --pair @c.tres @d.tres >/dev/null

An edit of the values is kept, even if the steps' times are then moved back onto their frames.

  $ { clip 1 0; track 0 count '0, 0.0666667' '0, 1' 0 '350, 10'; } >c.tres
  $ ease export @c.tres --angle value -f godot-animation | ease eval @- 1
  370
