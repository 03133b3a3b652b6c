The rules that apply to an animated element compete by importance, layer, specificity and order. Each
line prints the duration that wins for .a.on, whose own rule names the animation.

  $ wins() { echo "@keyframes k { from { top: 0 } to { top: 1px } } .a.on { animation-name: k } $1" | ease info @-#k/top -f json | jq .duration; }
  $ time=animation-duration
  $ wins ".a { $time: 2s } .b, .on { $time: 3s } * { $time: 4s }"
  3
  $ wins ".on.a { $time: 2s } .a { $time: 3s }"
  2
  $ wins ".a { $time: 2s !important } .a.on { $time: 3s }"
  2
  $ wins ".a { $time: 2s } .a.off, .a::before, .p .a, b.a { $time: 3s }"
  2
  $ wins "@layer low, high; @layer high { .a { $time: 2s } } @layer low { .a.on { $time: 3s } }"
  2
  $ wins "@layer low { .a { $time: 2s !important } } .a { $time: 3s !important }"
  2
  $ wins ".a { $time: 3s; &.on { $time: 2s } } .a { $time: 4s }"
  2

A declaration that a browser drops is dropped.

  $ wins ".a { $time: 2s; $time: 3; $time: -1s; $time: slow; animation: k 3s 1s 1s; animation: k 3s steps(0) }"
  2
  $ echo '@keyframes k { to { width: 8px; width: 9; width: -1px } } a { width: 0; animation: k 1s linear }' | ease eval @- 0.5
  4

The reader is a screen with no preferences. A condition that only a page can settle is refused where
it would change a value.

  $ wins "@media (prefers-reduced-motion: no-preference) { .a { $time: 2s } } @media print, (prefers-reduced-motion: reduce) { .a { $time: 3s } }"
  2
  $ wins ".a { $time: 3s } @media not print { .a { $time: 2s } } @media (max-width: 9em) { .a.on { animation: none } }"
  2
  $ wins "@media (min-width: 9em) { .a { $time: 2s } }"
  ease: warning: animation-duration is set only under '@media (min-width: 9em)', so this is the motion when that applies
  2
  $ wins ".a { $time: 3s } @media (min-width: 9em) { .a { $time: 2s } }" 2>&1 | sed 's/.*: anim/anim/'
  animation-duration depends on whether '@media (min-width: 9em)' applies, which ease cannot tell without the page

Variables compete in the same way, and are inherited from the elements that the selector names.

  $ wins ":root { --t: 4s } .on.a { --t: 2s } .a { --t: 3s; $time: var(--t) }"
  2
  $ wins ":root { --t: 2s } html { --t: 3s } @property --t { initial-value: 4s } .a { $time: var(--t) }"
  2
  $ wins "@property --t { initial-value: 2s } .a { $time: var(--t, 3s) }"
  2
  $ echo '.p { --t: 4s } .s { --t: 1s } .p > .s + .a::after { transition: top var(--t) linear }' | ease eval @- 1
  0.25

A rule may complete another's animation through a variable, as Bootstrap's spinners do.

  $ echo '@keyframes k { to { rotate: 8deg } } .b, .a { animation: 2s linear infinite var(--name) } .a { --name: k }' | ease eval @- 2.5
  2

Sass takes the value that a variable has where it is used, and !default replaces none.

  $ echo '$t: 2s; $t: 3s !default; .a { transition: top $t linear } $t: 4s;' | ease eval @- 1
  0.5

A property takes the last transition that sets it.

  $ echo 'a { transition: top 1s, margin-top 1s, all 2s linear, margin 4s linear }' >late.css
  $ ease eval @late.css#top 1; ease eval @late.css#margin-top 1
  0.5
  0.25

A transition that names no property is for all of them.

  $ echo 'a { transition: 1s linear }' | ease list @-
  @-#a/all

A missing end is refused while an earlier animation sets the same property.

  $ below() { echo "@keyframes j { to { opacity: 0.5 } } @keyframes k { to { opacity: 0 } } a { animation: j 1s $1, k 1s linear 1s }" | ease eval @-#k/opacity 1.25 2>&1 | sed 's/.*: it/it/'; }
  $ below none; below forwards
  0.75
  it needs the element's own opacity, which 'j' sets

An attribute selector says which classes, id or attributes the element has, and is tested against
them. The second selector gives 2 s if it applies to the element that the first describes.

  $ applies() { echo "@keyframes k { from { top: 0 } to { top: 1px } } * { $time: 1s } $1 { animation-name: k } $2 { $time: 2s }" >a.css; ease info @a.css#k/top -f json | jq .duration; }
  $ for own in '[class*="fly up"]' '[class="up fly"]' '[class~=fly]' '[class^=fly]' '[class*=flying]' '[title=fly]'; do applies ".t$own" .t.fly; done | xargs
  2 2 2 2 1 1
  $ for test in '' '*=y-u' '^=fly' '$=up' '|=fly' '~=fly-up' '="fly-up"' '*="FLY" i'; do applies .fly-up "[class$test]"; done | xargs
  2 2 2 2 2 2 2 2
  $ for test in '*=FLY' '^=up' '$=fly' '|=fl' '~=fly' '=fly' '*=" fly"' '*=""'; do applies .fly-up "[class$test]"; done | xargs
  1 1 1 1 1 1 1 1
  $ (applies '[data-in="fade-up"]' '[data-in^=fade]'; applies '[id=a]' '#a'; applies '#a' '[id=a]'; applies '[class~=p] > b' '.p > b') | xargs
  2 2 2 2
  $ (applies '[data-in=fade]' '[data-in^=fade-]'; applies .fly.in '[class=fly]'; applies .fly.in '[class*="fly up"]') | xargs
  1 1 1
  $ echo ':root { --t: 2s } :root[data-slow] { --t: 4s } .a { transition: top var(--t) linear }' | ease eval @- 1
  0.5

Only a page can tell in which order several classes are written.

  $ for test in '*="fly up"' '^=fly'; do applies .fly.up "[class$test]" 2>&1 | sed 's/.*: anim/anim/'; done
  animation-duration depends on whether '[class*="fly up"]' applies, which ease cannot tell without the page
  animation-duration depends on whether '[class^=fly]' applies, which ease cannot tell without the page

A rule that refines the naming rule's selector gets a warning if it changes the timing, and gives the
timing if the naming rule has no duration. A utility class refines nothing.

  $ wins ".a { $time: 2s } .a.on:nth-child(2) { animation-delay: -1s }"
  ease: warning: 'k' is played with more than one timing or set of values, and this is how .a.on plays it
  2
  $ wins ".a.on:nth-child(1) { $time: 2s } .a.on:nth-child(2) { $time: 3s }"
  ease: warning: 'k' is played with more than one timing or set of values, and this is how .a.on:nth-child(1) plays it
  2
  $ wins ".a { $time: 2s } .a.on:hover { animation-play-state: paused } .a.slow { $time: 3s }"
  2
