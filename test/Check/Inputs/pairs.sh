# Checks each pair in the folders below $1, both ways.
set -e
for assembly in "$1"/*/*.s; do
  eze-check "${assembly%.s}.c" "$assembly" --with "${assembly%.s}-test.c"
  eze-check "${assembly%.s}.c" "$assembly" --calls 200
done
