package sudoku.rating;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.grid.Grid;
import sudoku.grid.Placement;
import sudoku.grid.Rules;
import sudoku.logic.CheckedPuzzle;
import sudoku.logic.Ladder;
import sudoku.logic.LogicSolver;
import sudoku.logic.Step;
import sudoku.logic.Technique;
import sudoku.logic.board.Board;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.Geometry;
import sudoku.logic.finder.CommonPeers;
import sudoku.logic.finder.Findings;
import sudoku.logic.pattern.Pattern;
import sudoku.rating.time.Need;
import sudoku.work.Interrupted;

/**
 * Gives puzzles under one set of rules a level from the techniques that they need. The levels mean
 * what they do on the newspaper scale. It takes all steps of a technique at once, which is much
 * quicker than explaining. Each thread needs its own.
 */
public final class VariantGrader {
  /**
   * What a puzzle needs.
   *
   * @param level that of the hardest technique that was used, or the ceiling if logic got stuck
   * @param technique that technique; null if the grid was full, or logic got stuck
   * @param reached the digits that logic found, with the givens
   */
  public record Result(Level level, @Nullable Technique technique, Grid reached) {
    public boolean isSolved() {
      return reached.isFull();
    }
  }

  private static final List<String> EASY =
      List.of("hidden-single", "naked-single", "cage-sum", "thermometer", "dot");

  private static final List<String> MEDIUM =
      List.of(
          "clue",
          "cage-combination",
          "pointing",
          "cage-digit",
          "box-line",
          "rule-of-45",
          "common-peer");

  /** The techniques of innies and outies, which range from hard to expert. */
  private static final List<String> OF_SUMS = List.of("innies-outies", "area-digit");

  /** A sum that weighs this much more than the plainest is expert: one of four empty cells, say. */
  private static final int EXPERT_SURCHARGE = 6;

  /** All techniques short of chains, from easy to hard. The two singles come first. */
  private static final List<Rung> RUNGS =
      Ladder.DEFAULT.rungs().stream()
          .flatMap(VariantGrader::rungsOf)
          .filter(rung -> rung.level != Level.EXTREME)
          .sorted(Comparator.comparing(Rung::level))
          .toList();

  /** A technique at a level, where it takes the steps whose surcharge is below the limit. */
  private record Rung(Technique technique, Level level, int surchargeLimit) {}

  private final Rules rules;
  private final Geometry geometry;

  /** The rules must not be the classic ones. */
  public VariantGrader(Rules rules) {
    this.rules = rules;
    geometry = Geometry.of(rules);
  }

  /** The lowest level at which a puzzle may need the technique. */
  public static Level levelOf(Technique technique) {
    if (EASY.contains(technique.name()) || MEDIUM.contains(technique.name())) {
      return EASY.contains(technique.name()) ? Level.EASY : Level.MEDIUM;
    }
    if (technique.kind() == Technique.Kind.VARIANT || Need.of(technique) == Need.SUBSETS) {
      return Level.HARD;
    }
    return Need.of(technique) == Need.PATTERNS ? Level.EXPERT : Level.EXTREME;
  }

  /**
   * The grade of a puzzle that has one solution, from where it stands. When time is up, it takes no
   * further chain, and counts as stuck.
   */
  public static Result of(CheckedPuzzle puzzle, Level ceiling, BooleanSupplier outOfTime) {
    Board board = puzzle.board();
    Result result = withoutChains(board, ceiling, puzzle::allows);
    if (result.isSolved() || ceiling != Level.EXTREME) {
      return result;
    }
    LogicSolver logic = new LogicSolver(Ladder.DEFAULT);
    Step hardest = null;
    while (!board.isSolved()) {
      Step step = outOfTime.getAsBoolean() ? null : logic.next(puzzle, board);
      if (step == null) {
        return new Result(Level.EXTREME, null, board.toGrid());
      }
      hardest = hardest == null || step.weight() > hardest.weight() ? step : hardest;
      step.applyTo(board);
    }
    return new Result(Level.EXTREME, Objects.requireNonNull(hardest).technique(), board.toGrid());
  }

  /**
   * The grade of givens that are known to have just this solution. It uses no technique above the
   * ceiling.
   */
  public Result grade(Grid givens, Grid solution, Level ceiling, BooleanSupplier outOfTime) {
    return of(
        CheckedPuzzle.ofUnique(rules, new Board(geometry, givens), solution), ceiling, outOfTime);
  }

  /**
   * As {@link #grade}, for givens that may have several solutions, and with no chains. If the
   * result is solved, they have just one.
   */
  public Result attempt(Grid givens, Level ceiling) {
    return withoutChains(
        new Board(geometry, givens),
        ceiling,
        technique -> technique.kind() != Technique.Kind.UNIQUENESS);
  }

  private static Result withoutChains(Board board, Level ceiling, Predicate<Technique> allowed) {
    int hardest = board.isSolved() ? -1 : 0;
    board.placeSingles(board.layout().cellCount(), board.choices().count(), 0);
    int rung = 1;
    while (!board.isSolved()
        && rung < RUNGS.size()
        && RUNGS.get(rung).level.compareTo(ceiling) <= 0) {
      if (allowed.test(RUNGS.get(rung).technique) && takeAll(RUNGS.get(rung), board)) {
        Interrupted.check();
        board.placeSingles(0, board.choices().count(), 0);
        hardest = Math.max(hardest, rung);
        rung = 1;
      }
      rung++;
    }
    if (!board.isSolved() || hardest < 0) {
      return new Result(hardest < 0 ? Level.EASY : ceiling, null, board.toGrid());
    }
    return new Result(RUNGS.get(hardest).level, RUNGS.get(hardest).technique, board.toGrid());
  }

  private static Stream<Rung> rungsOf(Technique technique) {
    return OF_SUMS.contains(technique.name())
        ? Stream.of(
            new Rung(technique, Level.HARD, EXPERT_SURCHARGE),
            new Rung(technique, Level.EXPERT, Integer.MAX_VALUE))
        : Stream.of(new Rung(technique, levelOf(technique), Integer.MAX_VALUE));
  }

  /** Takes every step that the rung has now, and tells whether there was one. */
  private static boolean takeAll(Rung rung, Board board) {
    // On a plain grid, pointing and box/line have already taken all that this would find.
    if (rung.technique.finder() instanceof CommonPeers && board.geometry().isPlain()) {
      return false;
    }
    AllSteps steps = new AllSteps(board.geometry(), rung.surchargeLimit);
    rung.technique.finder().find(board, steps);
    boolean any = board.hasAny(steps.gone) || !steps.placed.isEmpty();
    board.eliminateAll(steps.gone);
    for (Placement placement : steps.placed) {
      if (board.digitAt(placement.cell()) == Grid.EMPTY) {
        board.place(placement);
      }
    }
    return any;
  }

  /** Collects what the patterns of a finder eliminate and place. */
  private static final class AllSteps implements Findings {
    final CandidateSet gone = new CandidateSet();
    final List<Placement> placed = new ArrayList<>();
    private final Geometry geometry;
    private final int surchargeLimit;

    AllSteps(Geometry geometry, int surchargeLimit) {
      this.geometry = geometry;
      this.surchargeLimit = surchargeLimit;
    }

    @Override
    public void add(Pattern pattern, int surcharge) {
      if (surcharge < surchargeLimit) {
        gone.addAll(pattern.victims(geometry));
        pattern.placement().ifPresent(placed::add);
      }
    }

    @Override
    public boolean suffice() {
      return false;
    }

    @Override
    public boolean wants(int length) {
      return true;
    }
  }
}
