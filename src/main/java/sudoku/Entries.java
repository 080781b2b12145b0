package sudoku;

import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import sudoku.format.InputFormat;
import sudoku.input.PuzzleReader;

/** Reads the exported entries with the inner reader. */
final class Entries {
  private Entries() {}

  static Stream<Entry> read(InputStream in) {
    PuzzleReader reader = new PuzzleReader("", in, InputFormat.AUTO);
    Spliterator<Entry> entries =
        new Spliterators.AbstractSpliterator<>(
            Long.MAX_VALUE, Spliterator.ORDERED | Spliterator.NONNULL) {
          @Override
          public boolean tryAdvance(Consumer<? super Entry> action) {
            Optional<Entry> next =
                OutOfTimeException.interruptibly(
                    () -> Optional.ofNullable(reader.next()).map(Entries::exported));
            next.ifPresent(action);
            return next.isPresent();
          }
        };
    return StreamSupport.stream(entries, false);
  }

  /** The puzzles of a text that must have nothing damaged. A text without any is damaged too. */
  static List<Entry.Parsed> allSound(String text) {
    return Entry.read(text).map(Entries::sound).toList();
  }

  static Entry.Parsed onlyOne(String text) {
    List<Entry.Parsed> all = allSound(text);
    if (all.size() > 1) {
      throw new GridFormatException(all.get(1).line(), "a second grid, expected one");
    }
    return all.get(0);
  }

  static sudoku.format.Entry inner(Entry entry) {
    return entry instanceof Entry.Parsed parsed ? parsed.entry : ((Entry.Fault) entry).entry;
  }

  private static Entry exported(sudoku.format.Entry entry) {
    return entry instanceof sudoku.format.Entry.Parsed parsed
        ? new Entry.Parsed(parsed)
        : new Entry.Fault((sudoku.format.Entry.Fault) entry);
  }

  private static Entry.Parsed sound(Entry entry) {
    if (entry instanceof Entry.Fault fault) {
      throw new GridFormatException(fault.line(), fault.cause());
    }
    return (Entry.Parsed) entry;
  }
}
