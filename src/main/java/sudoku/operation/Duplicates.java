package sudoku.operation;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sudoku.grid.Candidates;
import sudoku.grid.Puzzle;
import sudoku.minlex.Fingerprint;

/**
 * Remembers the puzzles so far by the forms that {@link Canon} gives them, to find one that repeats
 * another in disguise. Each comes with a note of the caller's, such as where it stood.
 */
public final class Duplicates<T> {
  private final Map<Fingerprint, T> grids = new HashMap<>();
  private final Map<Candidates, T> sukakus = new HashMap<>();

  /** Adds a form. If it is not new, this returns the note of its first puzzle; and else null. */
  public @Nullable T add(Puzzle canonical, T note) {
    Candidates marks = canonical.givenMarks();
    return marks == null
        ? grids.putIfAbsent(Fingerprint.of(canonical.givens()), note)
        : sukakus.putIfAbsent(marks, note);
  }

  public int distinct() {
    return grids.size() + sukakus.size();
  }

  public void clear() {
    grids.clear();
    sukakus.clear();
  }
}
