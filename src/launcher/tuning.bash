# Part of the launcher: the JVM options that suit a command line. Most runs last only seconds, so
# the time that the JIT compiler itself takes matters as much as the speed of the code it makes.
# docs/performance.md tells what each option gains.

# Sets the array "files" to the input files that these arguments name, or else to standard input.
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

# Whether this is an AMD Zen 5 or later, which takes 64 bytes in one step.
has_wide_vectors() {
  local cpu='' family='AuthenticAMD.cpu family.: ([0-9]+)'
  [[ ! -r /proc/cpuinfo ]] || read -r -d '' -n 80 cpu </proc/cpuinfo
  [[ $cpu =~ $family ]] && ((BASH_REMATCH[1] >= 26))
}

# For solve and create, whose lanes have many small loops and keep thousands of puzzles in memory.
# The patterns below must match the names of methods in the package sudoku.solver.lanes.
tune_for_lanes() {
  local lanes='sudoku.solver.lanes.*'
  # Compile each loop just once. By default it would also be compiled in the middle of a call, and
  # again inside each of its callers.
  flags+=(
    -XX:-UseOnStackReplacement -XX:CompileCommand=quiet
    "-XX:CompileCommand=dontinline,$lanes::*Loop" "-XX:CompileCommand=dontinline,$lanes::round"
  )
  # Less inlining of the code around the loops saves the compiler more time than it costs the run.
  flags+=(-XX:FreqInlineSize=100 -XX:InlineSmallCode=600)
  # On one core, wait for the compiler: running a loop uncompiled would only take time from it.
  ! on_one_core || flags+=("-XX:CompileCommand=BackgroundCompilation,$lanes::*,false")
  # The parallel collector saves an eighth of the time, but takes 20 ms to start. It is left out if
  # the user has chosen a collector, because the JVM refuses to be given two.
  if [[ $user_options != *+Use*GC* ]] && is_long_run "$@"; then
    flags+=(-XX:+UseParallelGC -XX:GCTimeRatio=24 -XX:YoungGenerationSizeSupplement=0)
    # Huge pages save most page faults. Where there are none, the JVM would warn on standard output.
    flags+=(-XX:+UseTransparentHugePages -XX:-PrintWarnings)
  else
    flags+=(-XX:MaxNewSize=48m)
  fi
  # AVX-512 can combine three words in one instruction, but on most CPUs its 64-byte vectors are too
  # wide for such short loops. On a CPU without it the JVM only warns, and that warning is turned off.
  if [[ $OSTYPE == linux* && $HOSTTYPE == x86_64 ]]; then
    flags+=(-XX:UseAVX=3 -XX:-PrintWarnings)
    has_wide_vectors || flags+=(-XX:MaxVectorSize=32)
  fi
}

# Whether the options, or the first puzzle of the first named file, show other sizes or rules. A
# wrong guess costs only speed.
has_variants() {
  local line='' variant='[~^]|load=|fpuz|^[0-9]+(x[0-9]+|j)[a-z]*:'
  [[ ! $* =~ \ --(size|rules) ]] || return 0
  [[ $1 != create ]] || return 1
  list_input "${@:2}"
  [[ ${files[0]} != /dev/* && -f ${files[0]} && -r ${files[0]} ]] || return 1
  while read -r -n 700 line && [[ $line == '#'* ]]; do :; done <"${files[0]}"
  line=${line%%[[:space:],]*}
  [[ $line =~ $variant || ${#line} =~ ^(144|256|441|625)$ ]]
}

# The general engine has many loops of a few rounds each. Unrolling and inlining them gains nothing,
# and would take the optimising compiler three times as long as all the rest.
tune_for_variants() {
  flags+=(
    -XX:MaxNewSize=48m -XX:FreqInlineSize=60 -XX:LoopOptsCount=5 -XX:LoopUnrollLimit=0
    -XX:-UseLoopPredicate -XX:-RangeCheckElimination -XX:-LoopUnswitching -XX:-PartialPeelLoop
  )
  ! on_one_core || flags+=(-XX:-BackgroundCompilation)
}

# The rater has many short loops, and the optimising compiler would spend half of a run of several
# seconds on them. So a small input does without it, and otherwise it starts later and does less.
tune_for_rating() {
  if input_is_small "$@"; then
    flags+=(-XX:TieredStopAtLevel=1)
  else
    optimise_late
  fi
}

optimise_late() {
  flags+=(
    -XX:FreqInlineSize=40 -XX:LoopOptsCount=5 -XX:LoopUnrollLimit=0
    -XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=6000
    -XX:Tier4CompileThreshold=150000 -XX:Tier4BackEdgeThreshold=400000
  )
}

# Adds the JVM options for these arguments to the array "flags".
tune() {
  flags+=(
    -XX:+IgnoreUnrecognizedVMOptions # The user's options may pick another JVM, as -zero does.
    -Xlog:disable                    # The JVM would log to standard output.
    -XX:-UsePerfData                 # One file fewer to set up.
    -XX:InlineSmallCode=1000         # The solver is compiled once, not again into each caller.
  )
  case ${1:-} in
    solve | create | minimize) if has_variants "$@"; then tune_for_variants; else tune_for_lanes "$@"; fi ;;
    *) flags+=(-XX:MaxNewSize=24m) ;; # This keeps the memory of a long run small.
  esac
  case ${1:-} in
    rate) tune_for_rating "${@:2}" ;;
    book) optimise_late ;; # Most of its time goes to rating the puzzles that it tries.
    canon) flags+=(-XX:FreqInlineSize=40) ;; # With less inlining, compiling ends sooner.
  esac
}
