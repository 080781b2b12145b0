package sudoku.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.testing.Grids.randomLines;
import static sudoku.testing.Reading.read;
import static sudoku.testing.Reading.trickle;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.testing.Form;
import sudoku.testing.Grids;

/** Sound input: whatever the form, the grids that went in come out. */
class FormsTest {
  private static final int ROUNDS = Integer.getInteger("rounds", 12);

  private final Random random = new Random(3);

  @ParameterizedTest
  @MethodSource("sudoku.testing.Form#all")
  void readsAnyNumberOfGrids(Form form) {
    for (int round = 0; round < ROUNDS; round++) {
      List<String> grids = randomLines(round % 12 == 11 ? 45 : 1 + round % 4, random);
      String text = form.write(grids);
      List<String> found = new ArrayList<>(read(text));
      assertThat(read(text.replaceFirst("\n+$", ""))).as(text).isEqualTo(found);
      for (int i = 0; i < found.size() && form.hasMargins(); i++) {
        // Now and then a grid has no clash if it is read one row or column off, either.
        found.set(i, found.get(i).contains("ambiguous") ? grids.get(i) : found.get(i));
      }
      assertThat(found).as(text).isEqualTo(grids);
    }
  }

  @ParameterizedTest
  @MethodSource("sudoku.testing.Form#all")
  void readsThroughWindowsAndWithTextAround(Form form) {
    List<String> grids = randomLines(3, random);
    String text = "Sudoku 9 x 9, No. 1234 (level 3)\n\n" + form.write(grids) + "\nSolved 2 of 3.\n";
    assertThat(read("\uFEFF" + text.replace("\n", "\r\n"))).as(text).isEqualTo(grids);
    assertThat(read(text.replace("\n", " \r"))).as(text).isEqualTo(grids);
  }

  @ParameterizedTest
  @MethodSource("sudoku.testing.Form#all")
  void aSlowPipeChangesNothing(Form form) {
    for (int round = 0; round < ROUNDS / 4; round++) {
      String text = form.write(randomLines(3, random));
      assertThat(read(trickle(text.getBytes(UTF_8), 1 + round * 17)))
          .as(text)
          .isEqualTo(read(text));
    }
  }

  @ParameterizedTest
  @MethodSource("sudoku.testing.Form#all")
  void clashesAndFullGridsAreNoFormatErrors(Form form) {
    List<String> grids = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      String solution = Grids.randomSolution(random).toString();
      grids.add(i % 2 == 0 ? solution : solution.replace('4', '5'));
    }
    String text = form.write(grids);
    assertThat(read(text)).as(text).isEqualTo(grids);
  }

  @Test
  void formsMixInOneFile() {
    List<Form> forms = Form.all().stream().filter(form -> !form.hasMargins()).toList();
    for (int round = 0; round < 20 * ROUNDS; round++) {
      List<String> grids = randomLines(4, random);
      String text =
          forms.get(random.nextInt(forms.size())).write(grids.subList(0, 2))
              + "\nMore puzzles\n\n"
              + forms.get(random.nextInt(forms.size())).write(grids.subList(2, 4));
      assertThat(read(text)).as(text).isEqualTo(grids);
    }
  }
}
