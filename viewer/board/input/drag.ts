import type { Point } from '../geometry.js';

/** A press that wanders less than this many pixels is a click. */
const SLACK = 6;

interface DragHandlers {
  /** The press became a drag. It returns the elements that follow the pointer. */
  lift(): readonly HTMLElement[];
  /** The cards were dropped this far from where they lay. With no offset, the drag was cancelled. */
  drop(offset: Point | undefined): void;
}

/** Follows a press until it ends. Cards are moved directly, so a drag renders nothing. */
export function watchDrag(press: PointerEvent, handlers: DragHandlers): void {
  const watching = new AbortController();
  // `data-dragging` is set by hand, since a `:has()` rule would restyle every card on every move.
  const board = press.target instanceof Element ? press.target.closest('.board') : null;
  let lifted: readonly HTMLElement[] | undefined;
  const offsetOf = ({ pageX, pageY }: PointerEvent): Point => ({
    x: pageX - press.pageX,
    y: pageY - press.pageY,
  });
  const on = (type: `pointer${'move' | 'up' | 'cancel'}`, handle: (offset: Point) => void): void =>
    addEventListener(
      type,
      (event) => {
        if (event.pointerId === press.pointerId) handle(offsetOf(event));
      },
      { signal: watching.signal },
    );
  const end = (offset?: Point): void => {
    watching.abort();
    if (!lifted) return;
    board?.removeAttribute('data-dragging');
    for (const element of lifted) {
      element.removeAttribute('data-dragged');
      element.style.translate = '';
    }
    handlers.drop(offset);
  };

  on('pointermove', ({ x, y }) => {
    if (!lifted && Math.hypot(x, y) < SLACK) return;
    board?.toggleAttribute('data-dragging', true);
    for (const element of (lifted ??= handlers.lift())) {
      element.toggleAttribute('data-dragged', true);
      element.style.translate = `${x}px ${y}px`;
    }
  });
  on('pointerup', end);
  on('pointercancel', () => end());
}
