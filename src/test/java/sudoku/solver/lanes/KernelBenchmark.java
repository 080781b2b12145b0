package sudoku.solver.lanes;

import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.testing.Grids;

/**
 * The time of each pass for one lane. A pass has no branches, so what the planes hold is of no
 * account. Run it again with {@code -jvmArgs -XX:-UseSuperWord} to see that a pass is vectorised.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(Plane.LANES)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class KernelBenchmark {
  private final LaneBoards boards = new LaneBoards();
  private final Backtracker backtracker = new Backtracker(boards);
  private final CellChooser chooser = new CellChooser(boards);
  private final LaneGrids grids = new LaneGrids(boards);
  private final long[][] scratch = Plane.create(3);
  private final Grid[] puzzles = new Grid[Plane.LANES];
  private final byte[] solution = new byte[Classic.CELLS];

  @Setup
  public void makePuzzles() {
    Random random = new Random(1);
    for (int lane = 0; lane < Plane.LANES; lane++) {
      puzzles[lane] = Grids.randomPuzzle(24, random);
    }
  }

  @Benchmark
  public void nakedSingles() {
    for (Triads digit : boards.digits) {
      digit.takeNakedSingles(boards.cells.single, scratch);
    }
  }

  @Benchmark
  public void lockedCandidates() {
    for (Triads digit : boards.digits) {
      digit.lockCandidates(boards.cells.open);
    }
  }

  @Benchmark
  public void placing() {
    for (Triads digit : boards.digits) {
      digit.place(boards.cells.open);
    }
  }

  @Benchmark
  public void triples() {
    boards.findTriples();
  }

  @Benchmark
  public void survey() {
    boards.cells.survey(boards.digits);
  }

  @Benchmark
  public void transposing() {
    boards.transpose();
  }

  /** The stamps of the backtracker, and all the passes above as often as a round has them. */
  @Benchmark
  public void allPasses() {
    backtracker.advance(true);
    boards.transpose();
  }

  @Benchmark
  public void goodPairs() {
    chooser.survey();
  }

  @Benchmark
  public void loadGivens() {
    for (int lane = 0; lane < Plane.LANES; lane++) {
      grids.load(lane, puzzles[lane]);
    }
  }

  @Benchmark
  public void readSolution() {
    for (int lane = 0; lane < Plane.LANES; lane++) {
      grids.read(lane, solution);
    }
  }
}
