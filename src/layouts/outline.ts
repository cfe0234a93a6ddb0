import { readFileSync } from 'node:fs';
import type { Outline } from '../../schemas/site.ts';

/** The pipeline leaves this file in the folder where it runs Astro. */
export const outline = JSON.parse(readFileSync('outline.json', 'utf8')) as Outline;

const PALETTES = 6;

/** The topics, with neighbours in different colours. */
export const cards = outline.topics.map((card, index) => ({
  ...card,
  palette: `palette-${index % PALETTES}`,
}));
