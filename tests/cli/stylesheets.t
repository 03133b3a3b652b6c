A stylesheet's variables, transitions and @keyframes are its tracks. The consumer tests compare them
with Chromium; these values are by hand.

  $ cp "$FILES/page.css" .
  $ names() { ease list "$1" -f json | jq -r '.[] | .name + if .refused then "!" else "" end' | paste -sd' '; }
  $ names @page.css | fold -sw 100 | sed 's/ $//'
  soft quick .link > b, _go/color .link > b, _go/transform jump/translate3d jump/scale jump/opacity
  tint/color tint/background-color swing/rotate swing/left flip/perspective flip/rotateX flip/skewY
  flip/blur flip/saturate
  $ ease eval @page.css#jump/translate3d 0.75; ease eval @page.css#jump/opacity 0 0.75 2.15 | xargs | cut -d' ' -f1,2
  4 -60 0
  0.9 0.3

Backwards, swing starts at its 100% key. Colours are premultiplied: a third of the way from red at
1/4 to green, alpha is 1/2 and red is (1/4 * 2/3) / (1/2).

  $ ease eval @page.css#swing/rotate 0 1.3 2.6 | xargs; ease eval @page.css#tint/background-color 0.5 -p 4
  10 -36 10
  0.3333 0.6667 0 0.5

Minified, or with errors that a browser skips, it is the same.

  $ tr -d '\n' <page.css | sed 's/\/\*[^*]*\*\///; s/ *\([{};,>]\) */\1/g; s/: /:/g; s/;}/}/g' >min.css
  $ sed 's/{ --rise/{ *zoom: 1; oops; top: ; --rise/; s/^\.tint/@unknown x { a { b: c } } &/' page.css >errors.css
  $ for file in page min errors; do ease sample @$file.css -n 9 2>/dev/null | cksum; done | uniq | wc -l
  1

A perspective changes nothing in a 2D motion, whether the lists match or not. In a 3D motion it must
be constant, and the message names the element's own transform where that is an end.

  $ own() { echo "@keyframes k { 50% { transform: $1 } } .a { transform: perspective(1px) translateZ(0); $2 } .a:hover { animation: k 1s linear }" | ease eval @- 0.25 2>&1 | sed 's/.*cannot read[^:]*: //'; }
  $ own 'scale(1.2)'; own 'rotate(270deg)'; own none; own 'scale(1.2)' 'transform-origin: 0 0 0'
  1.1
  -45
  0
  1.1
  $ own 'perspective(9px) translateZ(1px)'; own 'scale(1.2)' 'transform-origin: 0 0 5px'
  ease cannot blend a 3D motion unless its perspective is the same in every key and in the element's own transform 'perspective(1px) translateZ(0)'
  ease cannot blend a 3D motion unless its perspective is the same in every key and in the element's own transform 'perspective(1px) translateZ(0)'
  $ own 'skew(9deg)'; own 'scale(2)' 'transform: perspective(1px) scaleX(-1)'
  the element's own transform 'perspective(1px) translateZ(0)' and the key at 50% list different functions: ease cannot blend such lists if one has skew
  the element's own transform 'perspective(1px) scaleX(-1)' and the key at 50% list different functions: ease cannot blend such lists if one has a perspective, and is mirrored or upside down

