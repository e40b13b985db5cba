import { CardtapeError } from '../../src/core/errors.js';
import { decodeText } from '../../src/core/text/decode.js';

/** The text at a URL, or an error that names it. */
export async function fetchText(url: string): Promise<string> {
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) return decodeText(new Uint8Array(await response.arrayBuffer()));
  const reason = response ? `the server answered ${response.status}` : 'there was no answer';
  throw new CardtapeError('file/unreadable', `${url} could not be fetched: ${reason}`);
}
