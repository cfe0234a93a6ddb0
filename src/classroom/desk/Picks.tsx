import type { JSX } from 'preact';

interface Props<T> {
  legend: string;
  choices: { value: T; label: string; disabled?: boolean }[];
  value: T;
  onPick: (value: T) => void;
}

export function Picks<T>({ legend, choices, value, onPick }: Props<T>): JSX.Element {
  return (
    <fieldset>
      <legend>{legend}</legend>
      {choices.map((choice) => (
        <label key={choice.label} class="pick">
          <input
            type="radio"
            name={legend}
            checked={choice.value === value}
            disabled={choice.disabled}
            onChange={() => onPick(choice.value)}
          />
          {choice.label}
        </label>
      ))}
    </fieldset>
  );
}
