# Part of the launcher: what it keeps about each Java. That is above all a class-data archive, which
# shortens the start-up. It holds the program's classes already parsed, and the JVM maps it into
# memory. It is a static archive, because the other kinds leave out picocli, whose class files are
# too old for them.
#
# An archive fits only one JDK, and one jar at one path. So each JDK has its own, and beside it a
# stamp file, which holds the kind of JVM and the path of the jar, and is given the modification time
# of that java. Nothing here is needed for a run, so a failure only costs speed.

name_files() {
  local name=${1//[!A-Za-z0-9]/-}
  archive=$cache/classes${name:0:200}.jsa
  stamp=$archive.stamp
  tried=$archive.options
}

# Sets "jvm" to "hotspot" if this is a JVM that our options are meant for, and else to "other". Zero
# refuses the second option below, and OpenJ9 warns about the first. HotSpot prints one line, its
# "build", and stops before it has begun to start.
ask_java() {
  local pattern=$'^[^\n]* JRE \\(([0-9]+)[^\n]*$'
  jvm=other
  if build=$(
    unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
    "$java" -Xlog:disable -XX:InlineSmallCode=1000 -Xinternalversion 2>&1 </dev/null
  ) && [[ $build =~ $pattern ]] && ((BASH_REMATCH[1] >= 17)); then
    jvm=hotspot
  fi
}

# Sets "jvm" and the names of the files for this java, and tells whether those are up to date.
look_up_java() {
  name_files "$java"
  if ! read_stamp; then
    ask_java
    # A java that lies outside any JDK is a shim, as on macOS or with asdf or jenv. It may pick
    # another JDK at any time, so it is asked at every run, and the files are named by its answer.
    follow_links "$java"
    build=${build//[!A-Za-z0-9]/}
    [[ -f ${target%/*}/../lib/modules ]] || name_files "-${build:0:130}$java"
    read_stamp || return
  fi
  check_archive
}

read_stamp() {
  local kind stamped
  usable=
  [[ -r $stamp && ! $stamp -nt $java && ! $stamp -ot $java ]] &&
    read -r kind stamped <"$stamp" && [[ $stamped == "$jar" ]] && jvm=$kind
}

# A JVM crashes on a damaged archive, and having it verify the archive adds 7% to the start-up. So it
# does that only if the file has changed since the stamp was made, or if find cannot tell.
check_archive() {
  local changed
  [[ -r $archive ]] || return 0
  usable=if-verified
  changed=$(find "$archive" -newercc "$stamp" 2>/dev/null) || return 0
  [[ -z $changed ]] && usable=yes
}

use_archive() {
  [[ -z $usable ]] || flags+=("-XX:SharedArchiveFile=$archive")
  [[ $usable != if-verified ]] || flags+=(-XX:+VerifySharedSpaces)
}

# Whether the user's options are the last with which this java was seen to start.
options_were_tried() {
  local options=
  [[ ! -r $tried ]] || IFS= read -r -d '' options <"$tried"
  [[ $options == "$user_options" ]]
}

note_options() {
  printf %s "$1" >"$tried"
} 2>/dev/null

build_archive() {
  ! look_up_java || return 0
  # Another user's files may be impossible to replace, and then there is no point in going on.
  rm -f "$archive" "$stamp" || return
  [[ $jvm != hotspot ]] || dump_classes >/dev/null
  echo "$jvm $jar" >"$work/stamp" && chmod a+r "$work/stamp" &&
    touch -r "$java" "$work/stamp" && mv -f "$work/stamp" "$stamp"
}

# Lists the classes that typical runs load, and archives them.
dump_classes() {
  local run i=0 puzzle=$root/testdata/puzzle.txt
  for run in solve "solve --format json" verify create explain rate canon; do
    # shellcheck disable=SC2086 # A run is a command and its options.
    "$java" -XX:DumpLoadedClassList="$work/list$((i += 1))" -jar "$jar" $run <"$puzzle"
  done
  "$java" -XX:DumpLoadedClassList="$work/list0" -jar "$jar" solve "$puzzle"
  # A grid on one line goes through readers that nine rows do not need.
  paste -sd ' ' "$puzzle" | "$java" -XX:DumpLoadedClassList="$work/list-line" -jar "$jar" verify
  # Merge the lists. The ids of a class differ between them, so those are dropped. So are the @cp
  # lines, with which JDK 25 would leave out most of picocli.
  awk '/^(#|@cp)/ { next } { sub(/ id: .*/, "") } !seen[$0]++' "$work"/list* >"$work/classes"
  "$java" -Xshare:dump -XX:SharedClassListFile="$work/classes" \
    -XX:SharedArchiveFile="$work/archive" -cp "$jar" || return
  # The archive gets its name only when it is whole and on the disk, where a power cut leaves it so.
  sync "$work/archive"
  chmod a+r "$work/archive" && mv -f "$work/archive" "$archive"
}
