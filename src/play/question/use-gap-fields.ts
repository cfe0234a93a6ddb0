import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Response } from '../../../schemas/save.ts';
import { t } from '../../document/page.ts';
import type { Grade } from './grade.ts';
import { takeAsTyped } from './TypedAnswer.tsx';

/** Every gap starts this wide, so that none tells its answer's length. */
const GAP_CHARACTERS = 8;

/** Puts a field in each gap. Gaps stand inside the prompt's markup, which Preact does not manage. */
export function useGapFields(
  prompt: RefObject<HTMLElement>,
  response: Response,
  result: Grade | undefined,
  onChange: (response: string[]) => void,
): void {
  useLayoutEffect(() => {
    const gaps = [...(prompt.current?.querySelectorAll('[data-gap]') ?? [])];
    const fields = gaps.map(
      (gap, index) => gap.querySelector('input') ?? gap.appendChild(newField(index)),
    );
    fields.forEach((field, index) => {
      const text = String(response[index] ?? '');
      if (field.value !== text) field.value = text;
      field.size = Math.max(GAP_CHARACTERS, text.length);
      field.disabled = result !== undefined;
      field.className = result ? (result.marks[index] ? 'right' : 'wrong') : '';
      field.oninput = () => {
        onChange(fields.map(({ value }) => value));
      };
    });
  });
}

function newField(index: number): HTMLInputElement {
  const field = document.createElement('input');
  takeAsTyped(field);
  field.setAttribute('aria-label', t('gap', { number: index + 1 }));
  field.dir = 'auto';
  return field;
}
