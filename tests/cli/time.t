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
