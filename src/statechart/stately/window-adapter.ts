import type { StatelyInspectionEvent } from '@statelyai/inspect';
import { CardtapeError } from '../../core/errors.js';
import { isRecord } from '../../core/records.js';
import { quote } from '../../core/text/suggest.js';

/** Stately's hosted inspector. */
export const STATELY_URL = 'https://stately.ai/inspect';

/** Carries inspection events to a receiver. Every adapter of `@statelyai/inspect` is one. */
export interface StatelyAdapter {
  send(event: StatelyInspectionEvent): void;
  stop?(): void;
}

/** The types of the messages by which an inspector's page says hello, and is told goodbye. */
export interface Handshake {
  readonly hello: string;
  readonly goodbye: string;
}

/** Posts to an inspector's page. */
export interface PageAdapter {
  send(message: object): void;
  stop(): void;
}

/** What a connection is told of its page. */
export interface PageEvents {
  readonly onReady: () => void;
  readonly onClosed: () => void;
}

/** The address of an inspector's page, which may be relative to a base. */
function readPageUrl(url: string, base: string): URL {
  const page = URL.canParse(url, base) ? new URL(url, base) : undefined;
  if (page?.protocol === 'https:' || page?.protocol === 'http:') return page;
  throw new CardtapeError(
    'stately/bad-url',
    `the inspector's URL must be an http or https address, not ${quote(url)}`,
  );
}

/**
 * Opens an inspector's page, and calls `onReady` each time that it loads. The package's own adapter
 * posts to any origin, and drops the definition from its buffer after 200 events. This one posts
 * only to the page's origin, and keeps nothing.
 */
export function openWindow(
  opener: Window,
  url: string,
  { hello, goodbye }: Handshake,
  { onReady, onClosed }: PageEvents,
): PageAdapter {
  const { href, origin } = readPageUrl(url, opener.document.baseURI);
  const page = opener.open(href);
  if (!page) {
    throw new CardtapeError(
      'stately/blocked',
      "the browser blocked the inspector's window; allow pop-ups for this page",
    );
  }
  let isReady = false;
  const post = (message: object): void => {
    if (isReady) page.postMessage(message, origin);
  };
  const hear = (event: MessageEvent<unknown>): void => {
    if (event.source !== page || event.origin !== origin) return;
    if (!isRecord(event.data) || event.data.type !== hello) return;
    isReady = true;
    onReady();
  };
  opener.addEventListener('message', hear);
  // No event tells an opener that its window has closed.
  const watch = opener.setInterval(() => {
    if (page.closed) onClosed();
  }, 500);
  return {
    send: post,
    stop() {
      opener.removeEventListener('message', hear);
      opener.clearInterval(watch);
      post({ type: goodbye });
    },
  };
}
