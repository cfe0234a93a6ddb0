import type { JSX } from 'preact';
import { Places } from '../places/Places.tsx';
import type { Answering } from '../view.ts';

export function Sequence(props: Answering<'order'>): JSX.Element {
  return <Places {...props} choices={props.challenge.items} />;
}
