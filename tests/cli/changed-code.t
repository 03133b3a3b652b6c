A declaration is refused if the program may use another value than the one that is written there.
`names` lists the tracks of its input, with a ! after each refused one.

  $ names() { cat >"$1"; ease list "@$1" -f json | jq -r '.[] | .name + if .refused then "!" else "" end' | paste -sd' '; }

Rust's #[cfg] applies to the next item, with all that is in it, and #![cfg] to the rest of its
module. Any other attribute is harmless, even on the line of the declaration.

  $ names a.rs <<'END'
  > #[cfg(feature = "calm")]
  > /// Slow.
  > #[allow(dead_code)]
  > pub const A: EaseFunction = EaseFunction::BackIn;
  > #[allow(dead_code)] pub const B: EaseFunction = EaseFunction::BackIn;
  > #[cfg(all(
  >     unix,
  >     test
  > ))]
  > mod c { pub const C: EaseFunction = EaseFunction::BackIn; }
  > mod d {
  >     #![cfg(test)]
  >     use bevy::prelude::*;
  >     pub const D: EaseFunction = EaseFunction::BackIn;
  > }
  > pub const E: Spec = Spec {
  >     #[cfg(test)]
  >     ease: EaseFunction::BackIn,
  > };
  > pub const F: EaseFunction = EaseFunction::BackIn;
  > END
  A! B c/C! d/D! E! F

A change through an alias changes the original, in a function too, and through a chain of aliases.
A copy is not an alias, and neither is a name that is only given a new value.

  $ names a.js <<'END'
  > // dialect: motion
  > const a = { ease: "linear" }, b = [0, 0, 1, 1], c = { ease: "linear" }, d = { ease: "linear" };
  > function calm() { const first = a; const second = first; second.times = 2; }
  > function turn() { const handles = b; handles.reverse(); }
  > function copy() { const own = { ...c }; own.times = 2; let next = d; next = other; }
  > END
  a! b! c d

A parameter, a loop's variable or a nested member may be any object that the file passes around. If
motion is changed through one, only the objects that are named nowhere else can be trusted.

  $ for change in 'function slow(t) { t.duration *= 2; } slow(a);' 'for (const t of [a]) t.repeat = 1;' \
  >   '[a].forEach((t) => Object.assign(t, { delay: 1 }));' 'const all = {}; function f() { keep(all, a); all.x.ease = e; }' \
  >   'function show(el) { el.hidden = false; animate(el, to, a); }' 'class C { f() { this.duration = 1; use(a); } }'
  > do names a.js <<END
  > const a = { ease: "ease" }, b = { ease: "ease" };
  > $change
  > END
  > done
  a! b
  a! b
  a! b
  a! b
  a b
  a b

A variable may be given a new value in a function. A named argument is not such a statement.

  $ names a.kt <<'END'
  > var a = LinearEasing
  > var easing = LinearEasing
  > fun calm() {
  >     a = FastOutSlowInEasing
  >     play(
  >         easing = other
  >     )
  > }
  > END
  a! easing

What uses a doubtful value is doubtful too, whichever of the two is declared first.

  $ names a.swift <<'END'
  > enum M {
  >   static let a = Animation.easeIn(duration: D.half)
  >   static let b = Animation.easeIn(duration: 1)
  > }
  > enum D {
  >   static let half = base
  > #if DEBUG
  >   static let base = 2.0
  > #endif
  > }
  > END
  a! b
  $ ease eval @a.swift#a 0
  ease: a.swift: cannot read 'a': line 2: it uses 'half', whose value is not certain
  [2]

Motion plays stiffness and damping as a spring only with type: "spring" or in useSpring, and anime.js
only in spring(). An export that loses those words no longer pairs with its source.

  $ printf 'pop = spring(200, 10)\nsoft = ease\n' >s.ease
  $ pairs() { ease export @s.ease -f "$1" | sed "$2" >s.js; ease diff --pair @s.ease @s.js >/dev/null 2>&1; echo $?; }
  $ for edit in '' 's/type: "spring", //' 's/"spring"/"tween"/' 's/type: "spring", //; $a useSpring(x, pop);'; do pairs motion "$edit"; done | xargs
  0 1 1 0
  $ for edit in '' 's/spring(\(.*\))/\1/' 's/spring({\(.*\))/{ type: "spring",\1/'; do pairs anime "$edit"; done | xargs
  0 1 1

The property in a variable's shorthand says what moves, not how, so it is not a difference.

  $ echo ':root { --a: top 1s ease-in }' >a.css; sed s/top/left/ a.css >b.css; ease diff --pair @a.css @b.css >/dev/null
