import type { Challenge } from '../../../schemas/challenge.ts';
import type { Reading, ReadRequest, Received } from '../../../schemas/desk.ts';
import type { GameData } from '../../../schemas/site.ts';
import { pageData, siteRoot } from '../../document/page.ts';
import { PoolFiles } from '../pools/pool-files.ts';
import { store } from '../../storage/device.ts';
import { reopenQuiz, type Library } from './quiz.ts';
import { Background, keepOffline } from './scripts.ts';
import { bankTextOf, noteChanged } from './saved.ts';
import { site } from './site.ts';

export const reader = new Background<ReadRequest, Reading>(site.workers.reader);

export const library: Library = {
  topics: (pageData as GameData).topics,
  filesOf: (poolIndex) => new PoolFiles(siteRoot, poolIndex),
  read: ({ name, text }) => {
    keepOffline([site.workers.reader]);
    return reader.ask({ name, text, siteLang: site.siteLang, lint: false });
  },
};

const reopened = new Map<string, Promise<Challenge[] | undefined>>();

/** An assignment's questions, loaded once. Gives undefined, and notes it, when they have changed. */
export async function challengesOf(received: Received): Promise<Challenge[] | undefined> {
  const { slug } = received;
  const loading = reopened.get(slug) ?? reopenQuiz(received, bankTextOf(store, received), library);
  reopened.set(slug, loading);
  try {
    const challenges = await loading;
    noteChanged(store, received, !challenges);
    return challenges;
  } catch (error) {
    reopened.delete(slug);
    throw error;
  }
}
