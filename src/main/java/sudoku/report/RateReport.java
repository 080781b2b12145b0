package sudoku.report;

import java.util.List;
import sudoku.format.Fields;
import sudoku.logic.Detail;
import sudoku.operation.Rate;
import sudoku.operation.Status;
import sudoku.rating.Rating;

/** What {@code rate} says of a puzzle. */
public record RateReport(Rate.Result result) {
  public static final List<String> COLUMNS = List.of("rating", "level", "technique", "ep", "ed");

  /** Such as "rated: 4.2, hard, y-wing"; or why there is no rating. */
  public String verdict() {
    Rating rating = result.rating();
    return rating == null ? faults().verdict() : verdict(rating);
  }

  /** What follows the puzzle on its line, with tabs between. */
  public String suffix() {
    Rating rating = result.rating();
    if (rating == null) {
      return result.status().toString();
    }
    return rating.complete() ? suffix(rating) : suffix(rating) + "\t" + result.status();
  }

  public Fields fields() {
    Fields fields = PuzzleReport.fields(result.puzzle().puzzle(), result.status());
    Rating rating = result.rating();
    if (rating == null) {
      COLUMNS.forEach(fields::putNull);
      return faults().addTo(fields);
    }
    return addRating(fields, rating)
        .put("technique", rating.technique())
        .put("ep", Numbers.tenths(rating.pearl()))
        .put("ed", Numbers.tenths(rating.diamond()));
  }

  static String verdict(Rating rating) {
    String start = rating.complete() ? Status.RATED + ": " : Status.TIMEOUT + ": at least ";
    String hardest = rating.technique() == null ? "" : ", " + rating.technique();
    return start + Numbers.tenths(rating.value()) + ", " + rating.level() + hardest;
  }

  static String suffix(Rating rating) {
    return Numbers.tenths(rating.value()) + "\t" + rating.level();
  }

  static Fields addRating(Fields fields, Rating rating) {
    return fields
        .put("rating", Numbers.tenths(rating.value()))
        .put("level", rating.level().toString());
  }

  private FaultReport faults() {
    return new FaultReport(result.puzzle(), Detail.ALL);
  }
}
