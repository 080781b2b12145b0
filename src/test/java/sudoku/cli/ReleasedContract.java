package sudoku.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import sudoku.cli.ReleasedCommand.Result;

/** Tells a change that docs/commands.md allows from one that would break a user's script. */
final class ReleasedContract {
  /** Fields with text for people. {@code steps} is such text only in CSV; in JSON it is a list. */
  private static final Set<String> WORDING =
      Set.of("text", "problems", "cause", "description", "steps");

  private static final String STATUS = "valid|invalid|incomplete|rated|timeout|multiple|none";

  private final List<String> breaks = new ArrayList<>();

  private ReleasedContract() {}

  /** Each way in which the present result breaks the recorded one, in words. */
  static List<String> breaks(ReleasedCommand command, Result recorded, Result now) {
    ReleasedContract contract = new ReleasedContract();
    contract.same("exit code", recorded.exit(), now.exit());
    contract.same("file written", recorded.file(), now.file());
    if (recorded.messages()) {
      contract.same("messages", true, now.messages());
    }
    if (command.printsProse()) {
      contract.wording("prose", recorded.out(), now.out());
    } else {
      contract.compare("output", promised(command, recorded.out()), promised(command, now.out()));
    }
    return contract.breaks;
  }

  /** The output as a list of its records or lines. */
  private static List<?> promised(ReleasedCommand command, String out) {
    String text = command.createsToOrder() ? shape(command, out) : out;
    return switch (command.format()) {
      case "json" -> text.lines().map(ReleasedFormats::json).toList();
      case "csv" -> byPlace(ReleasedFormats.csv(text));
      default -> List.of(withoutWording(text).split("\n", -1));
    };
  }

  /** A better search may find other puzzles to order, so only the digits' places are promised. */
  private static String shape(ReleasedCommand command, String out) {
    String cells = command.hasFields() ? out.replaceAll("[.\\d]{81}", "1".repeat(81)) : out;
    return cells.replaceAll(command.hasFields() ? "\\d" : "[.\\d]", "1");
  }

  /** Keeps the status that starts a verdict, and the {@code # FILE:LINE:} of a damaged record. */
  private static String withoutWording(String out) {
    return out.replaceAll("(?m)^(" + STATUS + ")[: ].*", "$1")
        .replaceAll("(?m)^(# \\S+:\\d+:) .+", "$1 ...");
  }

  /** A column is known by its place and its name together, so new ones can only go last. */
  private record Column(int number, String name) {
    @Override
    public String toString() {
      return name + " (column " + number + ")";
    }
  }

  private static List<Map<Column, String>> byPlace(List<List<String>> rows) {
    List<Map<Column, String>> records = new ArrayList<>();
    for (List<String> row : rows) {
      List<String> header = rows.get(0);
      if (row.size() != header.size()) {
        throw new IllegalArgumentException(row + " does not fit the header " + header);
      }
      Map<Column, String> fields = new LinkedHashMap<>();
      for (int i = 0; i < row.size(); i++) {
        fields.put(new Column(i + 1, header.get(i)), row.get(i));
      }
      records.add(fields);
    }
    return records;
  }

  private void compare(String place, Object recorded, Object now) {
    if (recorded instanceof Map<?, ?> fields && now instanceof Map<?, ?> present) {
      fields.forEach((key, value) -> field(place + "." + key, key, value, present));
    } else if (recorded instanceof List<?> items && now instanceof List<?> present) {
      same(place + " length", items.size(), present.size());
      for (int i = 0; i < Math.min(items.size(), present.size()); i++) {
        compare(place + "[" + i + "]", items.get(i), present.get(i));
      }
    } else {
      same(place, recorded, now);
    }
  }

  private void field(String place, Object key, Object recorded, Map<?, ?> present) {
    Object name = key instanceof Column column ? column.name() : key;
    Object now = present.get(key);
    if (!present.containsKey(key)) {
      breaks.add(place + " is gone");
    } else if (name.equals("seconds")) {
      same(place + " is a number", isNumber(recorded), isNumber(now));
    } else if (WORDING.contains(name)
        && recorded instanceof String was
        && now instanceof String is) {
      wording(place, was, is);
    } else {
      compare(place, recorded, now);
    }
  }

  private static boolean isNumber(Object value) {
    return value instanceof Number || (value instanceof String text && text.matches("[.\\d]+"));
  }

  /** Empty text stays empty, since a script may take it to mean that all is well. */
  private void wording(String place, String recorded, String now) {
    same(place + " is empty", recorded.isBlank(), now.isBlank());
  }

  private void same(String place, Object recorded, Object now) {
    if (!Objects.equals(recorded, now)) {
      breaks.add(place + ": released <" + recorded + ">, now <" + now + ">");
    }
  }
}
