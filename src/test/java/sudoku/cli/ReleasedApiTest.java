package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.Sudoku;

/** A program that was compiled against any release still compiles and links. */
class ReleasedApiTest {
  /** In the list, a type's facts are indented under its name. */
  static Stream<Arguments> types() {
    List<Arguments> types = new ArrayList<>();
    for (Released release : Released.all()) {
      for (String block : String.join("\n", release.lines(Released.API)).split("\n\n")) {
        List<String> lines = block.lines().map(String::strip).toList();
        types.add(Arguments.of(release, lines.get(0), lines.subList(1, lines.size())));
      }
    }
    return types.stream();
  }

  @ParameterizedTest(name = "{0}: {1}")
  @MethodSource("types")
  void everyTypeKeepsItsMembers(Released release, String name, List<String> facts)
      throws ClassNotFoundException {
    assertThat(ReleasedApi.facts(Class.forName(name)))
        .as("%s of %s", name, release)
        .containsAll(facts);
  }

  /** Tests run on the class path, where a lost export would go unnoticed. */
  @Test
  void theModuleStillExportsThePackage() throws IOException, URISyntaxException {
    Path classes =
        Path.of(Sudoku.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    try (InputStream in = Files.newInputStream(classes.resolve("module-info.class"))) {
      ModuleDescriptor module = ModuleDescriptor.read(in);
      assertThat(module.name()).isEqualTo("sudoku");
      assertThat(module.exports())
          .anyMatch(to -> to.source().equals("sudoku") && !to.isQualified());
    }
  }
}
