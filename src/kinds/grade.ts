export interface Grade {
  right: boolean;
  /** Whether each field or place is right. */
  marks: boolean[];
  /** Wrong only by accents or marks. */
  nearMiss: boolean;
}

/** Why a response cannot be graded yet. An incomplete answer is not a wrong one. */
export type Lack = 'needChoice' | 'needText' | 'needNumber' | 'needMark' | 'needAll';

export function gradeOf(marks: boolean[], nearMiss = false): Grade {
  return { right: marks.every(Boolean), marks, nearMiss };
}
