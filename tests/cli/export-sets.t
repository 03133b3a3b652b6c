A set is exported with its times and its named durations, in each platform's usual types. No
duration is invented for `soft`, and nothing is imported that is not used.

  $ cat >t.json <<'END'
  > { "time": { "quick": { "$type": "duration", "$value": "200ms" } },
  >   "move": { "soft": { "$type": "cubicBezier", "$value": [0.1, 0.7, 0.2, 1] },
  >     "reveal": { "$value": { "duration": "{time.quick}", "delay": "80ms", "timingFunction": "linear" } } } }
  > END
  $ body() { ease export "$@" | grep -v -e '^$' -e '^\(//\|/\*\|#\) \(dialect\|ease export\)'; }
  $ body @t.json
  :root {
    --time-quick: 200ms;
    --soft: cubic-bezier(0.1, 0.7, 0.2, 1);
    --reveal: 200ms linear 80ms;
  }
  $ body @t.json -f apple
  import SwiftUI
  public enum Easings {
      public static let timeQuick: TimeInterval = 0.2
      public static let soft = Animation.timingCurve(0.1, 0.7, 0.2, 1)
      public static let reveal = Animation.linear(duration: 0.2).delay(0.08)
  }
  $ body @t.json -f android --name Motion
  import androidx.compose.animation.core.*
  object Motion {
      const val timeQuickMs = 200
      val soft: Easing = CubicBezierEasing(0.1f, 0.7f, 0.2f, 1f)
      val reveal: FiniteAnimationSpec<Float> = tween(durationMillis = 200, delayMillis = 80, easing = LinearEasing)
  }
  $ body @t.json -f flutter --name 'app motion'
  import 'package:flutter/material.dart';
  abstract final class AppMotion {
    static const timeQuick = Duration(milliseconds: 200);
    static const soft = Cubic(0.1, 0.7, 0.2, 1);
    static const reveal = (duration: Duration(milliseconds: 200), delay: Duration(milliseconds: 80), curve: Curves.linear);
  }
  $ ease export @t.json -f motion -o m.ts; tail -4 m.ts
  export const timeQuickSeconds = 0.2;
  
  export const soft = [0.1, 0.7, 0.2, 1] as const;
  export const reveal = { duration: 0.2, delay: 0.08, ease: "linear" } as const;
  $ for format in spline python rust; do body @t.json -f $format | grep quick; done
  time-quick = 200ms
  time_quick_seconds = 0.2
  pub const time_quick_seconds: f32 = 0.2;
  $ ease export @t.json -f apple --name class
  ease: --name 'class' is taken or is no identifier in Core Animation and SwiftUI
  [2]

--untimed writes the easings alone.

  $ body @t.json --untimed -f motion; ease export @t.json --untimed --duration 2
  export const soft = [0.1, 0.7, 0.2, 1];
  export const reveal = "linear";
  ease: --duration does not apply with --untimed
  [2]
  $ echo 'a = [0s:0][4s:1]L;4' | ease export @- --untimed -f spline
  [0s:0:L][1s:1:H]O;1

One selected track is no set, even if a duration's name ends as its own does.

  $ ease export @t.json#reveal; ease export @t.json#reveal --timed; ease export @t.json#soft --timed
  linear
  200ms linear 80ms
  cubic-bezier(0.1, 0.7, 0.2, 1)
  $ echo '{ "a": { "x": { "$value": "1s" } }, "b": { "x": { "$value": "ease" } } }' | ease export @-#x
  ease

Durations alone are a set, and one that cannot be read is missing like any track.

  $ echo '{ "a": { "$value": "1s" }, "b": { "$type": "duration", "$value": 5 } }' >d.json
  $ body @d.json -f android --partial 2>/dev/null; ease export @d.json
  const val aMs = 1000
  ease: 1 track would be missing:
    'b' of d.json: its value is not a time with a unit, such as 200ms
  hint: --partial goes on with the other tracks
  [2]

A loop or a negative delay is written, or put in a comment where the code states no time, or refused.

  $ echo ':root { --early: 1s linear -250ms; --swing: 2s linear 2.5 alternate }' >clock.css
  $ body @clock.css | grep -e --; body @clock.css -f d3 | grep const; body @clock.css -f gsap --partial 2>/dev/null
    --early: 1000ms linear -250ms;
    --swing: 2000ms linear 2.5 alternate;
  export const early = d3.easeLinear; // times: duration 1000ms, delay -250ms
  export const swing = d3.easeLinear; // times: duration 2000ms, loop pingpong, passes 2.5
  export const early = { duration: 1, delay: -0.25, ease: "power0.in" };
  $ ease export @clock.css -f android
  ease: 2 tracks would be missing:
    'early': a constant for Android cannot hold its negative delay; --untimed leaves the times out
    'swing': a constant for Android cannot hold its loop; --untimed leaves the times out
  [2]

Compose's springs have no delay, so a set notes it, and one curve is refused.

  $ body 'spring(100, 20)' --label pop --delay 0.1 -f android | tail -1
  val pop: FiniteAnimationSpec<Float> = spring(dampingRatio = 1f, stiffness = 100f) // times: delay 100ms
  $ ease export 'spring(100, 20)' --timed --delay 0.1 -f android
  ease: Android has no place for the delay 100ms beside this curve
  [2]

React Native's springs are configurations, which need no import.

  $ body 'spring(170, 12, 1, 5)' 'rn:withSpring(stiffness=170, damping=12, mass=1, overshootClamping=true)' --label a,b -f rn 2>/dev/null
  export const a = { toValue: 1, stiffness: 170, damping: 12, mass: 1, velocity: 5, useNativeDriver: true };
  export const b = { stiffness: 170, damping: 12, mass: 1, velocity: 0, overshootClamping: true };

A curve that the engine lacks becomes a function, under a name that no constant has.

  $ printf 'hill = 2s linear(0, 1.2 60%%, 1)\nhill easing = linear\n' >s.ease; ease export @s.ease -f motion -o s.mjs
  $ tail -2 s.mjs
  export const hill = { duration: 2, ease: hillEasing2 };
  export const hillEasing = "linear";

A long set reads back, though so much Swift with no brace is over the limit for a CSS selector.

  $ { seq 200 | sed 's/.*/d& = &ms/'; echo 'hill = linear(0, 1.2 60%, 1)'; } >long.ease
  $ ease export @long.ease -f apple -o long.swift; ease diff --pair @long.ease @long.swift >/dev/null

Keys that are no easing get no function.

  $ printf 'a = ease\nb = [0s:0][1s:320]\n' | ease export @- -f apple 2>&1 | sed -n 2p
    'b': this curve runs from 0 to 320, and an easing from 0 to 1

A set's constant has the ends of its source too. Motion's own steps(4) stops at 0.75.

  $ body 'steps(4)' --label a -f motion | tail -1; ease export 'steps(4)' -f motion
  export const a = aEasing;
  steps(4)

Of two names that come to one identifier, the one that is spelt so keeps it.

  $ printf 'fade-in = ease-in\nfadeIn = ease-out\n' | body @- -f motion 2>/dev/null
  export const fadeIn2 = "easeIn";
  export const fadeIn = "easeOut";

Apple's nearest curve to this is a circular one, which is written with a duration around it. A
refusal has no duration to put there.

  $ ease export ease '[0s:0][0.5s:-180:H][0.5s:180][1s:0]' -f apple 2>&1 | sed -n 2p
    'timeline': this curve runs from 0 to 0, and an easing from 0 to 1
