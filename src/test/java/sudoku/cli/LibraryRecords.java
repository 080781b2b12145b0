package sudoku.cli;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import sudoku.Cell;
import sudoku.Diagnosis;
import sudoku.Pattern;
import sudoku.Step;
import sudoku.Verification;

/** The library's results as the JSON values that the command line should give for them. */
final class LibraryRecords {
  private LibraryRecords() {}

  /** A map of these names and values, which may be null. */
  static Map<String, Object> fields(Object... pairs) {
    Map<String, Object> fields = new LinkedHashMap<>();
    for (int i = 0; i < pairs.length; i += 2) {
      fields.put((String) pairs[i], json(pairs[i + 1]));
    }
    return fields;
  }

  static Map<String, Object> of(Verification found) {
    return fields(
        "status", found.status(), "clashes", found.clashes(), "lostGivens", found.lostGivens());
  }

  static Map<String, Object> of(Diagnosis why) {
    return fields(
        "conflict",
        why.conflict(),
        "changes",
        why.changes(),
        "conflictingCells",
        why.conflictingCells(),
        "candidatesToRestore",
        why.candidatesToRestore(),
        "otherSolution",
        why.otherSolution(),
        "differingCells",
        why.differingCells(),
        "cluesToAdd",
        why.cluesToAdd(),
        "singleClues",
        why.singleClues());
  }

  static Map<String, Object> of(Step step, Step.Detail detail) {
    if (detail != Step.Detail.ALL) {
      return fields("text", step.text(detail), "pattern", null);
    }
    Pattern pattern = step.pattern();
    return fields(
        "technique", step.technique(),
        "weight", step.weight(),
        "text", step.text(),
        "placements", step.placements(),
        "eliminations", step.eliminations(),
        "pattern",
            fields(
                "cells",
                pattern.cells(),
                "houses",
                pattern.houses(),
                "candidates",
                pattern.candidates(),
                "links",
                pattern.links()));
  }

  private static Object json(Object value) {
    if (value == null || value instanceof Boolean || value instanceof Map) {
      return value;
    } else if (value instanceof Optional<?> optional) {
      return json(optional.orElse(null));
    } else if (value instanceof List<?> list) {
      return list.stream().map(LibraryRecords::json).toList();
    } else if (value instanceof Number number) {
      return new BigDecimal(number.toString());
    } else if (value instanceof Enum<?> constant) {
      return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    } else if (value instanceof Pattern.House house) {
      return fields("house", house.kind(), "number", house.number());
    }
    return value instanceof Record record && !(value instanceof Cell)
        ? components(record)
        : value.toString();
  }

  /** The exported records name their parts as the JSON does. */
  private static Map<String, Object> components(Record record) {
    Map<String, Object> fields = new LinkedHashMap<>();
    for (java.lang.reflect.RecordComponent part : record.getClass().getRecordComponents()) {
      try {
        fields.put(part.getName(), json(part.getAccessor().invoke(record)));
      } catch (ReflectiveOperationException e) {
        throw new AssertionError(e);
      }
    }
    return fields;
  }
}
