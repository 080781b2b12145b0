package sudoku.logic.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.grid.Candidates;
import sudoku.grid.Placement;

/**
 * A mutable set of candidates. The methods that change it return it, for chaining.
 *
 * <p>It belongs to no layout. A set of "all digits" has as many as {@link Capacity} allows, and
 * {@link Board#present} cuts a set down to the candidates that a board has.
 */
public final class CandidateSet {
  /** For each digit, the two words of a {@link CellSet}. */
  private final long[] words = new long[2 * Capacity.DIGITS];

  /** A new set with these candidates. */
  public static CandidateSet of(List<Placement> candidates) {
    CandidateSet set = new CandidateSet();
    for (Placement candidate : candidates) {
      set.add(candidate);
    }
    return set;
  }

  /** A new set with this digit in these cells. */
  public static CandidateSet ofDigit(int digit, CellSet cells) {
    return new CandidateSet().addDigit(digit, cells);
  }

  /** A new set with each digit of the mask in each of the cells. */
  public static CandidateSet ofDigits(int digits, CellSet cells) {
    return new CandidateSet().addDigits(digits, cells);
  }

  /** A new set with all digits in each of the cells. */
  public static CandidateSet ofCells(CellSet cells) {
    return ofDigits(Masks.FULL, cells);
  }

  /** A new set with each digit but those of the mask in each of the cells. */
  public static CandidateSet ofOtherDigits(int digits, CellSet cells) {
    return ofDigits(Masks.FULL & ~digits, cells);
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

  /** Adds the candidate with this {@link Numbering number}. */
  public void add(int candidate) {
    add(Numbering.cell(candidate), Numbering.digit(candidate));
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

  /** Whether it has the candidate with this {@link Numbering number}. */
  public boolean contains(int candidate) {
    int cell = Numbering.cell(candidate);
    return (words[2 * Numbering.digit(candidate) - 2 + (cell >> 6)] >>> cell & 1) != 0;
  }

  public boolean contains(Placement candidate) {
    return contains(Numbering.of(candidate));
  }

  public boolean isEmpty() {
    return !intersects(this);
  }

  public boolean intersects(CandidateSet other) {
    long common = 0;
    for (int i = 0; i < words.length; i++) {
      common |= words[i] & other.words[i];
    }
    return common != 0;
  }

  int countCommon(CandidateSet other) {
    int count = 0;
    for (int i = 0; i < words.length; i++) {
      count += Long.bitCount(words[i] & other.words[i]);
    }
    return count;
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

  /** The mask of the digits that the set has anywhere. */
  public int digits() {
    return digitsIn(cells());
  }

  /** The mask of the digits that the set has in any of the cells. */
  public int digitsIn(CellSet cells) {
    int digits = 0;
    for (int digit = 1; digit <= Capacity.DIGITS; digit++) {
      digits |= cellsWith(digit).intersects(cells) ? Candidates.mask(digit) : 0;
    }
    return digits;
  }

  /** The mask of the digits that the set has in the cell. */
  public int digitsAt(int cell) {
    int digits = 0;
    for (int slot = 0; slot < Capacity.DIGITS; slot++) {
      digits |= (int) ((words[2 * slot + (cell >> 6)] >>> cell) & 1) << slot;
    }
    return digits;
  }

  /** The candidates in reading order, and within a cell by digit. */
  public List<Placement> toList() {
    List<Placement> candidates = new ArrayList<>();
    for (int candidate : toNumbers()) {
      candidates.add(Numbering.placement(candidate));
    }
    return List.copyOf(candidates);
  }

  /** The {@link Numbering numbers} of the candidates, in ascending order. */
  public int[] toNumbers() {
    int count = 0;
    for (long word : words) {
      count += word == 0 ? 0 : Long.bitCount(word);
    }
    int[] numbers = new int[count];
    for (int i = 0; i < words.length; i++) {
      for (long rest = words[i]; rest != 0; rest &= rest - 1) {
        numbers[--count] = Numbering.of(64 * (i % 2) + Long.numberOfTrailingZeros(rest), i / 2 + 1);
      }
    }
    Arrays.sort(numbers);
    return numbers;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CandidateSet set && Arrays.equals(words, set.words);
  }

  @Override
  public int hashCode() {
    long hash = 0;
    for (long word : words) {
      hash = (hash + word) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 32;
    }
    return (int) hash;
  }
}
