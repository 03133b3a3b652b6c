A table is read whole, or refused. No value that it holds is dropped with status 0.

An empty cell does not cost its row the other cells. Here x is 10 at 1 s, and y lies on the line
from 0 to 2. Before its first value and after its last, a column holds.

  $ printf 't,x,y\n0,0,0\n1,10,\n4,0,2\n' >gap.csv; ease eval @gap.csv 1 2.5
  ease: warning: line 3 has an empty cell; a column is interpolated across its empty cells
  10 0.5
  5 1.25
  $ printf 't,x,y\n0,0,\n1,,7\n2,8,NaN\n3,,9\n' | ease sample @- -n 4 -f plain
  ease: warning: line 2 has an empty cell, the first of 4; a column is interpolated across its empty cells
  0 7
  4 7
  8 8
  8 9
  $ ease eval @gap.csv --interp H 1.5 2>/dev/null; ease eval @gap.csv#x 1
  10 0
  10

So a table with an unbounded velocity reads back with its last value.

  $ ease sample CircIn -n 3 --show value,velocity 2>/dev/null | ease eval @- 1 2>/dev/null | cut -d' ' -f1
  1

A value with no time is an error, even in the first row of a table with no header.

  $ printf 't,x\n0,0\n,5\n2,4\n' >timeless.csv; ease eval @timeless.csv 1
  ease: line 3 has a value but no time
  hint: fill in the time, or add --partial to leave such rows out
  [2]
  $ ease eval @timeless.csv 1 --partial
  ease: warning: line 3 has no time, so it is left out
  2
  $ printf 't,x\n0,0\n2,4\n' >whole.csv; ease diff --pair @whole.csv @timeless.csv
  ease: line 3 has a value but no time
  [2]
  $ for first in ',5' '0.0.1,5' 'fps,30'; do printf "$first\n0,0\n2,4\n" | ease follow Linear --fps 1 2>&1 | head -n 1; done
  ease: line 1 has a value but no time
  ease: line 1, column 1: '0.0.1' is not a number
  ease: warning: line 1 is taken as a title, although it has a number in it
  $ { seq 0 8 | awk '{ print $1 "," $1 * $1 }'; echo ,204; } | ease fit --partial -f json -p 2 | jq '.[0].to'
  ease: warning: line 10 has no time, so it is left out
  64

A column is text only if it has no number anywhere. Numbers with an unknown unit are not text, and
nor are nested values in JSON. Such a column is an error, and --partial goes on without it.

  $ { echo t,x,late; seq -f '%g,1,n/a' 0 999; echo 1000,1,5; } | ease eval @- 0
  ease: line 2, column 3: 'n/a' is not a number
  hint: --partial goes on with the other columns
  [2]
  $ printf 't,x,depth\n0,0,12mm\n1,4,15mm\n' >units.csv; ease eval @units.csv 0.5 2>&1 | head -n 1
  ease: line 2, column 3: '12mm' is not a number
  $ ease eval @units.csv 0.5 --partial
  ease: warning: 1 track is left out: 'depth' (line 2, column 3: '12mm' is not a number)
  2
  $ ease eval '@units.csv#x,depth' 0.5 --partial
  ease: line 2, column 3: '12mm' is not a number
  [2]
  $ echo '[{"t": 0, "x": 0, "at": [1, 2]}, {"t": 1, "x": 4, "at": [3, 4]}]' | ease eval @- 0.5 2>&1 | head -n 1
  ease: row 1, column 3: '[...]' is not a number

In JSON, a column may first appear in a later row.

  $ echo '[{"t": 0, "x": 0}, {"y": 6, "t": 1, "x": 4}, {"t": 2, "x": 4, "y": 8}]' | ease sample @- -n 3 2>/dev/null | xargs
  t,x,y 0,0,6 1,4,6 2,4,8

