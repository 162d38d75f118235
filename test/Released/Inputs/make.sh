#!/bin/sh
# make.sh FOLDER: fills FOLDER with what the eze-cc on the path makes of a few
# test programs. Run it from the top of a release's own checkout, once for each
# format version. The programs link none of newlib's code.
set -eu
out=$(realpath "$1")
tests=$PWD/test
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cd "$tests/Programs"
eze-cc -Oz -c recursion.c -o "$out/recursion.o"
eze-cc -Oz -msmall16 -c calendar.c -o "$out/calendar.o"
eze-cc -Oz -c linear-solve.c -o "$out/linear-solve.o"
eze-cc -O2 -c conversions.c -o "$out/conversions.o"
eze-cc -O0 -c variadic.c -o "$out/variadic.o"
eze-cc -Oz -c object-lifetimes.cpp -o "$out/object-lifetimes.o"
eze-cc -Oz queens.c -o "$out/default-map.elf"
eze-cc -Oz -T internal.ldf -s queens.c -o "$out/esdk-map.elf"
cd "$tests/Regressions"
eze-cc -Oz -c handler-calls-function.c -o "$out/handler-calls-function.o"
cd "$tests/../examples/hello"
eze-cc hello.c -o "$out/hello.elf"

split-file "$tests/Link/constructors.test" "$scratch/parts"
cd "$scratch/parts"
eze-cc -c a.c b.c array.s
rm -f "$out/constructors.a"
llvm-ar qcsD "$out/constructors.a" a.o b.o array.o

cd "$out"
eze-size --json default-map.elf >executable.json
eze-size --json constructors.a calendar.o >comparison.json
