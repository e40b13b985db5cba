import type { LitElement, ReactiveController } from 'lit';
import type { Size } from './geometry.js';

/** Measures a part of an element, and draws the element again when the part's size changes. */
export class PartSize implements ReactiveController {
  part: Element | null = null;
  /** A new object at each change. */
  size: Size | undefined;
  // Measuring can resize the part, which inside this callback would be a ResizeObserver loop.
  readonly #observer = new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));

  constructor(
    private readonly host: LitElement,
    private readonly selector: string,
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    const part = this.host.renderRoot.querySelector(this.selector);
    if (part === this.part) return;
    this.#observer.disconnect();
    this.part = part;
    if (part) this.#observer.observe(part);
    // Measuring now puts what depends on the size in the first paint.
    this.#measure();
  }

  #measure(): void {
    const { clientWidth: width = 0, clientHeight: height = 0 } = this.part ?? {};
    if (width === 0 || (width === this.size?.width && height === this.size.height)) return;
    this.size = { width, height };
    this.host.requestUpdate();
  }
}
