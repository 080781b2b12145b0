/**
 * Runs a stream of tasks on many threads, in bounded memory, and writes their results in the order
 * of the tasks. It knows nothing of Sudoku.
 *
 * <p>The threads take turns to read a <b>chunk</b> of consecutive tasks, and each chunk gets a
 * number, its <b>turn</b>. A thread works through its chunk and gathers the output, which is
 * written once that of all earlier chunks has been. So the output is the same for any number of
 * threads.
 *
 * <ul>
 *   <li>A {@link Feed} supplies the tasks. {@link Indexes} is the feed of a run that reads no
 *       input.
 *   <li>{@link Pipeline} runs the threads. The size of a chunk follows the time that tasks take. A
 *       chunk also ends where the input would block, so a grid that is typed in is answered at
 *       once.
 *   <li>Each thread has a {@link Worker} of its own. A worker may ask to look ahead, and is then
 *       shown up to 8,192 tasks before their turn, but only those that have already arrived.
 *   <li>A worker writes to its thread's {@link Page}.
 *   <li>{@link Sequencer} writes the pages in order, and keeps those that come early. A thread
 *       waits if too much text is being kept, or if it fills its page; that is what bounds the
 *       memory.
 * </ul>
 */
@NullMarked
package sudoku.batch;

import org.jspecify.annotations.NullMarked;
