import { constants } from 'node:os';
import { systemCode } from './errors.js';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * From now on, a signal that would have ended the process aborts the result instead. The exit
 * status is then the one that a shell gives for that signal. Node hears a signal only between
 * tasks, so code that may loop for ever belongs on a worker thread.
 *
 * @param atClosedPipe - Also stop when standard output loses its reader, as SIGPIPE would. It is for
 * a command whose only product is what it prints.
 */
export function catchInterrupt({ atClosedPipe = false } = {}): AbortSignal {
  const controller = new AbortController();
  const stop = (name: NodeJS.Signals): void => {
    process.exitCode = 128 + constants.signals[name];
    controller.abort();
  };
  // Not `once`: under `npx` one Ctrl-C arrives twice.
  for (const name of STOP_SIGNALS) process.on(name, stop);
  if (atClosedPipe) {
    process.stdout.once('error', (error) => {
      if (systemCode(error) === 'EPIPE' && 'SIGPIPE' in constants.signals) stop('SIGPIPE');
      else controller.abort();
    });
  }
  return controller.signal;
}
