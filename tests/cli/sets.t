A sheet's curves are its tracks, with their times. The values are of t^2 and of 8 (1 - (1 - t)^2).

  $ cp "$FILES"/* .
  $ names() { ease list "$1" -f json | jq -r '.[] | .name + if .refused then "!" else "" end' | paste -sd,; }
  $ names @motion.ease
  fade in,hop,pop,bouncy
  $ ease eval '@motion.ease#fade in' 0.1; ease eval @motion.ease#hop 0.5 1.5; ease eval @motion.ease#pop 0.1 0.5
  0.25
  6
  4
  0
  1

A bad line spoils no other, and its message has its place.

  $ printf 'a = steps(3\r\noops\r\nb = Quad*\r\nc = QuadInn\r\nd = Linear\r\nd = ease\r\n' >bad.ease; names @bad.ease
  a!,b!,c!,d,d~2
  $ ease eval @bad.ease#c 1 2>&1 | head -1
  ease: bad.ease: cannot read 'c': line 4: no curve is named 'QuadInn'
  $ printf 'a = ease\noops\nb = ease\n' | ease list @- -f json | jq -r '.[1].refused'
  expected NAME = CURVE, not 'oops'

A comment may hide lines of a sheet, and a call may go on over several. A critically damped spring
of stiffness 100 is at 1 - 2/e after 0.1 s.

  $ printf "it's = QuadIn // soft\n/*\nb = QuadOut\n*/\nfrom left = spring(\nstiffness=100,\ndamping=20)\n" >notes.ease
  $ names @notes.ease; ease eval '@notes.ease#from left' 0.1 -p 3
  it's,from left
  0.264

A sheet of one line is read like a longer one, with its time.

  $ echo 'enter = 2s QuadIn' >one.ease; ease eval @one.ease 1; ease eval @one.ease#enter 1
  0.25
  0.25

Declarations are read alike, with the file's own constants. CSS's ease-out is 0.685 halfway.

  $ names @Motion.kt; ease eval @Motion.kt#enter 0.1 -p 3
  soft,enter,Sheet/drag
  0.685
  $ cat >theme.ts <<'END'
  > export const durations = { slow: 2, fast: 1 }, delays = { slow: 9 };
  > export const easings = { flat: [0.25, 0.25, 0.75, 0.75], soft: "ease-out" } as const;
  > export const fade = { duration: durations.slow, ease: easings.flat };
  > export const sizes = [1, 2, 3, 4];
  > END
  $ names @theme.ts; ease eval @theme.ts#fade 0.5 --dialect motion
  easings/flat,easings/soft,fade
  0.25

A declaration may have a type, or a getter. Kotlin's comments nest. A helper function is no track.

  $ cat >T.kt <<'END'
  > object T {
  >   val typed: Easing = LinearEasing
  >   /* old /* older */ val hidden = EaseInCubic */
  >   inline val got: Easing
  >     get() = CubicBezierEasing(0f, 0f, 0.58f, 1f)
  >   val returned: Easing
  >     get() { return LinearEasing }
  > }
  > END
  $ ease sample @T.kt --start 0.5 -n 1 -p 3
  t,typed,got,returned
  0.5,0.5,0.685,0.5
  $ printf 'enum M {\n  static var soft: Animation { .easeOut }\n}\n' | names @-
  soft
  $ printf 'const easings = { soft: "ease-out" };\nconst pick = (name) => { return { ease: easings[name] } };\n' | names @-
  soft

The members of a frozen object or of a Python class are declarations too.

  $ echo 'const e = Object.freeze({ soft: "ease-out", hard: "ease-in" });' | names @-
  soft,hard
  $ printf 'class Motion:\n    soft = "ease-out"\n    hard = "ease-in"\n' | names @-
  soft,hard

A constant that is declared twice stands for neither value, unless its owner is named.

  $ cat >twice.swift <<'END'
  > enum A { static let soft = Animation.linear(duration: 2) }
  > enum B { static let soft = Animation.linear(duration: 4) }
  > let bare: Animation = soft
  > let owned: Animation = B.soft
  > END
  $ names @twice.swift; ease eval @twice.swift#owned 1
  A/soft,B/soft,bare!,owned
  0.25

