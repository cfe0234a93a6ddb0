import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { examplesIn, manualPage } from '../support/examples.ts';
import { ROOT } from '../support/folders.ts';
import { problemsOf, quizmill } from '../support/quizmill.ts';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const proseOf = (file: string) => readFileSync(file, 'utf8').replace(/^(`{3,}).*?^\1$/gms, '');

test.for(['../README.md', 'tables.md', 'geography.md', 'classroom.md'])(
  'the examples in %s make a site with no problems',
  (page) => {
    const examples = examplesIn(manualPage(page));
    expect(examples.length).toBeGreaterThan(0);
    expect(
      problemsOf({
        ...Object.fromEntries(examples.map((text, at) => [`${at}.md`, text])),
        'sum.md': '## 1 + 1?\n\n= 2\n',
      }),
    ).toEqual([]);
  },
);

test.for(PAGES)('every link in %s leads somewhere', (page) => {
  const links = [
    ...proseOf(join(ROOT, page))
      .replace(/`[^`\n]*`/g, '')
      .matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g),
  ];
  const broken = links.filter(([, path, anchor]) => {
    const file = path ? join(ROOT, dirname(page), path) : join(ROOT, page);
    const anchorsOf = () =>
      proseOf(file)
        .match(/(?<=^#+ ).*/gm)!
        .map((heading) =>
          heading
            .toLowerCase()
            .replace(/[^\p{L}\p{N} -]/gu, '')
            .replaceAll(' ', '-'),
        );
    return !existsSync(file) || (anchor && !anchorsOf().includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test.for(['init', 'check', 'dev', 'build', 'preview', 'verify', 'import', 'export'])(
  'every flag of %s is in the manual',
  async (command) => {
    const flags = (await quizmill([command, '--help'])).stdout.match(/--[a-z-]+/g)!;
    const [usage] = manualPage('cli.md').match(new RegExp(`^\\| \`${command} [^\`]*`, 'm'))!;
    expect(new Set(flags)).toEqual(new Set([...(usage.match(/--[a-z-]+/g) ?? []), '--help']));
  },
);
