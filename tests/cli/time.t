Edits of time. The expected values are arithmetic.

A negative delay starts part of the way through, and an endless loop still shows a whole cycle.

  $ ease sample Linear --delay -0.5 -n 2 --no-header | xargs
  0,0.5 0.5,1
  $ ease sample Linear --delay -0.25 --loop loop -n 3 --no-header | xargs
  0,0.25 0.5,0.75 1,0.25

Reversing mirrors time, even at the instant of a jump. A colour is still mixed between its keys.

  $ ease eval 'steps(4)' --reverse 0 0.1 0.25 0.3 | xargs
  1 0.75 0.75 0.5
  $ ease eval '[0s:0][1s:2][1s:10][2s:20]' --reverse 0.5 1 1.5 | xargs
  15 10 1
  $ colours='[0s:#f00:QuadIn][1s:#00f]'
  $ diff <(ease eval $colours --mix oklab 0.25) <(ease eval $colours --mix oklab --reverse 0.75)
  $ ease eval QuadIn --loop loop --reverse 0.25 1.25 | xargs
  0.5625 0.5625

The tracks of a file move together. Here b starts half a second after a.

  $ printf 'a = 1s linear\nb = 1s linear 0.5s\n' >menu.ease
  $ at() { ease sample "${@:2}" --start "$1" -n 1 -f plain; }
  $ at 1.75 @menu.ease --delay 1
  0.75 0.25
  $ at 1.5 @menu.ease --duration 3
  0.75 0.25
  $ at 0.375 @menu.ease --duration 50%
  0.75 0.25
  $ at 0.75 @menu.ease --reverse
  0.75 0.25
  $ at 1.5 @menu.ease --max-speed 0.5
  0.75 0.25
  $ ease sample @menu.ease --fps 60 -n 4 -f plain -p 2 | paste -sd,
  0 0,0.5 0,1 0.5,1 1

Separate operands stay separate, and a track with no stated length takes the whole duration.

  $ at 1.75 @menu.ease#a @menu.ease#b --delay 1
  0.75 0.75
  $ printf 'a = linear\nb = 100ms linear 100ms\n' >mixed.ease
  $ at 3 @mixed.ease --duration 4
  0.75 0.5
  $ ease sample @mixed.ease --fps 1 -n 5 -f plain | paste -sd,
  0 0,0.25 0,0.5 0,0.75 0.5,1 1

SineInOut peaks at pi/2 times its average speed, so 180 degrees at 120 a second take 3 pi/4 seconds.
A vector's speed is its length.

  $ ease sample SineInOut --to 180 --max-speed 120 -n 2 --no-header | tail -n 1
  2.35619449,180
  $ ease sample Linear --to 30,40 --max-speed 10 -n 2 --no-header | tail -n 1
  5,30,40
  $ for curve in 'steps(4)' CircIn '[0s:0][1s:1]L' '[0s:3][1s:3]'; do ease sample "$curve" --max-speed 1; done
  ease: --max-speed cannot be applied to 'css:steps(4, jump-end)': it has a jump at 0.25 s, which no duration makes slower
  ease: --max-speed cannot be applied to 'lol:CircIn': its speed is unbounded at 1 s, whatever the duration
  ease: --max-speed cannot be applied to 'timeline': it has a jump at 1 s, which no duration makes slower
  ease: --max-speed cannot be applied to 'timeline': it does not move
  [2]
  $ ease sample Linear --max-speed 1 --duration 2
  ease: --duration does not apply together with --max-speed
  [2]

A spring ends with a small step onto its target, which it loses when it is scaled to arrive. The rows of
one that is limited to 120 a second are then at most 2.4 apart, and a path of 5 is half gone at half time.

  $ for curve in android:spring motion:spring 'reverse(motion:spring)' '[0s:0:spring(170, 12)][1s:1]'; do
  >   ease sample "$curve" --to 180 --max-speed 120 --fps 50 -f plain |
  >     awk 'NR > 1 { step = ($1 - last) ^ 2; most = step > most ? step : most } { last = $1 } END { printf "%.1f %d\n", sqrt(most), last }'; done
  2.4 180
  2.4 180
  2.4 0
  2.4 180
  $ ease eval '[0s:(0,0):android:spring][1s:(3,4)]' --pace linear 0.5 1
  1.5 2
  3 4
  $ ease sample 'chain(spring(170, 12), steps(2))' --max-speed 1 2>&1 | grep -c 'has a jump'
  1

