Where times count, source code is read whole or refused. `at` gives the value at 0.25 s, or else the
cause. Every curve here is linear, so a value is the fraction of the duration that has gone by.

  $ at() { ease eval --timed "$@" 0.25 2>&1 | head -1 | sed 's/.*cannot be read: //; s/ is neither applied.*/ refuses it/'; }

Times are applied, and what is known to be harmless is let through.

  $ at 'gsap.to(".a", { x: 9, duration: 2, ease: "none", onComplete: () => done(1) })'
  0.125
  $ at 'anime({ targets: ".a", duration: 500, endDelay: 900, easing: "linear" })'
  0.5
  $ at 'AnimatedOpacity(opacity: 1, duration: Duration(seconds: 2, milliseconds: 500), curve: Curves.linear)'
  0.1
  $ at 'withAnimation(.linear(duration: 1).delay(0.1)) { count = 3 }'
  0.15
  $ at 't.DOMove(p, 2f).SetEase(Ease.Linear).SetId(3).onComplete += Done;'
  0.125
  $ at 'fadeIn(tween(500, easing = LinearEasing))'
  0.5
  $ at '{ type: "spring", stiffness: 300, delay: 0.3 }'
  0

Anything else refuses the track by name.

  $ for text in '{ duration: 1, ease: "linear", repeat: 2 }' '{ ...base, ease: "linear" }' \
  >   '{ duration, ease: "linear" }' '{ exitDuration: 1, ease: "linear" }' '{ x: [0, 9, 0], ease: "linear" }' \
  >   '{ type: "spring", repeat: 1 }' '{ duration: 0.2 * 3, ease: "linear" }' 'slowly({ ease: "linear" })'
  > do at --dialect motion "$text"; done
  'repeat' refuses it
  '...base' refuses it
  'duration' refuses it
  'exitDuration' refuses it
  'x' refuses it
  'repeat' refuses it
  its duration is not one number: 0.2 * 3
  'slowly' refuses it
  $ for modifier in 'speed(4)' 'repeatForever()' 'repeatCount(2)' 'delay(0.1).delay(0.1)'; do
  >   at ".linear(duration: 1).$modifier"
  > done; at '.linear(duration: Theme.quick)'
  'speed' refuses it
  'repeatForever' refuses it
  'repeatCount' refuses it
  its delay is not one number: 0.1
  its duration is not one number: Theme.quick
  $ at 'infiniteRepeatable(tween(500, easing = LinearEasing))'; at 'tween(500, easing = LinearEasing).mirrored'
  'infiniteRepeatable' refuses it
  'mirrored' refuses it
  $ at 't.DOMove(p, 2f).SetEase(Ease.Linear).SetLoops(2)'; at 'tw.set_loops().set_trans(Tween.TRANS_LINEAR)'
  'SetLoops' refuses it
  'set_loops' refuses it

Without --timed, pasted text is still only its easing.

  $ ease eval '.linear(duration: 4).speed(2).repeatForever()' 0.25
  0.25

A bare time needs a unit. Only Motion writes an easing as an array, but it does not take milliseconds.

  $ at '{ duration: 0.5, ease: [0, 0, 1, 1] }'; at '{ duration: 500, ease: [0, 0, 1, 1] }'
  0.5
  its duration has no unit; end its name in Ms or Seconds, or name the engine with --dialect if that counts in milliseconds
  $ at '{ duration: 0.5, ease: "linear" }'; at '{ duration: toMillis(0.5), ease: "linear" }'
  its duration has no unit; end its name in Ms or Seconds, or name the engine with --dialect if that counts in seconds
  its duration is not one number: toMillis(0.5)

In a file, constants are put in wherever they stand. What cannot be worked out is listed and refused.

  $ names() { ease list "$@" -f json | jq -r '.[] | .name + if .refused then "!" else "" end' | paste -sd' '; }
  $ cat >M.swift <<'END'
  > enum D { static let slow: Double = 2 }
  > enum M {
  >   static let linear = Animation.easeIn
  >   static let base = Animation.linear(duration: D.slow)
  >   static let late = base.delay(0.05)
  >   static let own: Animation = .linear
  >   static let fast = base.speed(2)
  > }
  > END
  $ names @M.swift; for name in base late own; do ease eval @M.swift#$name 0.25; done
  linear base late own fast!
  0.125
  0.1
  0.25
  $ cat >m.js <<'END'
  > export const base = { duration: "400ms", ease: "linear" };
  > export const slower = { ...base, duration: "1s" };
  > export const made = `opacity ${time}ms ease-in`;
  > export const chosen = calm ? base : null;
  > export const easings = { soft: "ease-out", theirs: Other.soft };
  > export const theme = { gap: 8, transition: "top 1s linear" };
  > END
  $ names @m.js
  base slower! made! chosen! easings/soft easings/theirs! theme/transition
  $ printf 'const a = { ease: "ease" }, b = { ease: "ease" }, c = { x: { repeat: 2 }, ease: "ease" };\na.repeat = 2;\n' | names @-
  a! b c!
  $ printf 'val a = fadeIn(tween(300)) + scaleIn(tween(300))\nval b = LinearEasing\n' | names @-
  a! b

