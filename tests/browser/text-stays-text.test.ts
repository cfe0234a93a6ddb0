import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesUnder } from '../../pipeline/files/folders.ts';
import { DESKTOP, visit } from '../support/browser.ts';
import { folderWith } from '../support/folders.ts';
import { answer } from '../support/player.ts';
import { build } from '../support/quizmill.ts';

const MARKUP = '"></script><x-a onload=b>$&';
/** For a field that is no template: braces and a formula's prefix too. */
const ANY = `=${MARKUP}{{c}}`;
const [markup, any] = [MARKUP, ANY].map((text) => `'${text}'`);
const file = (settings: string, body = '') => `---\n${settings}\n---\n${body}`;
const QUESTION = `## Q ${ANY}?\n\nHint: ${ANY}\n\n- [x] a ${ANY}\n- [ ] b ${ANY}\n  > ${ANY}\n\n> ${ANY}\n`;
const lines = (...names: string[]) => names.map((name) => `${name}:\n  - ${any}`).join('\n');

const site = await build(
  folderWith({
    'site.md': file(`title: ${any}\ndescription: ${any}`),
    'words.md': file(
      `type: interface\nlang: en\nstrings:\n  next: ${markup}\n  privacy: ${markup}`,
    ),
    'bank.md': file(`title: ${any}\ndescription: ${any}\ntags: [${any}]`, QUESTION),
    'table.md': file(
      `type: table\ntitle: ${any}\nprompts:\n  - ask: '{{a}} ${MARKUP}'\n    answer: b`,
      `| a | b |\n|--|--|\n${[1, 2, 3, 4].map((n) => `| ${n} ${ANY} | ${ANY} ${n} |\n`).join('')}`,
    ),
    'geography.md': file('type: geography\ncountries: [DK, NO, SE]'),
    ...Object.fromEntries(
      ['denmark', 'norway', 'sweden'].map((id, at) => [
        `${id}.md`,
        file(
          `type: country\nname: '${at}${ANY}'\ncapital: '${at}${ANY}'\ndish: ${any}\nflag: ${any}`,
          ANY,
        ),
      ]),
    ),
    'duchess-pilferwing.md': file(`type: villain\nname: ${any}\n${lines('greets', 'loot')}`),
    'world.md': file(`type: world\ntitle: ${any}\nscopes: [field]`),
    'field.md': file(
      `type: scope\nname: ${any}\nspecies:\n  beast: 1\ntrainers:\n  - name: ${any}\n    greeting: ${any}\n    team: [beast]`,
    ),
    'beast.md': file(`type: species\nname: ${any}\nsubject: ${any}`, QUESTION),
    'maths.md': file(`type: maths\nlang: en\nwords:\n  half-question: ${markup}`),
  }),
);

test('no page or picture holds an author’s markup as markup', () => {
  const outsideAttributes = (path: string) =>
    readFileSync(join(site, path), 'utf8').replace(/="[^"]*"/g, '');
  expect(
    filesUnder(site).filter(
      (path) => /\.(html|svg)$/.test(path) && outsideAttributes(path).includes('<x-a'),
    ),
  ).toEqual([]);
});

test('every screen shows it as it was written', async () => {
  const { page, root } = await visit(site, '', DESKTOP);
  const expectText = async (text = ANY) => {
    await page.getByText(text).locator('visible=true').first().waitFor();
    expect(await page.locator('x-a').count()).toBe(0);
  };
  const press = (name: string | RegExp) => page.getByRole('button', { name }).first().click();
  await expectText();
  expect([
    await page.title(),
    JSON.parse(readFileSync(join(site, 'app.webmanifest'), 'utf8')).name,
  ]).toEqual([ANY, ANY]);

  await page.goto(`${root}players/`);
  await press('Change Guest');
  await page.getByLabel('Nickname').fill('<x-a onload=b>');
  await press(/^Save$/);
  await expectText('<x-a onload=b>');

  for (const route of [
    'practice/bank/?length=1',
    'practice/table/?length=1',
    'atlas/?type=capitals&length=1',
  ]) {
    await page.goto(root + route);
    await answer(page, site, false);
    await expectText();
    await page.locator('.next').click();
    await page.locator('.recap').waitFor();
    await expectText();
  }
  for (const route of [
    'progress/',
    'review/?',
    'atlas/',
    'atlas/?country=dk',
    'chase/',
    'chase/?seed=1',
    'defence/?bank=bank',
  ]) {
    await page.goto(root + route);
    if (route.startsWith('review')) await press('Start');
    await expectText();
  }
  await page.goto(`${root}capture/`);
  await expectText();
  await press('Set out');
  await page.locator('main button').nth(1).click();
  await press('Search the tall grass');
  await answer(page, site, false);
  await expectText();
});
