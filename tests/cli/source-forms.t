These are less common forms of source code and of design tokens. CSS's ease-in is 0.315 halfway.

  $ half() { ease eval -p 3 "$@" 0.5 2>&1 | head -1; }

Code with two different easings is refused, whatever chooses between them.

  $ half 'ease = if (calm) LinearEasing else EaseIn'; half 'ease = "linear" if calm else "ease-in"'
  ease: this holds more than one easing: LinearEasing, EaseIn
  ease: this holds more than one easing: linear, ease-in
  $ half '{ transitionTimingFunction: "ease-in, linear" }'
  ease: this holds more than one easing: ease-in, linear
  $ half 't.set_trans(Tween.TRANS_CUBIC).set_trans(Tween.TRANS_QUAD).set_ease(Tween.EASE_OUT)'
  ease: this holds more than one easing: CUBIC_OUT, QUAD_OUT

A longhand replaces the default easing of a shorthand, and an easing beats a word in a label.

  $ half '{ transition: "top 1s", transitionTimingFunction: "ease-in" }'; half '{ label: "easeOutBack", ease: "ease-in" }'
  0.315
  0.315

A variable that the text does not set is taken at its fallback, with a warning.

  $ ease eval -p 3 '{ easing: "var(--soft, ease-in)" }' 0.5
  ease: warning: var(--soft, ease-in) is taken at its fallback, as this text does not set the variable
  0.315

A member of an engine's namespace of easings is never passed over, even if it is unknown, and a call
of an engine's class is a curve wherever it stands. A widget that has a curve's name is not one.

  $ printf 'final a = Curves.wobble;\nfinal b = Interval(0, 0.5);\nfinal c = Bounce(child: x);\nfinal d = Colors.red;\n' >a.dart
  $ ease list @a.dart -f json | jq -c 'map([.name, .refused != null])'
  [["a",true],["b",false]]

A Swift extension's member may be named with only a dot, and a time may be written as a token's is.

  $ printf 'extension Animation { static let soft = Animation.linear(duration: 2) }\nlet a: Animation = .soft\n' >a.swift; half @a.swift#a
  0.25
  $ half --timed '{ duration: { value: 2000, unit: "ms" }, ease: "linear" }'
  0.25

A token's numbers may be strings or aliases. In a longer string, an alias is replaced by its text.

  $ cat >t.json <<'END'
  > { "n": { "$type": "number", "$value": 0.42 }, "slow": { "$value": { "value": "{n}", "unit": "s" } },
  >   "second": { "$value": { "value": 1000, "unit": "ms" } }, "gap": { "$value": { "value": 4, "unit": "px" } },
  >   "easing": { "array": { "$value": ["{n}", "0", 1, 1] }, "list": { "$value": "0.42, 0, 1, 1" },
  >     "brackets": { "$value": "[{n}, 0, 1, 1]" }, "call": { "$value": "cubic-bezier({easing.array})" },
  >     "timed": { "$value": "{second} {easing.call}" } } }
  > END
  $ ease sample @t.json --start 0.5 -n 1 -p 3 -f plain; ease export @t.json | grep -e --slow -e --second -e --gap
  0.315 0.315 0.315 0.315 0.315
    --slow: 420ms;
    --second: 1000ms;
  $ for value in '[2, 0, 1, 1]' '[0, 0, 1]' '[0, 0, 1, 1, 1]' '["ease", "linear"]' '{ "stiffness": "high", "damping": 1 }'; do
  >   echo "{ \"easing\": { \"\$value\": $value } }" | ease list @- -f json | jq -r '.[0].refused'
  > done
  its x1 must be from 0 to 1
  its value is neither four numbers nor a CSS easing
  its value is neither four numbers nor a CSS easing
  its value is a list, but not of numbers
  its stiffness is not a number

Keys as JSON may have named durations among them, or nothing else.

  $ echo '[{"name": "quick", "duration": 0.2}]' >k.json; echo 'quick = 200ms' >k.ease; ease diff --pair @k.ease @k.json >/dev/null

A token's type is matched without its case, spaces and separators.

  $ echo '{ "a": { "$type": " Cubic_Bezier ", "$value": [0.42, 0, 1, 1] } }' | half @-
  0.315

A plain number is a named duration if it is named for a speed, in an owner that is named for motion.
Its unit is the engine's, so it is refused with no engine, or if its size does not suit that unit.

  $ durations() { ease list -l "$@" -f json | jq -r '.[] | select(.type != "number") | "\(.name): \(.duration // .refused)"'; }
  $ cat >M.kt <<'END'
  > object Motion { const val Short = 150; const val extraLong2 = 800; const val baseScale = 20; val soft = LinearEasing }
  > object MotionDistance { const val medium = 16 }
  > object SlideAnimation { const val x = 100 }
  > END
  $ durations @M.kt --dialect android; durations @M.kt | head -1; durations @M.kt --dialect motion | head -1
  Short: 0.15
  extraLong2: 0.8
  Short: it has no unit; end its name in Ms or Seconds, or name the engine with --dialect if that counts in milliseconds
  Short: it is 150, whose unit is not clear even for Motion; end its name in Ms or Seconds, or leave out times with --untimed

