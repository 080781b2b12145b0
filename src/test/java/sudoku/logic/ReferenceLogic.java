package sudoku.logic;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import sudoku.grid.Classic;
import sudoku.grid.House;
import sudoku.grid.Placement;

/** The plain twins of some finders: the textbook definitions, on lists of candidates. */
final class ReferenceLogic {
  private final List<Placement> open;

  ReferenceLogic(List<Placement> open) {
    this.open = open;
  }

  Set<Placement> singles() {
    Set<Placement> singles = new HashSet<>();
    choices().stream().filter(options -> options.size() == 1).forEach(singles::addAll);
    return singles;
  }

  /** What naked and hidden subsets eliminate. */
  Set<Placement> subsetVictims() {
    Set<Placement> victims = new HashSet<>();
    for (House house : Classic.LAYOUT.houses()) {
      List<List<Placement>> cells = new ArrayList<>();
      List<List<Placement>> digits = new ArrayList<>();
      for (int i = 0; i < 9; i++) {
        cells.add(inCell(house.cell(i)));
        digits.add(inHouse(house, i + 1));
      }
      for (int size = 2; size <= 4; size++) {
        victims.addAll(covered(cells, digits, size));
        victims.addAll(covered(digits, cells, size));
      }
    }
    return victims;
  }

  Set<Placement> fishVictims(int size) {
    Set<Placement> victims = new HashSet<>();
    for (int digit = 1; digit <= 9; digit++) {
      victims.addAll(
          covered(
              places(Classic.LAYOUT.rows(), digit), places(Classic.LAYOUT.columns(), digit), size));
      victims.addAll(
          covered(
              places(Classic.LAYOUT.columns(), digit), places(Classic.LAYOUT.rows(), digit), size));
    }
    return victims;
  }

  Set<Placement> intersectionVictims(List<House> bases, List<House> covers) {
    Set<Placement> victims = new HashSet<>();
    for (int digit = 1; digit <= 9; digit++) {
      for (List<Placement> cover : places(covers, digit)) {
        victims.addAll(covered(places(bases, digit), List.of(cover), 1));
      }
    }
    return victims;
  }

  /** The fewest strong links, two or more, of a chain that eliminates anything; 0 if none does. */
  int shortestChain(BiPredicate<Placement, Placement> strong, boolean weakInCells) {
    List<List<Placement>> pairs = new ArrayList<>();
    for (List<Placement> options : choices()) {
      if (options.size() == 2 && strong.test(options.get(0), options.get(1))) {
        pairs.add(options);
        pairs.add(List.of(options.get(1), options.get(0)));
      }
    }
    BiPredicate<Placement, Placement> weak =
        (a, b) -> excludes(a, b) && (weakInCells || a.digit() == b.digit());
    int shortest = 0;
    for (Placement start : open) {
      Set<Placement> isTrue = new HashSet<>();
      pairs.stream().filter(pair -> pair.get(0).equals(start)).forEach(p -> isTrue.add(p.get(1)));
      List<Placement> rivals = open.stream().filter(each -> weak.test(each, start)).toList();
      for (int links = 2; !isTrue.isEmpty() && links < (shortest == 0 ? 20 : shortest); links++) {
        List<Placement> fresh =
            pairs.stream()
                .filter(pair -> !pair.get(0).equals(start) && !isTrue.contains(pair.get(1)))
                .filter(pair -> isTrue.stream().anyMatch(each -> weak.test(each, pair.get(0))))
                .map(pair -> pair.get(1))
                .toList();
        isTrue.addAll(fresh);
        if (fresh.stream().anyMatch(end -> rivals.stream().anyMatch(r -> weak.test(r, end)))) {
          shortest = links;
        }
      }
    }
    return shortest;
  }

  /** Whether placing the candidate, and then singles, leaves some choice without an option. */
  boolean leadsToDeadEnd(Placement candidate) {
    int choices = choices().size();
    List<Placement> left = new ArrayList<>(open);
    Set<Placement> placed = new HashSet<>();
    Set<Placement> next = Set.of(candidate);
    while (!next.isEmpty()) {
      Placement single = next.iterator().next();
      placed.add(single);
      left.removeIf(other -> excludes(single, other));
      if (new ReferenceLogic(left).choices().size() < choices) {
        return true;
      }
      next = new ReferenceLogic(left).singles();
      next.removeAll(placed);
    }
    return false;
  }

  private static boolean excludes(Placement a, Placement b) {
    return a.cell() == b.cell()
        ? a.digit() != b.digit()
        : a.digit() == b.digit() && Classic.arePeers(a.cell(), b.cell());
  }

  /** Where so many bases lie within as many covers, the rest of those covers. */
  private static Set<Placement> covered(
      List<List<Placement>> bases, List<List<Placement>> covers, int size) {
    Set<Placement> victims = new HashSet<>();
    for (int chosen = 0; chosen < 1 << bases.size(); chosen++) {
      if (Integer.bitCount(chosen) != size) {
        continue;
      }
      Set<Placement> body = new HashSet<>();
      boolean proper = true;
      for (int i = 0; i < bases.size(); i++) {
        if ((chosen >> i & 1) == 1) {
          body.addAll(bases.get(i));
          proper &= bases.get(i).size() > 1;
        }
      }
      List<List<Placement>> used =
          covers.stream().filter(cover -> cover.stream().anyMatch(body::contains)).toList();
      List<Placement> all = used.stream().flatMap(List::stream).toList();
      if (proper && used.size() == size && all.containsAll(body)) {
        all.stream().filter(each -> !body.contains(each)).forEach(victims::add);
      }
    }
    return victims;
  }

  /** The options of each choice that has any. */
  private List<List<Placement>> choices() {
    List<List<Placement>> choices = new ArrayList<>();
    for (int i = 0; i < 4 * 81; i++) {
      choices.add(new ArrayList<>());
    }
    for (Placement each : open) {
      int cell = each.cell();
      choices.get(cell).add(each);
      for (int house : List.of(cell / 9, 9 + cell % 9, 18 + Classic.box(cell))) {
        choices.get(81 + 9 * house + each.digit() - 1).add(each);
      }
    }
    choices.removeIf(List::isEmpty);
    return choices;
  }

  private List<List<Placement>> places(List<House> houses, int digit) {
    return houses.stream().map(house -> inHouse(house, digit)).toList();
  }

  private List<Placement> inCell(int cell) {
    return open.stream().filter(each -> each.cell() == cell).toList();
  }

  private List<Placement> inHouse(House house, int digit) {
    return open.stream()
        .filter(
            each ->
                each.digit() == digit
                    && Classic.LAYOUT.house(house.kind(), each.cell()).equals(house))
        .toList();
  }
}
