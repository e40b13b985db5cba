import { css } from 'lit';

export const editorStyles = css`
  :host {
    display: block;
  }
  :host([inert]) {
    opacity: 0.5;
  }
  .table {
    position: relative;
    height: clamp(15rem, 100svh - 25.5rem, 36rem);
    border-radius: 0.75rem;
    background: var(--_felt);
    isolation: isolate;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .pile,
  .place,
  .card {
    position: absolute;
  }
  .place {
    display: grid;
    place-items: center;
    overflow: hidden;
    border-radius: 7% / 5%;
    background: var(--_felt) linear-gradient(#0003 0 0);
    box-shadow: inset 0 0 0 1.5px #fff4;
    color: #fffc;
    font-size: min(0.75rem, var(--_card) * 0.29);
  }
  .card.down,
  .key.down {
    filter: brightness(0.8);
  }
  .pile :checked {
    outline: 3px solid var(--_highlight);
    outline-offset: 0;
  }
  .pile :focus-visible {
    box-shadow: 0 0 0 5px #fff;
  }
  .tray {
    gap: 0.45rem;
    margin-top: 0.45rem;
  }
  .chosen strong {
    flex: none;
  }
  /* One line, so that the pack does not move under a finger. Reversed, it scrolls to the top card. */
  .strip {
    display: flex;
    flex-direction: row-reverse;
    overflow-x: auto;
    scrollbar-width: none;
  }
  .row {
    flex: none;
    gap: 2px;
    min-height: 2.3rem;
  }
  .row .key {
    width: clamp(1.55rem, 5vw, 2.6rem);
  }
  .pack {
    display: grid;
    grid-template-columns: repeat(13, minmax(0, 1fr));
    gap: 2px;
  }
  .key,
  .key:hover {
    position: relative;
    min-height: 2.3rem;
    padding: 0;
    border-radius: 0.3rem;
    background: var(--cardtape-card, #fffdf8);
    color: var(--cardtape-black, #191c24);
    font-weight: 700;
    line-height: 1;
  }
  .key[aria-disabled='true'] {
    opacity: 0.18;
  }
  .key[data-copies]::after {
    content: attr(data-copies);
    position: absolute;
    right: 1px;
    bottom: 1px;
    font-size: 0.6rem;
    font-weight: 400;
  }
  .ink i {
    font-style: normal;
  }
  .tools {
    flex-wrap: wrap;
    gap: 0.3rem 0.5rem;
  }
  @media (width < 34rem) {
    .ink i {
      display: block;
    }
    .tools small {
      flex-basis: 100%;
      min-height: 1lh;
    }
  }
`;
