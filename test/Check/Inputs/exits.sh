# Succeeds if the command exits with status $1. Its errors join its output.
"${@:2}" 2>&1
test $? = "$1"
