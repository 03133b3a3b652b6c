Pasted source is tokens: a comment is not searched, a key counts by its words, and of several
easings only an engine's own rule picks one. power1.in is t^2, and power2.in t^3.

  $ at() { ease eval -- "$1" 0.5 2>&1 | head -1; }
  $ at 'gsap.to(a, { stagger: { ease: "power2.in" }, ease: "power1.in" /* ease: "none" */, release: "x" })'
  0.25
  $ at 't.DOMoveX(1, 1).SetEase(Ease.InCubic).SetEase(Ease.InQuad);'
  0.25
  $ at 'curve: open ? Curves.linear : Curves.decelerate,'
  ease: this holds more than one easing: Curves.linear, Curves.decelerate
  $ at 'transition: top 1s linear, left 1s ease-in;'
  ease: this holds more than one easing: css:linear, css:ease-in
  $ at 'transition-timing-function: steps(4) !important;'
  0.5
  $ at 'class="duration-300 ease-[linear(0,0.8_50%,1)]"'; at '{"$type": "cubicBezier", "$value": [0, 0, 1, 1]}'
  0.8
  0.5

A pasted spring's velocity is in the value's units: 500 of a move of 100 is 5 moves a second.

  $ ease diff 'withSpring(100, { stiffness: 100, damping: 10, mass: 1, velocity: 500 })' 'spring(100, 10, 1, 5)' --max-error 0.011 >/dev/null

Only a table is a table.

  $ printf '<svg>\n0 1\n2 3\n</svg>\n' >a.svg; ease sample @a.svg 2>&1 | head -1
  ease: a.svg, which seems to be markup: this text holds no easing that ease knows

Formulas refuse what means something else in its own language, and a corner changes no value.

  $ for formula in '--t' '0 < t < 1'; do ease eval "formula($formula)" 0.5 2>/dev/null; echo $?; done | xargs
  2 2
  $ ease eval 'formula(abs(sin(2*pi*4096*t)))' 0.00018 -p 4
  0.9968
  $ ease eval 'formula(1/(t-0.3))' 0.8 2>&1 | grep -c '0\.3'
  1
  $ ease eval Linear --from -1e308 --to 1e308 --inverse 0
  0.5

These numbers are lottie-web 5.13's and three.js 0.188's, as the consumer tests check. The file
starts at frame 10; the rotation takes the shorter arc; and each component has its own tangents.

  $ ease eval "@$FILES/ball.json#rotation" 0.5 -p 2; ease eval "@$FILES/ball.json#opacity" 0.5 0.55
  100
  20
  100
  $ ease eval "@$FILES/arm.gltf#rotation" 1 -p 4; ease eval "@$FILES/arm.gltf#translation" 1
  0 0.3162 0 0.9487
  -0.25 1 1.75
  $ ease eval '[0s:(0,0):hermite((4,0), (0,8))][1s:(1,1)]' 0.5
  1 -0.5

A Bezier's velocity at its end is the slope from its last handle, (1 - 1.5) / (1 - 0.75).

  $ ease sample 'cubic-bezier(0.2, 0, 0.75, 1.5)' --show velocity --start 1 -n 1 -f plain
  -2

With that handle on the end itself, it is the slope from the first: (1 - 0) / (1 - 0.5).

  $ ease sample 'cubic-bezier(0.5, 0, 1, 1)' --show velocity --start 1 -n 1 -f plain
  2

Along a curved path, the acceleration is the change in the velocity, turning and all.

  $ rate() { ease sample "@$FILES/ball.json#position.y" --show $1 --start $2 -n 1 -f plain -p 12; }
  $ echo $(rate acceleration 0.5) $(rate velocity 0.4999) $(rate velocity 0.5001) | awk '{ print ((($3 - $2) / 0.0002 / $1 - 1) ^ 2 < 1e-6) }'
  1

A signal to ease alone leaves no gnuplot behind.

  $ mkdir bin; printf '#!/bin/sh\necho $$ >pid; exec sleep 60\n' >bin/gnuplot; chmod +x bin/gnuplot
  $ PATH=$PWD/bin:$PATH ease plot QuadIn -o a.png & until [ -s pid ]; do sleep 0.05; done; kill $!; wait $! 2>/dev/null
  [143]
  $ for try in $(seq 100); do ps -o stat= -p "$(cat pid)" | grep -qv Z || break; sleep 0.1; done; [ $try != 100 ]

An unknown format gets the nearest few.

  $ ease export QuadIn -f swfit
  ease: --format must be one of css, bezier, ffmpeg, timeline, keyframes, spline, json, unity, tres, godot-animation, c, js, python, lua, rust, csharp, gdscript, glsl, hlsl, swift, kotlin, dart, gd, lol, bevy, penner, qt, janet, d3, gsap, hero, godot, cocos, flutter, android, motion, rn, anime, apple, material, tailwind, dotween, blender, osu, fastled, lvgl, not 'swfit'
  hint: did you mean swift?
  [2]
