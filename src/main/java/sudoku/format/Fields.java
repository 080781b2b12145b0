package sudoku.format;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sudoku.grid.Grid;

/** Named values in order: one result, as {@link Csv} and {@link Json} write it. */
public final class Fields {
  private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

  public Fields put(String name, @Nullable String text) {
    return set(name, text);
  }

  public Fields put(String name, long number) {
    return set(name, number);
  }

  public Fields put(String name, @Nullable BigDecimal number) {
    return set(name, number);
  }

  public Fields putNull(String name) {
    return set(name, null);
  }

  public Fields put(String name, boolean flag) {
    return set(name, flag);
  }

  public Fields put(String name, @Nullable Grid grid) {
    return set(name, grid);
  }

  /** Only JSON shows nested fields. */
  public Fields put(String name, Fields nested) {
    return set(name, nested);
  }

  /** A list of strings or of nested fields. Only JSON shows it. */
  public Fields put(String name, List<?> items) {
    return set(name, items);
  }

  public boolean has(String name) {
    return values.containsKey(name);
  }

  public Map<String, @Nullable Object> values() {
    return values;
  }

  private Fields set(String name, @Nullable Object value) {
    values.put(name, value);
    return this;
  }
}
