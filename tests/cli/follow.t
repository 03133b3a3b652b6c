An ease begins on the frame where its target is due, from the value on show.

  $ printf '0,8\n0.5,0\n' | ease follow Linear --fps 4
  frame,t,target,value
  0,0,8,0
  1,0.25,8,2
  2,0.5,0,4
  3,0.75,0,3
  4,1,0,2
  5,1.25,0,1
  6,1.5,0,0

By speed, 3 units at 2 a second take 1.5 s.

  $ echo 0,4 | ease follow Linear --from 1 --speed 2 --fps 2 -f plain | xargs
  4 1 4 2 4 3 4 4

A new target does not restart the delay.

  $ printf '0,5\n0.5,8\n' | ease follow Linear --delay 1 --fps 2 -f plain | cut -d' ' -f2 | xargs
  0 0 0 4 8

An ease is over when it lands on the target, as a bounce does at 4/11; and at t = 1 regardless.

  $ echo 0,1 | ease follow BounceOut --fps 11 | tail -1
  4,0.363636364,1,1
  $ echo 0,1 | ease follow 'yoyo(QuadIn)' --fps 3 | tail -1
  3,1,1,1
  $ echo 0,1 | ease follow Linear --duration 0 --fps 2 --end 1.5 --no-header
  ease: warning: a --duration of 0 makes each ease take one second, as in League of Legends
  0,0,1,0
  1,0.5,1,0.5
  2,1,1,1
  3,1.5,1,1

A target that comes back to the value on show puts it to rest at once.

  $ printf '0,8\n0.5,4\n' | ease follow Linear --fps 2 --no-header
  0,0,8,0
  1,0.5,4,4

It reads its own output in each format.

  $ for format in csv tsv json; do
  >   printf '0,8\n0.5,0\n' | ease follow Linear --fps 4 -f $format | ease follow Linear --fps 4 2>/dev/null | cksum
  > done | uniq | wc -l
  1

A table as a spreadsheet saves it gives the clean table's result.

  $ printf '\xef\xbb\xbfDoor;;\r\nZeit;Ziel;\r\n0;8;\r\n0,5;\xe2\x88\x921;\r\n' >saved.csv
  $ cmp <(ease follow Linear saved.csv) <(printf '0,8\n0.5,-1\n' | ease follow Linear)

What cannot be read for certain is refused, with the cause and the place.

  $ printf '0;1,234\n1;2,500\n' | ease follow Linear
  ease: line 1, column 2: '1,234' is ambiguous: its comma could mark decimals or thousands
  hint: save the table with decimal points, or without thousands separators
  [2]
  $ printf 't,a,b\n0,1,2\n' | ease follow Linear
  ease: the table has more than two columns to choose from: t, a, b
  hint: pick the time and the value with --columns T,V, by name or number
  [2]
  $ printf 't,a,b\n0,1,2\n' | ease follow Linear --columns t,b --fps 1 | tail -1
  1,1,2,2
  $ printf '0,1\n1,#DIV/0!\n' | ease follow Linear
  ease: line 2, column 2: '#DIV/0!' is not a number
  [2]
  $ printf '1,1\n0,2\n' | ease follow Linear
  ease: line 2: the time falls from 1 to 0
  hint: sort the rows by time
  [2]
  $ printf '0,1\n' | iconv -t UTF-16 | ease follow Linear
  ease: standard input is not UTF-8 text: it holds zero bytes, as UTF-16 and binary files do
  hint: save it as UTF-8 text or CSV, or convert it with iconv
  [2]
  $ printf 'H\xf6he,t\n0,1\n' | ease follow Linear
  ease: standard input is not UTF-8 text: line 1 has the byte 0xF6
  hint: save it as UTF-8 text or CSV, or convert it with iconv
  [2]
  $ printf '[{"t": 0, "value": 1}] oops' | ease follow Linear
  ease: line 1: the JSON is not valid near 'lue": 1}] oops'
  [2]
  $ printf '[{"t": 0, "value": 1e999}]' | ease follow Linear
  ease: row 1, column 2: 'inf' is not a number
  [2]
  $ printf '0,1\n1,\n' | ease follow Linear --fps 1 | tail -1
  ease: warning: line 2 has an empty cell; a row with no value is skipped
  1,1,1,1
  $ ease follow Linear </dev/null
  ease: the table has no rows of numbers
  [2]
  $ echo 0,1 | ease follow '[0:0][1:1]'
  ease: follow needs an easing such as CubicOut, not a timeline
  [2]
