import { CardtapeError } from '../../core/errors.js';
import type { Chart } from '../../game/chart.js';
import type { Cursor } from '../../replay/cursor.js';
import { Reporter } from './reporter.js';
import { openWindow, type PageEvents, STATELY_URL, type StatelyAdapter } from './window-adapter.js';
import { XSTATE_4_HANDSHAKE, xstate4Adapter } from './xstate4-adapter.js';

const STATELY_HANDSHAKE = { hello: '@statelyai.connected', goodbye: '@statelyai.disconnected' };

/** Where {@link connectStately} sends a game, and how much of it. */
export type StatelyOptions = {
  /** Sends hidden cards and the context's `secret` too. The default is to mask them. */
  readonly reveal?: boolean;
  /** Called once, when the connection is stopped or the inspector's window is closed. */
  readonly onStop?: () => void;
} & (
  | {
      /** The window that opens the inspector's page. */
      readonly window: Window;
      /** The inspector's page. The default is Stately's hosted one. */
      readonly url?: string;
      /** The package whose receiver the page uses. */
      readonly protocol?: '@statelyai/inspect';
    }
  | {
      readonly window: Window;
      /** A page that calls `createWindowReceiver()`. There is no default. */
      readonly url: string;
      /** The inspector of XState 4. */
      readonly protocol: '@xstate/inspect';
    }
  /** Takes the events in place of a page. */
  | { readonly adapter: StatelyAdapter }
);

/** A running connection to Stately's inspector. */
export interface StatelyConnection {
  /** Follows another game, or the same one with `reveal` changed. */
  follow(cursor: Cursor, options?: { readonly reveal?: boolean }): void;
  /** Sends nothing more. */
  stop(): void;
}

function adapterFor(
  options: StatelyOptions,
  events: PageEvents,
  chart: () => Chart,
): StatelyAdapter {
  if ('adapter' in options) return options.adapter;
  if (options.protocol !== '@xstate/inspect') {
    return openWindow(options.window, options.url ?? STATELY_URL, STATELY_HANDSHAKE, events);
  }
  if (!options.url) {
    throw new CardtapeError(
      'stately/bad-url',
      'give the "url" of the page that runs @xstate/inspect',
    );
  }
  return xstate4Adapter(openWindow(options.window, options.url, XSTATE_4_HANDSHAKE, events), chart);
}

/**
 * Connects a game to Stately's inspector, which gets the machine's definition and then a snapshot
 * whenever the cursor moves, in either direction. Call it from a click, since it opens a window.
 *
 * @example
 * button.onclick = () => connectStately(cursor, { window });
 */
export function connectStately(first: Cursor, options: StatelyOptions): StatelyConnection {
  let cursor = first;
  let reveal = options.reveal ?? false;
  let reporter: Reporter | undefined;
  let isStopped = false;

  const introduce = (): void => {
    reporter = new Reporter(adapter, cursor, reveal);
  };
  const report = (): void => reporter?.report(reveal);
  const stop = (): void => {
    if (isStopped) return;
    isStopped = true;
    unsubscribe();
    adapter.stop?.();
    options.onStop?.();
  };
  const events = { onReady: introduce, onClosed: stop };
  const adapter = adapterFor(options, events, () => cursor.recording.game.chart);
  let unsubscribe = cursor.subscribe(report);
  if ('adapter' in options) introduce();

  return {
    stop,
    follow(next, changes) {
      if (isStopped) return;
      reveal = changes?.reveal ?? false;
      if (next !== cursor) {
        unsubscribe();
        cursor = next;
        unsubscribe = cursor.subscribe(report);
        if (reporter) introduce();
      }
      report();
    },
  };
}
