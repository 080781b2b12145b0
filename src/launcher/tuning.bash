# Part of the launcher: the JVM options that suit a command line.

# Sets files to the input that these arguments name.
list_input() {
  local arg
  files=()
  for arg; do
    [[ $arg != - ]] || arg=/dev/stdin
    [[ $arg == /* ]] || arg=./$arg
    [[ ! -e $arg ]] || files+=("$arg")
  done
  ((${#files[@]} > 0)) || files=(/dev/stdin)
}

# Whether these arguments mean a few plain files of 2 kB at most. A pipe could bring any amount.
input_is_small() {
  list_input "$@"
  ((${#files[@]} <= 10)) && [[ -z $(find -L "${files[@]}" -prune \( ! -type f -o -size +4 \) 2>&1) ]]
}

# Whether this command creates 10,000 puzzles or more, or reads a file of over a megabyte.
is_long_run() {
  if [[ $1 == create ]]; then
    [[ $* =~ \ -n[\ =]?[0-9]{5} ]]
  else
    list_input "${@:2}"
    [[ -n $(find -L "${files[@]}" -prune -type f -size +2048 2>/dev/null) ]]
  fi
}

on_one_core() {
  [[ -r /proc/$$/status && $(</proc/$$/status) =~ Cpus_allowed_list:.[0-9]+[^-,0-9] ]]
}

# For the bit lanes of solve and create: many small loops, and thousands of puzzles under way.
tune_for_lanes() {
  local lanes='sudoku.solver.lanes.*'
  # Each loop is compiled once: not again while it runs, nor into its callers.
  flags+=(
    -XX:-UseOnStackReplacement -XX:CompileCommand=quiet
    "-XX:CompileCommand=dontinline,$lanes::*Loop" "-XX:CompileCommand=dontinline,$lanes::round"
  )
  # These take one lane's bits, and are quick only with their callers' constants.
  flags+=("-XX:CompileCommand=inline,$lanes::*Bits" "-XX:CompileCommand=inline,$lanes::readBand")
  # Running a loop uncompiled would only take time from the compiler.
  ! on_one_core || flags+=("-XX:CompileCommand=BackgroundCompilation,$lanes::*,false")
  # The parallel collector saves an eighth of the time, but takes 20 ms to start. The JVM refuses to
  # be given two.
  local options="${JAVA_OPTS:-}${JAVA_TOOL_OPTIONS:-}${JDK_JAVA_OPTIONS:-}${_JAVA_OPTIONS:-}"
  if [[ $options != *+Use*GC* ]] && is_long_run "$@"; then
    flags+=(-XX:+UseParallelGC -XX:GCTimeRatio=24)
  else
    flags+=(-XX:MaxNewSize=48m)
  fi
  # AVX-512 has three-way logic, but its full width is too much for such short loops. A CPU without
  # it only draws a warning.
  if [[ $OSTYPE == linux* && $HOSTTYPE == x86_64 ]]; then
    flags+=(-XX:UseAVX=3 -XX:MaxVectorSize=32 -XX:+UseTransparentHugePages -XX:-PrintWarnings)
  fi
}

# The rater is many short loops. Compiling them early and in full takes longer than most of its runs.
tune_for_rating() {
  if input_is_small "$@"; then
    flags+=(-XX:TieredStopAtLevel=1)
  else
    flags+=(
      -XX:FreqInlineSize=40 -XX:LoopOptsCount=5 -XX:LoopUnrollLimit=0
      -XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=6000
      -XX:Tier4CompileThreshold=150000 -XX:Tier4BackEdgeThreshold=400000
    )
  fi
}

# Sets flags for these arguments.
tune() {
  flags=(
    -Xlog:disable            # The JVM would log to standard output.
    -XX:-UsePerfData         # One file fewer to set up.
    -XX:InlineSmallCode=1000 # The solver is compiled once, not again into each of its callers.
  )
  case ${1:-} in
    solve | create) tune_for_lanes "$@" ;;
    *) flags+=(-XX:MaxNewSize=24m) ;; # Long runs stay small.
  esac
  case ${1:-} in
    rate) tune_for_rating "${@:2}" ;;
    canon) flags+=(-XX:FreqInlineSize=40) ;; # Small pieces are compiled sooner.
  esac
}
