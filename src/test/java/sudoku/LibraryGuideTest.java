package sudoku;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the game of docs/library.md as a user would, with the module and nothing else. */
class LibraryGuideTest {
  private static String block(String page, String language) {
    int start = page.indexOf('\n', page.indexOf("```" + language)) + 1;
    return page.substring(start, page.indexOf("```", start));
  }

  @Test
  void theGamePrintsWhatThePageSaysAndDrawsAStep(@TempDir Path folder) throws Exception {
    String page = Files.readString(Path.of("docs/library.md"));
    Files.writeString(folder.resolve("Play.java"), block(page, "java"));
    Path module = Path.of(Game.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    Process play =
        new ProcessBuilder(
                java.toString(), "-p", module.toString(), "--add-modules", "sudoku", "Play.java")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    assertThat(play.inputReader().lines().toList()).isEqualTo(block(page, "text").lines().toList());
    assertThat(play.waitFor()).isZero();
    assertThat(Files.readString(folder.resolve("step.svg")))
        .startsWith("<svg")
        .contains("<title>X-Wing</title>");
  }
}
