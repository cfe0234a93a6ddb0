import { WORKER_PATH, type WorkerRequest, type WorkerStatus } from '../../schemas/offline.ts';
import { siteRoot } from '../document/page.ts';

let registering: Promise<ServiceWorkerRegistration | undefined> | undefined;

/** Gives undefined where there can be no service worker, as over plain http or inside an LMS. */
export function startCaching(): Promise<ServiceWorkerRegistration | undefined> {
  const register = async (): Promise<ServiceWorkerRegistration | undefined> => {
    const known = await navigator.serviceWorker.getRegistration(siteRoot);
    if (known?.scope !== siteRoot.href)
      return navigator.serviceWorker.register(new URL(WORKER_PATH, siteRoot));
    known.update().catch(() => undefined);
    return known;
  };
  return (registering ??= register().catch(() => undefined));
}

/** Waits for the first install. Gives undefined if that fails. */
export async function askWorker(request: WorkerRequest): Promise<WorkerStatus | undefined> {
  const registration = await startCaching();
  const worker = registration?.active ?? registration?.waiting ?? registration?.installing;
  while (worker && worker.state !== 'activated' && worker.state !== 'redundant')
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  if (worker?.state !== 'activated') return undefined;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise(
    (resolve) => (port1.onmessage = ({ data }: MessageEvent<WorkerStatus>) => resolve(data)),
  );
}

/** For a page with nothing to lose: lets a new release take over when it has come, and shows it. */
export async function followReleases(): Promise<void> {
  const registration = await startCaching();
  if (!registration?.active) return;
  const offer = (): void =>
    registration.waiting?.postMessage({ name: 'take-over' } satisfies WorkerRequest);
  const watch = (): void => registration.installing?.addEventListener('statechange', offer);
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  registration.addEventListener('updatefound', watch);
  watch();
  offer();
}

export function offlineString(
  status: WorkerStatus | undefined,
): 'offlineReady' | 'offlinePartly' | 'offlineNot' {
  if (!status?.ready) return 'offlineNot';
  return status.optional.every(({ kept }) => kept) ? 'offlineReady' : 'offlinePartly';
}
