import type { Species } from '../../../schemas/capture-world.ts';
import type { WorldFrontMatter } from '../../../schemas/capture.ts';
import { slugOf } from '../../ids/slugs.ts';
import type { Document } from '../../sources/content-folder.ts';
import type { FrontMatter } from '../../markdown/front-matter.ts';
import { reportRepeat } from './names.ts';
import { appearanceOf } from './read-species.ts';

// No slug holds a colon, so a starter's id is never a species'.
export const USUAL_STARTERS: Species[] = [
  { id: 'starter:kindlepip', name: 'Kindlepip', look: '58', nature: 'sun', questions: [] },
  { id: 'starter:fernaby', name: 'Fernaby', look: '41', nature: 'leaf', questions: [] },
  { id: 'starter:puddlo', name: 'Puddlo', look: '6', nature: 'rain', questions: [] },
];

export function readStarters(
  { data, placeOf }: FrontMatter<WorldFrontMatter>,
  document: Document,
): Species[] {
  if (!data.starters) return USUAL_STARTERS;
  const starters = new Map<string, Species>();
  data.starters.forEach((settings, index) => {
    const id = `starter:${slugOf(settings.name)}`;
    if (starters.has(id)) reportRepeat(settings.name, placeOf('starters', index), document.report);
    starters.set(id, appearanceOf(id, settings, placeOf('starters', index, 'picture'), document));
  });
  return [...starters.values()];
}
