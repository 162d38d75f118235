#!/bin/sh
# runs.sh OUTPUT ARGUMENT...: the program must exit with 0 at -O0, -O2 and -Oz,
# with whole-program compilation and without.
output=$1
shift
for level in -O0 -O2 -Oz; do
  for link in -fwhole-program -fno-whole-program; do
    eze-cc $level $link "$@" -o "$output" || exit
    eze-run --max-cycles 20000000 "$output" || {
      echo "exit status $? at $level $link" >&2
      exit 1
    }
  done
done
