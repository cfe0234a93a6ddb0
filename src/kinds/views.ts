import type { Challenge, Kind } from '../../schemas/challenge.ts';
import { Choices } from './choice/Choices.tsx';
import { GapFields } from './gaps/GapFields.tsx';
import { Pairs } from './match/Pairs.tsx';
import { NumberField } from './number/NumberField.tsx';
import { Sequence } from './order/Sequence.tsx';
import { TypedAnswer } from './typed/TypedAnswer.tsx';
import type { KindView } from './view.ts';

const VIEWS: { [K in Kind]: KindView<K> } = {
  single: { answeredBy: 'tap', Controls: Choices },
  multiple: { answeredBy: 'ticks', Controls: Choices },
  text: { answeredBy: 'typing', Controls: TypedAnswer },
  number: { answeredBy: 'typing', Controls: NumberField },
  gaps: { answeredBy: 'typing', Controls: GapFields, count: ({ gaps }) => gaps.length },
  order: { answeredBy: 'placing', Controls: Sequence },
  match: { answeredBy: 'placing', Controls: Pairs },
};

export function viewOf({ kind }: Challenge): KindView<Kind> {
  return VIEWS[kind];
}
