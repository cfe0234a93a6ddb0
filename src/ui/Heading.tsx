import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { takeFocus } from './focus.ts';

/** A screen's heading. It takes the focus, so that a screen reader starts from it. */
export function Heading({
  level = 2,
  lang,
  children,
}: {
  level?: 1 | 2;
  lang?: string;
  children: ComponentChildren;
}): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    takeFocus(heading.current);
  }, []);
  const Tag = level === 1 ? 'h1' : 'h2';
  return (
    <Tag ref={heading} tabIndex={-1} lang={lang}>
      {children}
    </Tag>
  );
}
