import { cruise } from 'dependency-cruiser';
import { ESLint } from 'eslint';
import { join } from 'node:path';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';
import rules from '../../.dependency-cruiser.js';
import { folderWith, ROOT } from '../support/folders.ts';
import { tableOf } from '../table/dealing.ts';

// `npm run lint` holds the real verifier to these rules. Here they are shown to bite.

async function rulesBrokenBy(path: string, code: string, target: string) {
  const baseDir = folderWith({ [path]: code, [target]: 'export const it = 1;' });
  const options = {
    ...rules.options,
    baseDir,
    validate: true,
    ruleSet: { forbidden: rules.forbidden },
  };
  const { output } = await cruise([path], options);
  return output.summary.violations.map(({ rule }) => rule.name);
}

test.for([
  ['shown.ts', "import { it } from '../answers/phrases.ts';", 'pipeline/answers/phrases.ts'],
  ['shown.ts', "import { it } from '../../schemas/typed-text.ts';", 'schemas/typed-text.ts'],
  ['shown.ts', "import { it } from '../../schemas/random.ts';", 'schemas/random.ts'],
  ['shown.ts', "export { it } from '../markdown/html.ts';", 'pipeline/markdown/html.ts'],
  ['shown.ts', "await import('../answers/phrases.ts');", 'pipeline/answers/phrases.ts'],
  ['shown.ts', "import { it } from '../kinds/kinds.ts';", 'pipeline/kinds/kinds.ts'],
  [
    'table/check.ts',
    "import { it } from '../../sources/table/rivals.ts';",
    'pipeline/sources/table/rivals.ts',
  ],
  [
    'maths/faults.ts',
    "import { it } from '../../sources/maths/new.ts';",
    'pipeline/sources/maths/new.ts',
  ],
])('%s may not say %s', async ([path, code, target]) =>
  expect(await rulesBrokenBy(`pipeline/verify/${path}`, code, target)).toEqual([
    'independent-verifier',
  ]),
);

test('the verifier may import a schema', async () => {
  const code = "import { it } from '../../schemas/pool.ts';";
  expect(await rulesBrokenBy('pipeline/verify/pools.ts', code, 'schemas/pool.ts')).toEqual([]);
});

test.for([
  "import { appearance } from '../markdown/rich-text.ts';",
  "import * as text from '../markdown/rich-text.ts';",
])('the verifier may not say %s', async (code) => {
  const eslint = new ESLint({ cwd: ROOT, overrideConfig: typescript.configs.disableTypeChecked });
  const [{ messages }] = await eslint.lintText(code, {
    filePath: join(ROOT, 'pipeline/verify/shown.ts'),
  });
  expect(messages.map(({ ruleId }) => ruleId)).toContain('no-restricted-imports');
});

test('a parsed row holds what was written, and no judgement of it', () => {
  const [statement] = tableOf([
    ['Hut', 'hat'],
    ['Schuh', 'shoe'],
  ]).tables[0].prompts[0].statements;
  expect(Object.keys(statement).sort()).toEqual(['answer', 'heading', 'row', 'shown', 'stem']);
});
