import type { Command, CommanderError } from 'commander';
import { listings } from '../../../machines/listings.js';
import { quote } from '../../core/text/suggest.js';

const WIDTH = 80;

/** All that a command takes, with no flag parted from its value by a line break. */
function synopsis(command: Command): string[] {
  const parts = [
    command.usage().replace('[options] ', ''),
    ...command.options.map(({ flags, mandatory }) => (mandatory ? flags : `[${flags}]`)),
  ];
  const lines = [];
  let line = `Usage: cardtape ${command.name()}`;
  for (const part of parts) {
    if (line.length + part.length >= WIDTH) {
      lines.push(line);
      line = ' ';
    }
    line += ` ${part}`;
  }
  return [...lines, line];
}

/** What commander's own message leaves out about the first word that the command has no use for. */
function strayWord(command: Command, code: string): string[] {
  const { operands, unknown } = command.parseOptions(command.args);
  const flag = unknown[0]?.replace(/=.*/s, '');
  if (flag === undefined) {
    const extra = operands[command.registeredArguments.length];
    if (code !== 'commander.excessArguments' || extra === undefined) return [];
    return [`${quote(extra)} is left over: quote a name with spaces, or give the value its flag.`];
  }
  const name = flag.replace(/^-+/, '');
  const takesSet = command.options.some(({ long }) => long === '--set');
  if (takesSet && listings.some(({ defaults = {} }) => Object.hasOwn(defaults, name)))
    return [`For a game's option, write --set ${name}=VALUE.`];
  // Commander looks for a missing flag first, though a wrong one is often why it is missing.
  return code === 'commander.unknownOption' ? [] : [`${command.name()} has no ${quote(flag)}.`];
}

const WRONG_SHAPE = [
  'commander.unknownOption',
  'commander.excessArguments',
  'commander.missingArgument',
  'commander.missingMandatoryOptionValue',
];

/** The lines to follow commander's message, when a command was given too much or too little. */
export function usageAdvice(program: Command, { code }: CommanderError): string[] {
  const command = program.commands.find((each) => each.name() === program.args[0]);
  if (!command || !WRONG_SHAPE.includes(code)) return [];
  return [
    ...strayWord(command, code),
    ...synopsis(command),
    `"cardtape ${command.name()} --help" says what each means.`,
  ];
}
