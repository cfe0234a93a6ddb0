import { atlas } from './da/atlas.ts';
import { capture } from './da/capture.ts';
import { chase } from './da/chase.ts';
import { defence } from './da/defence.ts';
import { desk } from './da/desk.ts';
import { home } from './da/home.ts';
import { lms } from './da/lms.ts';
import { offline } from './da/offline.ts';
import { practice } from './da/practice.ts';
import { players } from './da/players.ts';
import { review } from './da/review.ts';
import { progress } from './da/progress.ts';
import { question } from './da/question.ts';
import { shared } from './da/shared.ts';
import { site } from './da/site.ts';
import type { Catalogue } from './translate.ts';

export const da: Catalogue = {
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
