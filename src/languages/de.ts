import { atlas } from './de/atlas.ts';
import { capture } from './de/capture.ts';
import { chase } from './de/chase.ts';
import { defence } from './de/defence.ts';
import { desk } from './de/desk.ts';
import { home } from './de/home.ts';
import { lms } from './de/lms.ts';
import { offline } from './de/offline.ts';
import { practice } from './de/practice.ts';
import { players } from './de/players.ts';
import { review } from './de/review.ts';
import { progress } from './de/progress.ts';
import { question } from './de/question.ts';
import { shared } from './de/shared.ts';
import { site } from './de/site.ts';
import type { Catalogue } from './translate.ts';

export const de: Catalogue = {
  atlas,
  capture,
  chase,
  defence,
  desk,
  home,
  lms,
  offline,
  practice,
  players,
  review,
  progress,
  question,
  shared,
  site,
};
