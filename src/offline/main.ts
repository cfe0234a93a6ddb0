import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { createPartialResponse } from 'workbox-range-requests';
import { registerRoute } from 'workbox-routing';
import type { Kept, OfflinePlan, WorkerRequest, WorkerStatus } from '../../schemas/offline.ts';
import { HashedFiles } from './files.ts';
import { handoverPage } from './handover.ts';

// A release is installed whole or not at all, and takes over only between games.

declare const PLAN: OfflinePlan;
declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
/** Named by the site's path, so that two sites on one origin share no cache. */
const cacheName = (part: string): string => `quizmill:${new URL(scope).pathname}:${part}`;
const pages = new PrecacheController({
  cacheName: cacheName('pages'),
  plugins: [
    {
      cacheWillUpdate: async ({ request, response }) =>
        (await belongs(request, response)) ? response : null,
    },
  ],
});
const files = new HashedFiles(cacheName('files'), scope);
const listed = new Map(
  [...PLAN.core, ...PLAN.onUse.flat(), ...PLAN.optional.flatMap((topic) => topic.files)].map(
    (file) => [files.urlOf(file[0]), file],
  ),
);
pages.addToCacheList(PLAN.pages);

/** A school's sign-in page answers any address with 200, and so does another release's page. */
async function belongs({ url }: Request, response: Response): Promise<boolean> {
  const mark = PLAN.pages.find((page) => files.urlOf(page.url) === url)?.mark;
  return response.ok && (!mark || (await response.clone().text()).includes(mark));
}

async function chosenTopics(): Promise<OfflinePlan['optional']> {
  const chosen = new Set(
    (await (await caches.open(cacheName('choices'))).keys()).map(({ url }) => url),
  );
  return PLAN.optional.filter(({ slug }) => chosen.has(files.urlOf(slug)));
}

async function wantedFiles(): Promise<Kept[]> {
  const chosen = (await chosenTopics()).flatMap((topic) => topic.files);
  return [...PLAN.core, ...(await files.used(PLAN.onUse)), ...chosen];
}

/** Other sites' tabs do not count, and nor does the one that asks. */
async function isAlone(): Promise<boolean> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return tabs.filter(({ url }) => url.startsWith(scope)).length <= 1;
}

self.addEventListener('install', (event) => {
  event.waitUntil(
    wantedFiles()
      .then((wanted) => files.fetchAll(wanted))
      .then(() => pages.install(event)),
  );
});

self.addEventListener('activate', (event) => {
  event.waitUntil(
    Promise.all([
      pages.activate(event),
      files.keepOnly([...listed.values()]),
      self.clients.claim(),
    ]),
  );
});

// Leaving the only open page interrupts nothing, so a waiting release steps in then.
const pageRoute = new PrecacheRoute(pages, { ignoreURLParametersMatching: [/./] });
registerRoute(pageRoute.match, async (options) => {
  const givesWay =
    options.request.mode === 'navigate' && self.registration.waiting && (await isAlone());
  return givesWay ? handoverPage() : pageRoute.handler.handle(options);
});

registerRoute(
  ({ url }) => listed.has(url.href),
  async ({ url, request, event }) => {
    const kept = await files.match(url.href);
    // Safari plays a sound only from a server that can send part of it.
    if (kept) return request.headers.has('Range') ? createPartialResponse(request, kept) : kept;
    const response = await fetch(request);
    event.waitUntil(files.fetchOne(listed.get(url.href) as Kept).catch(() => undefined));
    return response;
  },
);

async function choose(slug: string, keep: boolean): Promise<void> {
  const choices = await caches.open(cacheName('choices'));
  if (keep) return choices.put(files.urlOf(slug), new Response());
  await choices.delete(files.urlOf(slug));
  // Only this topic's files go, since a waiting release keeps its own in the same cache.
  const wanted = new Set((await wantedFiles()).map(([path]) => path));
  const own = PLAN.optional.find((topic) => topic.slug === slug)?.files ?? [];
  await files.remove(own.filter(([path]) => !wanted.has(path)));
}

async function status(): Promise<WorkerStatus> {
  const ready = await files.fetchAll(await wantedFiles()).then(
    () => true,
    () => false,
  );
  const chosen = await chosenTopics();
  return {
    ready,
    optional: PLAN.optional.map((topic) => ({
      slug: topic.slug,
      bytes: topic.bytes,
      kept: chosen.includes(topic),
    })),
  };
}

/** A take-over is answered only when it is refused. */
async function answer(request: WorkerRequest, port: MessagePort | undefined): Promise<void> {
  if (request.name === 'take-over')
    return (await isAlone()) ? self.skipWaiting() : port?.postMessage('refused');
  if (request.name === 'keep') await choose(request.slug, request.keep);
  port?.postMessage(await status());
}

self.addEventListener('message', (event) => {
  event.waitUntil(answer(event.data as WorkerRequest, event.ports[0]));
});
