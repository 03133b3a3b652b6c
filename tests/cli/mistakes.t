The mistakes of a newcomer get a hint that says what to do.

  $ hint() { ease "$@" 2>&1 </dev/null | sed -n 's/^hint: //p'; }

An expression is a curve only inside formula(), and a curve is one operand.

  $ hint sample 'sin(2*pi*t)'; hint eval 't^2' 0.5
  write an expression in t as a formula: 'formula(sin(2*pi*t))'
  write an expression in t as a formula: 'formula(t^2)'
  $ hint sample cubic-bezier 0.4 0 0.2 1; hint plot 0.4, 0, 0.2, 1; hint info spring 170 26
  write a curve as one quoted operand: 'cubic-bezier(0.4, 0, 0.2, 1)'
  write a curve as one quoted operand: '0.4, 0, 0.2, 1'
  write a curve as one quoted operand: 'spring(170, 26)'
  $ hint eval 0.5 Linear; hint sample Linear –n 3; hint play Linear echo {}
  the curve comes first: ease eval CURVE [TIME...]
  this begins with a typographic dash; an option needs - or --
  usage: ease play CURVE [-- PROGRAM...]

The words that people try lead to the ones that ease has.

  $ hint compare Linear QuadIn; hint sample Linear --frames 30; hint export Linear -f swiftui; hint sample Linear -f png
  did you mean: ease diff Linear QuadIn
  did you mean --samples?
  did you mean apple?
  'ease plot' writes that

A value is wrong or has been forgotten. The shell takes a colour without quotes for a comment.

  $ hint sample Linear --from red; hint sample Linear --scale 1,2; hint sample Linear --loop -n 3
  give a number with no unit, a vector such as 1,2, or a colour in hex such as '#f80'
  it takes one number, and decimals take a point, as in 0.5; for a vector, use --from and --to
  use --loop MODE to play the motion once, in a loop, or back and forth (pingpong)
  $ hint sample Linear --from #f00 --to #00f
  use --from VALUE to map 0 to this number, vector (1,2) or colour ('#f80', with the quotes)

An export says which formats can do what was asked.

  $ hint export Linear --type float; hint export Linear --progmem; hint export Linear --delay 1
  these formats take it: c, rust, csharp, kotlin
  these formats take it: c, with --type u8 or u16
  add --timed to write the duration and the delay beside the easing
  $ hint export "@$FILES/lift.tscn#ride/*" -o half.tres
  -f godot-animation writes a whole clip

A command that takes one curve suggests --partial only if that would leave one.

  $ printf 'a = QuadIn\nb = easeOutBak\n' >one.ease; printf 'c = Linear\n' | cat one.ease - >two.ease
  $ hint eval @one.ease 0.5
  --partial goes on with the other tracks
  $ ease eval @two.ease 0.5
  ease: eval takes one curve, but '@two.ease' stands for 3
  hint: choose one, such as '@two.ease#a'; 'ease list @FILE' shows their names
  [2]

A table of targets may be named with an @, like a file of curves.

  $ echo 0,8 >targets.csv; ease follow Linear @targets.csv --fps 2 -f plain | xargs
  8 0 8 4 8 8

The command in a comment names the file if the curve's own text is too long. If the command is too
long even as it was typed, the comment says so.

  $ seq 0 400 | sed 's/.*/[&s:&]/' >long.txt
  $ ease sample @long.txt -n 2 -f lua | head -1
  -- ease sample @long.txt --samples 2 --format lua
  $ ease sample "$(cat long.txt)" -n 2 -f lua | head -1 | sed 's/.*\.\.\.//'
   (the rest of this command is too long to show)

A log whose times begin far from 0 gets the options that show only its rows, and with those there is
no warning.

  $ printf 't,v\n1000,0\n1001,10\n1002,40\n' >log.csv
  $ ease sample @log.csv 2>&1 >/dev/null | sed 's/.*, add //'
  --start 1000, or --delay -1000
  $ for options in '--start 1000' '--delay -1000' '--reverse --end 2'; do ease sample @log.csv $options -n 3 -f plain | xargs; done
  0 10 40
  0 10 40
  40 10 0

An edit of time includes the wait before the first row. If that leaves the rows out of the window, the
warning gives a way to edit the rows alone.

  $ for options in --reverse '--reverse --start 1000' '--reverse --delay -1000' '--delay -1000 --duration 2' '--delay -1000 --pace linear'; do
  >   ease sample @log.csv $options 2>&1 >/dev/null; done | sed 's/.*output of: //' | uniq -c | xargs
  5 ease export @FILE --start 1000 -f spline
  $ printf 't,v\n10,0\n12,6\n' >short.csv; for options in '' --reverse '--reverse --start 10'; do
  >   ease sample @short.csv $options 2>&1 | grep -c warning; done | xargs
  0 0 1
  $ ease export @log.csv --reverse --start 1000 -f spline 2>&1 | grep -c 'edited along with its rows'
  1
  $ ease export @log.csv --start 1000 -f spline | ease sample @- --reverse -n 3 -f plain | xargs
  40 10 0

A number sets the opacity in -f keyframes, and a browser would cut off what leaves 0..1.

  $ for options in easeOutBack '[0s:0][1s:100]' 'ease --to 2' ease 'easeOutBack --to 0.5' 'easeOutBack --property left:{}px'; do
  >   ease export $options -f keyframes 2>&1 | grep -c 'warning.*set the opacity'; done | xargs
  1 1 1 0 0 0

A command with its operands as they were typed has --rate, which canonical text has no need of.

  $ ease export EaseIn EaseOut --rate 3 -f lua | head -1; ease export EaseIn --rate 3 -f lua | head -1
  -- ease export EaseIn EaseOut --rate 3 --format lua
  -- ease export 'gd:EaseIn(rate=3)' --format lua
