Which column of a table is the time, and what its cells mean.

  $ last() { printf "$1\n" | ease sample @- -n 2 2>&1 | grep -v 'warning:' | tail -n 1; }

Beside a date, or under a heading that names hours, 09:00 is 32400 seconds after midnight.

  $ for header in Date,Time Date,Hour 'Day,Local Time' Datum,Zeit; do
  >   last "$header,v\n2024-01-01,08:00,1\n2024-01-01,09:00,3"; done | uniq
  32400,3
  $ last 'Datum;Zeit;v\n31.01.2024;08:00;1\n31.01.2024;09:00;3'; last 'Time,Day,v\n08:00,2024-01-01,1\n09:00,2024-01-01,3'
  32400,3
  32400,3
  $ for header in 'Time (hh:mm),v' 'HH:MM,v' 'Time (h),v' 'Time (h:min),v' 'Time,v\nhh:mm,C'; do
  >   last "$header\n08:00,1\n08:30:15,2\n09:00,3"; done | uniq
  32400,3
  $ last '2024-01-01 23:00 1\n2024-01-02 01:00 3'; last 'time,v\n2024-01-01 08:00,1\n2024-01-01 09:00,3'
  90000,3
  3600,3
  $ last 'Time (h),v\n08:00,1\n9,3'
  ease: line 3, column 1: '9' is not a clock time such as 08:30

Otherwise it is minutes and seconds, as it is with a fraction.

  $ last 'Time,v\n08:00,1\n09:00,3'; last 'Date,Time (mm:ss),v\n2024-01-01,08:00,1\n2024-01-01,09:00,3'
  540,3
  540,3
  $ last 'Date,Time,v\n2024-01-01,08:00.0,1\n2024-01-01,09:00.5,3'
  540.5,3

With AM or PM it is a time of day. 12:30 AM is at 1800 seconds, and 12:30 PM at 45000.

  $ for time in '12:30 AM' '12:30 PM' 1:00pm '1:00:01.5 PM'; do last "time,v\n12:00 AM,1\n$time,3"; done | xargs
  1800,3 45000,3 46800,3 46801.5,3
  $ last 'time v\n1:00 PM 1\n2:00 PM 3'; last 'time,v\n2024-01-01 11:00 AM,1\n2024-01-01 1:00 PM,3'
  50400,3
  7200,3
  $ printf 'time,v\n1:00 PM,1\n13:00 AM,3\n' | ease eval @- 0 2>&1 | head -n 1
  ease: line 3, column 1: '13:00 AM' is not a number

A heading with a word for time and a unit of time wins over the first column, in follow too.

  $ last 'sample,Elapsed Time (ms),v\n1,0,1\n2,500,3'; last 'Speed (m/s),uptime_ms\n1,0\n2,500'
  0.5,2,3
  0.5,2
  $ last 'sample,Local Time,v\n1,0:00:00,1\n2,0:00:07,3'
  7,2,3
  $ printf 'v,Elapsed Time (ms)\n5,0\n7,1000\n' | ease follow Linear --fps 1 --end 1 2>/dev/null | cut -d, -f3 | xargs
  target 5 7

It does not win over a better heading, or over frame numbers.

  $ last 'Zeit (s),Response time (ms)\n0,20\n2,30'; last 'Date,Sleep time (h)\n2024-01-01,7\n2024-01-02,8'
  2,30
  86400,8
  $ printf 'frame,Draw time (ms)\n0,10\n2,30\n' | ease eval @- --fps 2 0.5
  20

A spreadsheet's #N/A is an empty cell, at the start of a line too.

  $ for rows in 'time,v\n0,1\n1,#N/A\n2,3' 'v,time\n1,0\n#N/A,1\n3,2'; do printf "$rows\n" | ease eval @- 1 2>&1; done | sort -u
  2
  ease: warning: line 3 has an empty cell; a column is interpolated across its empty cells

If no heading names the time and the first column cannot be it, there is none. --fps then takes the
rows as frames.

  $ printf 'x, y, z\n1,2,3\n2,3,4\n1,1,1\n' >xyz.csv; ease eval @xyz.csv 0.25
  ease: the table has no time column: no heading names one, and the first column cannot be one (line 4: the time falls from 2 to 1)
  hint: if a column does hold the times, head it 't' or 'time_ms'; otherwise give --fps to take each row as a frame
  [2]
  $ ease eval @xyz.csv 0.25 --fps 2
  ease: warning: the table has no time column, so each row is taken as a frame
  1.5 2.5 3.5
  $ for rows in 'x,y\n-1,0\n1,4' 'x,y\n1,0\n1,4\n1,8' '3,0,0\n1,2,4' 'v\n0\n4'; do
  >   printf "$rows\n" | ease eval @- 0.25 --fps 2 2>/dev/null; done
  0 2
  1 2
  2 1 2
  2
  $ printf 'x,y\n2,0\n1,4\n' | ease follow Linear 2>&1 | tail -n 1
  hint: if a column does hold the times, head it 't' or 'time_ms'; otherwise add such a column

Times that a heading names are never given up.

  $ for time in t Zeit; do printf "$time,y\n2,0\n1,4\n" | ease sample @- --fps 2 2>&1; done | sort -u
  ease: line 3: the time falls from 2 to 1
  hint: sort the rows by time

A wide table with no header is told to get one, in which only the time needs a name.

  $ printf '0,7,0,10\n1,7,2000,30\n' >log.csv; ease sample @log.csv --fps 2
  ease: the table has 4 columns, and no header to say which is the time
  hint: add a first line that names each column, and call the time 't', or 'time_ms' if it is in milliseconds; the other names may be numbers
  [2]
  $ { seq -s, 4 | sed s/3/time_ms/; cat log.csv; } | ease eval @-#4 1 2>/dev/null
  20

After Effects' text is known by its rate or its last line, if its first line is damaged.

  $ printf 'dobe After Eff\n\n\tUnits Per Second\t2\n\nTransform\tOpacity\n\tFrame\tpercent\t\n\t0\t0\t\n\t4\t100\t\n\n' >ae.txt
  $ ease follow Linear ae.txt --end 2 | tail -n 2 | cut -d, -f3 | xargs
  0 100
  $ { sed 1,3d ae.txt; echo End of Keyframe Data; } | ease follow Linear
  ease: the After Effects text lacks its Units Per Second
  [2]

As a curve, it cannot lose one of its properties.

  $ printf 'Transform\tPosition\n\tFrame\tX pixels\tY pixels\t\n\t0\t5\t7\t\n\t2\t6\t7\t\n\t4\t9\t7\t\n' >>ae.txt
  $ ease eval @ae.txt --fps 2 0
  ease: After Effects' text with several properties is not one table; copy one property at a time
  [2]

AM or PM in a column of its own would put an afternoon's rows in the morning, so it is refused.

  $ printf 'Date,Time,Half,v\n2024-01-01,01:00,PM,1\n2024-01-01,02:00,PM,2\n' | ease sample @-
  ease: *line 2, column 3: 'PM' stands apart from its time (glob)
  hint: put both in one cell, as in 1:30 PM
  [2]

A time that is split over columns of hours, minutes and seconds is refused, and not read in part.

  $ for header in hours,minutes,seconds Hour,Minute,Second; do printf "$header,v\n0,0,0,1\n0,1,10,2\n" | ease sample @- 2>&1 | grep -o 'split over.*'; done
  split over 'minutes' and 'seconds'
  split over 'Hour' and 'Minute'