The time is the first column whose heading best means time. A temperature is not taken for it, and a
column of values that is headed t does not hide the times in the output.

  $ for header in 'timestamp,T (C)' timestamp,T time,t millis,t t,time; do
  >   printf "$header\n0,21\n2000,22\n" | ease sample @- -n 2 2>/dev/null | paste -sd' '; done
  t,T (C) 0,21 2000,22
  t,T 0,21 2000,22
  t,t~2 0,21 2000,22
  t,t~2 0,21 2,22
  t,time 0,21 2000,22
  $ printf 'time,seconds_elapsed,x\n1700000000000000000,0,0\n1700000002000000000,2,8\n' | ease eval @-#x 0.5
  2
  $ printf 't,seconds_elapsed\n0,10\n2,18\n' | ease eval @- 0.5
  12

Times that are counted in frames need their rate, wherever the unit is written.

  $ for header in 'time (frames),x' 't,x\nframes,px'; do printf "$header\n0,0\n48,10\n" >f.csv
  >   ease eval @f.csv 1 2>&1 | grep -o -- --fps; ease eval @f.csv 1 --fps 24; done | xargs
  --fps 5 --fps 5

The first of two columns is the time. If both are headed as coordinates, that gets a warning.

  $ printf 'x,y\n0,0\n2,8\n' | ease eval @- 1; printf 'Zeit,y\n0,0\n2,8\n' | ease eval @- 1
  ease: warning: the first column, 'x', is taken as the time; head it 't' if it is, or else add a column of times
  4
  4

With --fps, a point or a colour keeps its first component, whether that rises or falls.

  $ for header in x,y,z Z,Y,X accX,accY,accZ 'x (m),y (m),z (m)' left,top,width roll,pitch,yaw; do
  >   for rows in '0,5,1\n4,7,2' '4,5,1\n0,7,2'; do printf "$header\n$rows\n" | ease eval @- --fps 10 0.05; done
  > done 2>/dev/null | uniq -c | xargs
  12 2 6 1.5
  $ printf 'r,g,b\n0,1,0\n1,0,0\n' | ease eval @- --fps 2 0.25
  ease: warning: the table has no time column, so each row is taken as a frame
  0.5 0.5 0 1

The first column of a graph is still its time.

  $ for header in x,y,dy x1,y1,z2; do printf "$header\n0,5,1\n4,7,2\n" | ease sample @- --fps 0.5 2>/dev/null | tail -n 1; done
  2,4,7,2
  2,4,7,2

A header may stand in a comment, as numpy writes it. Other comments are still only comments.

  $ printf '# a log\n# time_ms,x\n0,0\n1000,4\n' | ease sample @- -n 2 2>/dev/null | xargs
  t,x 0,0 1,4
  $ printf '# timestamp tx ty\n0 1 2\n1 3 4\n' | ease sample @- -n 1 | xargs
  t,tx,ty 0,1,2
  $ for comment in 'over time' 'first run' 'time and again'; do printf "# $comment\n0 1\n2 3\n" | ease sample @- -n 2 | xargs; done | uniq
  t,value 0,1 2,3

Clock times take their days from a column of dates. These rows are 2 s apart, across midnight.

  $ printf 'Date,Time,x\n2024-02-29,23:59:59,0\n2024-03-01,00:00:01,8\n' | ease eval @- 24:00:00
  4
  $ printf '2024-02-29 23:59:59 0\n2024-03-01 00:00:01 8\n' | ease eval @- 24:00:00
  4
  $ for day in 01 02; do printf "Date,Time,x\n01/03/2024,10:00:00,0\n$day/03/2024,12:00:00,8\n" | ease eval @- 11:00:00; done
  4
  ease: line 3, column 1: '02/03/2024' is not a date in the form 2024-02-28
  hint: other forms may put the day or the month first, so a table that spans several days must have all its dates in this one
  [2]

Several arrays are the columns of one table, and --columns picks among them.

  $ echo 'const float when[] PROGMEM = {0, 1, 2}; float[] level = new float[] {5, 6, 9};
  >   val few: IntArray = intArrayOf(1, 2)' >arrays.txt
  $ targets() { ease follow Linear --fps 1 --end 2 --no-header "$@" | cut -d, -f3 | xargs -r; }
  $ targets arrays.txt
  ease: there are 3 arrays, beginning with 'when' and 'level'
  hint: pick the values with --columns V, or the times and the values with --columns T,V, by name or number
  $ targets arrays.txt --columns when,level; targets arrays.txt --columns 1,few
  5 6 9
  ease: the arrays of times and values differ in length
  $ echo 'a = [9, 8]; b = [0, 1, 4, 9, 16, 25, 36]' | ease fit --columns b --fps 6 -f json -p 2 | jq -c '.[0] | [.curve, .to]'
  ["lol:QuadIn",36]
  $ echo 'a = {{0, 1}, {1, 2, 3}};' | targets
  ease: line 1: the array's rows differ in length

