package sudoku.input.variant;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.format.Entry;
import sudoku.format.Source;
import sudoku.grid.Layout;
import sudoku.input.sizes.SizedGrid;
import sudoku.input.text.LabelText;
import sudoku.input.text.Line;

/** Finds the puzzles with rules on a line, with their labels and solutions. */
public final class VariantLines {
  private static final Pattern FIELD = Pattern.compile("[^\\s,;\"'|]++");

  /** A line has so many puzzles at most. Any further ones are reported. */
  private static final int MOST_PUZZLES = 20;

  private VariantLines() {}

  /** The entries of the line, sound or damaged; none if it has nothing in these forms. */
  public static List<Entry> read(Line line) {
    String text = line.text();
    List<Entry> entries = new ArrayList<>();
    for (int from = 0; from < text.length(); ) {
      Found found = find(text.substring(from));
      // In a further column, a link only says where the puzzle came from.
      if (found == null || (from > 0 && text.substring(from, from + found.from()).contains("\t"))) {
        break;
      }
      if (entries.size() == MOST_PUZZLES) {
        entries.add(
            new Entry.Unreadable(
                line.source(), "the line has more than 20 puzzles; put each on its own"));
        break;
      }
      entries.add(
          withOtherFields(found.read(line.source()), line, from + found.from(), from + found.to()));
      from += found.to();
    }
    return entries;
  }

  /** Reads the JSON of f-puzzles. */
  public static Entry readFPuzzles(String json, Source source) {
    return new Found(0, json.length(), at -> FPuzzlesReader.read(LooseJson.parse(json), at))
        .read(source);
  }

  /** Whether the text is ISS text, with no label beside it. */
  public static boolean isIssText(String text) {
    return IssText.begins(text) && IssText.end(text, 0) == text.length();
  }

  /** Whether the > at the start of the text belongs to a killer, and is no mail's quoting. */
  public static boolean beginsKiller(String text) {
    return KillerStrings.beginsWithArrows(text);
  }

  private static @Nullable Found find(String text) {
    Found found = IssText.find(text);
    found = found == null ? PackedLinks.find(text) : found;
    found = found == null ? KillerStrings.find(text) : found;
    found = found == null ? SoloId.find(text) : found;
    return found == null ? JigsawStrings.find(text) : found;
  }

  /** The text around the puzzle is its label, and a full grid after it is its solution. */
  private static Entry withOtherFields(Entry entry, Line line, int from, int to) {
    if (!(entry instanceof Entry.Parsed parsed) || (from == 0 && to == line.text().length())) {
      return entry;
    }
    Layout layout = parsed.puzzle().layout();
    Matcher field = FIELD.matcher(line.text()).region(to, line.text().length());
    while (field.find() && parsed.solution() == null) {
      if (field.group().length() == layout.side() * layout.side()
          && SizedGrid.read(field.group(), layout, line.source()) instanceof Entry.Parsed full
          && full.grid().isFull()) {
        parsed = parsed.solvedBy(full);
      }
    }
    return parsed.labelled(
        LabelText.join(List.of(parsed.label(), LabelText.around(line, from, to))));
  }
}
