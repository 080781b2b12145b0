package sudoku.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads JSON and CSV as another program would: without the readers that are under test. */
final class ReleasedFormats {
  private static final JsonFactory JSON = new JsonFactory();
  private static final Pattern CSV_FIELD =
      Pattern.compile("\\G(?:\"((?:[^\"]++|\"\")*+)\"|([^\",\n]*))([,\n])");

  private ReleasedFormats() {}

  /** One value, as maps, lists, strings, decimals, booleans and nulls. */
  static Object json(String line) {
    try (JsonParser parser = JSON.createParser(line)) {
      Object value = value(parser.nextToken(), parser);
      if (parser.nextToken() != null) {
        throw new IllegalArgumentException("more than one value: " + line);
      }
      return value;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The fields of each row, the header first. */
  static List<List<String>> csv(String text) {
    List<List<String>> rows = new ArrayList<>();
    List<String> row = new ArrayList<>();
    Matcher field = CSV_FIELD.matcher(text);
    for (int at = 0; at < text.length(); at = field.end()) {
      if (!field.find()) {
        throw new IllegalArgumentException("not CSV: " + text.substring(at));
      }
      row.add(field.group(1) == null ? field.group(2) : field.group(1).replace("\"\"", "\""));
      if (field.group(3).equals("\n")) {
        rows.add(row);
        row = new ArrayList<>();
      }
    }
    return rows;
  }

  private static Object value(JsonToken token, JsonParser parser) throws IOException {
    return switch (token) {
      case START_OBJECT -> {
        Map<String, Object> fields = new LinkedHashMap<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
          fields.put(parser.currentName(), value(parser.nextToken(), parser));
        }
        yield fields;
      }
      case START_ARRAY -> {
        List<Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          items.add(value(parser.currentToken(), parser));
        }
        yield items;
      }
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getDecimalValue();
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      case VALUE_NULL -> null;
      default -> parser.getText();
    };
  }
}
