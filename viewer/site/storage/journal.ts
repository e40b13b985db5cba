// A long game is stored as its replay and a journal of the moves added since, so that saving a
// move does not write the whole game again.
import { at } from '../../../src/core/at.js';
import { formatReplay, parseReplay } from '../../../src/replay/file/replay-text.js';
import type { ReplayLine } from '../../../src/replay/file/schema.js';
import type { MoveNode } from '../../../src/replay/move-tree.js';
import type { Recording } from '../../../src/replay/recording.js';
import { type Bookmark, bookmarkOf } from '../../../src/replay/share/link.js';

/** A move that lengthens a line or starts one, and leaves all the others as they were. */
export interface Addition {
  readonly move: string;
  /** Its place, once it is added. */
  readonly place: Bookmark;
  /** If it starts a side line, the place that this leaves. */
  readonly leaves?: Bookmark;
}

/** Gives bookmarks, and searches the recording only when a node is not next to the last one. */
export class Bookmarker {
  readonly #recording: Recording;
  #last: { node: MoveNode; bookmark: Bookmark } | undefined;

  constructor(recording: Recording) {
    this.#recording = recording;
  }

  of(node: MoveNode): Bookmark {
    const last = this.#last;
    const isNear =
      last &&
      (node === last.node || node === last.node.children[0] || node.children[0] === last.node);
    const bookmark = isNear
      ? { ...last.bookmark, at: node.number }
      : bookmarkOf(this.#recording, node);
    this.#last = { node, bookmark };
    return bookmark;
  }

  /** Call it when lines are added, deleted or reordered. */
  forget(): void {
    this.#last = undefined;
  }
}

type GrowingLine = Omit<ReplayLine, 'events'> & { events: string[] };

/** The text of a replay file, with a journal's moves in it. */
export function withAdditions(text: string, additions: readonly Addition[]): string {
  if (additions.length === 0) return text;
  const replay = parseReplay(text);
  const events = [...replay.events];
  let lines = (replay.lines ?? []).map((line): GrowingLine => ({
    ...line,
    events: [...line.events],
  }));
  for (const { move, place, leaves } of additions) {
    const index = place.line;
    if (index === undefined) events.push(move);
    else if (!leaves) at(lines, index).events.push(move);
    else {
      const parent = leaves.line === undefined ? {} : { parent: leaves.line };
      lines = lines
        .map((line) =>
          line.parent !== undefined && line.parent >= index
            ? { ...line, parent: line.parent + 1 }
            : line,
        )
        .toSpliced(index, 0, { ...parent, from: leaves.at, events: [move] });
    }
  }
  const isLonger = events.length > replay.events.length;
  const result =
    isLonger && replay.result ? { ...replay.result, checksum: undefined } : replay.result;
  return formatReplay({ ...replay, events, lines: lines.length > 0 ? lines : undefined, result });
}