In After Effects' text, the one property that moves is read. If several move, --columns must say which.

  $ clipboard() { printf 'Adobe After Effects 8.0 Keyframe Data\n\n\tUnits Per Second\t2\n\n'
  >   printf 'Transform\tAnchor Point\n\tFrame\tX pixels\tY pixels\t\n\t0\t1\t2\t\n\t4\t1\t%s\t\n\n' $1
  >   printf 'Transform\tPosition\n\tFrame\tX pixels\tY pixels\t\n\t0\t5\t7\t\n\t2\t6\t7\t\n\t4\t9\t7\t\n\nEnd of Keyframe Data\n'; }
  $ clipboard 2 >one.txt; ease follow Linear one.txt --end 2 2>/dev/null | sed -n '2p;62p;$p' | cut -d, -f3 | xargs
  5 6 9
  $ clipboard 3 >two.txt; ease fit two.txt
  ease: several properties move in the After Effects text
  hint: pick one with --columns Frame,NAME: 'X pixels~2' of Transform Position, 'X pixels' of Transform Anchor Point, 'Y pixels' of Transform Anchor Point
  [2]
  $ ease follow Linear two.txt --end 2 --columns 'Frame,Y pixels' 2>/dev/null | sed -n '2p;$p' | cut -d, -f3 | xargs
  2 3
  $ ease follow Linear two.txt --columns 'X pixels,Y pixels'
  ease: in After Effects' text, --columns must be Frame and a column of values, as in 'Frame,X pixels'
  [2]

What only looks like a table is told what it lacks.

  $ echo '0.4 0 0.2 1' | ease eval @- 0.5
  ease: one line of 4 numbers is neither a curve nor a table
  hint: a cubic Bezier is four numbers with commas, as in 0.4, 0, 0.2, 1; a table has a line for each time
  [2]
  $ echo '{"speed": 3}' >flat.json; ease eval @flat.json 0
  ease: flat.json: the JSON is not Lottie, glTF, design tokens or a table
  hint: a table in JSON is an array of rows, as in [{"t": 0, "x": 5}, {"t": 1, "x": 9}], and a design token is an object with a $value
  [2]

Empty cells count towards the limit on numbers, so a wide header cannot use up the memory.

  $ { printf t; seq -f ,c%g 9999 | tr -d '\n'; echo; seq -f %g,1 9999 | sed '1s/$/,/; 1s/1,$/'"$(yes 1 | head -n 9999 | paste -sd,)/"; } | ease list @-
  ease: the table is over the limit of 30000000 numbers
  [2]

An angle is filled in the short way round.

  $ printf 't,lat,heading\n0,1,350\n1,2,\n2,3,10\n' | ease sample @- --angle heading -n 3 -f plain 2>/dev/null | xargs
  1 350 2 360 3 370

A column of frames is a value if it cannot be a count of the rows.

  $ for rows in 't,frame,x\n0,5,0\n1,2,8' 't,frame,x\n0,2,0\n1,5,8' 't,frame\n0,2\n1,5'; do printf "$rows\n" | ease sample @- -n 2 | xargs; done
  t,frame,x 0,5,0 1,2,8
  t,x 0,0 1,8
  t,frame 0,2 1,5
  $ printf 'frame,t\n5,0\n2,1\n' | ease sample @- --fps 1 | ease sample @- --fps 1 | xargs
  frame,t,frame~2 0,0,5 1,1,2

A row that has only its frame number loses nothing by being skipped.

  $ printf 'frame,t,x\n0,0,1\n1,,\n2,1,3\n' | ease eval @- 0.5 2>/dev/null
  2
