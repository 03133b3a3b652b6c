The help of a command lists each of its options once, and fits a terminal of 80 columns, apart from
the examples.

  $ for command in $(ease __complete '' | grep -vx help); do
  >   cmp <(ease __complete $command -- | sort) <(ease help $command | sed -nE 's/^  (-., |    )(--[a-z-]+).*/\2/p' | sort)
  >   ease help $command | sed '1,/^Usage/d' | awk 'length > 79'
  > done

There is a gap between an option and what it does.

  $ ease help sample | grep -E '^  (-., |    )--' | cut -c27 | sort -u | tr ' ' _
  _

The options are in sections, and those that only this command has come first.

  $ ease help play | sed -nE '/^Options:/,$s/^([A-Z].*|.*--(changes|duration|round|precision))( .*)?$/\1/p'
  Options:
        --changes
  Input options:
  Time options:
        --duration
  Value options:
        --round
  Output options:
    -p, --precision

The help of list names every kind of file.

  $ ease help list | sed -n '/kinds of file/,/^$/s/^  \([a-z]*\) .*/\1/p' | cmp - <(ease __complete list --input-format '')
