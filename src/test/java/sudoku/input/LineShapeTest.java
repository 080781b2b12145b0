package sudoku.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.format.Assumed;
import sudoku.format.Entry;
import sudoku.format.InputFormat;
import sudoku.format.Original;
import sudoku.testing.Grids;
import sudoku.testing.Reading;

/** The short cut for long lists, against a reader that keeps originals and so never takes it. */
class LineShapeTest {
  private static final int ROUNDS = Integer.getInteger("rounds", 80);
  private static final int CLEAN_LINES = 52;

  /** What damage puts in a line: most of it means something to one of the general readers. */
  private static final List<String> INSERTS =
      List.of(
          String.join(
                  "¦",
                  "¦ ¦  ¦\t¦,¦;¦:¦#¦//¦\"¦'¦\\¦\\u0041¦{¦}¦[¦]¦|¦-¦_¦=¦.¦0¦7¦1.5¦1e3¦007¦x¦é¦\001¦\n¦\r",
                  "null¦multiple¦none¦unreadable¦~¦shape=3¦https://example.org/a¦.Thermo¦2x2:",
                  "1234341221434321",
                  ".".repeat(36),
                  "a".repeat(81),
                  "123456789".repeat(9),
                  Grids.EMPTY,
                  Grids.PUZZLE,
                  Grids.SOLUTION,
                  Grids.CLASHING,
                  " " + Grids.PUZZLE,
                  "," + Grids.SOLUTION)
              .split("¦"));

  /** In a form, P is the puzzle, S its solution and N a number. Any header ends in a bar. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "P\tpuzzle N",
        "P N.5",
        "P # from the forum, N",
        "P;N;ED=1.2/1.2/N",
        "N P",
        "daily-N,P,easy",
        "P,S",
        "P S N",
        "quizzes,solutions|P,S",
        "quizzes,solutions\r|P,S\r",
        "id,puzzle,solution,clues,difficulty|N,P,S,27,N.0",
        "\"name\";\"puzzle\"|\"no N\";\"P\"",
        "puzzle\tlevel|P\tlevel N",
        "puzzle,status,solution,source,label|P,unique,S,easy.txt:N,day N",
        "{\"puzzle\":\"P\",\"status\":\"unique\",\"solution\":\"S\",\"source\":\"a.txt:N\"}",
        "{\"puzzle\":\"P\",\"status\":\"ok\",\"source\":\"a:N\",\"label\":\"day N\"}",
        "{\"id\": N, \"puzzle\": \"P\", \"rating\": N.25}"
      })
  void aLineOfALongListIsReadAsItWouldBeWithoutTheShortCut(String form) {
    Random random = new Random(form.hashCode());
    String header = form.substring(0, form.indexOf('|') + 1);
    String row = form.substring(header.length());
    StringBuilder start = new StringBuilder(header.replace('|', '\n'));
    IntStream.range(0, CLEAN_LINES).forEach(i -> start.append(line(row, random)));

    PuzzleReader clean = reader(start.toString(), false);
    assertThat(Reading.entries(clean)).hasSize(CLEAN_LINES);
    assertThat(clean.hasShape()).isTrue();

    for (int round = 0; round < ROUNDS; round++) {
      // The first damage is half a grid after the record, whose fault must come before the next.
      String line = line(row, random);
      String odd = round == 0 ? line.strip() + ".".repeat(40) + "\n" : damaged(line, random);
      String end = odd + line(row, random) + line(row, random);
      assertThat(lastEntries(start + end, false)).as(end).isEqualTo(lastEntries(start + end, true));
    }
  }

  private static String line(String row, Random random) {
    String blank = random.nextBoolean() ? "0" : ".";
    return row.replace("N", String.valueOf(random.nextInt(2000)))
            .replace("P", Grids.PUZZLE.replace(".", blank))
            .replace("S", Grids.SOLUTION)
        + "\n";
  }

  /** Most characters are cells, so damage is steered towards the others and the ends of words. */
  private static String damaged(String line, Random random) {
    String text = line;
    for (int count = 1 + random.nextInt(2); count > 0; count--) {
      int at = random.nextInt(text.length());
      for (int tries = 0;
          tries < 12 && at > 0 && text.substring(at - 1, at + 1).matches("[0-9.]{2}");
          tries++) {
        at = random.nextInt(text.length());
      }
      int cut = List.of(0, 0, 1, 1, 3, 81).get(random.nextInt(6));
      String insert = INSERTS.get(random.nextInt(INSERTS.size()));
      text = text.substring(0, at) + insert + text.substring(Math.min(at + cut, text.length() - 1));
    }
    return text;
  }

  private static List<Entry> lastEntries(String text, boolean keepsOriginals) {
    List<Entry> entries = new ArrayList<>(Reading.entries(reader(text, keepsOriginals)));
    entries.replaceAll(e -> e instanceof Entry.Parsed p ? p.readFrom(Original.UNKNOWN) : e);
    return entries.subList(CLEAN_LINES - 2, entries.size());
  }

  private static PuzzleReader reader(String text, boolean keepsOriginals) {
    return new PuzzleReader(
        "f", Reading.stream(text), InputFormat.AUTO, Assumed.NOTHING, keepsOriginals);
  }
}
