package sudoku.input;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import sudoku.format.Entry;

/**
 * A named value of a CSV row or a JSON object.
 *
 * @param grid the grid, sound or damaged, if the value was a list in brackets that is meant as one
 */
record RecordField(Name name, String text, @Nullable Entry grid) {
  /** What a name says that its values are. Of two that could be the puzzle, the earlier wins. */
  enum Role {
    PUZZLE("puzzle", "puzzles", "quizzes", "quiz", "question", "questions", "problem", "unsolved"),
    GRID("grid", "board", "sudoku"),
    SOLUTION("solution", "answer", "answers", "solved"),
    /** A name that may hold a solution, or only a count. Anything but a grid is no fault here. */
    SOLUTIONS("solutions"),
    OTHER;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> names;

    Role(String... names) {
      this.names = List.of(names);
    }

    boolean isPuzzle() {
      return this == PUZZLE || this == GRID;
    }

    boolean isSolution() {
      return this == SOLUTION || this == SOLUTIONS;
    }
  }

  /** The name of a column or key, in lower case. */
  record Name(String text, Role role) {
    static final Name NONE = new Name("", Role.OTHER);

    static Name of(String written) {
      String text = written.replace("\uFEFF", "").strip().toLowerCase(Locale.ROOT);
      for (Role role : Role.values()) {
        if (role.names.contains(text)) {
          return new Name(text, role);
        }
      }
      boolean solved = text.contains("solution") || text.startsWith("solved");
      return new Name(text, solved ? Role.SOLUTIONS : Role.OTHER);
    }

    boolean is(String name) {
      return text.equalsIgnoreCase(name);
    }
  }

  Role role() {
    return name.role;
  }
}
