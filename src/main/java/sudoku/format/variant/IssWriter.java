package sudoku.format.variant;

import java.util.Collections;
import java.util.List;
import sudoku.grid.Candidates;
import sudoku.grid.Grid;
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
import sudoku.grid.rule.ExtraRegion;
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
import sudoku.grid.rule.Windoku;
import sudoku.grid.rule.XSum;
import sudoku.grid.rule.Xv;
import sudoku.grid.rule.Zipper;

/**
 * Writes a puzzle as the text of Interactive Sudoku Solver (ISS): items such as {@code
 * .Cage~3~R1C1~R1C2}, on one line.
 *
 * <p>The same text with a few items of our own holds every puzzle, and is what results give as
 * their {@code puzzle}. The strict text has only ISS's items.
 */
public final class IssWriter {
  private static final String FORMAT = "ISS text";
  private static final int LARGEST_IN_ISS = 16;

  private final Rules rules;
  private final Layout layout;
  private final boolean strict;
  private final StringBuilder text = new StringBuilder();

  private IssWriter(Rules rules, boolean strict) {
    this.rules = rules;
    this.strict = strict;
    layout = rules.layout();
  }

  /** The text as ISS itself reads it. */
  public static String strict(Rules rules, Grid givens) {
    return new IssWriter(rules, true).write(givens);
  }

  /** The text with our own items where ISS has none for a rule. */
  public static String extended(Rules rules, Grid givens) {
    return new IssWriter(rules, false).write(givens);
  }

  private String write(Grid givens) {
    writeLayout();
    for (Rule rule : rules.extra()) {
      if (!writeWholeGrid(rule) && !writeLine(rule) && !writeSum(rule) && !writeMark(rule)) {
        throw new CannotHoldException(FORMAT, "the " + rule.describe(layout));
      }
    }
    text.append(givens.isBlank() ? "" : ".");
    for (Placement given : givens.filled()) {
      text.append('~').append(name(given.cell())).append('_').append(given.digit());
    }
    return text.toString();
  }

  private void writeLayout() {
    if (strict && layout.side() > LARGEST_IN_ISS) {
      throw new CannotHoldException(FORMAT, layout.isSamurai() ? "a samurai" : "a grid over 16x16");
    }
    item("Shape", layout.isSamurai() ? "samurai" : layout.size() + "x" + layout.size());
    if (hasUsualBoxes()) {
      return;
    }
    item("NoBoxes");
    if (!layout.boxes().isEmpty()) {
      StringBuilder regions = new StringBuilder();
      for (int cell = 0; cell < layout.cellCount(); cell++) {
        // ISS leaves out one region of the wrong size.
        int box = layout.box(cell);
        regions.append(box == Layout.NONE ? 'z' : Character.forDigit(box, Character.MAX_RADIX));
      }
      item("Jigsaw", regions);
    }
  }

  private boolean hasUsualBoxes() {
    return layout.hasBoxes() && layout.boxHeight() == Layout.usualBoxHeight(layout.size());
  }

  private boolean writeWholeGrid(Rule rule) {
    if (rule instanceof Diagonal) {
      return item("Diagonal", rule == Diagonal.RISING ? 1 : -1);
    } else if (rule instanceof ChessMove) {
      return item(rule == ChessMove.ANTI_KNIGHT ? "AntiKnight" : "AntiKing");
    } else if (rule instanceof NonConsecutive) {
      return item("AntiConsecutive");
    } else if (rule instanceof Negative negative) {
      return writeNegative(negative);
    } else if (rule instanceof Windoku windoku) {
      return writeGroups(windoku, "Windoku", "Windows");
    }
    return rule instanceof DisjointGroups groups
        && writeGroups(groups, "DisjointSets", "DisjointRegions");
  }

  /** ISS's item goes by the usual boxes, whichever the grid has. */
  private boolean writeGroups(GroupRule rule, String withUsualBoxes, String own) {
    if (hasUsualBoxes() || !strict) {
      return item(hasUsualBoxes() ? withUsualBoxes : own);
    }
    rule.groups(layout).forEach(group -> item("AllDifferent", group));
    return true;
  }

