Swift, Kotlin and Dart take their tables of every type without a warning, and hold the right entries.

  $ for language in swift kotlin dart; do run-tables $language; done | uniq -c | xargs
  3 all agree
