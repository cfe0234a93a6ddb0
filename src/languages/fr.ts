import { atlas } from './fr/atlas.ts';
import { capture } from './fr/capture.ts';
import { chase } from './fr/chase.ts';
import { defence } from './fr/defence.ts';
import { desk } from './fr/desk.ts';
import { home } from './fr/home.ts';
import { lms } from './fr/lms.ts';
import { offline } from './fr/offline.ts';
import { practice } from './fr/practice.ts';
import { players } from './fr/players.ts';
import { review } from './fr/review.ts';
import { progress } from './fr/progress.ts';
import { question } from './fr/question.ts';
import { shared } from './fr/shared.ts';
import { site } from './fr/site.ts';
import type { Catalogue } from './translate.ts';

export const fr: Catalogue = {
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
