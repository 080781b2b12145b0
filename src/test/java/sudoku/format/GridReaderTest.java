package sudoku.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.testing.Grids.PUZZLE;
import static sudoku.testing.Grids.SOLUTION;
import static sudoku.testing.Grids.spaced;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridReaderTest {
  private static final String ROWS = spaced(PUZZLE, 9);

  static Stream<String> layouts() {
    return Stream.of(
        PUZZLE + "\n",
        " " + PUZZLE.replace('.', '0') + " \n",
        spaced(PUZZLE, 1),
        spaced(PUZZLE, 3),
        ROWS,
        spaced(PUZZLE, 27),
        spaced(PUZZLE, 81),
        ROWS.replace(' ', '\t'),
        ROWS.replace('0', '.'),
        ROWS.replace("\n", "\n\n"),
        ROWS.replaceAll("((.*\n){3})", "$1\n"),
        "# " + SOLUTION + "\n\n" + ROWS);
  }

  @ParameterizedTest
  @MethodSource("layouts")
  void readsEachLayoutWithAnyEnding(String text) {
    assertThat(read(text)).containsExactly(PUZZLE);
    assertThat(read(text.stripTrailing())).containsExactly(PUZZLE);
    assertThat(read("\uFEFF" + text.replace("\n", "\r\n"))).containsExactly(PUZZLE);
    assertThat(read(text + text + "\n" + text)).containsExactly(PUZZLE, PUZZLE, PUZZLE);
    for (String end : List.of("\n", "\r\n", "\r")) {
      assertThat(read(text.replace("\n", end).repeat(1000))).hasSize(1000).containsOnly(PUZZLE);
    }
  }

  static Stream<Arguments> damaged() {
    return Stream.of(
        Arguments.of(PUZZLE.substring(1) + "\n", "f:1: found 80 cells, expected 81"),
        Arguments.of(PUZZLE + "1\n", "f:1: found 82 cells, expected 81"),
        Arguments.of(
            PUZZLE.replaceFirst("5", "S") + "\n", "f:1: 'S' at row 1, column 4 is not 0-9"),
        Arguments.of(ROWS.substring(2), "f:1: row 1 has 8 cells, expected 9"),
        Arguments.of(ROWS.substring(12), "f:1: row 1 has 3 cells, expected 9"),
        Arguments.of(ROWS.replaceFirst(" 0\n", "\n0 "), "f:1: row 1 has 8 cells, expected 9"),
        Arguments.of(ROWS.replaceFirst("4", "10"), "f:2: '10' at row 2, column 2 is not 0-9"),
        Arguments.of(ROWS.replaceFirst("4", "\033"), "f:2: '?' at row 2, column 2 is not 0-9"),
        Arguments.of(spaced(PUZZLE, 81).substring(2), "f:1: the line has 80 cells, expected 81"),
        Arguments.of(ROWS.substring(18) + "\n", "f:8: the grid begun on line 1 ends after 8 rows"),
        Arguments.of(ROWS.substring(108) + "\n", "f:3: the grid begun on line 1 ends after 3 rows"),
        Arguments.of(ROWS.substring(144) + "\n", "f:1: the grid begun on line 1 ends after 1 row"));
  }

  @ParameterizedTest
  @MethodSource("damaged")
  void namesTheFaultAndKeepsTheNextGrid(String text, String message) {
    assertThat(read(text)).containsExactly(message);
    assertThat(read(text + ROWS)).containsExactly(message, PUZZLE);
    assertThat(read(text + SOLUTION)).containsExactly(message, SOLUTION);
  }

  @Test
  void aCrlfSplitBetweenReadsIsOneLineEnd() {
    InputStream split = new SequenceInputStream(stream("# title\r"), stream("\n" + PUZZLE));
    assertThat(((Entry.Parsed) new GridReader("f", split).next()).source()).hasToString("f:2");
  }

  @Test
  void skipsNothingInSilence() {
    assertThat(read("Grid 01\n" + ROWS + "1 2 3 4 5 6 7 8 9\n"))
        .satisfiesExactly(
            title -> assertThat(title).startsWith("f:1: 'Grid 01' is no grid"),
            grid -> assertThat(grid).isEqualTo(PUZZLE),
            rest -> assertThat(rest).isEqualTo("f:11: the grid begun on line 11 ends after 1 row"));
  }

  @ParameterizedTest
  @ValueSource(strings = {" ", "\t", ";", ",", "#", ":"})
  void whatFollowsASeparatorIsTheLabel(String separator) {
    Entry entry = new GridReader("f", stream("\n" + PUZZLE + separator + "é 12\t3")).next();
    assertThat(((Entry.Parsed) entry).label()).isEqualTo("é 12\t3");
    assertThat(((Entry.Parsed) entry).source()).hasToString("f:2");
  }

  @Test
  void aUselessFileGetsOneComplaint() {
    assertThat(read("")).containsExactly("f: no puzzle found");
    assertThat(read("\n# nothing\n")).containsExactly("f: no puzzle found");
    assertThat(read("PNG\r\n\032\n\0\0\0\nIHDR\n"))
        .containsExactly("f: not a text file in UTF-8 or ASCII");
    assertThat(read(PUZZLE + "\n" + "1".repeat(3 << 20)))
        .containsExactly(
            PUZZLE, "f:2: the line is longer than 1 MiB; the rest of the file was not read");
  }

  @Test
  void handsOnAGridWithoutReadingPastIt() {
    int[] reads = {0};
    InputStream failing =
        new InputStream() {
          @Override
          public int read() throws IOException {
            reads[0]++;
            throw new IOException("disk on fire");
          }
        };
    GridReader reader =
        new GridReader("f", new SequenceInputStream(stream(ROWS + ROWS + "1 2"), failing));
    assertThat(reader.next()).isInstanceOf(Entry.Parsed.class);
    assertThat(reader.ready()).isTrue();
    assertThat(reader.next()).isInstanceOf(Entry.Parsed.class);
    assertThat(reader.ready()).isFalse();
    assertThat(reads[0]).isZero();
    assertThat(reader.next()).isEqualTo(new Entry.Inaccessible("f", "cannot read: disk on fire"));
    assertThat(reader.next()).isNull();
  }

  private static InputStream stream(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  /** Each entry's grid or message. */
  private static List<String> read(String text) {
    return Stream.generate(new GridReader("f", stream(text))::next)
        .takeWhile(Objects::nonNull)
        .map(e -> e instanceof Entry.Parsed p ? p.grid().toString() : ((Entry.Fault) e).message())
        .toList();
  }
}
