import { atlas } from './es/atlas.ts';
import { capture } from './es/capture.ts';
import { chase } from './es/chase.ts';
import { defence } from './es/defence.ts';
import { desk } from './es/desk.ts';
import { home } from './es/home.ts';
import { lms } from './es/lms.ts';
import { offline } from './es/offline.ts';
import { practice } from './es/practice.ts';
import { players } from './es/players.ts';
import { review } from './es/review.ts';
import { progress } from './es/progress.ts';
import { question } from './es/question.ts';
import { shared } from './es/shared.ts';
import { site } from './es/site.ts';
import type { Catalogue } from './translate.ts';

export const es: Catalogue = {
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
