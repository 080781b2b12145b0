package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.cli.ReleasedCommand.Result;

/** In the tables, {@code /} ends a line and {@code '} is a double quote. */
class ReleasedContractTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          solve --format json   | {'a':[{'b':1}]}        | {'z':0,'a':[{'c':2,'b':1}]}
          hint --format json    | {'text':'Look'}        | {'text':'See'}
          analyze --format json | {'seconds':0.5}        | {'seconds':0.25}
          solve --format csv    | a,b/1,'x,y'            | a,b,c/1,'x,y',3
          hint --format csv     | steps,seconds/Look,0.5 | steps,seconds/'See, here',0.25
          verify                | 123/invalid: a clash   | 123/invalid: two alike
          convert               | 123/# -:2: too short   | 123/# -:2: too few cells
          explain               | 1. A single            | Fill in the singles/Done
          create --rating 4.2   | 1.3                    | .52
          """)
  void allows(String command, String recorded, String now) {
    assertThat(breaks(command, recorded, now)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          solve --format json   | {'a':[{'b':1}]}      | {'a':[{'b':2}]}
          solve --format json   | {'a':1}              | {'a':'1'}
          solve --format json   | {'a':null}           | {}
          solve --format json   | {'a':[1]}            | {'a':[1,2]}
          solve --format json   | {'a':1}              | {'a':1}/{'a':1}
          hint --format json    | {'text':'Look'}      | {'text':''}
          hint --format json    | {'steps':[{'a':1}]}  | {'steps':[{'a':2}]}
          verify --format json  | {'problems':''}      | {'problems':'none'}
          analyze --format json | {'seconds':0.5}      | {'seconds':null}
          solve --format csv    | a,b/1,2              | a,c,b/1,3,2
          solve --format csv    | a,b/1,2              | a,c/1,2
          solve --format csv    | a,b/1,2              | a,b/1,3
          solve                 | 1.3                  | 103
          solve                 | 123                  | 123/
          verify                | 123/invalid: a clash | 123/incomplete: a clash
          convert               | 123/# -:2: too short | 123/# -:3: too short
          explain               | 1. A single          | ``
          create --seed 1       | 1.3                  | .52
          create --rating 4.2   | 1.3 hard             | 1.3 easy
          """)
  void refuses(String command, String recorded, String now) {
    assertThat(breaks(command, recorded, now)).isNotEmpty();
  }

  @Test
  void messagesMayComeButNotGo() {
    Result silent = new Result(0, "", false, false);
    Result talking = new Result(0, "", true, false);
    assertThat(breaks("solve", silent, talking)).isEmpty();
    assertThat(breaks("solve", talking, silent)).isNotEmpty();
  }

  @Test
  void theExitCodeAndTheFileStay() {
    assertThat(breaks("print", new Result(0, "", false, true), new Result(1, "", false, false)))
        .containsExactly(
            "exit code: released <0>, now <1>", "file written: released <true>, now <false>");
  }

  private static List<String> breaks(String command, String recorded, String now) {
    return breaks(command, printed(recorded), printed(now));
  }

  private static List<String> breaks(String command, Result recorded, Result now) {
    return ReleasedContract.breaks(new ReleasedCommand(command), recorded, now);
  }

  private static Result printed(String out) {
    return new Result(0, out.replace('/', '\n').replace('\'', '"') + "\n", false, false);
  }
}
