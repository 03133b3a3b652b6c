Source code whose motion may not be what it seems to state is refused, and code that only spells a
motion differently is read. `names` lists the tracks of its input, with a ! after each refused one.

  $ names() { cat >"$1"; ease list "@$1" -f json | jq -r '.[] | .name + if .refused then "!" else "" end' | paste -sd' '; }
  $ durations() { cat >"$1"; ease diff --pair "@$1" "@$1" -f json 2>said | jq -r '.[] | "\(.name) \(.a)"'; }

A branch refuses a track, whatever its other arm holds. So does an unknown wrapper.

  $ names a.swift <<'END'
  > enum M {
  >   static var plain: Animation { return .easeIn(duration: 1) }
  >   static var early: Animation {
  >     if isPad { return Theme.slow }
  >     return .easeIn(duration: 1)
  >   }
  >   static var bound: Animation {
  >     if let value = chosen { return other }
  >     return .easeIn(duration: 1)
  >   }
  >   static let wrapped = Slowed(base: Animation.easeIn(duration: 1))
  >   static let keyed = Slowed(animation: Animation.easeIn(duration: 1))
  >   static let record = Spec(duration: 1, curve: UnitCurve.easeIn)
  > }
  > END
  plain early! bound! wrapped! keyed! record
  $ printf 'val a = when (size) { 1 -> tween(300) }\nval b = Theme.slow ?: tween(300)\nval c = tween(300)\n' | names a.kt
  a! b! c
  $ printf 'const a = lively && { ease: "ease" };\nconst b = { ease: "ease" };\n' | names a.js
  a! b

What lies under #if, or has one within it, is refused. An include guard is no condition.

  $ names a.swift <<'END'
  > #if DEBUG
  > import Tools
  > #endif
  > let before = Animation.easeIn
  > #if os(macOS)
  >   #if DEBUG
  >   let inner = Animation.easeIn
  >   #endif
  > let outer = Animation.easeIn
  > #else
  > let other = Animation.easeIn
  > #endif
  > let split = Animation.easeIn(
  >   #if DEBUG
  >   duration: 1
  >   #endif
  > )
  > let after = Animation.easeIn
  > END
  before inner! outer! other! split! after
  $ printf '#ifndef A_H\n#define A_H\n#include <QtCore>\nconst auto a = QEasingCurve::OutBack;\n#endif\n' | names a.h
  a
  $ printf 'import SwiftUI\n#if DEBUG\nlet quick: TimeInterval = 1\n#endif\n' | durations a.swift >/dev/null; grep -o 'it depends on an #if' said | uniq
  it depends on an #if

A JavaScript engine reads only its own keys, and only bare numbers as times.

  $ for engine in motion gsap anime rn; do names a.js <<END
  > // dialect: $engine
  > const a = { duration: 1, ease: "linear" }, b = { duration: 1, easing: "linear" };
  > const c = { duration: 1, curve: "linear" };
  > END
  > done
  a b! c!
  a b! c!
  a b! c!
  a! b c!
  $ names a.js <<'END'
  > // dialect: motion
  > const text = "0.15s";
  > const a = { durationMs: 150, ease: "linear" }, b = { duration: "150ms", ease: "linear" };
  > const c = { duration: text, ease: "linear" }, d = { type: "spring", delay: "50ms" };
  > END
  a! b! c! d!
  $ names a.js <<'END'
  > // dialect: anime
  > const a = { easing: "easeOutQuad" }, b = { easing: "easeOutElastic(1, 0.5)" }, c = { easing: "outQuad" };
  > const d = anime({ easing: "linear" }), e = anime({ ease: "linear" });
  > END
  a b c! d e!

The mass is 4 in withSpring and 1 in Animated.spring, so an object that either may take must state it.

  $ names a.js <<'END'
  > // dialect: rn
  > const a = { stiffness: 300, damping: 20 }, b = { stiffness: 300, damping: 20, mass: 1 };
  > const c = withSpring(1, { damping: 20 }), d = { tension: 40 };
  > END
  a! b c d

Two springs with the same physics agree, wherever they rest. A motion's way back is not passed over.

  $ printf '// dialect: motion\nconst a = { type: "spring", stiffness: 300, damping: 20 };\n' >a.js
  $ sed 's/20/20, restDelta: 0.1/' a.js >b.js; ease diff --pair @a.js @b.js >/dev/null
  $ names a.dart <<'END'
  > const a = AnimationStyle(curve: Curves.easeIn);
  > const b = AnimationStyle(curve: Curves.easeIn, reverseDuration: Duration(seconds: 2));
  > final c = CurvedAnimation(parent: controller, curve: Curves.easeIn, reverseCurve: Curves.linear);
  > final d = CurvedAnimation(parent: controller, curve: Curves.easeIn);
  > END
  a b! c! d

A value that other code changes is refused, with all its members. One that is exported under another
name is declared under that too.

  $ names a.js <<'END'
  > // dialect: motion
  > let a = { ease: "linear" }, b = { ease: "linear" }, c = { ease: "linear" }, d = [0, 0, 1, 1];
  > let e = { ease: "linear" }, set = { soft: "easeIn", hard: "easeOut" }, kept = { ease: "linear" };
  > Object.assign(a, { duration: 2 });
  > function calm() { if (slow) { b.duration *= 2; } }
  > delete c.ease;
  > d.reverse();
  > e = other;
  > set.soft = other;
  > const copy = Object.assign({}, kept.ease.length);
  > export { kept as renamed };
  > END
  a! b! c! d! e! set/soft! set/hard! kept renamed

A function of nothing is a declaration if its type is a motion's.

  $ printf 'func a() -> Animation { .easeIn(duration: 2) }\nfunc show() { withAnimation(.easeIn) { x = 1 } }\nlet b = Animation.easeIn\n' | names a.swift
  a b

Published durations, qualified names and a copied array are worked out.

  $ printf 'const a = Durations.short3;\nconst b = Durations.long1;\nconst c = Durations.extralong4;\nconst d = Duration.zero;\n' | durations a.dart
  a 150 ms
  b 450 ms
  c 1000 ms
  d 0 ms
  $ printf 'import SwiftUI\nlet a = TimeInterval(0.15)\n' | durations a.swift
  a 150 ms
  $ ease eval --timed 'SwiftUI.Animation.timingCurve(0, 0, 1, 1, duration: 2).delay(0.5)' 1
  0.25
  $ printf '// dialect: motion\nconst a = [0, 0, 1, 1];\nconst b = { duration: 2, ease: [...a] };\n' >a.js; ease eval @a.js#b 0.5
  0.25
