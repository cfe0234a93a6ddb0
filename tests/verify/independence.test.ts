import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';
import { filesUnder } from '../../pipeline/files/folders.ts';
import { tableOf } from '../table/dealing.ts';
import { ROOT } from '../support/folders.ts';

const eslint = new ESLint({ cwd: ROOT, overrideConfig: typescript.configs.disableTypeChecked });

async function refusals(path: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, {
    filePath: join(ROOT, 'pipeline/verify', path),
  });
  return messages.filter(({ ruleId, fatal }) => fatal || ruleId?.includes('no-restricted')).length;
}

test.for([
  ['shown.ts', "import { holdsPhrase } from '../words.ts';"],
  ['shown.ts', "import { comparable } from '../../schemas/typed-text.ts';"],
  ['shown.ts', "import { seededRandom } from '../../schemas/random.ts';"],
  ['shown.ts', "import { appearance } from '../markdown/rich-text.ts';"],
  ['shown.ts', "import * as text from '../markdown/rich-text.ts';"],
  ['shown.ts', "export { renderHtml } from '../markdown/html.ts';"],
  ['shown.ts', "await import('../words.ts');"],
  ['table/check.ts', "import { Rivals } from '../../table/rivals.ts';"],
  ['table/check.ts', "import { meaningOf } from '../../meaning/meaning.ts';"],
  ['maths/faults.ts', "import { anything } from '../../maths/not-yet-written.ts';"],
])('%s may not say %s', async ([path, code]) => expect(await refusals(path, code)).toBe(1));

test('the verifier keeps to its list', async () => {
  const folder = join(ROOT, 'pipeline/verify');
  const paths = filesUnder(folder);
  expect(paths.length).toBeGreaterThan(20);
  for (const path of paths)
    expect([path, await refusals(path, readFileSync(join(folder, path), 'utf8'))]).toEqual([
      path,
      0,
    ]);
});

test('a parsed row holds what was written, and no judgement of it', () => {
  const [statement] = tableOf([
    ['Hut', 'hat'],
    ['Schuh', 'shoe'],
  ]).tables[0].prompts[0].statements;
  expect(Object.keys(statement).sort()).toEqual(['answer', 'heading', 'row', 'shown', 'stem']);
});
