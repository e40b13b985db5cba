import type { Rule } from '../core/rules/rule.js';
import { withAnd } from '../core/text/words.js';
import type { Context, RuleSet } from '../game/context.js';
import type { Game } from '../game/game.js';
import type { Move } from '../game/notation.js';
import { type Option, type Options, type OptionSpecs, readOptions } from '../game/options.js';
import { blamingGame, checkKeys, faultyGame } from './checks/faults.js';
import { defineGame } from './define-game.js';

/** What a variant changes. */
export interface Changes<O extends Options, R extends RuleSet> {
  readonly id: string;
  readonly name: string;
  /** Replaces the rules text, which otherwise follows the new rules. */
  readonly help?: readonly string[];
  /** The rules to replace, or a function that derives them from those of the base game. */
  readonly rules?: Partial<R> | ((base: R, options: O) => Partial<R>);
  /** Other defaults for options. */
  readonly defaults?: Partial<O>;
}

const CHANGES = ['id', 'name', 'help', 'rules', 'defaults'];

/** Fixed text may speak of a rule that has been replaced, so then only the change is told. */
function inheritedHelp(base: Game, replaced: Partial<RuleSet>): Game['help'] {
  const changes = Object.entries(replaced).map(([key, rule]) => `"${key}" is ${ruleInWords(rule)}`);
  if (changes.length === 0 || (base.rulesText && !base.help)) return base.help;
  return [`This is ${base.name}, but its rule ${withAnd(changes)}.`];
}

const ruleInWords = (rule: Rule<never> | undefined): string =>
  String(rule?.name).replaceAll('-', ' ');

/**
 * Derives a game from another by replacing rules or defaults. It keeps everything else.
 *
 * @example
 * variant(freecell, { id: 'bakers-game', name: "Baker's Game", rules: { build: downInSuit } });
 */
export function variant<C extends Context, M extends Move, O extends Options, R extends RuleSet>(
  base: Game<C, M, O, R>,
  changes: Changes<NoInfer<O>, NoInfer<R>>,
): Game<C, M, O, R> {
  const { id, name, help, rules, defaults } = changes;
  checkKeys(id, changes, CHANGES, 'a variant cannot change');
  if (id === base.id) throw faultyGame(id, 'a variant needs an id of its own');

  const values = readOptions(base, defaults);
  const replacedUnder = (chosen: O): Partial<R> =>
    (typeof rules === 'function' ? rules(base.rules(chosen), chosen) : rules) ?? {};
  // A function may build on the rule that an option chose.
  const isIgnored = ({ chooses }: Option): boolean =>
    typeof rules === 'object' && chooses !== undefined && chooses in rules;
  const options = Object.entries<Option>(base.options).map(([key, option]) => [
    key,
    { ...option, default: values[key], ...(isIgnored(option) && { ignored: true }) },
  ]);
  return defineGame({
    ...base,
    id,
    name,
    help: help ?? blamingGame(id, () => inheritedHelp(base, replacedUnder(values))),
    options: Object.fromEntries(options) as OptionSpecs<O>,
    rules(chosen) {
      const inherited = base.rules(chosen);
      const replaced = replacedUnder(chosen);
      checkKeys(id, replaced, Object.keys(inherited), `${base.id} has no rule`);
      return { ...inherited, ...replaced };
    },
  });
}
