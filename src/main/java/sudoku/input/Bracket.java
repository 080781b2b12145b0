package sudoku.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.format.Source;

/** A bracket that is still open: a list, or from its first colon on an object. */
final class Bracket {
  final Source source;

  /** Whether grids that are listed in it are not puzzles, but solutions or details of one. */
  final boolean holdsDetails;

  ListContents list;
  final List<RecordField> fields = new ArrayList<>();
  boolean isObject;

  /** The key that awaits its value. */
  RecordField.@Nullable Name key;

  /** The last word or string, until it is known whether a colon follows. */
  BracketLexer.@Nullable Token pending;

  /** Whether it has a key in quotes, which braces in code do not. */
  boolean isData;

  boolean gaveEntries;

  /** Whether bare words stand in it, which makes it a block of code. */
  boolean isCode;

  Bracket(Source source, @Nullable Bracket outer) {
    this.source = source;
    list = new ListContents(source);
    holdsDetails = outer != null && (outer.holdsDetails || outer.mutesValue());
  }

  boolean namesPuzzle() {
    return fields.stream().anyMatch(field -> field.role().isPuzzle());
  }

  /** Whether a further bracket can begin here. If not, this one was cut off. */
  boolean takesBracket() {
    return isObject ? key != null : !list.isFlat();
  }

  private boolean mutesValue() {
    boolean hasPuzzle =
        fields.stream()
            .anyMatch(f -> f.role().isPuzzle() && (f.grid() != null || f.text().length() > 80));
    return key != null && (key.role().isSolution() || (hasPuzzle && !key.role().isPuzzle()));
  }
}
