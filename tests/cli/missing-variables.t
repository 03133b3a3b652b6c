A variable may be defined in another stylesheet, so the hint says how to read the two together.
CSS's ease-in is 0.315 halfway.

  $ echo ':root { --soft: ease-in }' >tokens.css; echo '.a { transition: top 1s var(--soft) }' >button.css
  $ ease eval @button.css 0.5 2>&1 | tail -n 1
  hint: if another stylesheet defines it, join the two: cat tokens.css button.css | ease ... @-
  $ cat tokens.css button.css | ease eval '@-#*top' 0.5 -p 3
  0.315
