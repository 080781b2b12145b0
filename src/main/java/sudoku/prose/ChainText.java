package sudoku.prose;

import java.util.ArrayList;
import java.util.List;
import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;
import sudoku.logic.pattern.AlmostLockedSet;
import sudoku.logic.pattern.Chain;
import sudoku.logic.pattern.Node;
import sudoku.logic.pattern.StrongLink;

/** An alternating chain, link by link. */
final class ChainText {
  private ChainText() {}

  static String of(Chain chain, Board board) {
    List<String> lines = new ArrayList<>();
    Node last = null;
    for (StrongLink link : chain.links()) {
      String cause =
          last == null
              ? "If " + denial(link.from()) + ", then "
              : weakLink(last, link.from()) + ", so ";
      lines.add(cause + claim(link.to()) + ", " + reason(link) + ".");
      last = link.to();
    }
    lines.add(chain.isLoop() ? loopConclusion(chain, board) : conclusion(chain));
    return chain.links().size() <= 2 ? String.join(" ", lines) : String.join("\n", lines);
  }

  private static String weakLink(Node from, Node to) {
    CellSet both = from.cells().or(to.cells());
    String why =
        both.size() == 1 ? "" : " (same " + Names.kind(both.commonHouses().get(0).kind()) + ")";
    return "Then " + denial(to) + why;
  }

  private static String reason(StrongLink link) {
    if (link instanceof StrongLink.InHouse inHouse) {
      return "as " + inHouse.house() + " has no other place for it";
    }
    AlmostLockedSet set = ((StrongLink.InSet) link).set();
    return set.cells().size() == 1
        ? "its only other candidate"
        : Sentence.of(
            "as {0} have only {1}, and can leave out just one",
            Names.allCells(set.cells()), Names.allDigits(set.digits()));
  }

  private static String conclusion(Chain chain) {
    Node start = chain.start();
    Node end = chain.end();
    if (start.equals(end)) {
      return "So " + claim(start) + " either way.";
    }
    if (start.digit() == end.digit()) {
      Node either = new Node(start.digit(), start.cells().or(end.cells()));
      String all = either.cells().size() == 2 ? "both" : "them all";
      return Sentence.of("So {0}, and a cell that sees {1} cannot be.", claim(either), all);
    }
    return Sentence.of(
        "So {0} or {1}, and what both would rule out is false.", claim(start), claim(end));
  }

  private static String loopConclusion(Chain chain, Board board) {
    List<StrongLink> links = chain.links();
    List<String> facts = new ArrayList<>();
    for (int i = 0; i < links.size(); i++) {
      Node node = links.get(i).to();
      Node next = links.get((i + 1) % links.size()).from();
      if (board.hasAny(node.rivals().retainAll(next.rivals()))) {
        facts.add(either(node, next));
      }
      if (links.get(i) instanceof StrongLink.InSet link && link.set().cells().size() > 1) {
        facts.add(
            Sentence.of(
                "{0} leave out {1} or {2}, and take their other digits",
                Names.allCells(link.set().cells()), link.from().digit(), link.to().digit()));
      }
    }
    return Sentence.of(
        "{0}, where the chain began. So either all of this holds, or the opposite of all of it"
            + " does. Either way, {1}.",
        weakLink(chain.end(), chain.start()), String.join("; ", facts));
  }

  /** For two nodes with a weak link. */
  private static String either(Node one, Node other) {
    return one.digit() == other.digit()
        ? claim(new Node(one.digit(), one.cells().or(other.cells())))
        : claim(one) + " or " + other.digit();
  }

  private static String claim(Node node) {
    return Names.anyCell(node.cells()) + " is " + node.digit();
  }

  private static String denial(Node node) {
    return Names.allCells(node.cells())
        + (node.isGroup() ? " are not " : " is not ")
        + node.digit();
  }
}
