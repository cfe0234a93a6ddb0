import type { JSX } from 'preact';
import practice from './practice.svg?raw';

const POSTERS: Partial<Record<string, string>> = import.meta.glob<string>('../games/*/poster.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export function Poster({ game }: { game: string }): JSX.Element {
  const __html = POSTERS[`../games/${game}/poster.svg`] ?? practice;
  return <span class="game-poster" aria-hidden="true" dangerouslySetInnerHTML={{ __html }} />;
}
