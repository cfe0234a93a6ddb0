import type { MessagePort } from 'node:worker_threads';

// A command that writes runs in a thread, which Ctrl+C ends at any point, with no `finally` run.
// Here the command tells the main thread what it would leave behind, and when it must not be ended.

export type Leftover = { scratch: string } | { emptyFolder: string } | { pid: number };

/** A note without a leftover takes back the earlier one of that number. */
export interface LeftoverNote {
  number: number;
  leftover?: Leftover;
}

export const GATE = { open: 0, held: 1, stopping: 2 };

let mainThread: { port: MessagePort; gate: Int32Array } | undefined;
let notes = 0;

export function reportTo(port: MessagePort, gate: Int32Array): void {
  mainThread = { port, gate };
}

/** Gives a function to call once the thing is gone, or is meant to stay. */
export function leaving(leftover: Leftover): () => void {
  const number = (notes += 1);
  mainThread?.port.postMessage({ number, leftover } satisfies LeftoverNote);
  return () => mainThread?.port.postMessage({ number } satisfies LeftoverNote);
}

/** For a few quick steps that must all be taken or none, such as two renames. */
export function uninterrupted<T>(steps: () => T): T {
  if (!mainThread) return steps();
  const { gate } = mainThread;
  if (Atomics.compareExchange(gate, 0, GATE.open, GATE.held) === GATE.stopping)
    Atomics.wait(gate, 0, GATE.stopping);
  try {
    return steps();
  } finally {
    Atomics.store(gate, 0, GATE.open);
  }
}
