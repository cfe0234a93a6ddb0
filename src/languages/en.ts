import { atlas } from './en/atlas.ts';
import { capture } from './en/capture.ts';
import { chase } from './en/chase.ts';
import { defence } from './en/defence.ts';
import { desk } from './en/desk.ts';
import { home } from './en/home.ts';
import { lms } from './en/lms.ts';
import { offline } from './en/offline.ts';
import { practice } from './en/practice.ts';
import { players } from './en/players.ts';
import { review } from './en/review.ts';
import { progress } from './en/progress.ts';
import { question } from './en/question.ts';
import { shared } from './en/shared.ts';
import { site } from './en/site.ts';

/** Every interface string, by the part of the site that shows it. Other languages match this. */
export const en = {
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
