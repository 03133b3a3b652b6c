ease does not run Sass or Less. A track is refused if something that only they can expand could
change it, and the other tracks are read. A refused track is shown here with a "!".

  $ names() { echo "$1" >a.scss; ease list @a.scss -f json | jq -r '.[] | .name + if .refused then "!" else "" end' | paste -sd,; }
  $ k='@keyframes k { from { opacity: 0 } to { opacity: 1 } }'

Anything of the kind within @keyframes refuses all of it, even if no key is left to be seen.

  $ for inside in '#{$mid} { opacity: 1 }' '50% { @include grow }' '50% { .grow(); }' '50% { #{$name}: 1 }' '$x: 1;'; do names "@keyframes k { to { opacity: 0 } $inside }"; done | uniq -c | xargs
  5 k/opacity!
  $ names '@keyframes k { @for $i from 1 through 3 { #{$i * 25%} { top: 0 } } }'; ease eval @a.scss 0
  k/keyframes!
  ease: a.scss: cannot read 'k/keyframes': it depends on '@for $i from 1 through 3', which only a CSS preprocessor can expand
  hint: compile the file first, as in: sass motion.scss | ease list @-
  [2]

A mixin that the file defines matters only if it sets something that the track needs, and that no
later declaration overrides. It stands in the cascade where it is included.

  $ mixins='@mixin pad { padding: 0 } @mixin slow { transition-duration: 9s } @mixin both { @include pad; @include slow }'
  $ names "$mixins .a { transition: top 1s; @include pad } .b { transition: top 1s; @include both } .c { @include slow; transition: top 1s }"
  .a/top,.b/transition!,.c/top
  $ names '@mixin hover { &:hover { @content } } @mixin calm { @media (prefers-reduced-motion) { @content } }
  >   .a { transition: top 1s; @include calm { transition: none } @include hover { transition: left 1s } }'
  .a/top,.a:hover/transition!
  $ names '@mixin set($t) { $local: 1s; --soft: ease-in } :root { @include set(1s) } @mixin again { @include again } .a { @include again }'
  soft!

A mixin from another file may set anything, unless it only wraps a block. One whose name or arguments
suggest motion is listed itself.

  $ names '.a { transition: top 1s; @include x } .b { @include x; transition: top 1s } .c { transition: top 1s; @include wide { color: red } }'
  .a/transition!,.b/top,.c/top
  $ names '.a { @include transition(top) } .b { @include x(1s) } .c { @include x(1px) } @include keyframes(fade) { to { top: 0 } }'
  .a/@include transition(top)!,.b/@include x(1s)!,@include keyframes(fade)!
  $ names '@mixin frames($name) { @keyframes #{$name} { @content } } @include frames(fade) { to { top: 0 } }'
  @include frames(fade)!

@extend leaves the extended rule at its own place in the cascade. Less may define a mixin later.

  $ names "$k %slow { animation-delay: 3s } .a { animation: k 1s; @extend %slow }"; names "$k .a { @extend %slow; animation: k 1s } %slow { animation-delay: 3s }"
  k/opacity
  k/opacity!
  $ names "$k .a { animation: k 1s; .fast(); } .fast() { animation-duration: 0.1s; transition: top 1s }"
  .a/transition!,k/opacity!

Loops and nested properties are refused too, and so is an animation that only they may play.

  $ names '.a { transition: top 1s { delay: 2s } } .b { transition: top 1s; font: { size: 1em } } @each $n in a, b { .x { transition: top 1s } }'
  .a/transition!,.b/top,.x/transition!
  $ for rule in '.a { animation: { name: k; duration: 2s } }' '@each $n in j, k { .a { animation: $n 1s } }' '.a { @include play(k) }'; do names "$k $rule"; done | uniq -c | xargs
  3 k/opacity!

A variable from another file gets the same hint.

  $ echo '.a { transition: top $slow }' | ease eval @- 0 2>&1 | tail -1
  hint: compile the file first, as in: sass motion.scss | ease list @-

