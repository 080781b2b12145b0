package sudoku;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("sudoku");

  /** What each package may use besides the JDK, as DESIGN.md draws it. */
  private static final Map<String, List<String>> USES =
      Map.of(
          "sudoku.grid", List.of(),
          "sudoku.solver", List.of("sudoku.grid"),
          "sudoku.generator", List.of("sudoku.grid", "sudoku.solver"),
          "sudoku.format", List.of("sudoku.grid", "com.fasterxml.jackson.core"),
          "sudoku.input.text", List.of("sudoku.grid", "sudoku.format"),
          "sudoku.input.rows", List.of("sudoku.grid", "sudoku.format", "sudoku.input.text"),
          "sudoku.input",
              List.of("sudoku.grid", "sudoku.format", "sudoku.input..", "javax.xml.stream"),
          "sudoku.batch", List.of(),
          "sudoku.cli", List.of("sudoku..", "picocli"));

  @Test
  void packagesDependOneWay() {
    USES.forEach(
        (name, uses) -> {
          List<String> allowed = new ArrayList<>(uses);
          allowed.addAll(List.of(name, "java..", "org.jspecify.."));
          classes()
              .that()
              .resideInAPackage(name)
              .should()
              .onlyDependOnClassesThat()
              .resideInAnyPackage(allowed.toArray(String[]::new))
              .check(PRODUCT);
        });
  }

  @Test
  void everyPackageHasItsPlaceAndIsNullChecked() {
    assertThat(PRODUCT.getPackage("sudoku").getSubpackagesInTree())
        .hasSize(USES.size())
        .allMatch(p -> USES.containsKey(p.getName()) && p.isAnnotatedWith(NullMarked.class));
  }

  @Test
  void theCoreDoesNoInputOrOutput() {
    noClasses()
        .that()
        .resideInAnyPackage("sudoku.grid", "sudoku.solver", "sudoku.generator")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.io", "java.nio.file..", "java.nio.channels..", "java.net..")
        .check(PRODUCT);
  }

  @Test
  void onlyMainTouchesTheProcess() {
    noClasses()
        .that()
        .doNotHaveSimpleName("Main")
        .should()
        .callMethod(System.class, "exit", int.class)
        .orShould()
        .accessField(System.class, "in")
        .orShould()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .check(PRODUCT);
  }
}
