import { UsageError } from '../diagnostics/usage-error.ts';
import { EXIT, type ExitCode } from './exit-codes.ts';
import type { Terminal } from './terminal.ts';

const NOT_ALLOWED = [
  'You may not use',
  'Choose another place, or change its permissions.',
] as const;
const NOT_A_FOLDER = ['A file stands where a folder is needed in', 'Choose another path.'] as const;

const SYSTEM_ERRORS: Record<string, readonly [cause: string, fix: string]> = {
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EROFS: NOT_ALLOWED,
  ENOTDIR: NOT_A_FOLDER,
  EEXIST: NOT_A_FOLDER,
  EISDIR: ['A file is needed, but there is a folder at', 'Name a file.'],
  ENOENT: ['There is nothing at', 'Check the path, and try again.'],
  ENOSPC: ['The disk is too full to write', 'Free some space, and try again.'],
  EDQUOT: ['Your share of the disk is too full to write', 'Free some space, and try again.'],
  EFBIG: ['The disk allows no file as large as', 'Write to another disk, or write less at a time.'],
  EIO: ['The disk failed at', 'Check that it is still connected, or choose another place.'],
  ENAMETOOLONG: ['The name is too long in', 'Choose a shorter one.'],
  EBUSY: [
    'Another program or a mounted disk is holding',
    'Close that program, or name a folder inside it.',
  ],
};

/** Says what went wrong in a sentence or two, never as a stack trace. */
export function explainFailure(error: unknown, terminal: Terminal): ExitCode {
  const say = (cause: string, fix: string): void => {
    terminal.note(`error: ${cause}\n  Fix: ${fix}`);
  };
  if (error instanceof UsageError) {
    say(error.message, error.fix);
    return EXIT.wrongCall;
  }
  const {
    code = '',
    path = 'the file',
    message = String(error),
  } = error as Partial<NodeJS.ErrnoException>;
  if (code === 'ERR_WORKER_OUT_OF_MEMORY') {
    say('There is not enough memory for this content.', 'Split it into smaller sites or files.');
    return EXIT.faulty;
  }
  const known = SYSTEM_ERRORS[code];
  if (known) say(`${known[0]} "${path}".`, known[1]);
  else
    say(
      message,
      'This is a fault in Quizmill or its installation. Install it again, and report the fault if it stays.',
    );
  return known ? EXIT.wrongCall : EXIT.faulty;
}
