import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Cursor } from '../../../src/replay/cursor.js';
import type { EventFrom } from '../shared/forms.js';
import type { MoveMark } from '../shared/host.js';

const SPEEDS = [0.5, 1, 2, 4, 8];

export function speedMenu(speed: number, choose: (speed: number) => void): TemplateResult {
  const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
  return html`<select
    aria-label="Speed"
    @change=${({ target }: EventFrom<HTMLSelectElement>) => choose(Number(target.value))}
  >
    ${speeds.map((each) => html`<option value=${each} .selected=${each === speed}>${each}×</option>`)}
  </select>`;
}

/** The marks on the cursor's line, with neighbours of one kind joined into a stretch. */
function reviewStrip({ line, length }: Cursor, marks: readonly MoveMark[]): unknown {
  const stretches: { mark: MoveMark; from: number; to: number }[] = [];
  const onLine = marks.filter(({ node }) => line[node.number] === node);
  const isMistake = (mark: MoveMark): number => Number(mark.kind === 'mistake');
  for (const mark of onLine.sort(
    (a, b) => isMistake(a) - isMistake(b) || a.node.number - b.node.number,
  )) {
    const { number } = mark.node;
    const last = stretches.at(-1);
    if (last?.mark.kind === mark.kind && last.to === number - 1 && !isMistake(mark))
      last.to = number;
    else stretches.push({ mark, from: number, to: number });
  }
  const percent = (moves: number): number =>
    (100 * Math.max(0, Math.min(length, moves))) / (length || 1);
  return stretches.map(({ mark, from, to }) => {
    const reach = isMistake(mark) ? 0 : 0.5;
    return html`<span
      class=${mark.kind}
      title=${mark.label}
      .style=${`left:${percent(from - reach)}%;right:${100 - percent(to + reach)}%`}
    ></span>`;
  });
}

export function scrubber(cursor: Cursor, marks: readonly MoveMark[]): TemplateResult {
  const { index, length } = cursor;
  return html`<div part="scrubber" class="scrubber">
      <input
        type="range"
        aria-label="Position"
        aria-valuetext="Move ${index} of ${length}"
        max=${length}
        .value=${live(String(index))}
        @input=${({ target }: EventFrom<HTMLInputElement>) => cursor.goTo(target.valueAsNumber)}
      />
      <div class="review" aria-hidden="true">${reviewStrip(cursor, marks)}</div>
    </div>
    <span
      class="counter"
      aria-hidden="true"
      .style=${`min-width:${2 * String(length).length + 1.6}ch`}
      >${index} / ${length}</span
    >`;
}
