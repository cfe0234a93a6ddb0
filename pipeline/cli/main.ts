import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { EXIT } from './exit-codes.ts';
import { explainFailure } from './failure.ts';
import { supervise } from './supervise.ts';
import { Terminal, type Stream, type Surroundings } from './terminal.ts';

/** The other commands have nothing to tidy, so a signal may simply end them. */
const WRITING_COMMANDS = ['build', 'dev', 'export', 'import', 'init'];

/** Runs the command line in this process, and gives its exit code. */
export async function main(args: string[]): Promise<number> {
  const surroundings: Surroundings = {
    stdout: checkedOutput((error) => {
      explainFailure(Object.assign(error, { path: 'standard output' }), new Terminal(surroundings));
      process.once('exit', (code) => (process.exitCode = code || EXIT.wrongCall));
    }),
    // There is nowhere to say that this failed.
    stderr: process.stderr.on('error', () => undefined),
    env: process.env,
    now: () => performance.now(),
  };
  return WRITING_COMMANDS.includes(args[0] ?? '')
    ? supervise(args, surroundings)
    : (await import('./run.ts')).run(args, surroundings);
}

function checkedOutput(onFailure: (error: Error) => void): Stream {
  let hasFailed = false;
  const fail = (error: NodeJS.ErrnoException): void => {
    // A reader such as `head` may close the pipe early, which is no failure.
    if (!hasFailed && !['EPIPE', 'ECONNRESET'].includes(error.code ?? '')) onFailure(error);
    hasFailed = true;
  };
  if ((process.stdout as object) instanceof Socket) return process.stdout.on('error', fail);
  return {
    // Node's own stream to a file does not notice when only a part of a text is written.
    write: (text) => {
      try {
        if (!hasFailed) writeFileSync(process.stdout.fd, text);
      } catch (error) {
        fail(error as Error);
      }
    },
  };
}
