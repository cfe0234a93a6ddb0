import { CLUE_TYPE_NAMES, clueId, type ClueType } from '../../../schemas/clues.ts';
import type { Difficulty } from '../../../schemas/shapes.ts';

/** A country with no fair silhouette gets a flag challenge in its place. */
const FALLBACKS: Partial<Record<ClueType, ClueType>> = {
  'silhouette-to-name': 'flag-to-name',
  'silhouette-to-flag': 'name-to-flag',
};

export function showsPictures(type: ClueType): boolean {
  return /flag|silhouette/.test(type);
}

export function typesFor(skipPictures: boolean): ClueType[] {
  return CLUE_TYPE_NAMES.filter((type) => !skipPictures || !showsPictures(type));
}

/** What a challenge shares with the same clue at the other levels: its id, less the last digit. */
export function clueOfId(id: string): string {
  return id.slice(0, -1);
}

/** Keeps the first challenge of each clue. */
export function onePerClue(ids: string[]): string[] {
  const firsts = new Map<string, string>();
  for (const id of ids) if (!firsts.has(clueOfId(id))) firsts.set(clueOfId(id), id);
  return [...firsts.values()];
}

/** Finds the challenges that the pools hold, by country, type and difficulty. */
export class ClueIndex {
  private readonly ids: Set<string>;

  constructor(
    private readonly key: string,
    ids: Iterable<string>,
  ) {
    this.ids = new Set(ids);
  }

  find(iso: string, type: ClueType, difficulty: Difficulty): string | undefined {
    return [type, FALLBACKS[type] ?? type]
      .map((each) => clueId(this.key, iso, each, difficulty))
      .find((id) => this.ids.has(id));
  }

  findAll(countries: string[], types: ClueType[], difficulty: Difficulty): string[] {
    return [
      ...new Set(
        countries.flatMap((iso) => types.flatMap((type) => this.find(iso, type, difficulty) ?? [])),
      ),
    ];
  }

  /** Keeps a challenge from being chosen again, as when its picture has failed. */
  drop(id: string): void {
    this.ids.delete(id);
  }
}