What the text cannot settle is refused, or warned of.

  $ keys() { echo "@keyframes k { $1 } .a { animation: k 1s linear; $2 }" | ease eval @- 0.5 2>&1 | sed 's/.*cannot read[^:]*: //'; }
  $ keys 'from { transform: skewX(9deg) } to { transform: scale(2) }'
  the key at 0% and the key at 100% list different functions: ease cannot blend such lists if one has skewX
  $ keys 'from { transform: scale(2, 1) rotate(9deg) } to { transform: rotate(0) }'
  the key at 0% and the key at 100% list different functions: ease cannot blend such lists if one is skewed
  $ keys 'from { transform: scale(0) } to { transform: rotate(9deg) }'
  the key at 0% and the key at 100% list different functions: ease cannot blend such lists if one has a scale of 0, where browsers jump
  $ keys 'from { transform: rotate(9deg) translateX(50%) } to { transform: scale(2) }'
  the key at 0% and the key at 100% list different functions: ease cannot blend such lists if one rotates a percentage, which depends on the page
  $ keys 'from { filter: blur(1px) } to { filter: invert(1) }'
  the key at 0% and the key at 100% list different functions: browsers do not blend such lists of filters
  $ keys 'from { top: 0 } to { top: 4px }' 'animation: k 0.7s steps(4) 1.5'
  its last pass ends on a jump, and a browser's rounding decides on which side
  $ keys 'from { line-height: 0 } to { line-height: 4px }'
  browsers do not blend a number with a length
  $ keys 'from { z-index: 0 } to { z-index: 4 }'
  ease does not blend the property z-index
  $ keys 'from { top: 0 } to { top: 4px }' 'animation-timeline: view()'
  .a: it has animation-timeline, which ease does not apply
  $ keys 'from { top: 0 } to { top: 4px }' 'animation-iteration-count: 0'
  its iteration count is 0, so it never plays
  $ keys 'from { top: 0 } to { top: 4px }' 'top: 0 !important'
  the element's own top is !important, so it does not move
  $ keys 'to { top: 4px }' 'top: 0; inset: 1px'
  it needs the element's own top, which 'inset' sets
  $ keys 'from { color: red } to { color: blue }' 'color: red; animation-composition: add'
  ease does not apply this animation-composition to color
  $ keys 'from { transform: rotateX(9deg) } to { transform: rotateY(9deg) }'
  it rotates about more than one axis, which browsers blend as matrices
  $ keys 'from { transform: rotate(var(--n)) } to { transform: none }' '--n: 9'
  9 is not a valid value for transform
  $ keys 'from { top: 1px } to { top: 9% }'
  it mixes units, 'px' and '%', which ease cannot compare without the page
  $ keys 'to { top: 8px }'; keys 'to { top: 8px }' 'top: 2px'
  it needs the element's own top, which no rule gives
  5
  $ keys 'from { margin: 0; margin-top: 0 } to { margin: 1px; margin-top: 2px }' | grep -o 'margin and .*'
  margin and margin-top, which set the same value
  $ keys 'from, 50%, to { top: 0 } 50% { top: 1px; animation-timing-function: ease-in }'
  two keys at 50% differ in both value and easing, and browsers jump there
  $ keys 'from { top: var(--a) } to { top: 0 }' '--a: var(--b); --b: var(--a)'
  the variable --a refers to itself
  $ keys 'from { top: var(--a, 4px) } to { top: 0 }'
  ease: warning: no rule defines --a for this element, so its fallback is used
  2
  $ keys 'from { top: 0; animation-timing-function: var(--e) } to { top: 2px }' '--e: steps(1)x'
  ease: warning: browsers ignore var() in a key's animation-timing-function, so the animation's own is taken
  1

A variable's easing may have a count and a direction.

  $ echo ':root { --spin: 1s linear -0.25s 2.5 alternate }' | ease eval @- 1 9 | xargs
  0.75 0.5

The entries of a Sass map are variables.

  $ echo '$gap: 4px; $easings: (a: linear(0, 0.2, 1), "b": ease-in, more: (c: steps(2)));' >map.scss
  $ names @map.scss; ease eval @map.scss#easings.a 0.5
  easings.a easings.b easings.more.c
  0.2

A stylesheet with no motion is called just that.

  $ echo "@import 'a.css';" >still.css; echo '.a { padding: var(--easy) $ease-x }' >still.scss
  $ for file in still.*; do ease eval @$file 0; done
  ease: still.css has no animated track
  ease: still.scss has no animated track
  [2]

A variable in the root is worked out there, and not in the rule that uses it.

  $ echo ':root { --t: 2s; --go: top var(--t) linear } .a { --t: 8s; transition: var(--go) }' | ease eval @- 1
  0.5

