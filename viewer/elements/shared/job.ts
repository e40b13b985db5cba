import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** An element's slow work. It is stopped by the next, and when the element leaves the page. */
export class Job implements ReactiveController {
  #stopper: AbortController | undefined;

  constructor(protected readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  get isRunning(): boolean {
    return this.#stopper !== undefined;
  }

  hostDisconnected(): void {
    this.stop();
  }

  stop(): void {
    this.#stopper?.abort();
    this.#stopper = undefined;
    this.host.requestUpdate();
  }

  /** Rejects if the work fails, but not if it was stopped. */
  async run(work: (signal: AbortSignal) => Promise<unknown>): Promise<void> {
    this.stop();
    const { signal } = (this.#stopper = new AbortController());
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.#stopper = undefined;
      this.host.requestUpdate();
    }
  }
}
