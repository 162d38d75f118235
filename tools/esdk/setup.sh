# Source this file to build eSDK projects with eze.

eze_setup=${BASH_SOURCE:-$0}
if [ "${eze_setup##*/}" != setup.sh ]; then
  # A plain sh does not say which file it is reading, but it has the file open.
  read -r eze_shell eze_setup </proc/self/stat
  eze_setup=$(find "/proc/$eze_shell/fd" -lname '*/esdk/setup.sh' -printf %l -quit)
fi
eze_prefix=$(readlink -f -- "$eze_setup")
[ ! -L "$eze_setup" ] || eze_setup=$eze_prefix
eze_prefix=${eze_prefix%/share/eze/esdk/setup.sh}

# Links to folders are kept: one is the way around a space in the prefix.
EPIPHANY_HOME=$(dirname -- "$(realpath -s -- "$eze_setup")")
case $EPIPHANY_HOME in
*" "*) echo "note: few makefiles survive the space in '$EPIPHANY_HOME';" \
  "if yours does not, source setup.sh through a link to that folder" >&2 ;;
esac

export EPIPHANY_HOME
export EPIPHANY_HDF="$EPIPHANY_HOME/bsps/current/platform.hdf"
export PATH="$EPIPHANY_HOME/tools/e-gnu/bin:$eze_prefix/bin:$PATH"
# Last, so that a real cross compiler for the board wins over the stand-in.
PATH="$PATH:$EPIPHANY_HOME/tools/host/bin"
export LD_LIBRARY_PATH="$EPIPHANY_HOME/tools/host/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
unset eze_prefix eze_setup eze_shell
