Real gnuplot draws each kind of picture.

  $ for kind in png svg pdf gif; do ease plot BounceOut '[0:#f00][1:#00f]' -o picture.$kind; done
  $ for kind in png pdf gif; do head -c 4 picture.$kind | grep -ao '[A-Z]*'; done; grep -o '</svg>' picture.svg
  PNG
  PDF
  GIF
  </svg>
  $ grep -ac NETSCAPE2.0 picture.gif
  1
  $ ease plot Linear --size 320x200 -f png | od -An -j16 -N8 -tu4 --endian=big | xargs
  320 200
  $ ease plot 'gd:*' --panels -f svg | grep -o '>gd:[A-Za-z]*' | sort -u | wc -l
  19

On a small canvas the legend takes at most a quarter, on an unknown one it goes below, and the time axis keeps most of the width.

  $ last_tick() { grep -B1 '> 1<' | grep -o 'translate([0-9]*' | cut -d'(' -f2 | sort -n | awk 'END { print ($1 > 440) }'; }
  $ ease plot Linear spring --size 720x480 -f svg | last_tick
  1
  $ ease sample Linear spring -g | gnuplot -e 'set term svg size 720,480' - | last_tick
  1

Text fills the terminal, or --size.

  $ measure() { awk '{ if (length > width) width = length } END { print (NR > '$2' - 5 && NR <= '$2'), (width > '$1' - 5 && width <= '$1') }'; }
  $ ease plot Linear --size 40x12 | measure 40 12
  1 1
  $ on-terminal 'NO_COLOR=1 ease plot Linear' | measure 100 30
  1 1

In colour too, it ends with a line break, so the prompt does not land beside it.

  $ on-terminal 'ease plot Linear' | tail -c 1 | wc -l
  1

With no display a script falls back to text, and a terminal chosen beforehand is respected.

  $ ease sample QuadIn -g | gnuplot | grep -c lol:QuadIn
  1
  $ ease sample QuadIn -g | gnuplot -e 'set term svg' - | grep -c '</svg>'
  1
  $ ease plot QuadIn --gui | grep -c lol:QuadIn
  ease: warning: there is no display, or this gnuplot has no windows, so the plot is text
  1

A jump breaks the line and is dotted, from the value before it to the value after.

  $ ease plot 'steps(2)' -g | sed -n '/^\$dots_0_1/,/^EOD/p' | xargs
  $dots_0_1 << EOD 0.5 0 0.5 0.5 1 0.5 1 1 EOD

A flat curve, one point, an empty window and huge values are all drawn without complaint.

  $ for words in '[0:1]' 'Linear --end 0' 'Linear --duration 0' 'Linear --to 1e200' '[0:5e-324]'; do
  >   (set -f; ease plot $words -f svg; ease sample $words -n 1 -g | gnuplot -e 'set term svg' -) | grep -c '</svg>'
  > done | xargs
  2 2 2 2 2
  $ ease sample Linear --to 1.7e308 -n 2 -g | gnuplot -e 'set term svg' - | grep -c '</svg>'
  1
  $ ease plot Linear --to 1.7e308 --end 0
  ease: the values or the times are too large to draw
  [2]

