import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { inSpeech } from '../../../elements/moves/sentences.js';
import type { Answer, Choice, Ranked } from './inquiry.js';

/** Words that may name cards, with their symbols spelt out for a screen reader. */
function spokenView(text: string): unknown {
  const spoken = inSpeech(text);
  return spoken === text
    ? text
    : html`<span aria-hidden="true">${text}</span><span class="spoken">${spoken}</span>`;
}

export function answerView({ text, detail }: Answer): TemplateResult {
  return html`<p class="text">${spokenView(text)}</p>
    ${detail ? html`<p class="muted">${detail}</p>` : nothing}`;
}

export function rankingView(ranking: readonly Ranked[], take: (choice: Choice) => void): unknown {
  if (ranking.length === 0) return nothing;
  const row = ({ label, choose, value, range }: Ranked): TemplateResult =>
    html`<li>
      <button class="quiet" @click=${() => take({ label, choose })}>
        <span>${spokenView(label)}</span> <b>${value}</b> ${range && html`<small>${range}</small>`}
      </button>
    </li>`;
  return html`<ol part="ranking" class="ranking">
    ${ranking.map(row)}
  </ol>`;
}

export function progressView(progress: string): TemplateResult {
  return html`<p class="inline"><progress aria-hidden="true"></progress>${progress}</p>`;
}

/** Each button is keyed, so that Stop does not turn into another while it has the focus. */
export function choicesView(choices: readonly Choice[], take: (choice: Choice) => void): unknown {
  if (choices.length === 0) return nothing;
  const button = (choice: Choice): unknown =>
    keyed(
      choice.label,
      html`<button part="button" @click=${() => take(choice)}>${choice.label}</button>`,
    );
  return html`<div class="choices">${choices.map(button)}</div>`;
}