This path is 50 and then 150 long. A pace may go backwards, jump, or overshoot and wait at the end.

  $ path='[0s:(0,0)][1s:(30,40)][2s:(30,190)]'
  $ for pace in linear 'reverse(linear)' 'steps(4)' 'linear(0, 2, 1)'; do ease eval $path --pace "$pace" 0.25 0.5 1 | paste -sd,; done
  15 20,30 40,30 90
  30 165,30 140,30 90
  0 0,30 40,30 90
  30 90,30 190,30 190

On a curved path the speed is constant too, and a straight one is still exported exactly.

  $ ease sample '[0s:(0,0)][1s:(30,40)][1.2s:(90,10)][4s:(0,80)]' --interp natural --pace linear --show speed -n 40 -f plain -p 5 | uniq | wc -l
  1
  $ ease export $path --pace linear -f spline
  [0s:(0,0):L][0.5s:(30,40):L][2s:(30,190):H]O;2
  $ ease eval '[0s:(0,0):H][1s:(1,1)]' --pace linear 0
  ease: --pace cannot be applied to 'timeline': the path has a jump at 1 s, so it has no length to move along
  [2]

A window is cut out exactly. The result starts at 0, plays once, and holds its ends.

  $ ease export '[0s:0][2s:8][4s:0]' --start 1 --end 3 -f spline
  [0s:4:L][1s:8:L][2s:4:H]O;2
  $ ease export '[0s:0][1s:6]P' --cycles 1.25 -f timeline
  [0:0:L][0.4:6:L][0.8:0:L][1:3:L]O;2.5

Keys keep a delay, a loop and a number of passes.

  $ printf 'a = [0s:0][1s:1]P;1;passes=2.5;delay=-0.25\nb = 1s linear 0.5s\n' >clocks.ease
  $ for format in spline timeline json; do
  >   ease export @clocks.ease -f $format | ease sample @- --end 3 -n 5 -f plain | paste -sd,
  > done | uniq -c | xargs
  3 0.25 0,1 0.25,0.25 1,0.5 1,0.5 1
  $ ease info @clocks.ease#a -f json | jq -c '[.duration, .timed, .delay, .loop, .passes]'
  [1,true,-0.25,"pingpong",2.5]
  $ ease list @mixed.ease -f json | jq -c 'map([.duration, .timed])'
  [[1,false],[0.1,true]]
  $ ease info @mixed.ease#a | grep Length | xargs
  Length not stated, once

Unity's curves have a loop, but a delay becomes keys.

  $ ease export Linear --delay 1 -f unity | ease eval @- 0.5 1.5 | xargs
  0 0.5
  $ ease export Linear --loop pingpong -f unity | ease eval @- 1.25
  0.75
  $ ease export Linear --loop loop --delay 1 -f unity
  ease: an AnimationCurve cannot wait and then loop for ever; use --delay 0, or cut out some --cycles
  [2]

A value that lasts only for the first instant still holds through the delay.

  $ ease export '[0s:0:H][1s:1]' --reverse --delay 1 -f json | ease eval @- 0.5 1.5 | xargs
  1 0

The default bound ignores the noise of floats, and keys that are never played.

  $ printf 't,x\n0,1\n0.1,1\n0.2,0.99999994\n0.3,1.00000012\n0.4,1\n0.5,1\n' >still.csv
  $ for format in spline timeline; do ease export @still.csv -f $format | tr -cd '[' | wc -c; done | xargs
  2 2
  $ keys='{"t":0,"s":[0],"o":{"x":0.7,"y":0},"i":{"x":0.3,"y":1}},{"t":30,"s":[10],"o":{"x":0,"y":0},"i":{"x":1,"y":1}},{"t":300,"s":[3600]}'
  $ echo '{"fr":30,"ip":0,"op":30,"layers":[{"ty":3,"ip":0,"op":30,"ks":{"r":{"a":1,"k":['"$keys"']}}}]}' >turn.json
  $ ease export @turn.json -f timeline | ease diff @turn.json @- --max-error 0.02 >/dev/null

A jump at the very end keeps its place when the length has more digits than a key's time.

  $ ease export '[0s:0][0.30000001192092896s:1][0.30000001192092896s:-1]' -f spline | ease eval @- 0.15 1 -p 3 | xargs
  0.5 -1

Whole-number C keeps the values of a timeline whose keys are no fractions.

  $ ease export '[0s:1000][1s:2000]' -f c --type u16 --name servo -o servo.h
  $ printf '#include "servo.h"\n#include <stdio.h>\nint main(void) { printf("%%d %%d\\n", servo(0), servo(65535)); }' | cc -x c - && ./a.out
  1000 2000

