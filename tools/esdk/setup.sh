# Source this file to build eSDK projects with eze.

eze_setup=${BASH_SOURCE:-$0}
if [ "${eze_setup##*/}" != setup.sh ]; then
  # A plain sh does not say which file it is reading, but it has the file open.
  read -r eze_shell eze_setup </proc/self/stat
  eze_setup=$(find "/proc/$eze_shell/fd" -lname '*/esdk/setup.sh' -printf %l -quit)
fi
EPIPHANY_HOME=$(dirname -- "$(readlink -f -- "$eze_setup")")
unset eze_setup eze_shell

export EPIPHANY_HOME
export EPIPHANY_HDF="$EPIPHANY_HOME/bsps/current/platform.hdf"
export PATH="$EPIPHANY_HOME/tools/e-gnu/bin:${EPIPHANY_HOME%/share/eze/esdk}/bin:$PATH"
# Last, so that a real cross compiler for the board wins over the stand-in.
PATH="$PATH:$EPIPHANY_HOME/tools/host/bin"
export LD_LIBRARY_PATH="$EPIPHANY_HOME/tools/host/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
