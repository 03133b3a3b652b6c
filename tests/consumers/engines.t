Each engine is given the whole catalogue in its own words, as they are printed, and plays each
curve within the bound.

  $ word-curves >curves
  $ for dialect in gsap d3 motion anime rn tailwind qt; do run-words $dialect <curves | sed "s/^/$dialect /"; done
  gsap played
  d3 played
  motion played
  anime played
  rn played
  tailwind played
  qt played

These are compiled against their signatures, and Android's resources by aapt.

  $ for dialect in bevy dotween osu android; do run-words $dialect <curves; done | uniq -c | xargs
  4 compiled
