/** The numbers in Hearts' rules of thumb. `npx tsx test/bench/fit-hearts.ts` fits them. */
export const WEIGHTS = {
  // How much a card is worth getting rid of.
  /** For the share of its suit's unseen cards that it beats. */
  height: 18,
  /** Less for each lower card that guards it, */
  guard: 0.75,
  /** and for each card of its suit. */
  length: 1,
  heart: 3,
  /** For being the last of its suit, whose going leaves a void. */
  last: 0.5,
  /** For a spade above the queen, while the queen is out, and less for each spade below her. */
  catcher: 15,
  catcherGuard: 9,
  /** Less for a spade below the queen, while she is out. */
  lowSpade: 15,

  // What a lead costs.
  /** How much each seat that follows lessens the chance of winning the trick. */
  follower: 1,
  /** If it wins: for a heart, for each seat that lacks the suit, and for a risk of the queen. */
  heartLead: 2,
  voidBehind: 1,
  queenRisk: 21,
  /** The queen's risk, and the hearts', for the chance that a seat has run out of the suit unseen. */
  queenIfShort: 9,
  heartsIfShort: 1,
  /** For using up a spade that guards a high one, and less for drawing the queen from another hand. */
  spendsGuard: 2.3,
  drawsQueen: 0.7,
  /** For each card of its suit. */
  leadLength: 0.09,
  /** Less for the card's danger, which is then gone. */
  leadRelief: 0.04,

  // What it costs to take a trick that could be ducked, beside its points and its risks.
  /** For having to lead, times the share of the hand that is over. */
  onLead: 1,
  /** Less for the danger of the card that goes, over that of the card that would duck. */
  takeRelief: 0.15,
  /** For the risks of the seats still to play. */
  takeRisk: 1,
};

export type Weights = Readonly<typeof WEIGHTS>;
