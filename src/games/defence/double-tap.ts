import { isSecondTap } from '../../ui/second-tap.ts';

const DOUBLE_TAP = { ms: 350, pixels: 32 };

/**
 * Swallows the second tap of a double tap, wherever it lands, so that it neither answers nor buys.
 * Not every touch screen counts taps as a mouse counts clicks, so those are timed here.
 */
export function ignoreDoubleTaps(): void {
  let isTouch = false;
  let last: MouseEvent | undefined;
  addEventListener('pointerdown', ({ pointerType }) => (isTouch = pointerType === 'touch'), true);
  addEventListener(
    'click',
    (event) => {
      // A key press has no count.
      if (event.detail === 0) return;
      const isEcho =
        last !== undefined &&
        event.timeStamp - last.timeStamp < DOUBLE_TAP.ms &&
        Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP.pixels;
      if (isTouch ? isEcho : isSecondTap(event)) {
        event.stopPropagation();
        event.preventDefault();
      } else last = event;
    },
    true,
  );
}
