What each bare name means is frozen in bare-names.tsv. Add lines to it; never change one.

  $ mapfile -t names < <(cut -f1 "$TESTDIR/bare-names.tsv")
  $ ease sample "${names[@]}" -n 1 -f json 2>/dev/null | jq -r '.curves[]' | diff - <(cut -f2 "$TESTDIR/bare-names.tsv")

Every name in a dialect that needs no prefix is in that file.

  $ ease list gd css lol bevy penner qt janet d3 gsap -f json |
  >   jq -r '.[] | .name, .aliases[]' |
  >   grep -vxFf <(sed 's/[(\t].*//' "$TESTDIR/bare-names.tsv")
  [1]

In JSON, whatever needs an argument has a parameter that is null, even if that is a curve.

  $ diff <(ease list) <(ease list -f json | jq -r '.[] | select(.parameters | all(. != null)) | .curve')
