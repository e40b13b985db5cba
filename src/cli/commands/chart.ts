import { type Command, Option } from 'commander';
import type { Game } from '../../game/game.js';
import type { Options } from '../../game/options.js';
import { formatConfig, formatXStateModule } from '../../statechart/config.js';
import { layOut } from '../../statechart/drawing/layout.js';
import { formatSvg } from '../../statechart/drawing/svg.js';
import { formatMermaid } from '../../statechart/mermaid.js';
import { readStatechart } from '../../statechart/statechart.js';
import { jsonOption } from '../flags/common.js';
import type { Flags } from '../flags/flags.js';
import { chooseGame, chooseOptions, setOption } from '../flags/game.js';
import { print } from '../io/output.js';

const FORMATS = {
  svg: async (game, options) => formatSvg(await layOut(readStatechart(game, options))),
  mermaid: (game, options) => formatMermaid(readStatechart(game, options)),
  json: formatConfig,
  xstate: formatXStateModule,
} satisfies Record<string, (game: Game, options: Options) => string | Promise<string>>;

interface ChartFlags extends Flags {
  readonly format: keyof typeof FORMATS;
}

/** Adds `chart`. */
export function addCommand(program: Command): void {
  const format = new Option('--format <format>', 'what to print');
  program
    .command('chart')
    .description("print a game's statechart")
    .argument('<game>', 'the game, as `cardtape games` lists it')
    .addOption(format.choices(Object.keys(FORMATS)).default('svg'))
    .addOption(jsonOption().conflicts('format'))
    .addOption(setOption())
    .action(async (name: string, flags: ChartFlags) => {
      const game = await chooseGame(name, flags);
      print(await FORMATS[flags.json ? 'json' : flags.format](game, chooseOptions(game, flags)));
    });
}
