`diff --pair` passes only what it has shown to be the same. `pair` compares two sheets or
stylesheets, whose lines are separated by |, and prints what differs.

  $ pair() {
  >   printf '%s\n' "$1" | tr '|' '\n' >a; printf '%s\n' "$2" | tr '|' '\n' >b; shift 2
  >   ease diff --pair @a @b "$@" 2>&1 >/dev/null | sed 's/^ease: the sets differ[^:]*: //'; echo "status ${PIPESTATUS[0]}"
  > }

The report has a row for each name, which says in words what differs. Halfway through 200 ms, t is
0.5 and t^2 is 0.25.

  $ printf 'quick = 200ms\nfade = 200ms Linear\nsame = ease\nold = ease\n' >tokens.ease
  $ printf 'quick = 900ms\nfade = 200ms QuadIn\nsame = ease\nnew = ease\n' >app.ease
  $ ease diff --pair @tokens.ease @app.ease -p 2
  track  max   at t  rms
  fade   0.25  0.1   0.18  a gap of 0.25, which is over --max-error 0.002
  same   0           0
  old                      no partner in the second set
  quick                    200 ms against 900 ms
  new                      no partner in the first set
  ease: the sets differ in 4 of 5 names: fade (a gap of 0.25, which is over --max-error 0.002), old (no partner in the second set), quick (200 ms against 900 ms), new (no partner in the first set)
  [1]
  $ ease diff --pair @tokens.ease @app.ease -f json 2>/dev/null | jq -c '.[] | [.name, .max, .differences]'
  ["fade",0.25,["a gap of 0.25, which is over --max-error 0.002"]]
  ["same",0,[]]
  ["quick",null,["200 ms against 900 ms"]]

The bound is 0.002, and the values at the end count.

  $ pair 'a = linear' 'a = linear(0, 0.5019, 1)'; pair 'a = linear' 'a = linear(0, 0.5021, 1)'
  status 0
  a (a gap of 0.0021, which is over --max-error 0.002)
  status 1
  $ pair 'a = [0s:0:H][1s:1]' 'a = [0s:0:H][1s:2]'
  a (a gap of 1, which is over --max-error 0.002)
  status 1

Times are equal within half a millisecond, even where that moves a jump.

  $ pair 'a = 200ms steps(4) 50ms|q = 1s' 'a = 200.4ms steps(4) 50.4ms|q = 1000.4ms'
  status 0
  $ pair 'a = 200ms linear' 'a = 200.6ms linear' --max-error 1
  a (200 ms against 200.6 ms)
  status 1
  $ pair 'a = 1s linear 80ms' 'a = 1s linear' --max-error 1
  a (a delay of 80 ms against 0 ms)
  status 1
  $ pair 'a = 1s linear' 'a = linear'
  a (1000 ms against no duration)
  status 1
  $ pair 'a = 1s linear|q = 1s' 'a = 2s linear 1s' --untimed
  status 0
  $ pair 'a = 0ms linear' 'a = 0ms ease-in'
  a (a gap of 0.187, which is over --max-error 0.002)
  status 1

Loops, numbers of passes, units and types count.

  $ css() { echo "@keyframes k { from { top: 0$1 } to { top: 9$1 } } .a { animation: k 1s linear $2 }"; }
  $ pair "$(css px infinite)" "$(css px 2)" --max-error 9
  k/top (an endless loop against 2 passes)
  status 1
  $ pair "$(css px '2 alternate')" "$(css px 2)" --max-error 9
  k/top (2 passes there and back against 2 passes)
  status 1
  $ pair "$(css px)" "$(css em)"
  k/top (px against em)
  status 1
  $ pair 'a = [0s:0][1s:1]' 'a = [0s:(0,0)][1s:(1,1)]'
  a (a number against a vector of 2)
  status 1

What cannot be read is a difference, even on both sides or in a file's only track.

  $ pair 'a = steps(0)' 'a = steps(0)'
  a (cannot read 'a' of a: line 1: count must be a whole number from 1 to the limit of 1e12; write css:steps(count, term=jump-end); cannot read 'a' of b: line 1: count must be a whole number from 1 to the limit of 1e12; write css:steps(count, term=jump-end))
  status 1

