A selector is tested against the element that the animation's own rule describes. `applies OWN TEST...`
prints 1 for each test that applies to that element, and 0 for the others. The consumer tests put the
same questions to Chromium.

  $ sheet() { echo "@keyframes k { from { top: 0 } to { top: 1px } } $1" | ease info @-#k/top -f json | jq .duration; }
  $ applies() {
  >   for test in "${@:2}"; do
  >     sheet "$1 { animation: k 10s } $test { animation-duration: 11s !important }" 2>&1 | sed 's/^1\(.\)$/\1/; /warning/d; s/.*depends on whether.*/?/'
  >   done | xargs
  > }

A descendant combinator may skip levels, and a child combinator may not.

  $ applies '.p .q > .r .a' '.p .a' '.q .a' '.p .r .a' '.q > .r .a' '.q > .a' '.r .p .a' '.p > .r .a' '.x .a'
  1 1 1 1 0 0 0 0

Siblings share their ancestors, but a sibling is no ancestor.

  $ applies '.p > .s + .t + .a' '.p > .a' '.p .a' '.s ~ .a' '.t + .a' '.s + .a' '.s .a' '.p ~ .a'
  1 1 1 1 0 0 0
  $ applies '.p .q .a::after' '.p .a::after' '.p :after' '.p .a'
  1 1 0

Every element lies within the body and the root, and inherits their variables.

  $ applies .a 'body .a' ':root .a' 'HTML > body *' 'body > .a' 'body html .a'; applies 'html.dark .a' ':root.dark body .a'
  1 1 1 0 0
  1
  $ sheet ':root { --t: 3s } body { --t: 2s } .a { animation: k var(--t) }'
  2

:is(), :where() and :not() are evaluated. The element has no class or state that its selector does
not give it, but nothing is assumed of its place among its siblings.

  $ applies '.p .a.on' ':is(.b, .a)' ':where(.on)' ':is(.p, .x) .a' ':is(.p .a)' '.a:not(.off, :hover)' ':is(.b, .c)' ':not(.on)' ':not(.p *)' ':not(:first-child)'
  1 1 1 1 1 0 0 0 0
  $ applies ':where(.p) :is(.a, .b):not(:first-child)' '.p .a' '.a:not(:first-child)' .b; applies '.x :is(.p > .a)' '.p > .a' '.x .a'
  1 1 0
  1 1
  $ applies '.x > :is(.p .a)' '.x > .a' '.p .a'
  1 ?

:where() adds no specificity, and the other two add that of their most specific argument.

  $ for test in ':where(.a.on)' ':is(.a, #x)' ':not(.b.c)'; do sheet "$test { animation-duration: 2s } .a { animation-duration: 3s } .a.on { animation-name: k }"; done | xargs
  3 2 2

Each alternative of an :is() is an element that plays the animation.

  $ sheet ':is(.a, .b) { animation: k 2s } .b { animation-delay: 1s }'
  ease: warning: 'k' is played with more than one timing or set of values, and this is how :is(.a, .b) plays it
  2

In a nested rule, & brings the parent's ancestors with it.

  $ sheet '.p .a { .dark & { animation: k 3s } } .p .a { animation-duration: 2s !important }'
  2

Two rules may give one animation different values, through a variable or a missing end.

  $ for rules in '.a { --x: 2px } .b { --x: 2px }' '.a { --x: 2px } .b { --x: 4px }' '.a, .b { --x: 2px } .b { top: 1px }'; do
  >   echo "@keyframes k { to { top: var(--x) } } .a, .b { top: 0; animation: k 1s linear } $rules" | ease eval @- 0.5 2>&1 | cut -c1-13 | xargs
  > done
  1
  ease: warning 1
  ease: warning 1

If their origins differ, the values are the same, but no class can play both. A translation has no
use for the origin.

  $ origins() { echo "@keyframes k { to { transform: $1 } } .a { animation: k 1s; transform-origin: $2 } .b { animation: k 1s; transform-origin: $3 }" >a.css; ease export @a.css -f keyframes | tail -1; }
  $ origins 'scale(2)' top bottom
  ease: 'k/scale': its transform-origin is '50% 0' in .a but '50% 100%' in .b, and a class can have only one; --property writes the keyframes with no origin
  $ ease export @a.css -f keyframes --property 'scale: {}' | grep -c 'scale: 2'
  1
  $ origins 'scale(2)' top '50% 0px'; origins 'translateX(2px)' top bottom
  .k { animation: k 1s linear; transform-origin: top; }
  .k { animation: k 1s linear; transform-origin: top; }

Selectors whose nesting or matching takes too much work meet the file's limit.

  $ { yes '.a, .b {' | head -40; echo 'transition: 1s'; } | ease list @- 2>&1 | grep -c limit
  1
  $ { yes a | head -100000; echo '{ transition: 1s }'; } | ease list @- --input-format css 2>&1 | grep -c limit
  1
  $ { echo ':is('; yes a | head -700000; echo ') { transition: 1s }'; } | ease list @- --input-format css 2>&1 | grep -c limit
  1
  $ sheet "$(yes a | head -60) { animation: k 1s } b $(yes a | head -30) { animation-delay: 1s }" 2>&1 | grep -c limit
  1