  private boolean writeNegative(Negative rule) {
    if (rule == Negative.XV) {
      return item("StrictXV");
    }
    boolean usualRatio = rules.all(BlackDot.class).stream().allMatch(dot -> dot.ratio() == 2);
    if (usualRatio
        && rules.extra().containsAll(List.of(Negative.WHITE_DOTS, Negative.BLACK_DOTS))) {
      return rule == Negative.BLACK_DOTS || item("StrictKropki");
    }
    return !strict && item(rule == Negative.WHITE_DOTS ? "AllWhiteDots" : "AllBlackDots");
  }

  private boolean writeLine(Rule rule) {
    List<Integer> cells = rule.cells();
    if (rule instanceof Thermometer thermometer) {
      return thermometer.slow() ? !strict && item("SlowThermo", cells) : item("Thermo", cells);
    } else if (rule instanceof Whisper whisper) {
      return item("Whisper", whisper.difference(), cells);
    } else if (rule instanceof ModularLine line) {
      return item("Modular", line.modulus(), cells);
    } else if (rule instanceof Renban) {
      return item("Renban", strict ? cells.stream().distinct().toList() : cells);
    } else if (rule instanceof EntropicLine) {
      return (!strict || layout.size() == 9) && item("Entropic", cells);
    } else if (rule instanceof Palindrome) {
      return item("Palindrome", cells);
    }
    return rule instanceof BetweenLine && item("Between", cells);
  }

  private boolean writeSum(Rule rule) {
    List<Integer> cells = rule.cells();
    if (rule instanceof Cage cage) {
      return item("Cage", cage.total(), cells);
    } else if (rule instanceof SumCage cage) {
      return item("Sum", cage.total(), cells);
    } else if (rule instanceof Arrow arrow) {
      return writeArrow(arrow);
    } else if (rule instanceof RegionSumLine) {
      return item("RegionSumLine", cells);
    } else if (rule instanceof Zipper) {
      return item("Zipper", cells);
    } else if (rule instanceof DoubleArrow) {
      return item("DoubleArrow", cells);
    } else if (rule instanceof LittleKiller clue) {
      return writeLittleKiller(clue);
    } else if (rule instanceof Sandwich clue) {
      return item("Sandwich", clue.total(), line(clue.ray()));
    } else if (rule instanceof XSum clue) {
      return writeFromOneEnd("XSum", clue.ray(), clue.total());
    }
    return rule instanceof Skyscraper clue
        && writeFromOneEnd("Skyscraper", clue.ray(), clue.visible());
  }

  /** ISS reads a pill in the order of the grid, and allows no numeral of two digits in it. */
  private boolean writeArrow(Arrow arrow) {
    List<Integer> bulb = arrow.bulb();
    if (bulb.size() == 1) {
      return item("Arrow", arrow.cells());
    }
    boolean fits = bulb.size() <= 3 && layout.size() <= 9;
    for (int i = 1; i < bulb.size(); i++) {
      fits &= bulb.get(i - 1) < bulb.get(i) && areNeighbours(bulb.subList(i - 1, i + 1));
    }
    return (fits || !strict) && item(fits ? "PillArrow" : "Pill", bulb.size(), arrow.cells());
  }

  /** ISS names a diagonal by one of its ends, and has no name for one of a single cell. */
  private boolean writeLittleKiller(LittleKiller clue) {
    List<Integer> cells = clue.cells();
    if (cells.size() == 1) {
      return item("Sum", clue.total(), cells);
    }
    int top = Collections.min(cells);
    int bottom = Collections.max(cells);
    boolean fromTop =
        clue.ray().down() == clue.ray().right() ? layout.column(top) == 0 : layout.row(top) == 0;
    return item("LittleKiller", clue.total(), List.of(fromTop ? top : bottom));
  }

  private boolean writeFromOneEnd(String type, Ray ray, int number) {
    return ray.down() + ray.right() > 0
        ? item(type, line(ray), number, "")
        : item(type, line(ray), "", number);
  }

