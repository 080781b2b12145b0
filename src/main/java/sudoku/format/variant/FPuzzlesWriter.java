package sudoku.format.variant;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.format.Fields;
import sudoku.grid.Candidates;
import sudoku.grid.Grid;
import sudoku.grid.House;
import sudoku.grid.Layout;
import sudoku.grid.Placement;
import sudoku.grid.Rule;
import sudoku.grid.Rules;
import sudoku.grid.rule.AllowedDigits;
import sudoku.grid.rule.Arrow;
import sudoku.grid.rule.BetweenLine;
import sudoku.grid.rule.BlackDot;
import sudoku.grid.rule.Cage;
import sudoku.grid.rule.ChessMove;
import sudoku.grid.rule.Clone;
import sudoku.grid.rule.Diagonal;
import sudoku.grid.rule.DisjointGroups;
import sudoku.grid.rule.DoubleArrow;
import sudoku.grid.rule.EntropicLine;
import sudoku.grid.rule.Extremum;
import sudoku.grid.rule.GreaterThan;
import sudoku.grid.rule.GroupRule;
import sudoku.grid.rule.Indexer;
import sudoku.grid.rule.LittleKiller;
import sudoku.grid.rule.ModularLine;
import sudoku.grid.rule.Negative;
import sudoku.grid.rule.NonConsecutive;
import sudoku.grid.rule.Palindrome;
import sudoku.grid.rule.Parity;
import sudoku.grid.rule.Quadruple;
import sudoku.grid.rule.Ray;
import sudoku.grid.rule.RegionSumLine;
import sudoku.grid.rule.Renban;
import sudoku.grid.rule.Sandwich;
import sudoku.grid.rule.Skyscraper;
import sudoku.grid.rule.SumCage;
import sudoku.grid.rule.Thermometer;
import sudoku.grid.rule.Whisper;
import sudoku.grid.rule.WhiteDot;
import sudoku.grid.rule.XSum;
import sudoku.grid.rule.Xv;
import sudoku.grid.rule.Zipper;

/**
 * Writes a puzzle as the JSON of f-puzzles, or as a link to SudokuPad that holds that JSON.
 *
 * <p>The newer rules come from a script for f-puzzles, and SudokuPad does not draw them. As that
 * script does, we write a drawing beside each of them, marked {@code fromConstraint}.
 */
public final class FPuzzlesWriter {
  private static final String FORMAT = "f-puzzles JSON";
  private static final String SUDOKUPAD = "https://sudokupad.app/fpuzzles";
  private static final String GREY = "#B0B0B0";

  private final Rules rules;
  private final Layout layout;
  private final Fields json = new Fields();
  private final Map<String, List<Object>> lists = new LinkedHashMap<>();

  /** For each cell the digits that the setter allows; all of them where there are no marks. */
  private final int[] allowed;

  private FPuzzlesWriter(Rules rules) {
    layout = rules.layout();
    this.rules = new Rules(layout, rules.extra().stream().map(this::nearestKind).toList());
    allowed = new int[layout.cellCount()];
    Arrays.fill(allowed, layout.allDigits());
  }

  /**
   * The JSON, on one line.
   *
   * @param title empty for none
   * @param solution lets the player's program check an answer
   */
  public static String json(Rules rules, Grid givens, String title, @Nullable Grid solution) {
    return FlatJson.of(new FPuzzlesWriter(rules).write(givens, title, solution));
  }

  /** A link that opens {@link #json} in SudokuPad. Some servers would make one slash of two. */
  public static String link(String json) {
    return SUDOKUPAD + LzString.pack(json).replace("//", "/%2F");
  }

  /** A rule that f-puzzles has and that means just the same, if it lacks this one. */
  private Rule nearestKind(Rule rule) {
    if (rule instanceof GreaterThan sign) {
      return new Thermometer(List.of(sign.less(), sign.greater()), false);
    }
    return rule instanceof SumCage cage && cage.total() != Cage.NO_SUM && areAllPeers(cage.cells())
        ? new Cage(cage.cells(), cage.total())
        : rule;
  }

  private Fields write(Grid givens, String title, @Nullable Grid solution) {
    if (layout.isSamurai()) {
      throw new CannotHoldException(FORMAT, "a samurai");
    }
    for (Rule rule : rules.extra()) {
      if (!writeWholeGrid(rule)
          && !writeLine(rule)
          && !writeSum(rule)
          && !writeOutsideClue(rule)
          && !writeMark(rule)) {
        throw new CannotHoldException(FORMAT, "the " + rule.describe(layout));
      }
    }
    Fields all = new Fields().put("size", layout.size());
    if (!title.isEmpty()) {
      all.put("title", title);
    }
    all.put("ruleset", RuleWords.paragraph(rules)).put("grid", rows(givens));
    all.values().putAll(json.values());
    lists.forEach(all::put);
    return solution == null || !solution.isFull()
        ? all
        : all.put("solution", solution.filled().stream().map(Placement::digit).toList());
  }