For random tracks and edits, each export that accepts them agrees with eval.

  $ edit-and-export 1 25 spline timeline json unity python
  105 exports were compared

A path that starts from rest, at a pace that does too, stays at its start at first.

  $ ease eval '[0s:(0,0):auto][1s:(30,40):auto][2s:(30,190)]' --pace QuadInOut 3e-7 7e-7 1e-6 -p 6 | uniq
  0 0
  $ ease export '[0s:(0,0):auto][1s:(3,4):auto][2s:(3,19)]' --pace SineInOut -f spline >/dev/null

A file rounds its keys' times, so that a jump may be stored just after the frame that it was made
on. No frame is dropped or doubled for that, in any pass or when the clip is reversed.

  $ printf 'frame,x\n0,0\n1,1\n2,2\n3,3\n4,4\n5,5\n' >sprites.csv
  $ ease sample @sprites.csv --fps 30 | ease sample @- --interp H --fps 30 -f plain | xargs
  0 1 2 3 4 5
  $ clip() {
  >   printf '[gd_resource type="Animation" format=3]\n[resource]\nlength = 0.166667\nloop_mode = %s\n' "$1"
  >   printf 'tracks/0/type = "value"\ntracks/0/path = NodePath("S:frame")\ntracks/0/keys = {"update": 1, '
  >   printf '"times": PackedFloat32Array(0, 0.0333333, 0.0666667, 0.1, 0.133333), "values": [0, 1, 2, 3, 4]}\n'
  > }
  $ clip 1 | ease sample @- --fps 30 --end 0.4 -f plain | xargs
  0 1 2 3 4 0 1 2 3 4 0 1 2
  $ clip 0 | ease sample @- --fps 30 --no-endpoint -f plain | xargs
  0 1 2 3 4
  $ clip 0 | ease sample @- --fps 30 --reverse -f plain | xargs
  4 4 3 2 1 0
  $ clip 1 | ease sample @- --fps 15 --cycles 4 -f plain | xargs
  0 2 4 1 3 0 2 4 1 3 0
  $ clip 0 | ease sample @- --fps 30 --loop pingpong -f plain | xargs
  0 1 2 3 4 4 4 3 2 1 0
  $ printf 't,x\n0,0\n10.0667,1\n10.1,0\n' | ease sample @- --interp H --fps 30 | grep ',1$'
  302,10.066666667,1
  $ printf 't,x\n0,0\n0.13333334,1\n1.0166668,2\n' | ease sample @- --interp H --fps 60 | grep '^8,\|^61,'
  8,0.133333333,1
  61,1.016666667,2

What is exported has the same frames, and a key is still reached at its stored time.

  $ clip 1 | ease export @- -f spline | ease sample @- --fps 30 --end 0.4 -f plain | xargs
  0 1 2 3 4 0 1 2 3 4 0 1 2
  $ { clip 1 | ease export @- -f c; echo 'int main(void) { for (int i = 0; i < 13; i++) printf("%g ", ease_curve(i / 30.0)); }'; } |
  >   cc -x c -include stdio.h - -lm -o frames && ./frames | xargs
  0 1 2 3 4 0 1 2 3 4 0 1 2
  $ clip 0 | ease eval @- 0.0333333 0.0666667 | xargs
  1 2

A time that is no rounding of a frame's stays where it is, and so does a key with no jump.

  $ for time in 0.500001 0.067; do printf "t,x\n0,0\n$time,1\n1,1\n" | ease sample @- --interp H --fps 30 | grep -m 1 ',1$'; done
  16,0.533333333,1
  3,0.1,1
  $ printf 't,x\n0,0\n0.0667,667\n1,0\n' | ease eval @- 0.06
  600

A last frame that is a hair early has the value of the end, so that steps add up, but its own time.

  $ ease sample Linear --duration 0.1667 --fps 30 --to 25600 | tail -n 1
  5,0.166666667,25600
  $ ease sample Linear --duration 0.1667 --fps 30 --no-endpoint --to 25600 --round --show delta -f plain | xargs
  5119 5119 5119 5119 5124
  $ ease play Linear --duration 0.01667 --fps 60 --to 25600 | xargs
  0 25600
  $ ease sample Linear --end 0.1667 --fps 30 --to 30 | tail -n 1
  5,0.166666667,5

