import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { GameElement } from '../base/game-element.js';

/** An element that follows the game of another, named by its `for` attribute. */
type Panel = ReactiveControllerHost & HTMLElement & { readonly for: string };

const EVENTS = ['cardtape-change', 'cardtape-refusal'];

/** Keeps a panel in step with its `<cardtape-replay>` or `<cardtape-table>`. */
export class HostController implements ReactiveController {
  readonly #panel: Panel;
  #root: Document | ShadowRoot | undefined;

  constructor(panel: Panel) {
    this.#panel = panel;
    panel.addController(this);
  }

  get host(): GameElement | undefined {
    const selector = `[id="${CSS.escape(this.#panel.for)}"]`;
    return this.#root?.querySelector<GameElement>(selector) ?? undefined;
  }

  hostConnected(): void {
    const root = this.#panel.getRootNode();
    this.#root = root instanceof ShadowRoot ? root : this.#panel.ownerDocument;
    // Listening on the root also finds a host that is added, or replaced, after the panel.
    for (const type of EVENTS) root.addEventListener(type, this.#refresh);
    this.#panel.requestUpdate();
  }

  hostDisconnected(): void {
    for (const type of EVENTS) this.#root?.removeEventListener(type, this.#refresh);
    this.#root = undefined;
  }

  readonly #refresh = (event: Event): void => {
    if (event.target === this.host) this.#panel.requestUpdate();
  };
}
