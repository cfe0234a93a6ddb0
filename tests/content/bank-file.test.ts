import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readBank } from '../../pipeline/sources/bank/read-bank.ts';
import { openBank } from '../../pipeline/content/bank-file.ts';
import { fixture } from '../support/folders.ts';

test.for([false, true])(
  'a bank opens as it reads, cold and cached (large site: %s)',
  (isLargeSite) => {
    const file = {
      path: `${isLargeSite}.md`,
      text: readFileSync(join(fixture('every-kind'), 'water.md'), 'utf8'),
      findMedia: (url: string) => ({ url }),
    };
    const { questions } = readBank(file).bank;
    expect(questions).toHaveLength(8);
    expect(openBank(file, { isLargeSite }).bank.questions).toEqual(questions);
    expect(openBank(file, { isLargeSite }).bank.questions).toEqual(questions);
  },
);
