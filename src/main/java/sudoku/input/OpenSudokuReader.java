package sudoku.input;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Objects;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import sudoku.format.Entry;
import sudoku.format.Source;
import sudoku.format.Text;
import sudoku.input.text.Line;
import sudoku.input.text.LineReader;

/** Streams the games of an OpenSudoku XML document. It takes no DOCTYPE, so it has no entities. */
final class OpenSudokuReader {
  private static final String END_TAG = "</opensudoku";

  private final Source start;
  private final LineReader lines;
  private final Document document;
  private @Nullable XMLStreamReader parser;
  private int depth;
  private String collection = "";

  /** The document begins on {@code first}, the current line of {@code lines}. */
  OpenSudokuReader(Line first, LineReader lines) {
    start = first.source();
    this.lines = lines;
    document = new Document(first.typed().stripLeading());
  }

  /** The next game, or a fault that ends the file; null after the document. */
  @Nullable Entry next() throws IOException {
    try {
      if (parser == null) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        parser = factory.createXMLStreamReader(document);
      }
      return nextGame(parser);
    } catch (LimitException e) {
      return fault(lines.source(), String.valueOf(e.getMessage()));
    } catch (XMLStreamException e) {
      if (document.failure != null) {
        throw document.failure;
      }
      if (document.refusal != null) {
        return fault(lines.source(), document.refusal);
      }
      // The JDK puts the place in front of the message.
      String message = String.valueOf(e.getMessage()).replaceFirst("(?s)^.*?Message: ", "");
      return fault(
          place(e.getLocation()), "the XML is damaged: " + message.replaceFirst("\\.$", ""));
    }
  }

  private @Nullable Entry nextGame(XMLStreamReader xml) throws XMLStreamException, LimitException {
    while (xml.hasNext()) {
      int event = xml.next();
      depth -= event == XMLStreamConstants.END_ELEMENT ? 1 : 0;
      if (event != XMLStreamConstants.START_ELEMENT) {
        continue;
      }
      String name = xml.getLocalName();
      if (++depth > LimitException.DEEPEST_NESTING) {
        throw LimitException.deepNesting();
      } else if (depth == 1 && !name.equals("opensudoku")) {
        return fault(start, "of XML only OpenSudoku's is read, and this is " + Text.quote(name));
      } else if (name.equals("folder")) {
        collection = attribute(xml, "name");
      } else if (name.equals("name")) {
        collection = xml.getElementText().strip();
        depth--;
      } else if (name.equals("game")) {
        document.sinceGame = 0;
        String data = attribute(xml, "data") + attribute(xml, "cells_data");
        return OpenSudokuGames.parse(data.strip(), place(xml.getLocation()))
            .labelled(Labels.join(List.of(collection, attribute(xml, "note"))));
      }
    }
    return null;
  }

  private static String attribute(XMLStreamReader xml, String name) {
    return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "");
  }

  private Source place(@Nullable Location location) {
    return location == null || location.getLineNumber() < 1
        ? lines.source()
        : new Source(start.file(), start.line() + location.getLineNumber() - 1);
  }

  private static Entry fault(Source source, String cause) {
    return new Entry.BadFile(source.toString(), cause + "; the rest was not read");
  }

  /**
   * The lines up to the one with the end tag. It remembers why it failed, as the parser blurs that.
   */
  private final class Document extends Reader {
    private String text;
    private int at;
    private long sinceGame;
    private @Nullable IOException failure;
    private @Nullable String refusal;

    Document(String first) {
      text = first + (lines.isPartial() ? "" : "\n");
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
      if (at == text.length() && !nextLine()) {
        return -1;
      }
      if (at == 0 && text.contains("<!DOCTYPE")) {
        refusal = "a DOCTYPE is not allowed, and entities are never resolved";
      } else if (sinceGame > LineReader.LONGEST_LINE) {
        refusal = "more than 1 MiB of XML pass without a game";
      }
      if (refusal != null) {
        throw new IOException(refusal);
      }
      int count = Math.min(length, text.length() - at);
      text.getChars(at, at + count, into, offset);
      at += count;
      sinceGame += count;
      return count;
    }

    private boolean nextLine() throws IOException {
      try {
        if ((text.contains(END_TAG) && !lines.isPartial()) || !lines.next()) {
          return false;
        }
      } catch (IOException e) {
        failure = e;
        throw e;
      }
      text = lines.text() + (lines.isPartial() ? "" : "\n");
      at = 0;
      return true;
    }

    @Override
    public void close() {}
  }
}
