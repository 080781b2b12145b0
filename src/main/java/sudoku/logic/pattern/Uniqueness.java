package sudoku.logic.pattern;

import java.util.List;
import sudoku.grid.House;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.CellSet;

/** The ways to use the fact that the one solution breaks out of a {@link Deadly} pattern. */
public sealed interface Uniqueness extends Pattern {
  Deadly deadly();

  /** The cells that may have extra digits. The others have none. */
  CellSet roof();

  @Override
  default CandidateSet premises() {
    return deadly().extrasIn(CellSet.ALL.minus(roof())).addAll(furtherPremises());
  }

  /** What must be gone besides the extras outside the roof. */
  CandidateSet furtherPremises();

  @Override
  default CandidateSet body() {
    return deadly().candidates();
  }

  @Override
  default CandidateSet accents() {
    return deadly().extrasIn(roof());
  }

  /** Type 1: only one cell has extras, so it takes one of them. */
  record OneCell(Deadly deadly, CellSet roof) implements Uniqueness {
    @Override
    public CandidateSet furtherPremises() {
      return new CandidateSet();
    }

    @Override
    public CandidateSet victims() {
      return CandidateSet.ofCells(roof).retainAll(deadly.candidates());
    }
  }

  /** Types 2 and 5: all extras are one digit, so a roof cell takes it. */
  record OneDigit(Deadly deadly, CellSet roof, int digit) implements Uniqueness {
    @Override
    public CandidateSet furtherPremises() {
      return deadly.extrasIn(roof).removeAll(CandidateSet.ofDigit(digit, roof));
    }

    @Override
    public CandidateSet victims() {
      return CandidateSet.ofDigit(digit, roof.commonPeers());
    }
  }

  /** Type 3: the roof cell that takes an extra completes a naked subset with the partners. */
  record WithSubset(Deadly deadly, CellSet roof, House house, CellSet partners, int digits)
      implements Uniqueness {
    @Override
    public List<House> houses() {
      return List.of(house);
    }

    @Override
    public CandidateSet furtherPremises() {
      return deadly
          .extrasIn(roof)
          .removeAll(CandidateSet.ofDigits(digits, roof))
          .addAll(CandidateSet.ofOtherDigits(digits, partners));
    }

    @Override
    public CandidateSet victims() {
      CellSet subset = roof.or(partners);
      return CandidateSet.ofDigits(digits, subset.commonPeers());
    }

    @Override
    public CandidateSet accents() {
      return deadly.extrasIn(roof).addDigits(digits, partners);
    }
  }

  /** Type 4: of two roof cells one takes the digit, so the other takes an extra. */
  record WithLink(Deadly deadly, CellSet roof, House house, int digit) implements Uniqueness {
    @Override
    public List<House> houses() {
      return List.of(house);
    }

    @Override
    public CandidateSet furtherPremises() {
      return CandidateSet.ofDigit(digit, CellSet.of(house).minus(roof));
    }

    @Override
    public CandidateSet victims() {
      return new OneCell(deadly, roof).victims().removeAll(CandidateSet.ofDigit(digit, roof));
    }
  }

  /**
   * Type 6 and the hidden rectangle: the digit keeps to the corners in two lines, so that {@code
   * trigger}, in any of its cells, would force the whole pattern.
   */
  record Confined(Deadly deadly, CellSet roof, List<House> lines, int digit, Node trigger)
      implements Uniqueness {
    @Override
    public List<House> houses() {
      return lines;
    }

    @Override
    public CandidateSet furtherPremises() {
      return CandidateSet.ofDigit(digit, CellSet.of(lines).minus(deadly.cells()));
    }

    @Override
    public CandidateSet victims() {
      return trigger.candidates();
    }
  }
}