Variables that double and redouble, and deep nesting, meet a limit.

  $ { echo '.a { transition: top var(--v40); --v0: 1s;'; for i in $(seq 40); do echo "--v$i: var(--v$((i - 1))) var(--v$((i - 1)));"; done; echo '}'; } | ease eval @- 0 2>&1 | grep -c limit
  1
  $ { yes '.a {' | head -100; echo 'transition: 1s'; } | ease list @- 2>&1 | grep -c limit
  1

Exported, it has its own functions, keys and easings again.

  $ ease export '@page.css#flip/*' -f keyframes 2>/dev/null | head -4
  @keyframes flip {
    0% { transform: perspective(200px) rotateX(80deg) skewY(9deg); animation-timing-function: cubic-bezier(0.2, 1.3, 0.5, 1); }
    100% { transform: perspective(200px) rotateX(0deg) skewY(0deg); }
    0% { filter: blur(4px) saturate(2); animation-timing-function: cubic-bezier(0.2, 1.3, 0.5, 1); }

A browser skips a time that has no unit, so the one before it counts.

  $ echo 'a { transition: top 2s 1s linear; transition-delay: 0; transition-duration: 1s, 3 }' >bare.css; ease eval @bare.css 1.5
  0.25

A list that is shorter than the list of names repeats, so the third property takes the first
duration and the fourth takes the second.

  $ echo 'a { transition-property: top, left, width, color; transition-duration: 1s, 4s; transition-timing-function: linear }' >short.css
  $ for name in top left width color; do ease eval @short.css#$name 0.5; done | xargs
  0.5 0.125 0.5 0.125

Colours in hsl() are those of CSS Color's formula: orange, a sky blue at half alpha, and violet.

  $ echo '@keyframes k { 0% { color: hsl(30, 100%, 50%) } 50% { color: hsl(200deg 50% 40% / 50%) } to { color: hsla(0.75turn, 100%, calc(25% * 3), 1) } } a { animation: k 2s }' | ease eval @- 0 1 2 -p 4
  1 0.5 0 1
  0.2 0.4667 0.6 0.5
  0.75 0.5 1 1

The keywords of transform-origin come in either order, and `rotate` may name its axis by numbers.

  $ keys 'from { transform-origin: top right } to { transform-origin: calc(10% * 2) bottom }'
  60 50
  $ keys 'from { rotate: 1 1 0 20deg } to { rotate: 60deg 2 2 0 }'
  40

The first rule that names some @keyframes times it. Failing any rule, a variable does.

  $ echo '@keyframes k { from { top: 0 } to { top: 8px } } :root { --play: k 4s linear }' >named.css; ease eval @named.css#k/top 1
  2
  $ echo '.a { animation: k 2s linear } .b { animation: k 1s linear }' >>named.css; ease eval @named.css#k/top 1
  ease: warning: 'k' is played with more than one timing or set of values, and this is how .a plays it
  4

The clock has the animation's count, direction and delay, which may be negative.

  $ play() { echo "@keyframes k { $1 } .a { animation: k $2 }" >k.css; ease eval "@k.css#k/$3" "${@:4}" -p 4 | xargs; }
  $ play 'from { top: 0 } to { top: 8px }' '1s linear -0.25s 2.5 alternate' top 0 1 2 9
  2 6 2 4

Values stay within a browser's limits. linear(0, 2, -1, 1) is at 2 after a third of the time, and at
-1 after two thirds. An opacity is limited only after it is blended.

  $ for name in opacity width left; do u=px; [ $name = opacity ] && u=; play "from { $name: 0 } to { $name: 1$u }" '3s linear(0, 2, -1, 1)' $name 0.25 1 2; done
  0.5 1 0
  0.5 2 0
  0.5 2 -1
  $ play 'from { opacity: 0 } to { opacity: 2 }' '1s linear' opacity 0.25 1
  0.5 1

A colour's channel is divided by the limited alpha: at a progress of 2, red is 0.2 and alpha is 1.5.

  $ play 'from { color: rgb(40% 0% 0% / 0.5) } to { color: rgb(20% 0% 0%) }' '2s linear(0, 2, 1)' color 1
  0.2 0 0 1

An easing gives its own end values. A step at the very start has not been taken during a delay, nor
once the animation has ended going backwards.

  $ play 'from { top: 0 } to { top: 8px }' '1s linear(0.25, 0.5)' top 0 1 2
  2 4 4
  $ for timing in '' 1s '2 alternate' '1.5 reverse'; do play 'from { top: 0 } to { top: 8px }' "1s steps(4, start) $timing" top 0.1 9; done
  2 8
  0 8
  2 0
  8 4
  $ echo 'a { transition: top 1s step-start 1s }' | ease eval @- 0.5 1.5 | xargs
  0 1

An element is visible all the way between a key that hides it and one that shows it.

  $ play 'from { visibility: hidden } 50% { visibility: visible } to { visibility: hidden }' 1s visibility 0 0.01 0.99 1
  0 1 1 0

Added keys are added to the element's own value, and a missing end is that value alone.

  $ play '50% { top: 8px }' '1s linear; top: 2px; animation-composition: add' top 0 0.5
  2 10

Lists that do not match blend as a translation, a rotation the shorter way round, and a scale. Here
the first key moves the element by 2 * 10px, and turns it by 160 degrees.

  $ for name in translate rotate scale; do play 'from { transform: scale(2) translateX(10px) rotate(-200deg) } to { transform: translateY(4px) }' '1s linear' $name 0.5; done
  10 2
  80
  1.5

The class has the original's clock, fill mode and easings, and what the element has of its own. An
edited track is written as it is played.

  $ echo '@keyframes k { to { rotate: 9deg } } .a { animation: k 2s linear(0, 1, 0) -1s 2.5 alternate-reverse forwards; rotate: 1deg; transform-origin: top; color: red }' >own.css
  $ ease export @own.css -f keyframes --name b
  @keyframes b {
    0% { rotate: 1deg; animation-timing-function: linear(0, 1, 0); }
    100% { rotate: 9deg; }
  }
  .b { animation: b 2s linear -1s 2.5 alternate-reverse forwards; rotate: 1deg; transform-origin: top; }
  $ ease export @own.css -f keyframes --reverse >back.css; ease eval @back.css 0.5 2 | xargs
  5 9

The properties of one animation stay in one rule, so the class pairs with its source. A shorthand of
the element's is not copied, because it would reset the element's other longhands.

  $ echo '@keyframes k { from { margin-left: 0; animation-timing-function: ease-in } to { margin-left: 2px; opacity: 0 } } .a { margin: 9px; margin-top: 0; animation: k 1s linear }' >two.css
  $ ease export @two.css -f keyframes | tee class.css; ease diff --pair @two.css @class.css >/dev/null
  @keyframes k {
    0% { margin-left: 0px; animation-timing-function: ease-in; }
    100% { margin-left: 2px; }
    0% { opacity: 1; animation-timing-function: ease-in; }
    100% { opacity: 0; }
  }
  .k { animation: k 1s linear; }

As custom properties, tracks with large values still pass `diff --pair`, whose bound is absolute.

  $ echo ':root { --soft: ease-in } @keyframes spin { to { rotate: 360deg } } .a { animation: spin 1s }' >spin.css
  $ ease export @spin.css -o set.css && ease diff --pair @spin.css @set.css >/dev/null
  ease: warning: 'spin/rotate': this curve runs from 0 to 360, and an easing from 0 to 1; for its values and times, use -f keyframes

Code says what unit each component is in.

  $ echo '@keyframes k { to { transform: translate(50%, 2em) scale(2) } } a { animation: k 1s }' | ease export '@-#k/*' -f lua | grep Units
  -- Units: x is in %, y is in em.
  -- Units: the value has no unit.
