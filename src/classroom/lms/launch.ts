import type { LmsPlan } from '../../../schemas/lms.ts';
import { findApi, Session } from './session.ts';
import { Visit, type LaunchWindow } from './visit.ts';

// Runs in the launch page, which outlives the site's pages, since SCORM allows one session a launch.

declare const PLAN: LmsPlan;

const api = findApi();
const site = new URL('./', location.href).pathname;
const visit = api ? new Visit(new Session(api), PLAN, site) : null;
(window as LaunchWindow).quizmillVisit = visit;

addEventListener('pagehide', () => visit?.end(), { once: true });
// The back button can bring the page back as it was, with its session over.
addEventListener('pageshow', ({ persisted }) => {
  if (persisted) location.reload();
});
