No constant of motion is left out of a source file in silence, however it is declared. This lists
what a file exports, as names with their seconds, or with their middle time and value.

  $ read_as() {
  >   { echo "$2"; cat; } >"a.$1"
  >   ease list -l "@a.$1" | awk '$1 == "duration" { print $NF, $2 } $1 == "refused" { print $2, $1 }'
  >   for track in $(ease list "@a.$1" 2>/dev/null); do
  >     echo "${track#*#} $(ease sample "$track" -n 3 -p 3 --no-header | sed -n 2s/,/\ /p)"
  >   done
  > }

A key may be a number or be computed, a type may have a comma, and a spread may come first.
Half-way through, ease-in is 0.315, ease-out 0.685 and ease 0.802.

  $ read_as ts '' <<'END'
  > export const duration = { 100: '100ms', 200: '200ms', [Speed.Slow]: '1s' } as const;
  > export const delay: Record<string, string> = { short: '50ms' };
  > export const easings = { ...other, in: 'ease-in' };
  > export const transitions = { fade: 'opacity 200ms' };
  > export const list = { transition: { staggerChildrenSeconds: 0.05 } };
  > END
  duration/100 0.1
  duration/200 0.2
  duration/Slow 1
  delay/short 0.05
  list/transition/staggerChildrenSeconds 0.05
  easings/in 0.5 0.315
  transitions/fade 0.1 0.802

A spread replaces an earlier member of the same name, and no other.

  $ read_as ts '' <<'END'
  > const dark = { in: 'ease-out' };
  > export const easings = { in: 'ease-in', out: 'ease-out', ...dark };
  > END
  easings/in: refused
  dark/in 0.5 0.685
  easings/out 0.5 0.685

A header may list several protocols. A view only uses motion, and is no track. A critically damped
spring with a response of 1 s is at 1 - (1 + pi) exp(-pi) = 0.821 after half a second.

  $ read_as swift 'import SwiftUI' <<'END'
  > enum Durations: Double, CaseIterable, Sendable { case fast = 0.15 }
  > struct Card: View, Example { var body: some View { Text("a").animation(.easeOut, value: on) } }
  > let fade = Animation.easeIn(duration: 0.2)
  > END
  Durations/fast 0.15
  fade 0.1 0.315
  $ printf 'import SwiftUI\nlet a = Spring(response: 1, dampingRatio: 1)\nlet b = Spring(duration: 1, bounce: 0)\n' >s.swift
  $ ease sample @s.swift --start 0.5 -n 1 -p 3
  t,a,b
  0.5,0.821,0.821

The defaults of a constructor, the entries of an enum, and functions that take nothing all count.
The parameter of an enum gives the unit of its entries.

  $ read_as kt 'import androidx.compose.animation.core.*' <<'END'
  > data class Motion(val fastMillis: Int = 150, val enter: Easing = CubicBezierEasing(0.42f, 0f, 1f, 1f))
  > enum class Wait(val seconds: Int) { SHORT(2), LONG(15) }
  > enum class Feel(val easing: Easing) { EVEN(LinearEasing) }
  > fun <T> quick(): TweenSpec<T> { return tween(150, easing = LinearEasing) }
  > END
  Motion/fastMillis 0.15
  Wait/SHORT 2
  Wait/LONG 15
  Motion/enter 0.5 0.315
  Feel/EVEN 0.5 0.5
  quick 0.075 0.5
  $ read_as dart '' <<'END'
  > class Motion
  >     extends Base {
  >   const Motion({this.fast = const Duration(milliseconds: 100)});
  >   static Curve get exit { return Curves.easeIn; }
  >   static Curve enter() => Curves.easeOut;
  >   static Duration slow() { return const Duration(milliseconds: 400); }
  > }
  > enum Speed { brief(Duration(milliseconds: 50)); const Speed(this.time); final Duration time; }
  > END
  fast 0.1
  slow 0.4
  Speed/brief 0.05
  exit 0.5 0.315
  enter 0.5 0.685

Motion that ease cannot take apart is refused. Other numbers, and the times in a function, are skipped.

  $ read_as ts '' <<'END'
  > export const soft = 'ease-in';
  > export const durations = ['100ms', '400ms'];
  > export const theme = createTheme({ durations: { short: 250 } });
  > export const motion = defineVars({ fast: 150 });
  > export const curves = { standard: { x1: 0.2, y1: 0, x2: 0, y2: 1 } };
  > export const springDamping = 12;
  > export const sizes = [4, 8], label = t('wait 5s'), damping = 0.98;
  > export const Card = memo(() => <Box duration={300} />);
  > END
  curves/standard: refused
  durations: refused
  theme: refused
  motion: refused
  springDamping: refused
  soft 0.5 0.315

A spring's number is not refused if a curve uses it.

  $ printf 'val SpringDamping = 1f\nval a = spring(dampingRatio = SpringDamping)\nval b = LinearEasing\n' >k.kt
  $ ease export @k.kt --dialect android -f json | jq -c 'map(.name)'
  ["a","b"]

A constructor's default does not hide a condition that comes before it.

  $ printf 'class M {\n#if FAST\n  const int AMs = 1;\n#endif\n  public M(int bMs = 2) {}\n}\n' | read_as cs ''
  AMs: refused
  bMs 0.002