  private boolean writeMark(Rule rule) {
    if (rule instanceof Parity parity) {
      return writeCandidates(parity.cell(), parity.mask(layout));
    } else if (rule instanceof AllowedDigits allowed) {
      return writeCandidates(allowed.cell(), allowed.mask());
    } else if (rule instanceof ExtraRegion) {
      return item("AllDifferent", rule.cells());
    } else if (rule instanceof Indexer indexer) {
      return item("Indexing", indexer.ofColumn() ? "C" : "R", rule.cells());
    } else if (rule instanceof Quadruple quadruple) {
      return writeQuadruple(quadruple);
    } else if (rule instanceof Extremum extremum) {
      return writeExtremum(extremum);
    } else if (rule instanceof Clone clone) {
      return writeClone(clone);
    }
    return rule.cells().size() == 2 && writePair(rule);
  }

  /** ISS's dots and signs stand only between neighbours. */
  private boolean writePair(Rule rule) {
    List<Integer> cells = rule.cells();
    boolean beside = areNeighbours(cells);
    if (rule instanceof WhiteDot dot) {
      return writeDot(
          beside && dot.difference() == 1, "WhiteDot", "Difference", dot.difference(), cells);
    } else if (rule instanceof BlackDot dot) {
      return writeDot(beside && dot.ratio() == 2, "BlackDot", "Ratio", dot.ratio(), cells);
    } else if (rule instanceof Xv mark) {
      return beside ? item(mark.title(), cells) : item("Sum", mark.total(), cells);
    }
    return rule instanceof GreaterThan sign
        && (beside
            ? item("GreaterThan", cells)
            : item("Thermo", List.of(sign.less(), sign.greater())));
  }

  private boolean writeDot(
      boolean usual, String type, String own, int number, List<Integer> cells) {
    return usual ? item(type, cells) : !strict && item(own, number, cells);
  }

  private boolean writeCandidates(int cell, int mask) {
    if (mask == 0) {
      // Two givens in one cell allow nothing.
      return item("", name(cell) + "_1", name(cell) + "_2");
    }
    StringBuilder digits = new StringBuilder(name(cell));
    for (int rest = mask; rest != 0; rest &= rest - 1) {
      digits.append('_').append(Candidates.lowestDigit(rest));
    }
    return item("", digits);
  }

  private boolean writeQuadruple(Quadruple quadruple) {
    int corner = Collections.min(quadruple.cells());
    for (int cell : quadruple.cells()) {
      int right = layout.column(cell) - layout.column(corner);
      if (layout.row(cell) - layout.row(corner) > 1 || right < 0 || right > 1) {
        return false;
      }
    }
    if (!quadruple.digits().isEmpty()) {
      item("Quad", name(corner));
      quadruple.digits().forEach(digit -> text.append('~').append(digit));
    }
    return true;
  }

  private boolean writeExtremum(Extremum mark) {
    if (!strict) {
      return item(mark.maximum() ? "Maximum" : "Minimum", mark.cells());
    }
    for (int other : mark.neighbours(rules)) {
      item(
          "GreaterThan",
          mark.maximum() ? List.of(mark.cell(), other) : List.of(other, mark.cell()));
    }
    return true;
  }

  private boolean writeClone(Clone clone) {
    if (!strict && clone.copy().size() > 1) {
      return item("Clone", clone.cells());
    }
    for (int i = 0; i < clone.copy().size(); i++) {
      item("SameValues", 2, List.of(clone.original().get(i), clone.copy().get(i)));
    }
    return true;
  }

  private boolean areNeighbours(List<Integer> pair) {
    int down = layout.row(pair.get(0)) - layout.row(pair.get(1));
    int right = layout.column(pair.get(0)) - layout.column(pair.get(1));
    return Math.abs(down) + Math.abs(right) == 1;
  }

  /** Writes an item, and returns true. A list among the arguments is one of cells. */
  private boolean item(String type, Object... arguments) {
    text.append('.').append(type);
    for (Object argument : arguments) {
      if (argument instanceof List<?> cells) {
        cells.forEach(cell -> text.append('~').append(name((Integer) cell)));
      } else {
        text.append('~').append(argument);
      }
    }
    return true;
  }

  private String line(Ray ray) {
    int cell = ray.cells().get(0);
    return ray.down() == 0 ? "R" + (layout.row(cell) + 1) : "C" + (layout.column(cell) + 1);
  }

  private String name(int cell) {
    return "R" + coordinate(layout.row(cell)) + "C" + coordinate(layout.column(cell));
  }

  private static char coordinate(int index) {
    return Character.forDigit(index + 1, Character.MAX_RADIX);
  }
}
