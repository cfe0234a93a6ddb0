import { workerData, type MessagePort } from 'node:worker_threads';
import { reportTo } from '../files/interruption.ts';
import { run } from './run.ts';
import type { Stream } from './terminal.ts';

export interface ThreadStart {
  args: string[];
  port: MessagePort;
  gate: Int32Array;
  isTTY: Record<Said['stream'], boolean | undefined>;
}

export interface Said {
  stream: 'stdout' | 'stderr';
  text: string;
}

const { args, port, gate, isTTY } = workerData as ThreadStart;

function relayed(stream: Said['stream']): Stream {
  return { isTTY: isTTY[stream], write: (text) => port.postMessage({ stream, text }) };
}

reportTo(port, gate);
process.exitCode = await run(args, {
  stdout: relayed('stdout'),
  stderr: relayed('stderr'),
  env: process.env,
  now: () => performance.now(),
});
