import { createRequire } from 'node:module';
import {
  MessageChannel,
  receiveMessageOnPort,
  Worker,
  type MessagePort,
} from 'node:worker_threads';
import type sharp from 'sharp';
import { UnfitMedia } from './bytes.ts';

export interface Redrawing {
  bytes: Uint8Array;
  /** The most pixels along either side. */
  longest: number;
  format: keyof sharp.FormatEnum;
  options: object;
}

type Reply = { bytes: Uint8Array } | { isDamaged: boolean; message: string };

interface Line {
  port: MessagePort;
  /** Turns to 1 when the reply is ready. */
  ready: Int32Array;
}

const MOST_MILLISECONDS = 120_000;
let line: Line | undefined;

/**
 * Draws a picture again: upright, in sRGB, within a size and with no metadata. Content is read
 * synchronously and sharp is not, so sharp gets a thread, which starts when it is first needed.
 */
export function redraw(job: Redrawing): Uint8Array {
  const { port, ready } = (line ??= startThread());
  Atomics.store(ready, 0, 0);
  port.postMessage(job);
  Atomics.wait(ready, 0, 0, MOST_MILLISECONDS);
  const reply = receiveMessageOnPort(port)?.message as Reply | undefined;
  if (!reply) {
    line = undefined;
    port.close();
    throw new UnfitMedia('takes too long to scale down.', 'Save a smaller version.', 'limit');
  }
  if ('bytes' in reply) return reply.bytes;
  throw reply.isDamaged ? new UnfitMedia() : new Error(reply.message);
}

function startThread(): Line {
  const { port1, port2 } = new MessageChannel();
  const ready = new Int32Array(new SharedArrayBuffer(4));
  const library = JSON.stringify(createRequire(import.meta.url).resolve('sharp'));
  const code = `(${serve.toString()})(() => require(${library}), require('node:worker_threads').workerData)`;
  new Worker(code, {
    eval: true,
    execArgv: [],
    workerData: { port: port2, ready },
    transferList: [port2],
  }).unref();
  return { port: port1, ready };
}

/** This runs as text in the thread, so it can use nothing else of this file. */
function serve(load: () => typeof sharp, { port, ready }: Line): void {
  const draw = async ({ bytes, longest, format, options }: Redrawing): Promise<Reply> => {
    let library;
    try {
      library = load();
      // Cameras write harmless oddities, which count as warnings.
      const picture = library(bytes, { failOn: 'error', autoOrient: true })
        .resize(longest, longest, { fit: 'inside', withoutEnlargement: true })
        .toFormat(format, options);
      return { bytes: await picture.toBuffer() };
    } catch (error) {
      return { isDamaged: library !== undefined, message: (error as Error).message };
    }
  };
  port.on('message', (job: Redrawing) => {
    void draw(job).then((reply) => {
      port.postMessage(reply);
      Atomics.store(ready, 0, 1);
      Atomics.notify(ready, 0);
    });
  });
}