Four numbers or a plain word are a curve only where something says so.

  $ printf 'export const shadow = [0, 0, 0, 0.5]\nexport const easeSoft = [0.2, 0, 0, 1]\nexport const hard: Bezier = [1, 0, 1, 1]\n' >m.ts
  $ names @m.ts; names @m.ts --dialect motion
  easeSoft hard
  shadow easeSoft hard
  $ head -1 m.ts | ease eval @- 0.5
  ease: standard input has no animated track
  [2]
  $ printf 'export const menu = { easing: "standard" };\nexport const tip = { easing: "ease" };\n' >m.js
  $ names @m.js; names @m.js --dialect material
  menu! tip
  menu tip

A constant is a named duration if its value, its type or its name gives its unit. One that is called
a duration, but has no unit, is refused.

  $ durations() { cat >code; ease diff --pair @code @code -f json 2>said | jq -r '.[] | "\(.name) \(.a)"'; }
  $ durations <<'END'
  > enum Motion {
  >   static let typed: TimeInterval = 0.2
  >   static let named: Duration = .milliseconds(30)
  >   static let FADE_MS = 40
  >   static let gap = 0
  >   static let slowMs: TimeInterval = 2
  > }
  > END
  typed 200 ms
  named 30 ms
  FADE_MS 40 ms
  slowMs 2000 ms
  $ durations <<'END'
  > const text = "1.5s", kotlin = 0.3.seconds, alias = text;
  > const timesMs = { short: 50 }, durations = { long: 2 }, sumMs = 20 + 30;
  > END
  text 1500 ms
  kotlin 300 ms
  alias 1500 ms
  timesMs/short 50 ms
  $ grep -o "read '[^']*' of code: it [^;,:]*" said | uniq
  read 'durations/long' of code: it has no unit
  read 'sumMs' of code: it is not one number

A bare number that a track uses is read there instead.

  $ printf 'const val DURATION = 400\nval a = tween(DURATION, easing = LinearEasing)\n' | durations; cat said
  a @code#a

A comment at the end of a line adds the times that an export had no room for.

  $ printf 'a = Linear # times: duration 2s, delay 500ms, loop pingpong, passes 2\nb = 1s Linear # times: duration 2s\n' >s.ease
  $ ease eval @s.ease#a 1 3 9 | xargs; names @s.ease
  0.25 0.75 0
  a b!

A declaration whose name or type says that it is an easing is never passed over, and neither is a
word that is nearly a curve's name. A helper function is.

  $ printf 'val a = Easing { it * it }\nval b: Easing = Mine()\nval c = QaudOut\nval d = isLoggedIn\nval e = LinearEasing\n' | names @-
  a! b! c! e
  $ printf 'const easeUp = (t) => t * t;\nconst easeOut = "ease-otu";\nfunction easeIn(t) { return t }\nconst getEasing = (n) => all[n];\n' | names @-
  easeUp! easeOut! easeIn!

A comment that is never closed would hide the rest of the file.

  $ printf 'a = QuadIn\n/* b\nc = ease\n' | ease list @-; printf 'object A {\n  val a = LinearEasing\n  /* b\n}\n' | ease list @-
  ease: standard input: the comment on line 2 is never closed
  ease: standard input: the comment on line 3 is never closed
  [2]

The usual slips in a sheet are named.

  $ why() { printf "$1" | ease list @- -f json | jq -r '.[].refused // empty'; }
  $ why 'a = QuadIn 300ms\nb = 300 QuadIn\nc = 300 ms QuadIn\nd = ease\n'; why 'a: 300ms QuadIn\nb: 1s QuadOut\n'
  line 1: a duration goes before its curve, as in '300ms QuadIn'
  line 2: a duration needs its unit, with no space: 300ms or 300s
  line 3: a duration needs its unit, with no space: 300ms or 300s
  expected NAME = CURVE with = in place of the colon, not 'a: 300ms QuadIn'
  expected NAME = CURVE with = in place of the colon, not 'b: 1s QuadOut'

A Keyframe's arguments are read as any call's are, so they may have names or be constants.

  $ printf 'const float Top = 8f;\nvar up = new AnimationCurve(new Keyframe(0, 0), new Keyframe(time: 2, value: Top));\n' | ease eval @- 1
  4

The words of an import say nothing of the declaration after it.

  $ printf 'import androidx.compose.animation.*\nval shadow = [0, 0, 0, 0.5]\nval a = LinearEasing\n' | names @-
  a