  private List<List<Fields>> rows(Grid givens) {
    Layout usual = Layout.ofSize(layout.size());
    List<List<Fields>> rows = new ArrayList<>();
    for (House row : layout.rows()) {
      rows.add(row.cells().stream().map(cell -> cell(cell, givens.digitAt(cell), usual)).toList());
    }
    return rows;
  }

  private Fields cell(int cell, int given, Layout usual) {
    Fields fields = new Fields();
    if (given != Grid.EMPTY) {
      fields.put("value", given).put("given", true);
    }
    if (layout.box(cell) == Layout.NONE) {
      fields.putNull("region");
    } else if (layout.box(cell) != usual.box(cell)) {
      fields.put("region", layout.box(cell));
    }
    if (allowed[cell] != layout.allDigits()) {
      List<Integer> digits =
          IntStream.rangeClosed(1, layout.size())
              .filter(digit -> (allowed[cell] & Candidates.mask(digit)) != 0)
              .boxed()
              .toList();
      if (digits.isEmpty()) {
        throw new CannotHoldException(FORMAT, layout.name(cell) + " without any candidate");
      }
      fields.put("givenPencilMarks", digits).put("centerPencilMarks", digits);
    }
    return fields;
  }

  private boolean writeWholeGrid(Rule rule) {
    if (rule instanceof Diagonal) {
      return set(rule == Diagonal.RISING ? "diagonal+" : "diagonal-");
    } else if (rule instanceof ChessMove) {
      return set(rule == ChessMove.ANTI_KNIGHT ? "antiknight" : "antiking");
    } else if (rule instanceof DisjointGroups) {
      return set("disjointgroups");
    } else if (rule instanceof GroupRule regions) {
      regions.groups(layout).forEach(cells -> add("extraregion", cells(cells)));
      return true;
    } else if (rule instanceof NonConsecutive) {
      // There a dot would free its pair from the rule.
      boolean dots = !rules.all(WhiteDot.class).isEmpty() || !rules.all(BlackDot.class).isEmpty();
      return !dots && set("nonconsecutive");
    } else if (rule == Negative.WHITE_DOTS) {
      return set("nonconsecutive");
    }
    return rule instanceof Negative && add("negative", rule == Negative.XV ? "xv" : "ratio");
  }

  private boolean writeLine(Rule rule) {
    if (rule instanceof Thermometer thermometer) {
      return thermometer.slow()
          ? addCircle(rule, 0, GREY) && addDrawnLine("slowthermometer", rule, GREY)
          : add("thermometer", line(rule.cells()));
    } else if (rule instanceof Palindrome) {
      return add("palindrome", line(rule.cells()));
    } else if (rule instanceof BetweenLine) {
      return add("betweenline", line(rule.cells()));
    } else if (rule instanceof Whisper whisper) {
      add("whispers", line(rule.cells()).put("value", String.valueOf(whisper.difference())));
      String number = RuleWords.numberOn(rule, rules);
      if (!number.isEmpty()) {
        add(
            "text",
            shape(cells(rule.cells().stream().limit(2).toList()), rule, GREY)
                .put("value", number)
                .put("size", new BigDecimal("0.5")));
      }
      return addDrawing(rule, "#67F067");
    } else if (rule instanceof Renban) {
      return addDrawnLine("renban", rule, "#F067F0");
    } else if (rule instanceof EntropicLine) {
      return addDrawnLine("entropicline", rule, "#FFCCAA");
    }
    return rule instanceof ModularLine line
        && line.modulus() == 3
        && addDrawnLine("modularline", rule, "#33BBAA");
  }

  private boolean writeSum(Rule rule) {
    if (rule instanceof Cage cage) {
      return add("killercage", valued(cells(rule.cells()), cage.total(), Cage.NO_SUM));
    } else if (rule instanceof Arrow arrow) {
      List<Integer> path = new ArrayList<>(arrow.shaft());
      path.add(0, nearest(arrow.bulb(), path.get(0)));
      return add("arrow", line(path).put("cells", names(arrow.bulb())));
    } else if (rule instanceof RegionSumLine) {
      return addDrawnLine("regionsumline", rule, "#2ECBFF");
    } else if (rule instanceof Zipper) {
      return addDrawnLine("zipperline", rule, "#C9B3FF");
    }
    return rule instanceof DoubleArrow
        && addDrawnLine("doublearrow", rule, GREY)
        && addCircle(rule, 0, "#FFFFFF")
        && addCircle(rule, rule.cells().size() - 1, "#FFFFFF");
  }

