# shellcheck shell=bash
# What the scripts share. They source it, and work from any directory.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN)
readonly root jobs

step() {
  echo "== $*" >&2
}

# configure FOLDER [CMAKE OPTION]...
configure() {
  cmake -S "$root" -B "$root/$1" --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF "${@:2}" >/dev/null
}

# build FOLDER [TARGET]...
build() {
  cmake --build "$root/$1" --parallel "$jobs" ${2:+--target "${@:2}"} >&2
}
