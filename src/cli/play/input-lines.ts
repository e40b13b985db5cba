import { decodeText, markedEncoding } from '../../core/text/decode.js';
import { checkInputSize } from '../io/input.js';

/** Decodes a stream in two steps, since with no byte-order mark it takes a whole line to tell the encoding. */
interface Decoder {
  chunk(bytes: Buffer): string;
  line(text: string): string;
}

function decoderFor(head: Buffer): Decoder {
  const encoding = markedEncoding(head);
  if (encoding) {
    const decoder = new TextDecoder(encoding);
    return { chunk: (bytes) => decoder.decode(bytes, { stream: true }), line: (text) => text };
  }
  return {
    chunk: (bytes) => bytes.toString('latin1'),
    line: (text) => decodeText(Buffer.from(text, 'latin1')),
  };
}

/** The same bytes within the size limit, with the two that would mark UTF-16 in the first chunk. */
async function* withHead(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let size = 0;
  let held: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    checkInputSize((size += chunk.length));
    held = Buffer.concat([held, chunk]);
    if (size < 2) continue;
    yield held;
    held = Buffer.alloc(0);
  }
  if (held.length > 0) yield held;
}

/** The lines of a stream as they arrive, in any usual encoding and with any line ending. */
export async function* readLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: Decoder | undefined;
  let unfinished = '';
  let afterReturn = false;
  for await (const bytes of withHead(chunks)) {
    decoder ??= decoderFor(bytes);
    const text = decoder.chunk(bytes);
    if (text === '') continue;
    const pieces = text.slice(afterReturn && text.startsWith('\n') ? 1 : 0).split(/\r\n?|\n/);
    afterReturn = text.endsWith('\r');
    pieces[0] = unfinished + (pieces[0] ?? '');
    unfinished = pieces.pop() ?? '';
    for (const piece of pieces) yield decoder.line(piece);
  }
  if (decoder && unfinished !== '') yield decoder.line(unfinished);
}
