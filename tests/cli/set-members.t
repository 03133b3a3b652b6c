Motion that a variable or a token plainly holds is read, or is listed as refused. It never vanishes.

  $ names() { ease list -l "$@" -f json | jq -r '.[] | .name + if .refused then "!" else "" end' | paste -sd,; }
  $ drift() { sed "$2" "$1" >"new-$1"; ease diff --pair "@$1" "@new-$1" >/dev/null 2>&1; echo $?; }

A variable that holds a transition or an animation is a timed easing for each of its layers. CSS's
ease-in is 0.315 halfway, and the default easing, ease, is 0.802.

  $ cat >a.css <<'END'
  > :root { --button: background-color 150ms ease-in; --modal: 250ms ease-out FadeIn backwards;
  >   --pair: 100ms ease-in, 200ms ease-out; --both: top 1s, left 2s linear;
  >   --gap: 4px; --sky: linear-gradient(red, blue); --font: 12px serif }
  > END
  $ names @a.css
  button,modal,pair,pair~2,both top,both left
  $ ease eval @a.css#button 0.075 -p 3; ease eval '@a.css#both top' 0.5 -p 3
  0.315
  0.802
  $ for edit in '' s/150ms/160ms/ s/250ms/300ms/ 's/200ms ease-out/200ms ease/' s/2s/3s/; do drift a.css "$edit"; done | xargs
  0 1 1 1 1
  $ ease export @a.css -f apple -o a.swift && ease diff --pair @a.css @a.swift >/dev/null

Beside transitions or @keyframes, such a variable counts only where named durations do.

  $ echo ':root { --a: k 1s linear; --b: k 2s linear } @keyframes k { from { top: 0 } to { top: 1px } }' >k.css
  $ ease list @k.css; names @k.css; drift k.css s/2s/3s/
  @k.css#k/top
  k/top,a,b
  1
  $ sed 's/2s linear/2s ease/' k.css >j.css; ease diff --pair --untimed @k.css @j.css >/dev/null 2>&1
  [1]
  $ echo ':root { --c: k 1s var(--gone) }' >>k.css; names @k.css; drift k.css ''
  k/top,a,b,c!
  1

One that cannot be read is a missing track, so an export needs --partial.

  $ ease export @k.css 2>&1 | grep -c "'c' of k.css"; ease export @k.css --partial 2>/dev/null | grep -c -- '^  --'
  1
  3

Arithmetic, lists of times, numbers with no unit and springs in parts are refused.

  $ cat >a.scss <<'END'
  > $fast: 100ms; $hover: opacity $fast ease-in; $slow: $fast * 2; $times: 1s, 2s; $delay-long: 500;
  > $spring-fast-damping: 0.9; $spring-fast-stiffness: 1400; $map: (in: ease-in, wide: 2px); $columns: 12;
  > END
  $ names @a.scss
  hover,spring-fast-damping!,spring-fast-stiffness!,map.in,fast,slow!,times!,delay-long!
  $ ease export @a.scss#slow
  ease: a.scss: cannot read 'slow': it depends on '$fast * 2', which only a CSS preprocessor can expand
  hint: compile the file first, as in: sass motion.scss | ease list @-
  [2]

The same holds for tokens. A type is matched in any case, and a colour is no easing.

  $ cat >t.json <<'END'
  > { "duration": { "short1": { "value": 50 } }, "easings": { "a": { "value": [0.1, 0, 0, 1] } },
  >   "b": { "$type": "cubicbezier", "$value": [0.1, 0, 0, 1] }, "c": { "$type": "easing", "$value": [0.1, 0, 0, 1] },
  >   "d": { "$type": "animation", "$value": { "name": "fade" } }, "e": { "$value": [0.1, 0, 0, 1] },
  >   "f": { "value": "top 1s ease-in" }, "g": { "damping": { "value": 0.9 } },
  >   "h": { "value": { "stiffness": 300, "damping": 20 } },
  >   "color": { "value": [0, 0, 0, 0.5] }, "padding": { "value": [4, 8, 4, 8] }, "columns": { "value": 12 } }
  > END
  $ names @t.json
  easings/a,b,c,d!,e!,f!,g/damping!,h,duration/short1!

A browser drops what follows a line comment, so a .css file may have none. Two slashes in a block
comment, a string or an address are no comment.

  $ printf ':root { /* // */ --a: url(//a.b/c) "//"; /**//**/ --b: ease-in;\n // slow\n --c: 1s }' >c.css
  $ ease list @c.css
  ease: c.css: '// slow' is not a comment in CSS, and a browser drops what follows it; write it as /* ... */
  [2]
  $ cp c.css c.scss; names @c.scss; grep -v slow c.css >d.css; names @d.css
  b,c
  b,c

Motion under a condition pairs only with motion under the same condition.

  $ for rule in ':root { --a: 1s }' ':root { --a: ease-in }' '.a { transition: top 1s }' '@keyframes k { to { opacity: 0 } }'; do
  >   echo "$rule" >m.css; drift m.css 's/.*/@media (min-width: 900px) { & }/'; cp new-m.css n.css; drift n.css ''
  > done | xargs
  1 0 1 0 1 0 1 0

A named duration has its selector only if another rule defines it too.

  $ echo '.ui { --ui-duration-100: 130ms; --ui-ease-in: ease-in; --ui-ease-out: ease-out; --lag: 1s } .b { --lag: 2s }' >s.css
  $ names @s.css
  .ui/ui-ease-in,.ui/ui-ease-out,ui-duration-100,.ui/lag,.b/lag
  $ ease export @s.css -o out.css && ease diff --pair @s.css @out.css >/dev/null && grep 130ms out.css
    --ui-duration-100: 130ms;

A file in which nothing is found is named, and there is a hint for mixins.

  $ echo '{ "DURATION_QUICKLY": "0.1s" }' >flat.json; ease list @flat.json 2>&1 | head -n 1 | cut -d: -f2
   flat.json
  $ echo '@mixin motion { --a: ease-in; } .a { --gap: 1px }' >x.scss; ease export @x.scss 2>&1 | grep -c 'compile the file to CSS'
  1

In a table of code, the differences between values are written without their rounding error.

  $ ease export 'linear(0, 0.021, 0.058, 0.107, 0.5, 0.7, 0.9, 0.998, 1.006, 1.013, 1.017, 1.02, 1.023, 1.022, 1.019, 1.017, 1.001, 0.999, 1)' -f swift | grep -cE '0{9}|9{9}'
  0
  [1]
