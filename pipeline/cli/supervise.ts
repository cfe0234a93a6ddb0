import { rmdirSync, rmSync } from 'node:fs';
import { constants } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { GATE, type Leftover, type LeftoverNote } from '../files/interruption.ts';
import type { Said, ThreadStart } from './command-thread.ts';
import { explainFailure } from './failure.ts';
import { Terminal, type Surroundings } from './terminal.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** A thread ends at once, unless it is inside a call to the system or to sharp. */
const PATIENCE_MS = 250;
/** Five times what 100,000 questions need. With no limit, garbage grows to thrice what is in use. */
const MOST_HEAP_MB = 1500;

/** Runs a command in a thread, so that this one is free to answer a signal and tidy up. */
export async function supervise(args: string[], surroundings: Surroundings): Promise<number> {
  const { port1: inbox, port2: port } = new MessageChannel();
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const isTTY = { stdout: surroundings.stdout.isTTY, stderr: surroundings.stderr.isTTY };
  const leftovers = new Map<number, Leftover>();
  let isStopping = false;

  const take = (message: Said | LeftoverNote): void => {
    if ('text' in message) {
      if (!isStopping) surroundings[message.stream].write(message.text);
    } else if (message.leftover) leftovers.set(message.number, message.leftover);
    else leftovers.delete(message.number);
  };
  const tidy = (): void => {
    for (let next; (next = receiveMessageOnPort(inbox));) take(next.message as Said | LeftoverNote);
    [...leftovers.values()].reverse().forEach(remove);
    leftovers.clear();
  };
  const stop = async (signal: (typeof SIGNALS)[number]): Promise<void> => {
    if (isStopping) return;
    isStopping = true;
    while (Atomics.compareExchange(gate, 0, GATE.open, GATE.stopping) === GATE.held) await pause(2);
    const hasEnded = await Promise.race([thread.terminate().then(() => true), pause(PATIENCE_MS)]);
    tidy();
    if (hasEnded) process.exit(128 + constants.signals[signal]);
    // An exit would wait for the thread.
    process.removeAllListeners(signal).kill(process.pid, signal);
  };

  for (const signal of SIGNALS) process.on(signal, () => void stop(signal));
  inbox.on('message', take);
  const thread = new Worker(new URL('command-thread.js', import.meta.url), {
    workerData: { args, port, gate, isTTY } satisfies ThreadStart,
    transferList: [port],
    resourceLimits: { maxOldGenerationSizeMb: MOST_HEAP_MB },
  });
  try {
    return await new Promise<number>((resolve, reject) => {
      thread.once('exit', resolve).once('error', reject);
    }).finally(tidy);
  } catch (error) {
    return explainFailure(error, new Terminal(surroundings));
  }
}

function remove(leftover: Leftover): void {
  try {
    if ('pid' in leftover) process.kill(leftover.pid, 'SIGKILL');
    else if ('emptyFolder' in leftover) rmdirSync(leftover.emptyFolder);
    else rmSync(leftover.scratch, { recursive: true, force: true, maxRetries: 3, retryDelay: 20 });
  } catch {
    // It is gone already, or the folder has come into use.
  }
}
