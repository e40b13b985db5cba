import { css } from 'lit';

export const seatStyles = css`
  .sheet {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.85rem;
    text-align: right;
  }
  .sheet :is(th, td) {
    padding: 0.15rem 0.1rem;
    overflow-wrap: normal;
  }
  .sheet th {
    color: var(--_muted);
    font-size: 0.75rem;
    font-weight: 500;
  }
  .sheet [scope='row'] {
    text-align: left;
    white-space: nowrap;
  }
  .sheet tfoot {
    border-top: 1px solid var(--_border);
    font-weight: 700;
  }
  .seated .actions {
    align-items: center;
    gap: 0.2rem 0.7rem;
    min-height: var(--_turn-row);
    padding-block: 0.25rem;
  }
  /* Its words wrap beside a button, since a second row would resize the board. */
  .prompt {
    flex: 1 1 7rem;
    max-width: max-content;
    line-height: 1.15;
    padding-inline: 0.5rem;
    color: #fffd;
    text-align: center;
  }
  .prompt.own {
    color: #fff;
    font-weight: 600;
  }
  /* These lie on the middle of the table, and leave the hands in sight. */
  .few,
  .scored,
  .seated .banner.banner {
    position: absolute;
    top: 42%;
    left: 50%;
    z-index: 1;
    display: flex;
    gap: 0.4rem;
    width: max-content;
    margin: 0;
    border-radius: 0.75rem;
    box-shadow: 0 0.3rem 1.2rem #0007;
    translate: -50% -50%;
    animation: rise 0.25s ease-out;
  }
  .choices {
    display: flex;
    justify-content: center;
    gap: 0.25rem;
  }
  .few {
    top: 40%;
    flex-wrap: wrap;
    max-width: min(19.5rem, 100% - 1rem);
    padding: 0.4rem;
    background: #10211af2;
  }
  .choices > span {
    width: 100%;
    font-weight: 600;
    line-height: 1;
    text-align: center;
  }
  .seated .choices button {
    min-width: 2.35rem;
    padding-inline: 0.45rem;
    color-scheme: light;
  }
  /* Many would hide the other seats, and so their bids. They take the prompt's place instead. */
  .prompt:has(+ .many) {
    position: absolute;
    clip-path: inset(50%);
  }
  .choices.many {
    position: relative;
    flex: 1;
    max-width: min(44rem, 100%);
    padding: 0 0 0 2.4rem;
  }
  .many > span {
    position: absolute;
    left: 0;
    align-self: center;
    width: 2.4rem;
  }
  .seated .many button {
    flex: 1;
    min-width: 0;
    padding-inline: 0;
  }
  .scored,
  .seated .banner.banner {
    flex-direction: column;
    max-width: min(26rem, 100% - 1rem);
    min-width: min(18rem, 100% - 1rem);
    padding: 0.7rem 0.8rem;
    background: var(--_surface);
    color: var(--_text);
    font-size: inherit;
    white-space: normal;
  }
  .result {
    margin: 0;
    text-align: center;
  }
  .scored button {
    min-height: 2.75rem;
  }
  .cover {
    display: grid;
    grid-column: 1 / -1;
    gap: 0.8rem;
    place-content: center;
    height: max(20rem, min(40rem, var(--cardtape-height, 100svh - 6rem)));
    border-radius: 0.75rem;
    background: radial-gradient(at 50% 30%, #ffffff14, #0003) var(--_felt);
    color: #fff;
    text-align: center;
  }
  .cover strong {
    font-size: 1.6rem;
  }
  .cover button {
    min-height: 3rem;
    border: 0;
    background: var(--_highlight);
    color: #2b2100;
    outline-color: #fff;
    font-weight: 600;
  }
`;
