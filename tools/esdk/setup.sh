# Source this file from bash or zsh to build eSDK projects with eze.

EPIPHANY_HOME=$(CDPATH= cd -- "$(dirname -- "${BASH_SOURCE:-$0}")" >/dev/null && pwd -P)
if [ -d "$EPIPHANY_HOME/tools/e-gnu/bin" ]; then
  export EPIPHANY_HOME
  export EPIPHANY_HDF="$EPIPHANY_HOME/bsps/current/platform.hdf"
  export PATH="$EPIPHANY_HOME/tools/e-gnu/bin:${EPIPHANY_HOME%/share/eze/esdk}/bin:$PATH"
  export LD_LIBRARY_PATH="$EPIPHANY_HOME/tools/host/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
else
  unset EPIPHANY_HOME
  echo "setup.sh: this shell cannot tell where the file is; use bash, or source it from its own folder" >&2
  false
fi