A browser would drop each of these values, but Sass or Less may make it valid. So it is refused: in
a key, in a timing, and as the element's own value, whether or not the file has a name.

  $ why() { echo "$1" | ease eval @- 0.5 2>&1 | sed -n 's/.*depends on .\(.*\)., which only a CSS.*/\1/p'; }
  $ key() { echo "$2 .a { animation: k 1s linear } @keyframes k { from, to { ${1%%:*}: ${3:-0} } 50% { $1 } }"; }
  $ for value in '20 * 1px' '10 + 1px' '1px+2px' '1px-2px' '8 / 2' '(2px)' 'rem(20)' '#{$d}' 'calc(#{$d} * 2)' '$d * 2' '$d / $d' '0 -$d'; do why "$(key "top: $value" '$d: 1px;')"; done | paste -sd';'
  20 * 1px;10 + 1px;1px+2px;1px-2px;8 / 2;(2px);rem(20);#{$d};calc(#{$d} * 2);$d * 2;$d / $d;0 -$d
  $ why "$(key 'transform: rotate(360deg / 4)' '' none)"; why "$(key 'top: calc($sum * 2)' '$sum: 1px + 2px;')"
  rotate(360deg / 4)
  1px + 2px
  $ for value in 'k 1s steps(2 * 3)' 'k 1s steps(length(a b))' 'k 1s+2s'; do why "$k .a { animation: k 9s; animation: $value }"; done
  k 1s steps(2 * 3)
  k 1s steps(length(a b))
  k 1s+2s
  $ why '.a { top: 0; top: 2 * 1px; animation: k 1s } @keyframes k { to { top: 9px } }'
  2 * 1px
  $ why '@keyframes k { to { transform+_: scale(2) } }'
  transform+_: scale(2)

In a .css file such a value is dropped, as a browser drops it. CSS's own slashes, signs and
arithmetic are read anywhere, and so is the rpx of mini programs.

  $ key 'top: 20 * 1px' >a.css; ease eval @a.css 0.5
  0
  $ key 'top: calc((1px + 2px) * -2)' | ease eval @- 0.5; key 'top: 20rpx' | ease eval @- 0.5
  -6
  20
  $ key 'margin: 0-5px' '' '0 0' | ease eval @-#margin.y 0.5; key 'border-radius: 1px / 2px' '' '0 / 0' | ease eval @-#border-radius.y 0.5
  -5
  2
  $ key 'color: rgb(255 0 0 / 0.2)' '' red | ease eval @- 0.5 --hex
  #ff000033

A minus sign negates a variable that holds a number.

  $ key 'transform: translateY(-$d)' '$d: 10px;' none | ease eval @- 0.5; key 'top: -@e' '@d: 10px; @e: -@d;' | ease eval @- 0.5
  -10
  10
  $ echo '$y: 0.5; .a { transition: top 1s cubic-bezier(0.5, -$y, 0.5, -$y) }' | ease eval @- 0.5
  -0.25
  $ why "$(key 'top: -$d' '$d: calc(1px);')"
  -$d

The hint for a Less file names its compiler.

  $ key 'top: 2 * 1px' >a.less; ease eval @a.less 0 2>&1 | tail -1
  hint: compile the file first, as in: lessc motion.less | ease list @-

A nested rule has the selectors that the compiler gives it. These are the lists of sass and lessc.

  $ for file in a.scss a.less; do for inner in '&::after' '.c, &-d' '& + &' ':not(&)'; do echo ".a, .b { $inner { transition: top 1s } }" >$file; ease list @$file | cut -d'#' -f2; done; done
  .a::after, .b::after/top
  .a .c, .a-d, .b .c, .b-d/top
  .a + .a, .a + .b, .b + .a, .b + .b/top
  :not(.a, .b)/top
  .a::after, .b::after/top
  .a .c, .b .c, .a-d, .b-d/top
  .a + .a, .a + .b, .b + .a, .b + .b/top
  :not(.a), :not(.b)/top
  $ echo '.a + .b { transition: top 1s linear } .a, .b { & + & { transition-duration: 2s } }' | ease eval '@-#.a + .b/top' 1
  0.5
  $ echo '.p .a { .on& { transition: top 1s } }' >a.css; ease list @a.css | cut -d'#' -f2
  .on:is(.p .a)/top

A file that has animations but no track says why.

  $ for text in '.a { animation: slide 1s }' ".spin() { animation: k 1s; $k }"; do echo "$text" | ease eval @- 0; done
  ease: warning: a rule plays 'slide', but its @keyframes are not in this file
  ease: standard input has no animated track
  ease: warning: the mixin '.spin' holds @keyframes, but no rule here uses it; compile a file that does, and give ease the CSS
  ease: standard input has no animated track
  [2]

Sass and Less can hold an easing in a string or in a list, which only they can unpack.

  $ echo '$a: ease; $b: "cubic-bezier(0, 0, 0, 1)"; $c: unquote("cubic-bezier(0, 0, 0, 1)");
  >   $ease-d: "ease-in"; $easings: (e: (0, 0, 0, 1)); $font: "ease";' >q.scss
  $ ease list -l @q.scss | awk '$1 == "refused" { print $2 }' | xargs
  b: c: ease-d: easings.e:

A delay of 0 needs no unit in Sass. A browser would drop a CSS variable's.

  $ echo '$delay: 0; a { --gap-delay: 0; --e: ease }' >zero.scss; ease list -l @zero.scss | awk '/delay/ { print $1, $2 }'
  duration 0
  refused gap-delay:
