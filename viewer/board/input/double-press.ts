/** The most milliseconds between the presses of a double tap, or of Enter twice. */
export const DOUBLE_PRESS = 450;
/** The most pixels between the taps of a double tap. */
const TAP_DRIFT = 24;

const CONTROLS = 'button, a, input[type=number], .pile, .board';

interface Press {
  readonly event: MouseEvent;
  /** 1 for a single press, 2 for the second of a double, and so on. */
  readonly count: number;
  readonly control: HTMLElement | undefined;
  readonly meaning: string | undefined;
}

/** What pressing a control does. An element may be reused for something else, as Play is for Pause. */
const meaningOf = (control: HTMLElement): string =>
  control.dataset.meaning ?? control.ariaLabel ?? control.textContent;

class DoublePressGuard {
  #last: Press | undefined;
  #isTouch = false;

  watch(host: HTMLElement): void {
    const capture = { capture: true };
    host.addEventListener('pointerdown', this.#onPointer, capture);
    host.addEventListener('keydown', this.#onKey, capture);
    // A press that will be dropped must not take the focus either.
    host.addEventListener('mousedown', (event) => this.#dropIfStray(this.#read(event)), capture);
    host.addEventListener('click', this.#onClick, capture);
  }

  /** Only a mouse's clicks are counted by every browser. A key's click has a `detail` of 0. */
  #countOf({ detail, timeStamp, screenX, screenY }: MouseEvent): number {
    if (detail > 0 && !this.#isTouch) return detail;
    if (!this.#last) return 1;
    const { event, count } = this.#last;
    const distance = Math.hypot(screenX - event.screenX, screenY - event.screenY);
    const isNear = detail === 0 ? event.detail === 0 : distance < TAP_DRIFT;
    return isNear && timeStamp - event.timeStamp < DOUBLE_PRESS ? count + 1 : 1;
  }

  #read(event: MouseEvent): Press {
    const control = event
      .composedPath()
      .find((node): node is HTMLElement => node instanceof HTMLElement && node.matches(CONTROLS));
    return { event, count: this.#countOf(event), control, meaning: control && meaningOf(control) };
  }

  #dropIfStray({ event, count, control, meaning }: Press): void {
    const first = this.#last;
    if (count !== 2 || !control || !first?.control) return;
    if (control === first.control && meaning === first.meaning && !('once' in control.dataset))
      return;
    event.preventDefault();
    event.stopPropagation();
  }

  readonly #onPointer = ({ pointerType }: PointerEvent): void => {
    this.#isTouch = pointerType !== 'mouse';
  };

  /** Any other key shows that the player has moved on. */
  readonly #onKey = ({ key }: KeyboardEvent): void => {
    if (key !== 'Enter' && key !== ' ') this.#last = undefined;
  };

  readonly #onClick = (event: MouseEvent): void => {
    const press = this.#read(event);
    this.#dropIfStray(press);
    this.#last = press;
  };
}

/**
 * Makes one gesture do one thing. The first press of a double may put another button or card under
 * the pointer, or under the focus, and the second is not meant for that, so it is dropped. A control
 * that stays as it was, such as Undo or the stock, takes both, unless it has `data-once`.
 */
export function guardDoublePresses(host: HTMLElement): void {
  new DoublePressGuard().watch(host);
}
