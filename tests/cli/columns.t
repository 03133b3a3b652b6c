A table keeps its own headings. A repeated one gets ~2, by which it can be picked.

  $ printf 't,left,top\n0,0,1\n1,4,3\n' | ease sample @- -n 2 | xargs
  t,left,top 0,0,1 1,4,3
  $ printf 't,x,y,x,y\n0,10,2,30,40\n1,12,3,34,42\n' >twice.csv
  $ ease sample @twice.csv -n 1 | xargs; ease eval '@twice.csv#y~2,x' 0.5
  t,x,y,x~2,y~2 0,10,2,30,40
  41 11
  $ ease follow Linear twice.csv --columns 't,x~2' --fps 1 --duration 1 | sed -n 3p
  1,1,34,30
  $ ease eval @twice.csv#z 0; ease follow Linear twice.csv --columns t,z
  ease: the table has no single column 'z'
  hint: its columns of values are x, y, x~2, y~2
  ease: --columns: the table has no single column 'z'
  hint: its columns are t, x, y, x~2, y~2; they can also be counted from 1
  [2]

A heading may have a comma in it.

  $ printf 't,"x, near",y\n0,0,1\n1,4,3\n' >comma.csv; ease eval '@comma.csv#x, near' 0.5
  2

DeepLabCut heads its frame numbers "coords".

  $ printf 'scorer,net,net\nbodyparts,nose,nose\ncoords,x,y\n0,10,20\n1,12,24\n2,16,28\n' >pose.csv
  $ ease eval @pose.csv --fps 10 0.15; ease eval @pose.csv 0.15
  14 26
  ease: the table counts frames, and has no column of times; give their rate with --fps
  [2]

A column of text is no track, so it is not missing from the result.

  $ printf 't,x,note\n0,0,start\n1,4,stop\n' >notes.csv; ease list @notes.csv; ease eval @notes.csv 0.5
  @notes.csv#x
  ease: warning: the column 'note' is not used; a column of text is not a track
  2

A column is read even if it is empty for its first thousand rows.

  $ { echo t,x,late; seq -f '%g,1,' 0 999; echo 1000,1,5; echo 1001,1,7; } | ease eval @-#late 1000.5 2>/dev/null
  6

Without a heading that is known, the first column is the time. Three channels are an opaque colour.

  $ printf 'when,r,g,b\n0,0,0,0\n2,1,0.5,0\n' | ease eval @- 1
  ease: warning: the first column, 'when', is taken as the time; head it 't' if it is, or else add a column of times
  0.5 0.25 0 1

Dates count from the first row, across a leap day and between zones: the rows are 2 days and 1.5 s apart.

  $ printf 'date,x\n2024-02-28T12:00Z,0\n2024-03-01 17:30:01.5+05:30,1\n' | ease info @- -f json | jq .duration
  172801.5
  $ printf 'date,x\n2024-12-31T23:00:00-01,0\n2025-01-02,1\n' | ease info @- -f json | jq .duration
  86400
  $ printf 'date,x\n2024-01-01,0\n2024-13-01,1\n' | ease eval @- 0
  ease: line 3, column 1: '2024-13-01' is not a number
  hint: a date must be written as in 2024-02-28T12:00:00
  [2]

Other dates are refused, and so is a bad value in the first dated row.

  $ for rows in '28 Feb 2024 9:00,1,a\n29 Feb 2024 9:00,3,b' '2024-02-27,n/a,n/a\n2024-02-28,1,2\n2024-02-29,3,4'; do
  >   printf "date,x,y\n$rows\n" | ease eval @- 0 2>&1 | head -n 1; done
  ease: line 2, column 1: '28 Feb 2024 9:00' is not a number
  ease: line 2, column 2: 'n/a' is not a number

An array in source code holds numbers alone.

  $ for text in 'a = {{0, -2147483647 - 1}, {1, 0x10}};' 'a = {{0, 1},\n{1, 2 * 3}};' 'a = {{0, 1}, {1, 2}'; do
  >   printf "$text" | ease follow Linear --fps 1 --end 1 --no-header | cut -d, -f3 | paste -sd' '; done 2>&1 | grep .
  -2147483648 16
  ease: line 2: expected a number in the array, not '2 * 3'
  ease: the array is never closed

Keys as JSON may state their clock. This one starts a quarter in, and stops halfway back.

  $ keys() { echo '[{'"$1"', "keys": [{"t": 0, "value": 0}, {"t": 1, "value": 8}]}]'; }
  $ keys '"delay": -0.25, "loop": "pingpong", "passes": 1.5' | ease eval @- 0 1 9 | xargs
  2 6 4
  $ for clock in '"loop": true' '"passes": 2' '"delay": "1s"' '"speed": 2'; do keys "$clock" | ease eval @- 0 2>&1 | grep -o 'its .*'; done
  its "loop" is not once, loop or pingpong
  its "passes" must be above 0, and needs a "loop"
  its "delay" is not a number of seconds
  its member "speed"

A capital T is the time only if no column has a better claim, and R's NA is an empty cell.

  $ printf 'time,T\n0,30\n1,20\n' | ease eval @- 0.5
  25
  $ printf 'frame,t,T\n0,0,30\n1,1,20\n' | ease eval @- 0.5
  25
  $ printf 'x,T\n30,0\n20,1\n' | ease eval @- 0.5
  25
  $ printf 't,x\n0,0\n1,NA\n2,4\n' | ease eval @- 1 2>/dev/null
  2