An import names the engine whose unit a plain number has. Flutter's programs count in milliseconds.

  $ printf 'import SwiftUI\nenum Motion { static let fast: Double = 0.16 }\n' | durations @-
  fast: 0.16
  $ printf 'import androidx.compose.animation.core.*\nobject Motion { const val fast = 120 }\n' | durations @-
  fast: 0.12
  $ dart='class AppMotion { static const int fast = 150; static const int pageTransition = 400; }'
  $ printf "import 'package:flutter/animation.dart';\n$dart" | durations @-; echo "$dart" | durations @- --dialect flutter
  fast: 0.15
  pageTransition: 0.4
  fast: 0.15
  pageTransition: 0.4

A number among durations is not passed over, unless its name gives another quantity.

  $ cat >n.ts <<'END'
  > export const dur = { xs: 0.15 }, motion = { fast: 0.1, page: 0.4, modal: 0.3, pressScale: 0.9 };
  > export const fx = { inMs: 100, outMs: 200, hold: 50 }, app = { fadeMs: 100, retries: 3, port: 80 };
  > END
  $ durations @n.ts --dialect motion | cut -d, -f1
  dur/xs: 0.15
  motion/fast: 0.1
  fx/inMs: 0.1
  fx/outMs: 0.2
  app/fadeMs: 0.1
  motion/page: it may be a duration
  motion/modal: it may be a duration
  fx/hold: it may be a duration

A name that engines give to different curves is refused, and so is a value whose name says that it
is an easing. A label is skipped.

  $ cat >e.ts <<'END'
  > export const MOTION_EASE_OUT = "easeOut", FADE = "easeIn", APP_EASE_POP = "pop", side = "linear";
  > export const easing = { back: "easeInOut", label: "easeOut", soft: "ease-in" };
  > END
  $ ease list @e.ts -f json | jq -c 'map([.name, .refused != null])'
  [["MOTION_EASE_OUT",true],["FADE",true],["APP_EASE_POP",true],["easing/back",true],["easing/soft",false]]
  $ half @e.ts#MOTION_EASE_OUT | grep -c 'different engines'; half @e.ts#FADE --dialect motion
  1
  0.315

A function with parameters is no declaration, even if its body is an expression.

  $ printf 'object T {\n  fun fast(easing: Easing = LinearEasing) =\n    tween(150, easing = easing)\n  fun slow() = tween(500)\n}\n' >h.kt
  $ ease list @h.kt --dialect android
  @h.kt#slow

An idiom that cannot be read gives its reason, whatever stands beside it.

  $ for text in 'usingSpringWithDamping: 0.6, options: .curveEaseInOut' 'x ? .easeIn : UISpringTimingParameters(dampingRatio: 1)'; do half "$text"; done | uniq
  ease: UIKit derives this spring from the animator's duration, by a rule that Apple does not publish
  $ printf 'import UIKit\nlet pop = run(usingSpringWithDamping: 0.6, speed: 2)\n' | half @- | grep -c 'UIKit derives'
  1

Motion's element names its engine, and path data in several lines has the path's own error.

  $ half '<motion.div animate={{ x: 9 }} transition={{ duration: 0.6, ease: "easeIn" }} />'
  0.315
  $ printf 'M0,0\nL0.5,0.8\nX 1,1\n' | half @-
  ease: after its one M, a path has only L, H, V, C, S, Q and T

A number with no unit is left out only if a curve uses that very constant, and not just its name.

  $ cat >m.js <<'END'
  > const duration = { fast: 0.1, slow: 0.5 }, transition = { plain: { duration: 0.4 } };
  > const slow = { duration: duration.fast, ease: [0, 0, 1, 1] };
  > END
  $ durations @m.js | cut -d: -f1
  duration/slow
  transition/plain/duration

Kotlin's getter may stand on a line of its own, and a type alias declares no value.

  $ printf 'typealias Easing = Curve\nval soft: Easing\n    get() = LinearEasing\nval hard = FastOutSlowInEasing\n' >g.kt; ease list @g.kt
  @g.kt#soft
  @g.kt#hard

A number among the calls may be the argument of an infix function, so it is not passed over.

  $ half --timed 'tween(500, easing = LinearEasing) repeated 3'
  ease: the curve's times cannot be read: '3' is neither applied nor known to be harmless

A key in JSON with the interpolation step-start takes the next key's value just after its own time.

  $ echo '[{"name": "a", "keys": [{"t": 0, "value": 2, "how": "step-start"}, {"t": 1, "value": 5}]}]' | half @-
  5

A file of tokens with an empty track name serves only the aliases of the other files.

  $ echo '{ "soft": { "$value": "ease-in" } }' >core.json; echo '{ "enter": { "$value": "{soft}" } }' >uses.json
  $ echo 'enter = ease-in' >app.ease; ease diff --pair @uses.json @core.json# @app.ease -f json | jq -c 'map(.name)'
  ["enter"]

A set's named durations are written for Unity, for integer C and as JSON too.

  $ printf 'quick = 200ms\nfade = 300ms ease\n' >s.ease
  $ for format in unity 'c --type u8' json; do ease export @s.ease -f $format | grep -i quick; done
  public static readonly float QuickSeconds = 0.2f;
  #define quick_ms 200
    {"name": "quick", "duration": 0.2},
  $ for format in unity json; do ease export @s.ease -f $format >out; ease diff --pair @s.ease @out >/dev/null; done
