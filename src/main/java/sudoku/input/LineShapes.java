package sudoku.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static sudoku.grid.Classic.CELLS;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.format.Entry;
import sudoku.input.LineShape.Span;
import sudoku.input.LineShape.Use;
import sudoku.input.text.CsvLine;

/** Takes a {@link LineShape} from a sample: a line that the general readers found one puzzle in. */
final class LineShapes {
  private static final Pattern BESIDE =
      Pattern.compile("(?:(\\w.*?)[ \\t,;]++)??([0-9.]{81})(?:[ \\t,;#:][ \\t]*+(.+))?");
  private static final Pattern MEMBER =
      Pattern.compile("\\G[{,] ?\"(\\w++)\": ?(?:\"([^\"\\\\]*+)\"|([0-9.]++)|true|false|null)");

  /** A value of a record. Its {@code span} is null if it is not to differ from the sample's. */
  private record Field(RecordField.Name name, @Nullable Span span) {}

  private LineShapes() {}

  /** The shape, if there is one that reads the sample as this entry. */
  static @Nullable LineShape of(String sample, @Nullable TableReader table, Entry.Parsed entry) {
    List<Span> spans;
    if (table != null) {
      spans = assignUses(columns(sample, table));
    } else {
      spans = sample.startsWith("{") ? assignUses(members(sample)) : beside(sample, entry);
    }
    char separator = table == null ? CsvLine.NONE : table.separator();
    LineShape shape = new LineShape(sample, spans, separator, entry.format());
    byte[] bytes = sample.getBytes(ISO_8859_1);
    return entry.equals(shape.read(bytes, 0, bytes.length, entry.source())) ? shape : null;
  }

  /** A grid with any text before and after it. */
  private static List<Span> beside(String sample, Entry.Parsed entry) {
    Matcher line = BESIDE.matcher(sample);
    if (!line.matches()) {
      return List.of();
    }
    Use after = entry.solution() == null ? Use.WORDS : Use.SOLUTION_AND_WORDS;
    List<Use> uses = List.of(Use.WORDS, Use.PUZZLE, after);
    List<Span> spans = new ArrayList<>();
    for (int group = 1; group <= uses.size(); group++) {
      if (line.group(group) != null) {
        spans.add(new Span(line.start(group), line.end(group), uses.get(group - 1), false));
      }
    }
    return spans;
  }

  /** The fields of a row, less their spaces and quotes; none unless each column has one. */
  private static List<Field> columns(String sample, TableReader table) {
    List<Field> fields = new ArrayList<>();
    int at = 0;
    for (RecordField.Name name : table.names()) {
      if (at > sample.length()) {
        return List.of();
      }
      int from = at;
      int to = (sample + table.separator()).indexOf(table.separator(), from);
      at = to + 1;
      if (sample.substring(from, to).chars().filter(c -> c == '"').count() % 2 != 0) {
        return List.of();
      }
      while (from < to && " \"".indexOf(sample.charAt(from)) >= 0) {
        from++;
      }
      while (from < to && " \"".indexOf(sample.charAt(to - 1)) >= 0) {
        to--;
      }
      fields.add(new Field(name, new Span(from, to, Use.LABEL, false)));
    }
    return at > sample.length() ? fields : List.of();
  }

  /** The fields of a JSON object; none if it has anything nested or escaped. */
  private static List<Field> members(String sample) {
    List<Field> fields = new ArrayList<>();
    Matcher member = MEMBER.matcher(sample);
    int end = 0;
    while (member.find()) {
      int group = member.group(2) == null ? 3 : 2;
      Span span = new Span(member.start(group), member.end(group), Use.LABEL, group == 3);
      fields.add(new Field(RecordField.Name.of(member.group(1)), span.from() < 0 ? null : span));
      end = member.end();
    }
    return sample.substring(end).equals("}") ? fields : List.of();
  }

  /** As {@link RecordReader} uses the fields. Only one may be the puzzle, and one the solution. */
  private static List<Span> assignUses(List<Field> fields) {
    boolean ours = has(fields, "status") && has(fields, "source");
    List<Span> spans = new ArrayList<>();
    for (Field field : fields) {
      Span span = field.span;
      Use use = span == null ? null : useOf(field.name, span, ours);
      if (span != null && use != null) {
        spans.add(new Span(span.from(), span.to(), use, span.isNumber()));
      }
    }
    boolean plain =
        spans.stream().filter(span -> span.use() == Use.PUZZLE).count() == 1
            && spans.stream().filter(span -> span.use() == Use.SOLUTION).count() <= 1
            && fields.stream().filter(field -> field.name.is("label")).count() <= 1;
    return plain ? spans : List.of();
  }

  /** Null for a field that could hold a grid and does not, as it must then stay as it is. */
  private static @Nullable Use useOf(RecordField.Name name, Span span, boolean ours) {
    if (name.role() == RecordField.Role.OTHER) {
      return ours && !name.is("label") ? Use.OTHER : Use.LABEL;
    }
    if (span.to() - span.from() != CELLS) {
      return null;
    }
    return name.role().isPuzzle() ? Use.PUZZLE : Use.SOLUTION;
  }

  private static boolean has(List<Field> fields, String name) {
    return fields.stream().anyMatch(field -> field.name.is(name));
  }
}