Text stays text, in titles, labels and file names.

  $ text='`touch a` @x \" \042 '\'' $(touch b) {/=30 x_1^2} <&> ü\'
  $ shown() { python3 -c 'import sys, xml.etree.ElementTree as tree
  > print(sum("".join(e.itertext()).strip() == sys.argv[1] for e in tree.parse(sys.stdin).findall(".//{*}text")))' "$1"; }
  $ mkdir clean && cd clean
  $ ease plot Linear QuadIn --title "$text" --label "$text,b" -f svg --size 2600x600 | shown "$text"
  2
  $ ease sample Linear QuadIn --title "$text" --label "$text,b" -g | LC_ALL=C.UTF-8 gnuplot -e 'set term svg' - | shown "$text"
  2
  $ ease plot Linear --title 'a]]>b &#x &#x41;' -f svg | shown 'a]]>b &#x &#x41;'
  1
  $ ease plot Linear --title $'\x01\xff\nsystem "touch c"' -f svg | shown '???system "touch c"'
  0
  $ ease plot Linear -o '|touch d`touch e`.png' && ls
  |touch d`touch e`.png

A missing or failing gnuplot is status 3, and the old picture is kept.

  $ mkdir bin && echo old >kept.png
  $ PATH=$PWD/bin "$BUILD/ease" plot Linear -o kept.png
  ease: cannot run gnuplot: No such file or directory
  hint: install it with 'apt install gnuplot-nox', 'dnf install gnuplot' or 'brew install gnuplot'
  [3]
  $ for body in 'echo half; echo no such terminal >&2; exit 1' 'exit 0' 'kill -9 $$'; do
  >   printf '#!/bin/sh\n%s\n' "$body" >bin/gnuplot && chmod +x bin/gnuplot
  >   PATH=$PWD/bin "$BUILD/ease" plot Linear -o kept.png; echo $?
  > done
  ease: gnuplot ended with status 1: no such terminal
  3
  ease: gnuplot drew nothing
  3
  ease: gnuplot was ended by a signal: Killed
  3
  $ cat kept.png
  old

In a UTF-8 locale, text is Braille. It needs no gnuplot, and keeps to its size.

  $ export LC_ALL=C.UTF-8
  $ fits() { python3 -c 'import sys; rows = sys.stdin.read().splitlines(); print(len(rows), max(map(len, rows)))'; }
  $ PATH=/nonexistent "$BUILD/ease" plot Linear --size 16x10 | python3 -c 'import sys
  > rows = [[x for x, c in enumerate(row) if 0x2800 < ord(c) < 0x2900 and bin(ord(c) & 255).count("1") > 1] for row in sys.stdin]
  > firsts = [row[0] for row in rows if row]
  > print(len(firsts), firsts == sorted(set(firsts), reverse=True))'
  7 True
  $ for words in "'*:BackInOut'" "'penner:*In*'" 'QuadIn QuadOut BackIn BounceOut --panels' 'BounceOut --show value,velocity' 'Linear --to 4,1 --path'; do
  >   eval "ease plot $words --size 80x24" | fits
  > done | xargs
  24 79 24 79 24 79 23 79 24 79
  $ ease plot 'gd:*' --panels
  ease: this picture does not fit in 80x22 characters
  hint: draw it to a file, as with -o plot.png, or give a larger --size
  [2]

Without colour, letters tell the curves apart, and a legend leaves out default arguments.

  $ ease plot EaseIn 'spring(300, 20)' | tail -1 | xargs
  A gd:EaseIn B spring(stiffness=300, damping=20)

--range crops the axis, and --path has a dot for each frame.

  $ ease plot BackIn --range -0.2,0.2 -g | grep yrange
  set yrange [-0.2:0.2]
  $ ease plot '[0s:(0,0)][1s:(4,2)]' --path --fps 2 -g | sed -n '/^\$dots_0_1/,/^EOD/p' | xargs
  $dots_0_1 << EOD 0 0 2 1 4 2 EOD
  $ ease plot QuadIn --path
  ease: --path needs a vector, but this is a number
  hint: give keys such as [0s:(0,0)][1s:(4,1)], or --to 4,1
  [2]

In text, frames too close for bullets are single dots, without the line that would hide them.

  $ dots() { python3 -c 'import sys; print(sum(bin(ord(c) & 255).count("1") for c in sys.stdin.read() if 0x2800 < ord(c) < 0x2900))'; }
  $ ease plot '[0s:(0,0)][1s:(4,2)]' --path --fps 30 | dots
  31
  $ ease plot '[0s:(0,0)][1s:(4,2)]' --path --fps 4 | grep -o • | wc -l
  5

Small panels leave out the part that all their titles share, and wide letters take two columns.

  $ printf 'walk/body/left/arm = QuadIn\nwalk/body/leg = QuadOut\n' | ease plot @- --panels | head -2 | xargs
  walk/body left/arm leg
  $ ease plot QuadIn --title 回転回転回転回転回転回転回転回転 --size 20x10 | head -1 | xargs
  回転回..転回転回転

gnuplot's own text keeps to the terminal too, with a long legend or a second panel.

  $ LC_ALL=C ease plot 'gd:*' | fits
  21 7\d (re)
  $ LC_ALL=C ease plot QuadIn --show value,velocity | fits
  2[0-2] 7\d (re)

A file's tracks are labelled by what tells them apart, and many get a panel each.

  $ for side in a b c; do echo "$side/hip/knee/move = [0s:(0,0,0)][1s:(1,2,3)]"; done | ease plot @- -g | grep -o 'title noenhanced ".*"' | xargs
  title noenhanced a/move title noenhanced b/move title noenhanced c/move
  $ ease plot '[0s:(0,0,5)][1s:(4,1,3)]' --panels -g | grep '^set title' | xargs
  set title noenhanced x offset 0, -0.6 set title noenhanced y offset 0, -0.6 set title noenhanced z offset 0, -0.6

A path loses no quick motion, and its pen is lifted at a jump.

  $ ease plot '[0s:(0,0)][9s:(1,0)][9.001s:(1,7)][9.002s:(1,0)][20s:(2,0)]' --path -g | sed '/^EOD/q' | grep -c '^1 7$'
  2
  $ ease plot '[0s:(0,0)][1s:(1,0)][1s:(5,5)][2s:(6,5)]' --path -g | sed '1d; /^EOD/,$d' | uniq | paste -sd,
  0 0,1 0,,5 5,6 5

One second of Unix time has an axis.

  $ printf 't,v\n1700000000,0\n1700000001,1\n' | ease plot @- --start 1700000000 --size 80x12 | tail -1 | xargs | cut -d' ' -f1,2
  1700000000 1700000000.2

A page needs no gnuplot, and takes no option that it cannot play.

  $ PATH=$BUILD ease plot QuadIn --title '<b>&' -o p.html && grep '<title>' p.html
  <title>&#x3c;b&#x3e;&#x26;</title>
  $ ease plot '[0s:0][1s:1][4s:0]' --duration 6 --delay 1 -f html | grep -o 'length: 6.*'
  length: 6, delay: 1, ends: [0, 1], keys: [0, 0.25, 1],
  $ ease plot QuadIn --scale 2 -f html
  ease: --scale does not apply to a page
  [2]