  private boolean writeOutsideClue(Rule rule) {
    if (rule instanceof LittleKiller clue) {
      Ray ray = clue.ray();
      String direction = (ray.down() < 0 ? "U" : "D") + (ray.right() < 0 ? "L" : "R");
      Fields fields = outside(ray, clue.total()).put("direction", direction);
      return add("littlekillersum", fields.put("cells", names(ray.cells())));
    } else if (rule instanceof Sandwich clue) {
      return add("sandwichsum", outside(clue.ray(), clue.total()));
    } else if (rule instanceof XSum clue) {
      return addDrawnClue("xsum", rule, clue.ray(), clue.total(), "circle");
    }
    return rule instanceof Skyscraper clue
        && addDrawnClue("skyscraper", rule, clue.ray(), clue.visible(), "rectangle");
  }

  private boolean writeMark(Rule rule) {
    Fields cells = cells(rule.cells());
    if (rule instanceof Parity || rule instanceof Extremum) {
      return add(rule.word(), new Fields().put("cell", names(rule.cells()).get(0)));
    } else if (rule instanceof AllowedDigits marks) {
      allowed[marks.cell()] &= marks.mask();
      return true;
    } else if (rule instanceof WhiteDot dot) {
      return add("difference", valued(cells, dot.difference(), 1));
    } else if (rule instanceof BlackDot dot) {
      return add("ratio", valued(cells, dot.ratio(), 2));
    } else if (rule instanceof Xv) {
      return add("xv", cells.put("value", rule.title()));
    } else if (rule instanceof Quadruple quadruple) {
      return add("quadruple", cells.put("values", quadruple.digits()));
    } else if (rule instanceof Clone clone) {
      return add("clone", cells(clone.original()).put("cloneCells", names(clone.copy())));
    } else if (rule instanceof Indexer indexer) {
      add(indexer.ofColumn() ? "columnindexer" : "rowindexer", cells);
      Fields drawing =
          cells(rule.cells()).put("outlineC", indexer.ofColumn() ? "#C77C7C" : "#7CC77C");
      return add(
          "cage",
          drawing.put("fromConstraint", indexer.ofColumn() ? "Column Indexer" : "Row Indexer"));
    }
    return false;
  }

  private boolean addDrawnLine(String key, Rule rule, String colour) {
    return add(key, line(rule.cells())) && addDrawing(rule, colour);
  }

  private boolean addDrawing(Rule rule, String colour) {
    Fields drawing =
        line(rule.cells()).put("outlineC", colour).put("width", new BigDecimal("0.25"));
    return add("line", drawing.put("fromConstraint", rule.word()));
  }

  private boolean addCircle(Rule rule, int index, String colour) {
    return add("circle", shape(cells(List.of(rule.cells().get(index))), rule, colour));
  }

  private boolean addDrawnClue(String key, Rule rule, Ray ray, int number, String shape) {
    Fields drawing =
        new Fields().put("cells", List.of(place(ray))).put("value", String.valueOf(number));
    return add(key, outside(ray, number)) && add(shape, shape(drawing, rule, "#FFFFFF"));
  }

  private static Fields shape(Fields place, Rule rule, String colour) {
    BigDecimal side = new BigDecimal("0.75");
    return place
        .put("baseC", colour)
        .put("outlineC", GREY)
        .put("fontC", "#000000")
        .put("width", side)
        .put("height", side)
        .put("fromConstraint", rule.word());
  }

  /** Sets a switch, and returns true. */
  private boolean set(String key) {
    json.put(key, true);
    return true;
  }

  /** Adds to a list, and returns true. */
  private boolean add(String key, Object item) {
    return lists.computeIfAbsent(key, absent -> new ArrayList<>()).add(item);
  }

  private static Fields valued(Fields clue, int number, int usual) {
    return number == usual ? clue : clue.put("value", String.valueOf(number));
  }

  private Fields cells(List<Integer> cells) {
    return new Fields().put("cells", names(cells));
  }

  private Fields line(List<Integer> cells) {
    return new Fields().put("lines", List.of(names(cells)));
  }

  private Fields outside(Ray ray, int number) {
    return new Fields().put("cell", place(ray)).put("value", String.valueOf(number));
  }

  private String place(Ray ray) {
    return "R" + (ray.clueRow(layout) + 1) + "C" + (ray.clueColumn(layout) + 1);
  }

  private List<String> names(List<Integer> cells) {
    return cells.stream().map(cell -> layout.name(cell).toUpperCase(Locale.ROOT)).toList();
  }

  private int nearest(List<Integer> cells, int to) {
    return Collections.min(
        cells,
        Comparator.comparingDouble(
            cell ->
                Math.hypot(
                    layout.row(cell) - layout.row(to), layout.column(cell) - layout.column(to))));
  }

  private boolean areAllPeers(List<Integer> cells) {
    for (int i = 0; i < cells.size(); i++) {
      for (int other : cells.subList(0, i)) {
        if (!layout.arePeers(cells.get(i), other)) {
          return false;
        }
      }
    }
    return true;
  }
}
