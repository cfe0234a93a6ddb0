import type { JSX } from 'preact';
import { Places } from '../places/Places.tsx';
import type { Answering } from '../view.ts';

export function Pairs(props: Answering<'match'>): JSX.Element {
  const { choices, rows } = props.challenge;
  return <Places {...props} choices={choices} labels={rows.map(({ html }) => html)} />;
}
