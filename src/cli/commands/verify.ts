import type { Command } from 'commander';
import { jsonOption } from '../flags/common.js';
import type { Flags } from '../flags/flags.js';
import { reportError } from '../io/errors.js';
import { print, printable, printJson } from '../io/output.js';
import { openReplay, REPLAY_ARGUMENT } from '../io/replay-file.js';
import { summaryText } from '../io/summary.js';
import { loadCatalogue } from '../modules/modules.js';

async function verify(files: readonly string[], flags: Flags): Promise<void> {
  // A module's fault is told once, and not for each file.
  await loadCatalogue(flags.module);
  for (const file of files) {
    try {
      const { name, recording } = await openReplay(file, flags);
      const summary = recording.summary();
      // A bad file prints no line, so order alone would not match the summaries to their files.
      if (flags.json) printJson(files.length > 1 ? { ...summary, file: name } : summary);
      else print(`${printable(name)}: ${summaryText(summary)}`);
    } catch (error) {
      reportError(error);
    }
  }
}

/** Adds `verify`. */
export function addCommand(program: Command): void {
  program
    .command('verify')
    .description('replay each file through its machine')
    .argument('<file...>', REPLAY_ARGUMENT)
    .addOption(jsonOption())
    .action(verify);
}
