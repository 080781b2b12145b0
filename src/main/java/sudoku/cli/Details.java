package sudoku.cli;

import java.util.List;
import sudoku.format.Fields;
import sudoku.grid.Clash;
import sudoku.grid.Classic;
import sudoku.grid.Placement;
import sudoku.rating.Rating;

/** The nested JSON values that several commands use. */
final class Details {
  private Details() {}

  static Fields putRating(Fields fields, Rating rating) {
    return fields
        .put("rating", Words.weight(rating.value()))
        .put("level", rating.level().toString());
  }

  static List<Fields> placements(List<Placement> placements) {
    return placements.stream()
        .map(p -> new Fields().put("cell", Classic.LAYOUT.name(p.cell())).put("digit", p.digit()))
        .toList();
  }

  static List<Fields> clashes(List<Clash> clashes) {
    return clashes.stream().map(Details::clash).toList();
  }

  private static Fields clash(Clash clash) {
    return new Fields()
        .put("house", Words.hyphenated(clash.house().kind()))
        .put("number", clash.house().index() + 1L)
        .put("digit", clash.digit())
        .put("cells", Classic.LAYOUT.names(clash.cells()));
  }
}
