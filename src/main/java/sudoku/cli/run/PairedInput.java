package sudoku.cli.run;

import org.jspecify.annotations.Nullable;
import sudoku.batch.Feed;
import sudoku.format.Entry;
import sudoku.format.Format;
import sudoku.format.Source;

/**
 * Pairs answers with the puzzles of {@code --puzzle}. A single puzzle goes with every answer;
 * several go with the answers in order, and the two counts must agree.
 */
final class PairedInput implements Feed<Task> {
  private final Feed<Task> answers;
  private final String puzzleFile;
  private final Input puzzles;
  private final boolean onePuzzle;

  /** The puzzle for the next answer, and the one after it. */
  private @Nullable Entry puzzle;

  private @Nullable Entry following;
  private boolean ended;

  PairedInput(Feed<Task> answers, String puzzleFile, Input puzzles) {
    this.answers = answers;
    this.puzzleFile = puzzleFile;
    this.puzzles = puzzles;
    puzzle = puzzles.nextEntry();
    following = puzzles.nextEntry();
    onePuzzle = following == null;
  }

  @Override
  public @Nullable Task next() {
    if (ended) {
      return null;
    }
    if (puzzle instanceof Entry.Fault fault && (onePuzzle || !isRecord(fault))) {
      return endWith(fault instanceof Entry.Unreadable bad ? asBadFile(bad) : fault);
    }
    Task answer = answers.next();
    if (answer == null) {
      return onePuzzle || puzzle == null
          ? null
          : endWith(
              new Entry.BadFile(
                  Source.wholeFile(puzzleFile), "it has more puzzles than there are answers"));
    }
    if (!isRecord(answer.entry())) {
      // Nobody knows how many answers the file had, so later ones cannot be paired in order.
      ended = !onePuzzle;
      return answer;
    }
    Task paired = pair(answer);
    if (!onePuzzle) {
      puzzle = following;
      following = puzzles.nextEntry();
    }
    return paired;
  }

  @Override
  public boolean ready() {
    return answers.ready();
  }

  private Task pair(Task answer) {
    if (!(answer.entry() instanceof Entry.Parsed parsed)) {
      return answer;
    }
    if (puzzle instanceof Entry.Parsed givens) {
      return answer.withPuzzle(givens.puzzle());
    }
    String cause =
        puzzle instanceof Entry.Fault fault
            ? "its puzzle is unreadable: " + fault.message()
            : puzzleFile + " has no puzzle left for this answer";
    return answer.withEntry(new Entry.Unreadable(parsed.source(), cause));
  }

  private Task endWith(Entry fault) {
    ended = true;
    return new Task(fault, Format.LINE, false, null);
  }

  /** A fault of the only puzzle is not an answer, and must not take a place in the output. */
  private static Entry asBadFile(Entry.Unreadable puzzle) {
    return new Entry.BadFile(puzzle.source(), puzzle.cause());
  }

  /** Whether the entry stands for a grid, as opposed to a whole file. */
  private static boolean isRecord(Entry entry) {
    return entry instanceof Entry.Parsed || entry instanceof Entry.Unreadable;
  }
}
