/**
 * Given to every server, here and in the Dockerfile. V8's defaults suit one program on an idle
 * machine: it lets the heap grow to four times what is in use, and waits for helper threads that
 * have no core to run on.
 */
export const HEAP_FLAGS = [
  '--heap-growing-percent=30',
  '--max-semi-space-size=8',
  '--no-parallel-scavenge',
];
