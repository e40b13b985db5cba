import type { CardtapeError } from '../../core/errors.js';
import { isRecord } from '../../core/records.js';
import { isRule } from '../../core/rules/rule.js';
import { suggestion } from '../../core/text/suggest.js';
import type { Game } from '../../game/game.js';
import { type Options, type OptionSpecs, readOptions } from '../../game/options.js';
import { checkChart } from './chart.js';
import { blamingGame, faultyGame } from './faults.js';

/** The default of each option, once it is checked that they are options. */
export function defaultOptions<O extends Options>(id: string, specs?: OptionSpecs<O>): O;
export function defaultOptions(id: string, specs: OptionSpecs = {}): Options {
  const defaults = Object.entries(specs).map(([name, option]) => {
    if (isRecord(option) && ('values' in option || 'range' in option))
      return [name, option.default] as const;
    throw faultyGame(id, `make option "${name}" with choiceOption, flagOption or numberOption`);
  });
  return blamingGame(id, () => readOptions({ id, options: specs }, Object.fromEntries(defaults)));
}

/** Checks that a game's options, rules and guards are what they claim, and that its parts agree. */
export function checkWiring(game: Game): void {
  const fault = (problem: string): CardtapeError => faultyGame(game.id, problem);
  const options = defaultOptions(game.id, game.options);
  const conflict = game.checkOptions?.(options);
  if (conflict) throw fault(conflict);
  const rules = game.rules(options);
  const checkRules = (kind: string, named: object): void => {
    const [name] = Object.entries(named).find(([, value]) => !isRule(value)) ?? [];
    if (name) throw fault(`${kind} "${name}" is not a rule; make it with rule(name, test, reason)`);
  };
  checkRules('rule', rules);
  const guards = game.guards({ options, rules });
  checkRules('guard', guards);
  const actions = game.actions({ options, rules });
  if (!isRecord(game.notation.forms)) throw fault('make its notation with verbs({ … })');
  checkChart(game.id, game.chart, {
    guard: Object.keys(guards),
    action: Object.keys(actions),
    move: Object.keys(game.notation.forms),
  });
  const strategies = Object.keys(game.strategies);
  const standard = game.standard?.strategy;
  if (standard !== undefined && !strategies.includes(standard))
    throw fault(`it has an unknown strategy "${standard}"; ${suggestion(standard, strategies)}`);
}
