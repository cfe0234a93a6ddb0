import type { WorkerRequest } from '../../schemas/offline.ts';

const TAKE_OVER: WorkerRequest = { name: 'take-over' };
const RETRY_MS = 4000;

// A worker gives way only while it is idle, so this page must wait without asking it for anything.
// A new tab comes here even when a game is open in another, and goes on as soon as it is refused.
const SCRIPT = `
  const goOn = () => location.reload();
  navigator.serviceWorker.oncontrollerchange = goOn;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = goOn;
  setTimeout(goOn, ${RETRY_MS});
  navigator.serviceWorker.getRegistration().then(({ waiting }) =>
    waiting ? waiting.postMessage(${JSON.stringify(TAKE_OVER)}, [port2]) : goOn());`;

/** A blank page that lets the waiting release take over, and then loads again from that one. */
export function handoverPage(): Response {
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join('');
  return new Response(
    `<!doctype html><meta name="color-scheme" content="light dark"><script nonce="${nonce}">${SCRIPT}</script>`,
    {
      headers: {
        'Content-Type': 'text/html',
        'Content-Security-Policy': `default-src 'none'; script-src 'nonce-${nonce}'`,
      },
    },
  );
}
