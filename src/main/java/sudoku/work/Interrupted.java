package sudoku.work;

/** Ends a long search from deep inside, once its thread is interrupted. The flag stays set. */
public final class Interrupted extends RuntimeException {
  private static final long serialVersionUID = 1;

  private Interrupted() {}

  /** Throws if this thread is interrupted. It costs one read of a field, so loops may call it. */
  public static void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw new Interrupted();
    }
  }
}
