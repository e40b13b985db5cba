import { css } from 'lit';

/** On a phone the table leaves room for the panel's first row, and held sideways takes the height. */
export const phoneStyles = css`
  @container (max-width: 51.99rem) {
    slot[name='panel']::slotted(*) {
      order: -1;
    }
  }
  @container (max-width: 36rem) {
    .main {
      max-height: max(20rem, var(--cardtape-height, 100svh - 6rem) - 2.75rem);
    }
    .side {
      padding-top: 0;
    }
  }
  /* A second row of choices takes the sentence's room, so that the board keeps its size. */
  @media (min-height: 30.01rem) {
    @container (max-width: 36rem) {
      .seated .actions:has(.many) {
        min-height: calc(var(--_turn-row) + var(--_sentence));
      }
      .table:has(.many) + .sentence {
        display: none;
      }
      .choices.many {
        flex-wrap: wrap;
        max-width: min(21rem, 100%);
      }
      .seated .many button {
        flex-basis: calc(100% / 7 - 0.22rem);
      }
    }
  }
  @media (orientation: landscape) and (max-height: 30rem) {
    @container (min-width: 32rem) {
      .game {
        grid-template: auto auto 1fr / minmax(0, 1fr) clamp(11.5rem, 27cqw, 15rem);
      }
      .main {
        display: contents;
      }
      .table {
        position: sticky;
        top: 0;
        grid-row: span 3;
        height: 100svh;
        border-radius: 0.75rem 0 0 0.75rem;
      }
      .heading {
        padding-block: 0.15rem;
      }
      .actions:not(.two-rows) {
        min-height: 0;
        height: 3rem;
        padding-block: 0;
      }
      .sentence {
        height: 4.4rem;
        white-space: normal;
      }
      .controls > button {
        flex: 1 1 40%;
        padding-inline: 0.3rem;
      }
      .controls > .scrubber {
        flex-basis: 40%;
      }
      .steps,
      .track {
        flex: 1 1 100%;
        min-width: 0;
      }
      .track {
        flex-wrap: wrap;
        justify-content: space-between;
        row-gap: 0;
      }
      .track .scrubber {
        flex-basis: 100%;
      }
      .side {
        width: auto;
        padding-top: 0;
      }
      slot[name='panel']::slotted(*) {
        order: -1;
      }
    }
  }
`;