Two springs are compared by their physics: Compose rests at 0.01 from the end, and the mass of the
second is scaled with the rest. A spring that stops at its target is another motion.

  $ pair 'a = android:spring(0.5, 100)' 'a = spring(200, 20, 2)'
  status 0
  $ pair 'a = spring(100, 10)' 'a = spring(400, 20)' | cut -c1-8
  a (a gap
  status 1
  $ pair 'a = spring(100, 10)' 'a = spring(400, 20)' --untimed
  status 0
  $ pair 'a = spring(100, 10)' 'a = rn:spring(100, 10, overshootClamping=true)' | cut -c1-8
  a (a gap
  status 1

Against another curve, a spring has only its values in seconds, but that curve must state a time.

  $ stops=$(ease export 'spring(100, 10)' --timed)
  $ pair 'a = spring(100, 10)' "a = $stops"; pair 'a = spring(100, 10)' "a = ${stops#* }" | cut -c1-40
  status 0
  a (1270.165 ms against no duration)
  status 1

Equal names pair first. The names that an export changes pair with their source, but no others do.

  $ pair 'fade-in = QuadIn|fadeIn = QuadOut' 'fadeIn = QuadOut|fade-in = QuadIn'
  status 0
  $ pair 'm/2x = ease|m/default = linear|m/a-b = QuadIn|m/aB = QuadOut|m/quick = 1s' \
  >   'ease2x = ease|defaultEase = linear|aB = QuadOut|aB2 = QuadIn|mQuickMs = 1000'
  status 0
  $ pair 'fade = ease|x = ease' 'fade2 = ease|x = ease'
  fade (no partner in the second set), fade2 (no partner in the first set)
  status 1
  $ pair 'fast = ease|x = ease' 'fast = 1s|x = ease'
  fast (no partner in the second set), fast (no partner in the first set)
  status 1

All the files before the last are one set.

  $ echo 'quick = 1s' >one.ease; echo 'soft = ease' >two.ease; cat one.ease two.ease >both.ease
  $ ease diff --pair @one.ease @two.ease @both.ease -f json | jq -c 'map(.name)'
  ["soft","quick"]

An animation whose @keyframes are in another file still has a timing that can drift.

  $ for time in 2 9; do echo ".a { transition: top 1s } .b { animation: fade ${time}s ease-in }" >$time.css; done
  $ ease list @2.css; ease diff --pair @2.css @2.css >/dev/null
  @2.css#.a/top
  $ ease diff --pair @2.css @9.css 2>/dev/null | grep -o '^.b/fade\|2000 ms against 9000 ms'
  .b/fade
  2000 ms against 9000 ms

A track shows how one rule plays its @keyframes, but the other rules count too. So does the fill mode.

  $ cat >played.css <<'END'
  > @keyframes k { from { top: 0 } to { top: var(--y) } }
  > .a { --y: 1px; animation: k 1s linear forwards }
  > .b { --y: 2px; animation: k 2s ease-out }
  > END
  $ for edit in '' 's/2s/3s/' 's/ease-out/ease-in/' 's/ease-out/& 1s/' 's/ease-out/& 2/' \
  >   's/ease-out/& reverse/' 's/ease-out/& both/' 's/2px/3px/' '/^.b/d' 's/forwards/backwards/'; do
  >   sed "$edit" played.css >edited.css
  >   ease diff --pair @played.css @edited.css -f json 2>/dev/null | jq -c '.[].differences'
  > done | uniq -c | sed 's/^ *//'
  1 []
  8 ["other rules play it, and not alike on both sides"]
  1 ["a fill mode of forwards against backwards"]
  $ ease diff --pair @played.css @edited.css --untimed >/dev/null 2>&1

Another rule that cannot be read has not been shown to be the same, even if its text is.

  $ for rule in '--y: 2px; animation: k var(--unset)' '--y: var(--unset); animation: k 2s' \
  >   '--y: 1px; animation: k 1s linear forwards; animation-timeline: view()'; do
  >   sed "s/^.b .*/.b { $rule }/" played.css >edited.css
  >   ease diff --pair @edited.css @edited.css -f json 2>/dev/null | jq -c '.[].differences'
  > done | uniq -c | sed 's/^ *//'
  3 ["another rule plays it in a way that cannot be read"]
