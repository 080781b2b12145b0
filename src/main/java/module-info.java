/** A toolkit for classic 9x9 Sudoku. It exports no package: the command line is its interface. */
module sudoku {
  requires java.xml;
  requires static com.fasterxml.jackson.core;
  requires static info.picocli;
  requires static org.jspecify;
}
