// Prints the tables of docs/analysis.md, from the built commands: `npx tsx test/bench/figures.ts`.
// A first argument scales every sample, and a second keeps only the commands that contain it.
import { availableParallelism, cpus } from 'node:os';
import { wilsonInterval } from '../../src/analysis/stats/interval.js';
import { ratioInterval } from '../../src/analysis/stats/interval.js';
import {
  formatCount,
  formatInterval,
  formatPercent,
  placesFor,
} from '../../src/analysis/stats/figures.js';
import { timeCommand } from './command.js';

const [scale, only] = [Number(process.argv[2] ?? 1), process.argv[3] ?? ''];
if (!(scale > 0)) throw new Error('The scale must be a number above 0, such as 0.1 or 2.');

const OPENING_CARDS = 14;

const percent = (value, interval) => ({
  interval: interval.map((end) => 100 * end),
  shown: formatPercent(value, placesFor(interval)),
  range: formatInterval(interval),
});

// Each measure turns a command's result into a figure and its interval.
const share =
  (...endings) =>
  (result) => {
    const count = endings.reduce((sum, ending) => sum + result[ending], 0);
    return percent(count / result.games, wilsonInterval(count, result.games));
  };
const edge = ({ houseEdge, houseEdgeInterval }) => percent(houseEdge, houseEdgeInterval);
const winnable = ({ winnable: count, deals, interval }) => percent(count / deals, interval);

function dealsInAWin({ tallies: { won } }) {
  const { games } = won;
  const [x, xx] = [Number(won.sums.dealt), Number(won.squares.dealt)];
  const ends = ratioInterval({ games, x, xx, xy: x, y: games, yy: games });
  const interval = ends.map((end) => end - OPENING_CARDS);
  const range = interval.map((end) => end.toFixed(1)).join(' to ');
  return { interval, shown: (x / games - OPENING_CARDS).toFixed(1), range };
}

const simulated = (game, strategy, count, ...rows) => ({
  verb: 'simulate',
  game,
  strategy,
  count,
  rows,
});
const solved = (game, count, published?) => ({
  verb: 'solve',
  game,
  count,
  rows: [['winnable', winnable, published, undefined, 'Blake and Gent']],
});

// A row is [figure, measure, published value, its margin, source]. The margin is the source's own
// sampling error where that is known, and otherwise its rounding. A row with no published value
// goes in a second table.
const RUNS = [
  simulated(
    'mod10 returnOrder=reversed loseWhen=deck-empty',
    'greedy',
    20e6,
    ['won', share('won'), '2.331%', 0.004, 'Craig'],
    ['lost', share('lost'), '97.288%', 0.005, 'Craig'],
    ['never ends', share('drawn', 'unfinished'), '0.381%', 0.002, 'Craig'],
    ['deals in a win', dealsInAWin, '321.7', undefined, 'Craig'],
  ),
  simulated(
    'mod10',
    'greedy',
    20e6,
    ['won', share('won')],
    ['never ends', share('drawn', 'unfinished')],
  ),
  simulated('mod10', 'memory', 3000, ['won', share('won')]),
  solved('mod10 pickup=forced', 20_000),
  solved('klondike draw=1', 600, '90.480%'),
  solved('klondike build=suit', 5000, '6.895%'),
  solved('freecell cells=2', 2000, '79.544%'),
  solved('freecell cells=1', 5000, '19.348%'),
  simulated('blackjack', 'basic', 4e6, ['house edge', edge, '0.43%', undefined, 'Hoppe']),
  simulated('blackjack soft17=hit', 'basic', 4e6, [
    'house edge',
    edge,
    '0.64%',
    undefined,
    'Hoppe',
  ]),
  // Published as 1.36 points more than the default, so it is rounded twice.
  simulated('blackjack payout=6:5', 'basic', 4e6, ['house edge', edge, '1.79%', 0.01, 'Hoppe']),
];

function commandOf({ verb, game, strategy, count }) {
  const [id, ...options] = game.split(' ');
  return [
    [verb, id, ...options.flatMap((option) => ['--set', option])],
    strategy ? ['--strategy', strategy] : ['--time-limit', '0.5'],
    ['--seeds', `1..${Math.ceil(count * scale)}`, '--json', '--quiet'],
  ].flat();
}

function agreement(
  [low, high],
  published,
  margin = 0.5 / 10 ** /\.(\d+)/.exec(published)[1].length,
) {
  const value = parseFloat(published);
  if (low > value + margin) return 'higher';
  return high < value - margin ? 'lower' : 'yes';
}

function sampleOf({ deals, games, rounds }) {
  return rounds ? `${formatCount(rounds)} rounds` : formatCount(deals ?? games);
}

function printTable(headings, rows) {
  for (const cells of [headings, headings.map(() => '---'), ...rows]) {
    console.log(`| ${cells.join(' | ')} |`);
  }
  console.log();
}

const compared = [];
const oursAlone = [];
for (const run of RUNS) {
  const command = commandOf(run);
  if (!command.join(' ').includes(only)) continue;
  const { stdout, stderr, cpuSeconds } = timeCommand(command);
  console.error(`cardtape ${command.join(' ')}: ${cpuSeconds.toFixed(1)} s of CPU`);
  const result = JSON.parse(run.strategy ? stdout : stderr);
  for (const [figure, measure, published, margin, source] of run.rows) {
    const { shown, range, interval } = measure(result);
    const cells = [
      `\`${run.game}\``,
      run.strategy ? `\`${run.strategy}\`: ${figure}` : figure,
      shown,
      range,
      sampleOf(result),
      run.strategy ? '' : formatPercent(1 - result.unknown / result.deals, 1),
    ];
    if (published)
      compared.push([...cells, published, agreement(interval, published, margin), source]);
    else oursAlone.push(cells);
  }
}

const HEADINGS = ['Game', 'Figure', 'Ours', '95% interval', 'Sample', 'Decided'];
printTable([...HEADINGS, 'Published', 'Agrees', 'Source'], compared);
printTable(HEADINGS, oursAlone);
console.log(
  `Measured with Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0].model}.`,
);
