package sudoku.logic.pattern;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.grid.Classic;
import sudoku.grid.House;
import sudoku.grid.Placement;
import sudoku.logic.board.CandidateSet;

/**
 * Strong links, the end of each excluding the start of the next. If the first node is false the
 * last is true, so whatever is a rival of both is false.
 */
public record Chain(List<StrongLink> links) implements Pattern {
  public Node start() {
    return links.get(0).from();
  }

  public Node end() {
    return links.get(links.size() - 1).to();
  }

  /** Whether the end excludes the start. Then every other node is true, all the way round. */
  public boolean isLoop() {
    return end().excludes(start());
  }

  @Override
  public List<House> houses() {
    List<House> houses = new ArrayList<>();
    for (StrongLink link : links) {
      if (link instanceof StrongLink.InHouse inHouse) {
        houses.add(inHouse.house());
      }
    }
    return houses;
  }

  @Override
  public CandidateSet premises() {
    CandidateSet premises = new CandidateSet();
    boolean loop = isLoop();
    for (StrongLink link : links) {
      premises.addAll(
          loop && link instanceof StrongLink.InSet inSet
              ? inSet.set().premises(Classic.ALL_DIGITS)
              : link.premises());
    }
    return premises;
  }

  @Override
  public CandidateSet victims() {
    if (placement().isPresent()) {
      return new CandidateSet();
    }
    CandidateSet victims = start().rivals().retainAll(end().rivals());
    for (int i = 0; i < links.size() && isLoop(); i++) {
      StrongLink link = links.get(i);
      Node next = links.get((i + 1) % links.size()).from();
      victims.addAll(link.to().rivals().retainAll(next.rivals()));
      if (link instanceof StrongLink.InSet inSet) {
        victims.addAll(inSet.set().victimsWithout(inSet.ends()));
      }
    }
    return victims;
  }

  @Override
  public Optional<Placement> placement() {
    Node start = start();
    return start.equals(end()) && !start.isGroup()
        ? Optional.of(new Placement(start.cells().first(), start.digit()))
        : Optional.empty();
  }

  @Override
  public CandidateSet body() {
    CandidateSet body = new CandidateSet();
    for (StrongLink link : links) {
      body.addAll(link.to().candidates());
      if (link instanceof StrongLink.InSet inSet) {
        body.addAll(inSet.set().candidates());
      }
    }
    return body.removeAll(accents());
  }

  @Override
  public CandidateSet accents() {
    CandidateSet accents = new CandidateSet();
    for (StrongLink link : links) {
      accents.addAll(link.from().candidates());
    }
    return accents;
  }

  /** The number of nodes. */
  @Override
  public int length() {
    return 2 * links.size();
  }
}