Axes that are separate tracks have no path to keep. Other tracks are paced each by itself.

  $ printf 't,x,y\n0,0,0\n1,30,0\n2,30,90\n' >corner.csv
  $ ease sample '@corner.csv#*' --pace linear
  ease: --pace cannot keep the path of 'x' and 'y', which are separate tracks
  hint: sample them into a table, and pace that; or to pace each by itself, give them as separate operands
  [2]
  $ ease sample @corner.csv#x @corner.csv#y --pace linear --start 1 -n 1 -f plain
  15 45

A quaternion of six digits is not quite of length 1, which is no jump. It moves by 0.006522 in a second.

  $ printf '[gd_resource type="Animation" format=3]\n[resource]\ntracks/0/type = "rotation_3d"\ntracks/0/path = NodePath("D")
  > tracks/0/keys = PackedFloat32Array(0, 1, -0.999547, 0, 0, 0.0300911, 1, 1, -0.999722, 0, 0, 0.0235715)\n' >door.tres
  $ ease sample @door.tres --max-speed 0.001 -n 2 | tail -n 1 | cut -c1-5
  6.521
  $ ease sample @door.tres --pace linear -n 2 -p 3 -f plain | xargs
  -1 0 0 0.03 -1 0 0 0.024

The command in an array's comment edits a file's tracks together, as the first one did.

  $ printf 'a = 200ms linear\nb = 200ms linear 100ms\n' >two.ease; ease sample @two.ease --reverse --fps 10 -f lua >two.lua
  $ sh -c "$(head -n 1 two.lua | cut -c4-)" | cmp - two.lua

Frame times are restored at other rates too, for two keys at one time, for one held component, and for
a length that was rounded down. A typed time is not taken for a 32-bit float.

  $ first_one() { ease sample "$@" | grep -m 1 ',1$' | cut -d, -f1; }
  $ first_one '[0s:0:H][0.0208334s:0:H][0.0416667s:1]' --fps 24; first_one '[0s:0:H][0.104167s:1][1s:1]' --fps 48
  1
  5
  $ first_one '[0s:0:H][0.0333667s:1][1s:1]' --fps 30000/1001; first_one '[0s:0][0.0666667s:0][0.0666667s:1][1s:1]' --fps 30
  1
  2
  $ first_one '[0s:0:H][0.50000001s:1][1s:1]' --fps 2
  2
  $ printf '%%YAML 1.1\n%%TAG !u! tag:unity3d.com,2011:\n--- !u!74 &1\nAnimationClip:\n  m_AnimationClipSettings:\n    m_StopTime: 1\n  m_ScaleCurves:\n  - curve:\n      m_Curve:\n' >u.anim
  $ printf '      - time: %s\n        value: {x: 0, y: 0, z: %s}\n        inSlope: {x: 0, y: 0, z: 0}\n        outSlope: {x: 0, y: 0, z: Infinity}\n' 0 0 0.13333334 1 1 1 >>u.anim
  $ first_one @u.anim --fps 60
  8
  $ ease sample '[0s:0:H][0.0666667s:1:H][0.1s:2:H]O;0.133333' --reverse --fps 30 -f plain | xargs
  2 2 1 0 0

The other tracks of a looping clip get the same length, so that they stay in step.

  $ printf 'a = [0s:0:H][0.1s:1]L;0.166667\nb = [0s:0][0.1s:1][0.166667s:0]L\n' | ease export @- -f godot-animation --label A:x,B:x | grep ^length
  length = 0.166666667

An axis that stands still leaves the other one a path of its own.

  $ printf 't,x,y\n0,0,5\n1,30,5\n2,40,5\n' | ease sample '@-#*' --pace linear --start 1 -n 1 -f plain
  20 5

Code with arrays takes the same side of each jump as a table does, whether the holds run backwards or
both ways.

  $ holds=$(for i in $(seq 0 9); do echo -n "[0.${i}s:$i:H]"; done; echo 'O;1')
  $ for edit in --reverse '--loop pingpong --cycles 2'; do
  >   { ease export $holds $edit -f c; echo 'int main(void) { for (int i = 0; i < 20; i++) printf("%g ", ease_curve(i / 10.0)); }'; } |
  >     cc -x c -include stdio.h - -lm -o frames && ./frames | xargs
  > done
  9 9 8 7 6 5 4 3 2 1 0 0 0 0 0 0 0 0 0 0
  0 1 2 3 4 5 6 7 8 9 9 9 8 7 6 5 4 3 2 1

A row that is merely repeated is no jump, so its time is not moved onto a frame.

  $ printf 't,x\n0,0\n0.0333,0\n0.0667,100\n0.0667,100\n0.1,0\n' | ease eval @- 0.05 0.0667
  50
  100
