import { html, type TemplateResult } from 'lit';
import { type Example, listExamples } from '../app/examples.js';
import { hrefOf } from '../app/routes.js';
import './tile-face.js';

function tile(example: Example, isCurrent: boolean): TemplateResult {
  return html`<a class="tile" href=${hrefOf('example', example.name)} aria-current=${isCurrent}>
    <site-tile-face
      .game=${example.game}
      .name=${example.title}
      .example=${example}
    ></site-tile-face>
  </a>`;
}

/** The recorded games that ship with the site. */
export function gallery(current: string | undefined): TemplateResult {
  return html`<nav class="gallery" aria-labelledby="gallery">
    <h2 id="gallery">Games to watch</h2>
    <div class="tiles">
      ${listExamples().map((example) => tile(example, example.name === current))}
    </div>
  </nav>`;
}
