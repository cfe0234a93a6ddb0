import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesUnder } from '../../pipeline/files/folders.ts';
import { DESKTOP, newDevice, serve, visit } from '../support/browser.ts';
import { fixture, folderWith, writeFiles } from '../support/folders.ts';
import { answer } from '../support/player.ts';
import { builtSite, copyOf } from '../support/quizmill.ts';

const CONTENT = fixture('young-animals');
const ROUND = 'practice/young-animals/?length=5&seed=a';

test.for([
  ['adds a comment', (html) => html.replace('</body>', '<!-- Hosted here --></body>')],
  [
    'adds tags and rewrites quotes',
    (html) =>
      `${html
        .replace('</head>', '<meta name="host" content="here"></head>')
        .replace(/ (name|content)="([\w-]+)"/g, ' $1=$2')}\n`,
  ],
] as const)('a site whose host %s plays offline', async ([, rewrite]) => {
  const site = copyOf(await builtSite(CONTENT));
  for (const path of filesUnder(site).filter((each) => each.endsWith('.html')))
    writeFiles(site, { [path]: rewrite(readFileSync(join(site, path), 'utf8')) });
  const { page, root, stop } = await visit(site, '', { ...DESKTOP, serviceWorkers: 'allow' });
  await page.getByText('Ready to play offline').waitFor();
  stop();
  await page.goto(root + ROUND);
  await answer(page, site);
  expect(await page.locator('.next').innerText()).toBe('Next');
});

test('a quiz in a frame leaves the focus and the scrolling alone until it is entered', async () => {
  const site = await builtSite(CONTENT);
  const lesson = folderWith({
    'index.html':
      '<input autofocus><iframe style="display: block; margin-top: 2000px" width="800" height="700"></iframe>',
  });
  const { origin } = await serve({ '/quiz/': site, '/lesson/': lesson });
  const page = await (await newDevice(DESKTOP)).newPage();
  const quiz = page.frameLocator('iframe');
  const expectUndisturbed = async (route: string, shown: string) => {
    await page.goto(`${origin}/lesson/`);
    await page.locator('input').click();
    await page
      .locator('iframe')
      .evaluate((frame, src) => frame.setAttribute('src', src), `/quiz/${route}`);
    await quiz.locator(shown).first().waitFor();
    await page.keyboard.type('notes', { delay: 50 });
    expect(await page.locator('input').inputValue(), route).toBe('notes');
    expect(await page.evaluate(() => scrollY), route).toBe(0);
  };

  await expectUndisturbed(ROUND, '.question');
  await answer(quiz as never, site);
  await quiz.locator('.next:focus').waitFor();
  await expectUndisturbed(ROUND, '.feedback');
  for (const game of ['capture/', 'defence/']) await expectUndisturbed(game, 'main button');
});