Design tokens follow aliases, and say what is missing.

  $ names @tokens.json; ease eval @tokens.json#slide 0.2; ease eval @tokens.json#old/easing 0.3
  shape/flat,shape/plain,shape/ring!,slide,gone!,old/easing
  0.25
  0.3
  $ ease eval @tokens.json#gone 0; ease eval @tokens.json#ring 0
  ease: tokens.json: cannot read 'gone': it refers to the token 'pace.slow', which is not defined
  hint: if that is in another file, name that file too
  ease: tokens.json: cannot read 'shape/ring': its aliases go round in a circle, at 'shape.ring'
  [2]

What is exported as a set reads back as the same set, on each platform.

  $ grep -v '^ \|hop' motion.ease >eases.ease
  $ for format in css apple android flutter motion anime rn gsap; do
  >   ease export @eases.ease -f $format --timed -o set.txt 2>/dev/null
  >   ease diff --pair @eases.ease @set.txt -f json | jq -r 'map(select(.max > 0.02).name) | "\(length) \(join(","))"'
  > done | uniq -c | awk '{ $1 = $1 } 1'
  8 0
  $ for format in timeline spline json; do ease export @motion.ease -f $format 2>/dev/null | names @- | tr -d ' -'; done | uniq
  fadein,hop,pop,bouncy

Material's easings read back from each platform, with and without their times.

  $ ease list material | sed 's/.*:\(.*\)/\1 = &/' >material.ease; printf 'from left = 300ms linear\ndelay = 1s ease-in\n' >>material.ease
  $ for format in css apple android flutter motion anime rn gsap; do
  >   for timed in '' --timed; do
  >     ease export @material.ease -f $format $timed >set.txt 2>/dev/null
  >     ease diff --pair @material.ease @set.txt --max-error 0.06 >/dev/null && echo same
  >   done
  > done | uniq -c | xargs
  16 same

A number pairs whether or not a separator stands before it.

  $ echo 'ease-2 = QuadIn' >a.ease; echo 'ease2 = QuadIn' >b.ease; ease diff --pair @a.ease @b.ease -f json | jq -c 'map(.name)'
  ["ease-2"]

Pairs are by their words, and in seconds. A track with no partner makes the status 1.

  $ printf 'ui fade in = 1s Linear\nui slide = Linear\n' >a.ease; printf 'fadeIn = 2s Linear\nspin = Linear\n' >b.ease
  $ ease diff --pair @a.ease @b.ease -f json | jq -c '.[] | [.name, .max]'
  ease: the sets differ in 3 of 3 names: ui fade in (1000 ms against 2000 ms; a gap of 0.5, which is over --max-error 0.002), ui slide (no partner in the second set), spin (no partner in the first set)
  ["ui fade in",0.5]

Reading a track leaves little behind, so 10,000 of them fit in 100 MiB.

  $ seq 10000 | sed 's/.*/c& = 200ms cubic-bezier(0.&,0,0.2,1)/' >many.ease
  $ seq 10000 | sed 's/.*/val c& = tween<Float>(200, easing = CubicBezierEasing(0.&f, 0f, 0.2f, 1f))/' >many.kt
  $ for file in many.ease many.kt; do capped 100 ease info @$file 2>&1 | head -1; done
  ease: info takes one curve, but '@many.ease' stands for 10000
  ease: info takes one curve, but '@many.kt' stands for 10000

Fifty constants, each made of the one before it twice, are not expanded 2^50 times. Those
that lie too deep are refused, not dropped.

  $ { echo 'val a0 = LinearEasing'; for i in $(seq 50); do echo "val a$i = f(a$((i - 1)), a$((i - 1)))"; done; } >chain.kt
  $ capped 64 ease list @chain.kt -f json | jq -c '[length, .[20].refused, (.[50].refused | test("limit"))]'
  [51,"line 21: the curve's times cannot be read: 'f' is neither applied nor known to be harmless",true]

Angles go the short way round.

  $ printf 't,x,yaw\n0,0,350\n1,300,20\n2,0,-100\n' | ease eval @- 0.5 2 --angle yaw
  150 365
  0 260

No-break spaces are spaces.

  $ sed $'s/ /\xc2\xa0/g' motion.ease >copied.ease; ease eval '@copied.ease#fade in' 0.1
  0.25
