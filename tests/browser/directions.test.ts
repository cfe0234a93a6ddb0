import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import { newDevice, visit } from '../support/browser.ts';
import { publishedIn } from '../support/damage.ts';
import { fixture, folderWith } from '../support/folders.ts';
import { builtSite, quizmill } from '../support/quizmill.ts';

const site = await builtSite(fixture('directions'));

/** A text as it is written, and some of its pieces as they must be drawn, from left to right. */
const DRAWN: [string, string[]][] = [
  ['ما ناتج 12 - 5 = ؟', ['؟', '12', '5', 'ناتج']],
  ['-7', ['-', '7']],
  ['3 + 5', ['3', '5']],
  ['C++', ['C', '++']],
  ['C#', ['C', '#']],
  ['.NET', ['.', 'NET']],
  ['-39 °C', ['-', '39', '°', 'C']],
  ['Which word means peace: שלום, 2 syllables, or תודה?', ['peace', 'שלום', '2', 'תודה', '?']],
  ['שלום!', ['!', 'שלום']],
  ['ما معنى كلمة book في الجملة 3؟', ['؟', '3', 'الجملة', 'book', 'معنى']],
  ['كتاب (book).', ['.', 'book', 'كتاب']],
];

/** Pieces on a later line count as coming later in the line's own direction, so keep it on one. */
function fromLeft(element: Locator, pieces: string[]) {
  return element.first().evaluate((root: HTMLElement, wanted) => {
    root.style.whiteSpace = 'nowrap';
    const leftOf = (piece: string) => {
      const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      while (texts.nextNode() && !texts.currentNode.textContent!.includes(piece));
      const [range, node] = [new Range(), texts.currentNode];
      range.setStart(node, node.textContent!.indexOf(piece));
      range.setEnd(node, range.startOffset + piece.length);
      return range.getBoundingClientRect().left;
    };
    return wanted.toReversed().sort((a, b) => leftOf(a) - leftOf(b));
  }, pieces);
}

const exactly = (text: string) => ({
  hasText: new RegExp(`^${text.replace(/[.+?()]/g, '\\$&')}$`),
});

test('each run of a prompt, an option or a tile is drawn in its own direction', async () => {
  const { page, root } = await visit(site);
  const seen = new Set<string>();
  for (const { slug, challenge } of publishedIn(site)) {
    await page.goto(`${root}practice/${slug}/?question=${challenge.id}`);
    await page.locator('.tile').first().waitFor();
    for (const [text, pieces] of DRAWN) {
      const element = page.locator('.question .rich', exactly(text));
      if ((await element.count()) === 0) continue;
      expect(await fromLeft(element, pieces), text).toEqual(pieces);
      seen.add(text);
    }
  }
  expect(seen.size).toBe(DRAWN.length);
});

test('so is each run of the feedback', async () => {
  const { challenge } = publishedIn(site).find((each) => each.challenge.explanation)!;
  const { page } = await visit(site, `practice/arabic/?question=${challenge.id}`);
  await page.locator('.tile', exactly('-39 °C')).click();
  const pieces = ['تقريبا', '-', '39', 'C', 'يتجمد'];
  expect(await fromLeft(page.locator('.feedback .rich p'), pieces)).toEqual(pieces);
});

test('and of a printed worksheet', async () => {
  const out = join(folderWith(), 'sheet.html');
  await quizmill(['export', fixture('directions'), '--to', 'print', '--out', out]);
  const page = await (await newDevice()).newPage();
  await page.setContent(readFileSync(out, 'utf8'));
  for (const [text, pieces] of DRAWN) {
    const element = page.locator('.sheet :is(.asked, li > div)', exactly(text));
    expect(await fromLeft(element, pieces), text).toEqual(pieces);
  }
  const key = page.locator('.key .question div div', { hasText: '-39 °C' });
  expect(await fromLeft(key, ['-', '39', '°'])).toEqual(['-', '39', '°']);
});
