package sudoku.logic.pattern;

import java.util.List;
import sudoku.grid.House;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.CellSet;

/**
 * Cells where a line crosses a box, and an arm of further cells in each of the two. Each digit fits
 * only once in the core and an arm, and there are no more digits than cells, so all are used.
 */
public record SueDeCoq(CellSet core, int coreDigits, Arm line, Arm box) implements Pattern {
  /** Cells of a house, and the mask of their candidates. */
  public record Arm(House house, CellSet cells, int digits) {}

  /** The mask of the digits that are used in the core or this arm. */
  public int usedIn(Arm arm) {
    return arm.digits | (coreDigits & ~line.digits & ~box.digits);
  }

  public CellSet cells() {
    return core.or(line.cells).or(box.cells);
  }

  @Override
  public List<House> houses() {
    return List.of(line.house, box.house);
  }

  @Override
  public CandidateSet premises() {
    return CandidateSet.ofCells(cells()).removeAll(body()).removeAll(accents());
  }

  @Override
  public CandidateSet victims() {
    return CandidateSet.ofDigits(usedIn(line), CellSet.of(line.house).minus(cells()))
        .addDigits(usedIn(box), CellSet.of(box.house).minus(cells()));
  }

  @Override
  public CandidateSet body() {
    return CandidateSet.ofDigits(coreDigits, core);
  }

  @Override
  public CandidateSet accents() {
    return CandidateSet.ofDigits(line.digits, line.cells).addDigits(box.digits, box.cells);
  }

  @Override
  public int length() {
    return cells().size();
  }
}
