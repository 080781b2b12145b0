# Part of the launcher: a class-data archive, which shortens the start-up. It holds the program's
# classes already parsed, and the JVM maps it into memory. It is a static archive, because the other
# kinds leave out picocli, whose class files are too old for them.

# An archive fits only one JDK, and one jar at one path. So each JDK has its own, and beside it a
# stamp file, which holds the path of the jar and is given the modification time of that java.
archive=$cache/classes${java//[!A-Za-z0-9]/-}.jsa
stamp=$archive.stamp

archive_is_fresh() {
  local stamped
  [[ -f $stamp && ! $stamp -nt $java && ! $stamp -ot $java ]] &&
    read -r stamped <"$stamp" && [[ $stamped == "$jar" ]]
}

# Lists the classes that typical runs load, and archives them. A failure only costs speed.
build_archive() {
  local run i=0
  for run in solve "solve --format json" verify create explain rate canon; do
    # shellcheck disable=SC2086 # A run is a command and its options.
    "$java" -XX:DumpLoadedClassList="$work/list$((i += 1))" -jar "$jar" $run \
      <"$root/testdata/puzzle.txt" || true
  done
  # Merge the lists. The ids of a class differ between them, so those are dropped. So are the @cp
  # lines, with which JDK 25 would leave out most of picocli.
  awk '/^(#|@cp)/ { next } { sub(/ id: .*/, "") } !seen[$0]++' "$work"/list* >"$work/classes" || true
  rm -f "$archive"
  # A JVM crashes on a half-written archive, so it gets its name only when it is complete.
  if "$java" -Xshare:dump -XX:SharedClassListFile="$work/classes" \
    -XX:SharedArchiveFile="$work/archive" -cp "$jar"; then
    mv -f "$work/archive" "$archive"
  fi
  echo "$jar" >"$stamp"
  touch -r "$java" "$stamp"
}
