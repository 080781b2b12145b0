package sudoku.cli.run;

import java.nio.file.FileSystemException;
import java.util.Objects;

/** Words why a file could not be used. */
public final class FileFailure {
  private FileFailure() {}

  /** The system's reason, without the file's name, which Java adds to it in several ways. */
  public static String reason(Exception failure) {
    if (failure instanceof FileSystemException e) {
      return Objects.requireNonNullElse(e.getReason(), "the system refused");
    }
    String message = String.valueOf(failure.getMessage());
    int reason = message.lastIndexOf(" (");
    boolean wrapped = reason >= 0 && message.endsWith(")");
    return wrapped ? message.substring(reason + 2, message.length() - 1) : message;
  }
}