So are the plain numbers of a group of transitions, a template with a duration in it, and a duration
from another file. Another name for one of the file's own groups adds nothing.

  $ read_as js '' <<'END'
  > export const soft = 'ease-in', fastDuration = '1s', transitions = { modal: 400, offset: 8 };
  > export const transition = `all ${fastDuration}`, slowDuration = theirs.slow, durationLimit = null;
  > export const theme = { durations: transitions };
  > END
  fastDuration 1
  transition: refused
  slowDuration: refused
  transitions/modal: refused
  soft 0.5 0.315

A library that JavaScript imports settles a name that engines differ on, unless there are two.

  $ fade="export const fade = { duration: 0.2, ease: 'easeIn' };"
  $ echo "$fade" | read_as ts "import { motion } from 'framer-motion';"
  fade 0.1 0.315
  $ echo "$fade" | read_as ts "import { motion } from 'framer-motion'; import gsap from 'gsap';"
  fade: refused

React Native converts a tension of 40 and a friction of 7 to a stiffness of 230.2 and a damping of
22. react-spring takes them as they are.

  $ for module in react-native "react-native'; import '@react-spring/native"; do
  >   echo "import { A } from '$module'; export const a = { tension: 40, friction: 7 };" >rn.ts
  >   ease export @rn.ts -f motion | grep -o 'stiffness: [0-9.]*, damping: [0-9.]*'
  > done
  stiffness: 230.2, damping: 22
  stiffness: 40, damping: 7
  $ echo 'export const a = { damping: 16, stiffness: 150 };' | read_as ts "import A from 'react-native-reanimated';"
  a: refused

A name may run its words together, and a stagger is a duration.

  $ read_as ts "import { motion } from 'motion';" <<'END'
  > const durationfast = 0.15, list = { transition: { staggerChildren: 0.05 } };
  > END
  durationfast 0.15
  list/transition/staggerChildren 0.05

A duration may be another's alias, or be wrapped twice. A sum, a Tailwind class and a likely count are
refused, and so is a string that only picks a member of something else.

  $ read_as ts "import { Easing } from 'react-native';" <<'END'
  > const durations = { page: 380, maxItems: 12 }, route = { pushDuration: durations.page };
  > const wrapped = new Duration(TimeSpan.FromSeconds(0.05)), soft = 'ease-in', out = theme['ease-out'];
  > const motion = { fadeMs: 200, lead: fadeMs - 20 }, transition = 'transition-all duration-200';
  > const shake = 'animate-[shake_0.6s]';
  > END
  out: refused
  durations/page 0.38
  durations/maxItems: refused
  route/pushDuration 0.38
  wrapped 0.05
  motion/fadeMs 0.2
  motion/lead: refused
  transition: refused
  shake: refused
  soft 0.5 0.315

An object of a sealed class is an entry, and the class's parameter gives its unit. A snap has no
curve, so it is refused and not skipped.

  $ read_as kt 'import androidx.compose.animation.core.*' <<'END'
  > sealed class Feel(val easing: Easing) { data object Even : Feel(LinearEasing) }
  > sealed class Wait(val seconds: Int)
  > object Brief : Wait(2)
  > class Screen(val seconds: Int) { object Home : Page(3) }
  > val jump = snap<Float>(100)
  > END
  jump: refused
  Brief 2
  Feel/Even 0.5 0.5

A getter is a declaration if it returns an interpolator, and so is a function that only returns a
literal.

  $ read_as java '' <<'END'
  > class Motion {
  >   static final Interpolator OUT = new PathInterpolator(0f, 0f, 0.58f, 1f);
  >   static Interpolator getIn() { return new PathInterpolator(0.42f, 0f, 1f, 1f); }
  > }
  > END
  OUT 0.5 0.685
  getIn 0.5 0.315
  $ read_as js 'import { animate } from "motion";' <<'END'
  > export function fade() { return { duration: 2, ease: [0.42, 0, 1, 1] }; }
  > export function softEase() { return [0, 0, 0.58, 1]; }
  > export function plain() { return "cubic-bezier(0.25, 0.1, 0.25, 1)"; }
  > function show() { animate(box, { x: 1 }, { ease: [0, 0, 1, 1] }); }
  > export const own = { id: 1, get a() { return "cubic-bezier(0, 0, 1, 1)"; }, b() { return "ease-in"; } };
  > END
  fade 1 0.315
  softEase 0.5 0.685
  plain 0.5 0.802
  own/a 0.5 0.5
  own/b 0.5 0.315

A bracket or a quote in a regular expression hides nothing. Any other bracket that is never closed
would hide the rest of the file, which is therefore refused.

  $ read_as jsx '' <<'END'
  > export const a = 'cubic-bezier(0.42, 0, 1, 1)';
  > const brackets = /\(|[{/`]/g, half = sizes[0] / 2 + sizes[1] / 2;
  > const note = <p><i>{words[0]}</i> ({words[1]}<br />)</p>;
  > export const b = 'cubic-bezier(0, 0, 0.58, 1)', label = `x`;
  > END
  a 0.5 0.315
  b 0.5 0.685
  $ printf 'object M {\n  val a = LinearEasing\n  fun f(x: Int) = g(x\n  val b = EaseIn\n}\n' | ease list @-
  ease: standard input: the '(' on line 3 is never closed
  [2]
