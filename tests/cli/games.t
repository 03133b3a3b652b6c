Unity's files. With both slopes 4, x is a line; y holds; and z is 4 (3u^2 - 2u^3). With weights of
0.42 the size is ten times CSS's ease-in-out, to and fro.

  $ cp "$FILES"/* .
  $ names() { ease list "$1" -f json | jq -r '.[] | .name + if .refused then "!" else "" end' | paste -sd' '; }
  $ names @door.anim
  Tür/Wall/Leaf/position Tür/m_Sprite! Sparks/Size/maxCurve
  $ ease eval @door.anim#position 0.5 3 4.5
  2 5 0.625
  8 7 4
  2 5 0.625
  $ ease diff @door.anim#maxCurve '[0:0:ease-in-out][1:10]P;1' --max-error 1e-9 >/dev/null

Pasted, a curve keeps its times, unless DOTween stretches it over a tween.

  $ keys='new AnimationCurve(new Keyframe(2f, 1f), new Keyframe(0, 0))'
  $ ease eval "var c = $keys;" 1; ease eval ".SetEase($keys)" 0.5; ease eval 'AnimationCurve.Linear(0, 1, 2, 5)' 0.5
  0.5
  0.5
  2
  $ ease eval 'new AnimationCurve(new Keyframe(-1, 0), new Keyframe(1, 1))' 0
  ease: it has a key at -1, before 0, so its axis cannot be read as time
  [2]

Godot's. In a loop the last key leads to the first; a transition of 2 is t^2.

  $ names @lift.tscn
  Lift/width_curve ride/position ride/scale.x ride/z_index
  $ ease eval @lift.tscn#width_curve 0.5; ease eval @lift.tscn#position 0 1.5 3.5; ease eval @lift.tscn#scale.x 1.5
  0.75
  2 4
  2 1
  3 6
  2.5
  $ sed 's/format=2/format=3/; s/loop = true/loop_mode = 2/' lift.tscn | ease eval @-#position 2.5 6.5
  6 6
  2 1
  $ head -n 13 lift.tscn | ease list @-
  ease: standard input: it is cut off: a bracket or a string is never closed
  [2]

What is a cubic or a Bezier is kept as it is, baked rows come back as their keys, and holds and jumps
get keys of their own.

  $ ease export easeInOutCubic -f spline; ease export ease-out -f spline --to 10 --duration 2
  [0s:0:hermite(0, 3)][0.5s:0.5:hermite(3, 0)][1s:1:H]O;1
  [0s:0:hermite(0, 0, 0, 0.42)][2s:10:H]O;2
  $ ease sample '[0s:0:hermite(1, 2)][1s:10:hermite(-5, 0)][2.5s:3][3s:4]' --fps 60 | ease export @- -f spline
  [0s:0:hermite(1, 2)][1s:10:hermite(-5, 0)][2.5s:3:L][3s:4:H]O;3
  $ ease export '[0s:0][1s:4][1s:9][2s:9][3s:0:H][4s:1]' -f spline
  [0s:0:L][1s:4:H][1s:9:H][2s:9:L][3s:0:H][4s:1:H]O;4
  $ ease export '[0s:0][1s:4][1s:9][2s:0]' -f unity
  new AnimationCurve(new Keyframe(0f, 0f, 0f, 4.00008f), new Keyframe(0.99998f, 4f, 4.00008f, float.PositiveInfinity), new Keyframe(1f, 9f, float.PositiveInfinity, -9f), new Keyframe(2f, 0f, -9f, 0f))

A curved path has no formula, so code has the fitter's keys. That is no surprise if a bound was given.

  $ ease export @ball.json#position -f js 2>&1 >/dev/null | grep -c 'has no formula'
  1
  $ ease export @ball.json#position -f js --max-error 0.1 >/dev/null

Whole numbers are within the bound and one count at every t, with exact ends.

  $ for type in u8 u16; do
  >   top=$([ $type = u8 ] && echo 255 || echo 65535)
  >   for words in easeOutBounce 'easeInOutSine --gamma 2.2' 'steps(5)' 'reverse(easeInCirc)'; do
  >     { ease export $words -f c --type $type; echo '#include <stdio.h>'; echo "int main(void) { for (long t = 0; t <= $top; t++) printf(\"%d\\n\", ease_curve(t)); }"; } |
  >       "${CC:-cc}" -x c - && ./a.out | paste - <(ease sample $words -n $((top + 1)) --to $top -f plain) |
  >       awk -v top=$top '{ gap = ($1 - $2) ^ 2; bad += gap > (NR == 1 || NR == top + 1 ? 0 : (0.002 * top + 1) ^ 2) } END { print NR == top + 1 ? bad : "short" }'
  >   done
  > done | xargs
  0 0 0 0 0 0 0 0
  $ ease export '[0:0][0.2:1][1:0.2]' -f c --type u8 | grep -A1 'knots.. =' | tail -1
          0, 0,  51, 255,  255, 51,
  $ ease export BackOut -f c --type u8 >/dev/null; ease export BackOut -f c --type u8 --duration 2; ease export BackOut -f rust --type u8
  ease: warning: 'BackOut' leaves the range from 0 to 255, and saturates there; --from and --to can make room
  ease: --duration does not apply to the integer C format
  ease: --type u8 is for -f c; rust has float and double
  [2]

--from and --to scale the slopes too: 2 + 3 t^2 leaves at 0 and arrives at 6.

  $ ease export QuadIn -f spline --from 2 --to 5
  [0s:2:hermite(0, 6)][1s:5:H]O;1

An overshoot saturates, but keys or ends that the type cannot hold are refused.

  $ for words in '[0s:1000][1s:2000]' 'Linear --to 256' 'Linear --from -1 --to 9' 'Linear --from 255 --to 0'; do
  >   (set -f; ease export $words -f c --type u8 2>&1 >/dev/null | head -n 1); done
  ease: its values run from 1000 to 2000, but the type holds only 0 to 255
  ease: its values run from 0 to 256, but the type holds only 0 to 255
  ease: its values run from -1 to 9, but the type holds only 0 to 255

A reversed hold keeps its earlier value at the instant of each jump, and so do its keys.

  $ held='[0s:0:H][1s:4][2s:9:H][3s:1:H][4s:7]O;5'
  $ ease export $held --reverse -f spline
  [0s:7:H][1s:7:step-start][2s:1:step-start][3s:9:L][4s:4:step-start][5s:0:H]O;5
  $ for format in spline json; do ease export $held --reverse -f $format | ease eval @- 1 1.5 2 2.5 3 4 4.5 5 | xargs; done
  7 1 1 9 9 4 0 0
  7 1 1 9 9 4 0 0

The JVM cannot compile over 8000 numbers in the arrays of one file, though each array is short.

  $ wave() { awk -v n=$1 'BEGIN { for (i = 0; i < n; i++) printf "[%ds:%f]", i, sin(i * i) }'; }
  $ wave 2600 | ease export @- -f kotlin >/dev/null; wave 2700 | ease export @- -f kotlin
  ease: the arrays would hold 8098 numbers, which is over the limit of 8000 that Kotlin compiles in one file
  hint: export fewer tracks, or first reduce the keys with -f spline
  [2]
