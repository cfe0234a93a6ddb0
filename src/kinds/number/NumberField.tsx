import type { JSX } from 'preact';
import { TypedAnswer } from '../typed/TypedAnswer.tsx';
import type { Answering } from '../view.ts';

export function NumberField(props: Answering<'number'>): JSX.Element {
  const { accepted } = props.challenge;
  // A phone's number pad may lack a minus sign, or have another language's decimal mark.
  const digitsSuffice = accepted.every(({ text }) => /^\d+$/.test(text));
  return <TypedAnswer {...props} digitsSuffice={digitsSuffice} unit={accepted[0]?.unit} />;
}
