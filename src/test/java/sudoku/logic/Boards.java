package sudoku.logic;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.grid.Placement;
import sudoku.grid.Puzzle;
import sudoku.logic.board.Board;
import sudoku.solver.Solver;
import sudoku.testing.Grids;

/** Boards to try techniques on. */
final class Boards {
  /** A board that still allows its puzzle's one solution. */
  record Sample(Board board, Grid solution) {}

  private Boards() {}

  static CheckedPuzzle checked(Grid puzzle) {
    return CheckedPuzzle.of(Puzzle.of(Classic.RULES, puzzle), new Solver());
  }

  /** The board before a step of the default ladder, counted from 1. */
  static Board before(int step, Grid puzzle) {
    Board board = new Board(puzzle);
    for (int taken = 1; taken < step; taken++) {
      new LogicSolver(Ladder.DEFAULT).next(checked(puzzle), board).applyTo(board);
    }
    return board;
  }

  /** Random puzzles, played at random by one who knows the solution. Easy steps stay open. */
  static List<Sample> random(int count, long seed) {
    Random random = new Random(seed);
    List<Sample> samples = new ArrayList<>();
    while (samples.size() < count) {
      Grid solution = Grids.randomSolution(random);
      Board board = new Board(minimalPuzzle(solution, random));
      samples.add(played(new Sample(board, solution), random.nextInt(80), random));
    }
    return samples;
  }

  /** A copy after so many random attempts at a true step, most of them eliminations. */
  static Sample played(Sample sample, int attempts, Random random) {
    Board board = new Board(sample.board);
    for (int attempt = 0; attempt < attempts && !board.isSolved(); attempt++) {
      List<Placement> open = candidates(board);
      Placement candidate = open.get(random.nextInt(open.size()));
      if (sample.solution.digitAt(candidate.cell()) != candidate.digit()) {
        board.eliminate(candidate);
      } else if (random.nextInt(3) == 0) {
        board.place(candidate);
      }
    }
    return new Sample(board, sample.solution);
  }

  static List<Placement> candidates(Board board) {
    return board.openCandidates().toList();
  }

  static Grid minimalPuzzle(Grid solution, Random random) {
    Solver solver = new Solver();
    Grid puzzle = solution;
    for (int cell : random.ints(0, 81).distinct().limit(81).toArray()) {
      puzzle = solver.count(puzzle.without(cell), 2) == 1 ? puzzle.without(cell) : puzzle;
    }
    return puzzle;
  }
}
