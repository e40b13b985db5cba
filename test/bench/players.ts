// Prints the table of docs/bots.md, from the built commands: `npx tsx test/bench/players.ts`.
// An argument keeps only the commands that contain it.
import { formatInterval, formatPercent } from '../../src/analysis/stats/figures.js';
import { timeCommand } from './command.js';

const points = (value, [low, high]) => [
  value.toFixed(2),
  `${low.toFixed(2)} to ${high.toFixed(2)}`,
];
const share = (value, interval, places) => [
  formatPercent(value, places),
  formatInterval(interval, places),
];

const MEASURES = {
  won: ({ winRate, interval }) => share(winRate, interval, 1),
  "player's edge": ({ houseEdge, houseEdgeInterval: [low, high] }) =>
    share(-houseEdge, [-high, -low], 2),
  points: ({ meanScore, meanScoreInterval }) => points(meanScore, meanScoreInterval),
  'points less those of `simple`': ({ difference, interval }) => points(difference, interval),
};

const againstSimple = (game, seeds) => [
  'points less those of `simple`',
  `compare ${game} --set hands=1 --strategy planner --strategy simple --seeds ${seeds}`,
];

// Nothing was tuned on seeds above 1000.
const RUNS = [
  ['won', 'simulate klondike --strategy simple --seeds 1001..3000'],
  ['won', 'simulate klondike --strategy planner --seeds 1001..1400'],
  ['won', 'simulate mod10 --strategy simple --seeds 1001..21000'],
  ["player's edge", 'simulate blackjack --strategy hi-lo --seeds 1001..1001000'],
  [
    'points',
    'simulate hearts --set hands=1 --set pass=none --strategy planner --bots random --seeds 1001..1500',
  ],
  againstSimple('hearts', '1001..1080'),
  againstSimple('spades', '1001..1080'),
  againstSimple('gin-rummy', '1001..1500'),
];

console.log('| Command | Figure | Value | 95% interval | CPU seconds in all |');
console.log('| --- | --- | --- | --- | --- |');
for (const [figure, command] of RUNS.filter(([, each]) => each.includes(process.argv[2] ?? ''))) {
  const flags = ['--jobs', '1', '--json', '--quiet'];
  const { stdout, cpuSeconds } = timeCommand([...command.split(' '), ...flags]);
  const cells = [`\`${command}\``, figure, ...MEASURES[figure](JSON.parse(stdout))];
  console.log(`| ${cells.join(' | ')} | ${cpuSeconds.toFixed(0)} |`);
}
