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

What the text cannot settle is refused, or warned of.

  $ keys() { echo "@keyframes k { $1 } .a { animation: k 1s linear; $2 }" | ease eval @- 0.5 2>&1 | sed 's/.*cannot read[^:]*: //'; }
  $ keys 'from { transform: rotate(9deg) } to { transform: scale(2) }'
  its lists do not match, with rotate in one key and scale in another; browsers blend matrices there
  $ keys 'from { transform: rotateX(9deg) } to { transform: rotateY(9deg) }'
  it turns about more than one axis; browsers blend matrices there
  $ keys 'from { transform: rotate(9) } to { transform: none }'
  an argument of rotate lacks its unit, or has a wrong one
  $ keys 'from { top: 1px } to { top: 9% }'
  it mixes units, 'px' and '%', which only a page can compare
  $ keys 'to { top: 8px }'; keys 'to { top: 8px }' 'top: 2px'
  it has no key at 0%, where it is the element's own value, which the stylesheet does not give
  5
  $ keys 'from { margin: 0; margin-top: 0 } to { margin: 1px; margin-top: 2px }'
  margin and its own longhand, margin-top, stand together
  $ keys 'from, 50%, to { top: 0 } 50% { top: 1px; animation-timing-function: ease-in }'
  two keys at 50% differ in both value and easing, and browsers jump there
  $ keys 'from { top: var(--a) } to { top: 0 }' '--a: var(--b); --b: var(--a)'
  the variable --a is made of itself, in a circle
  $ keys 'from { top: var(--a, 4px) } to { top: 0 }'
  ease: warning: --a is not defined in its rule or the root, so its fallback is taken
  2
  $ keys 'from { top: 0; animation-timing-function: var(--e) } to { top: 2px }' '--e: steps(1)x'
  ease: warning: browsers ignore var() in a key's animation-timing-function, so the animation's own is taken
  1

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
  @keyframes flip-transform {
    0% { transform: perspective(200px) rotateX(0deg) skewY(0deg); animation-timing-function: cubic-bezier(0.5, 0, 0.8, -0.3); }
    100% { transform: perspective(200px) rotateX(80deg) skewY(9deg); }
  }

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
  ease: warning: 'k' is timed in more than one way, and that of .a is taken
  4
