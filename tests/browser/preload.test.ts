import { expect, test } from 'vitest';
import { newDevice, serve } from '../support/browser.ts';
import { fixture } from '../support/folders.ts';
import { builtSite } from '../support/quizmill.ts';

const site = await builtSite(fixture('every-kind'));

test("a newcomer's first question needs only what the page names, and fetches it once", async () => {
  const { origin, requests } = await serve({ '/': site });
  const page = await (await newDevice()).newPage();
  const response = await page.goto(`${origin}/practice/water/?length=5`);
  await page.locator('.question').waitFor();
  // The upkeep loads later, on a timer, and a question shows before its picture does.
  const files = requests
    .slice(1)
    .filter((file) => !/assets.(upkeep|offline-copy|recover|values|ids|due)\.|media./.test(file));
  const html = await response!.text();
  expect(files).toEqual([...new Set(files)]);
  expect(files.filter((file) => file.includes('pools'))).toHaveLength(1);
  expect(files.filter((file) => !html.includes(`/${file.split(/[/\\]/).at(-1)}"`))).toEqual([]);
});
