import { da } from './da.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { es } from './es.ts';
import { fr } from './fr.ts';
import type { Catalogue } from './translate.ts';

export const CATALOGUES = new Map<string, Catalogue>([
  ['en', en],
  ['da', da],
  ['de', de],
  ['fr', fr],
  ['es', es],
]);
