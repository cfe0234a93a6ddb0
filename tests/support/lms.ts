import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import type { BrowserContext, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { parseMarkup, tagsIn } from '../../pipeline/formats/markup.ts';
import { folderWith, ROOT } from './folders.ts';
import { answer } from './player.ts';
import { quizmill } from './quizmill.ts';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};
const LMS_PAGES = {
  '/lms.html': `<meta name="viewport" content="width=device-width"><script src="api.js"></script>
    <iframe style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`,
  '/api.js': readFileSync(join(ROOT, 'node_modules/scorm-again/dist/scorm12.min.js')),
};

export async function scormPackage(content: string, ...flags: string[]) {
  const zip = join(folderWith(), 'quiz.zip');
  const { code, stderr } = await quizmill([
    'export',
    content,
    '--to',
    'scorm',
    '--out',
    zip,
    ...flags,
  ]);
  expect(code, stderr).toBe(0);
  const files = unzipSync(readFileSync(zip));
  const manifest = parseMarkup(strFromU8(files['imsmanifest.xml']), 'xml');
  return { files, manifest, site: folderWith(files) };
}

export type Package = Awaited<ReturnType<typeof scormPackage>>;

/** Serves a package as any course, and like many an LMS gives 404 for a folder. */
export async function serveLms(first: Package) {
  const lms = { origin: '', package: first, missed: [] as string[] };
  const server = createServer(({ url }, response) => {
    const path = decodeURI(url!.replace(/\?.*/, ''));
    const body = LMS_PAGES[path] ?? lms.package.files[path.replace(/^\/course\/\d+\//, '')];
    if (!body && path.endsWith('/')) lms.missed.push(path);
    response
      .writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(path)] ?? 'application/json' })
      .end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  lms.origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return lms;
}

/** Runs in the LMS's page. `stored` is what has been committed, which is all that a later launch gets. */
function startApi({ cmi, leavesEmpty }) {
  const lms = window as never as Record<string, never>;
  const api = new lms.Scorm12API({ logLevel: 5 });
  api.loadFromJSON({ cmi });
  const log = { calls: [], refused: [], isDown: false, stored: cmi };
  const call =
    (name) =>
    (...args) => {
      log.calls.push(name);
      if (log.isDown && /Commit|Finish/.test(name)) return 'false';
      const result = api[name](...args);
      if (api.LMSGetLastError() !== '0') log.refused.push([name, ...args]);
      if (name === 'LMSCommit') {
        const { lesson_status, score } = api.cmi.core;
        const core = { ...cmi.core, lesson_status, score: { raw: score.raw } };
        log.stored = { ...cmi, core, suspend_data: api.cmi.suspend_data };
      }
      return leavesEmpty && name === 'LMSGetValue' ? '' : result;
    };
  const names = ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSFinish'];
  Object.assign(window, { log, API: Object.fromEntries(names.map((name) => [name, call(name)])) });
}

/** Launches the package under scorm-again with a learner's record, or with no LMS when there is none. */
export async function launch(
  lms: Awaited<ReturnType<typeof serveLms>>,
  device: BrowserContext,
  cmi: object | undefined,
  { leavesEmpty = false, course = 7 } = {},
) {
  const page = await device.newPage();
  await page.goto(`${lms.origin}/lms.html`);
  if (cmi) await page.evaluate(startApi, { cmi, leavesEmpty });
  const start = `/course/${course}/${tagsIn(lms.package.manifest, 'resource')[0].attributes.href}`;
  await page.evaluate((src) => (document.querySelector('iframe')!.src = src), start);

  const quiz = page.frameLocator('iframe').frameLocator('iframe');
  const reply = (rightly: boolean) => answer(quiz as unknown as Page, lms.package.site, rightly);
  return {
    page,
    quiz,
    reply,
    notes: () => quiz.locator('.grade-notes').innerText(),
    record: () =>
      page.evaluate('`${log.stored.core.lesson_status} ${log.stored.core.score?.raw ?? ""}`'),
    start: () => quiz.getByRole('button', { name: /^Start/ }).click(),
    go: async (right: number, wrong = 0) => {
      for (let at = 0; at < right + wrong; at += 1) {
        await reply(at < right);
        await quiz.locator('.next').click();
      }
    },
    reload: async () => {
      const frame = page.frames().at(-1)!;
      await Promise.all([frame.waitForNavigation(), frame.evaluate(() => location.reload())]);
    },
    /** Gives the record that the LMS has stored. */
    leave: async () => {
      await page.evaluate(() => (document.querySelector('iframe')!.src = 'about:blank'));
      await page.waitForFunction('log.calls.includes("LMSFinish")');
      const { calls, refused, stored } = await page.evaluate<never>('log');
      expect(calls.filter((name) => /Init|Finish/.test(name))).toEqual([
        'LMSInitialize',
        'LMSFinish',
      ]);
      expect(refused).toEqual([]);
      await page.close();
      return stored;
    },
  };
}
