# shellcheck shell=bash
# Sourced by the scripts: the project's folders, and ways to install a program that is missing.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck disable=SC2034
target=${CARGO_TARGET_DIR:-$root/target}
cache=${XDG_CACHE_HOME:-$HOME/.cache}/twinspec
export PATH=$root/node_modules/.bin:$cache/bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin:/usr/sbin
export DO_NOT_TRACK=1 npm_config_update_notifier=false PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_ROOT_USER_ACTION=ignore

say() { echo "$*" >&2; }
fail() { say "error: $*" && exit 1; }

# Whether any of these programs is on PATH.
have() {
  local program
  for program; do command -v "$program" >/dev/null && return; done
  return 1
}

# from_conda FOLDER PACKAGE...: installs conda-forge's packages in a folder of their own. Needs no root.
from_conda() {
  local folder=$1 client
  shift
  say "Installing $* from conda-forge in $folder"
  for client in micromamba mamba conda; do
    if have $client; then
      $client create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$@" >&2
      return
    fi
  done
  have python3 || return
  [[ -d $cache/rattler/rattler ]] || python3 -m pip install --quiet --target "$cache/rattler" py-rattler >&2 || return
  PYTHONPATH=$cache/rattler python3 "$root/scripts/lib/conda_install.py" "$folder" "$@" >&2
}

# from_debian PACKAGE...: works as root, or where sudo asks for no password.
from_debian() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  have apt-get || return
  ((EUID == 0)) || apt=(sudo --non-interactive "${apt[@]}")
  say "Installing $* with apt-get"
  "${apt[@]}" update >&2 && "${apt[@]}" install --yes --no-install-recommends "$@" >&2
}

# cached PACKAGE PROGRAM...: puts these programs of a conda-forge package on the scripts' PATH.
cached() {
  local package=$1 folder=$cache/${1%%[=>]*} program
  shift
  from_conda "$folder" "$package" || return
  mkdir -p "$cache/bin"
  for program; do
    # Where a package has both, bin holds a wrapper that finds sbin from its own path, and so fails through a link.
    if [[ -e $folder/sbin/$program ]]; then
      ln -sf "$folder/sbin/$program" "$cache/bin/"
    else
      ln -sf "$folder/bin/$program" "$cache/bin/"
    fi
  done
  hash -r
}

# from_pypi NAME: installs what tests/js/servers/python/NAME.txt lists in a virtual environment, unless that is there.
# The list pins every package, so that a new release of one cannot break a fresh machine.
from_pypi() {
  local folder=$cache/python/$1 list=$root/tests/js/servers/python/$1.txt
  cmp -s "$list" "$folder/.installed" && return
  say "Installing $1 from PyPI in $folder"
  python3 -m venv --clear "$folder" >&2 || fail "install Python 3.11 or later, with its venv module"
  "$folder/bin/python" -m pip install --quiet --requirement "$list" >&2
  cp "$list" "$folder/.installed"
}

# npm_install FOLDER: installs what the folder's lock file lists, unless that is already there.
npm_install() {
  local installed=$1/node_modules/.installed-lock.json
  cmp -s "$1/package-lock.json" "$installed" && return
  (cd "$1" && npm ci --no-audit --no-fund --loglevel error >&2)
  cp "$1/package-lock.json" "$installed"
}
