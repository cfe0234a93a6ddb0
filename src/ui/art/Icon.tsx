import type { JSX } from 'preact';

const PATHS = {
  right: 'M5 12.5l4.5 4.5L19 7.5',
  wrong: 'M6.5 6.5l11 11m0-11l-11 11',
  hint: 'M9.5 21h5M9 17v-1.5a6.5 6.5 0 1 1 6 0V17z',
  home: 'M4 11l8-7 8 7M6.5 10v10h11V10',
  star: 'M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z',
};

export function Icon({ name, label }: { name: keyof typeof PATHS; label?: string }): JSX.Element {
  return (
    <svg
      class={`icon icon-${name}`}
      viewBox="0 0 24 24"
      role={label ? 'img' : undefined}
      aria-label={label}
      aria-hidden={!label}
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
