package sudoku.logic.board;

import java.util.ArrayList;
import java.util.List;
import sudoku.grid.Candidates;
import sudoku.grid.Placement;

/** A mutable set of candidates. The methods that change it return it, for chaining. */
public final class CandidateSet {
  /** For each digit, the two words of a {@link CellSet}. */
  private final long[] words = new long[2 * 9];

  /** A new set with this digit in these cells. */
  public static CandidateSet ofDigit(int digit, CellSet cells) {
    return new CandidateSet().addDigit(digit, cells);
  }

  /** A new set with each digit of the mask in each of the cells. */
  public static CandidateSet ofDigits(int digits, CellSet cells) {
    return new CandidateSet().addDigits(digits, cells);
  }

  /** A new set with all nine digits in each of the cells. */
  public static CandidateSet ofCells(CellSet cells) {
    return ofDigits(Candidates.ALL, cells);
  }

  /** A new set with each digit but those of the mask in each of the cells. */
  public static CandidateSet ofOtherDigits(int digits, CellSet cells) {
    return ofDigits(Candidates.ALL & ~digits, cells);
  }

  public CandidateSet addDigit(int digit, CellSet cells) {
    words[2 * digit - 2] |= cells.low();
    words[2 * digit - 1] |= cells.high();
    return this;
  }

  public CandidateSet addDigits(int digits, CellSet cells) {
    for (int digit : Masks.digits(digits)) {
      addDigit(digit, cells);
    }
    return this;
  }

  public CandidateSet add(Placement candidate) {
    add(candidate.cell(), candidate.digit());
    return this;
  }

  void add(int cell, int digit) {
    words[2 * digit - 2 + (cell >> 6)] |= 1L << cell;
  }

  public CandidateSet remove(Placement candidate) {
    remove(candidate.cell(), candidate.digit());
    return this;
  }

  void remove(int cell, int digit) {
    words[2 * digit - 2 + (cell >> 6)] &= ~(1L << cell);
  }

  public CandidateSet addAll(CandidateSet other) {
    for (int i = 0; i < words.length; i++) {
      words[i] |= other.words[i];
    }
    return this;
  }

  public CandidateSet retainAll(CandidateSet other) {
    for (int i = 0; i < words.length; i++) {
      words[i] &= other.words[i];
    }
    return this;
  }

  public CandidateSet removeAll(CandidateSet other) {
    for (int i = 0; i < words.length; i++) {
      words[i] &= ~other.words[i];
    }
    return this;
  }

  public boolean intersects(CandidateSet other) {
    long common = 0;
    for (int i = 0; i < words.length; i++) {
      common |= words[i] & other.words[i];
    }
    return common != 0;
  }

  public CellSet cellsWith(int digit) {
    return new CellSet(words[2 * digit - 2], words[2 * digit - 1]);
  }

  /** The cells that have a candidate in the set. */
  public CellSet cells() {
    long low = 0;
    long high = 0;
    for (int i = 0; i < words.length; i += 2) {
      low |= words[i];
      high |= words[i + 1];
    }
    return new CellSet(low, high);
  }

  /** The mask of the digits that the set has in any of the cells. */
  public int digitsIn(CellSet cells) {
    int digits = 0;
    for (int digit = 1; digit <= 9; digit++) {
      digits |= cellsWith(digit).intersects(cells) ? Candidates.mask(digit) : 0;
    }
    return digits;
  }

  public int digitsAt(int cell) {
    int digits = 0;
    for (int slot = 0; slot < 9; slot++) {
      digits |= (int) ((words[2 * slot + (cell >> 6)] >>> cell) & 1) << slot;
    }
    return digits;
  }

  /** In reading order, and in a cell by digit. */
  public List<Placement> toList() {
    List<Placement> candidates = new ArrayList<>();
    for (int cell : cells()) {
      for (int digit : Masks.digits(digitsAt(cell))) {
        candidates.add(new Placement(cell, digit));
      }
    }
    return List.copyOf(candidates);
  }
}
