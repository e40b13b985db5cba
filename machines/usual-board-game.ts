/** The game that a board or a solution is taken to be of when it fits several. The notation began there. */
export const USUAL_BOARD_GAME = 'freecell';
