# What the shell tests share.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
passed=0 failed=0 skipped=0
readonly SKIP=77

# Runs a test, which fails at its first failing command.
check() {
  (
    set -ex
    "$@"
  ) >"$work/log" 2>&1 </dev/null
  case $? in
    0) passed=$((passed + 1)) && echo "ok      $*" ;;
    "$SKIP") skipped=$((skipped + 1)) && echo "SKIPPED $*" ;;
    *) failed=$((failed + 1)) && echo "FAILED  $*" && cat "$work/log" ;;
  esac
}

# exits CODE COMMAND...: leaves the command's output in $work/out and $work/err.
exits() {
  local expected=$1 status=0
  shift
  (set +x && "$@" >"$work/out" 2>"$work/err") || status=$?
  [[ $status == "$expected" ]]
}

finish() {
  echo "${0##*/}: $passed passed, $failed failed, $skipped skipped"
  ((failed == 0))
}
