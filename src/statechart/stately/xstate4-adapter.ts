import type { AnyEventObject } from 'xstate';
import type { Chart } from '../../game/chart.js';
import type { Handshake, PageAdapter, StatelyAdapter } from './window-adapter.js';
import { xstate4Chart } from './xstate4-chart.js';

export const XSTATE_4_HANDSHAKE: Handshake = {
  hello: 'xstate.inspecting',
  goodbye: 'xstate.disconnect',
};

/** XState 4 wraps each event as SCXML does. */
const wrapped = (data: AnyEventObject): object => ({
  name: data.type,
  data,
  $$type: 'scxml',
  type: 'external',
});

const stateText = (snapshot: { readonly status?: string }, event: AnyEventObject): string =>
  JSON.stringify({ ...snapshot, done: snapshot.status === 'done', event, _event: wrapped(event) });

/** Retells a reporter's events as the messages of `@xstate/inspect`. `chart` gives the game's. */
export function xstate4Adapter(page: PageAdapter, chart: () => Chart): StatelyAdapter {
  let sessionId: string | undefined;
  const post = (type: string, fields?: object): void => {
    if (sessionId !== undefined) page.send({ type, sessionId, ...fields });
  };
  return {
    send(report) {
      if (report.type === '@xstate.event') {
        post('service.event', { event: JSON.stringify(wrapped(report.event)) });
      } else if (report.type === '@xstate.snapshot') {
        post('service.state', { state: stateText(report.snapshot, report.event) });
      } else {
        post('service.stop');
        ({ sessionId } = report);
        const machine = { id: 'game', ...xstate4Chart(chart()), predictableActionArguments: true };
        post('service.register', {
          id: report.name,
          machine: JSON.stringify(machine),
          state: stateText(report.snapshot, { type: 'xstate.init' }),
        });
      }
    },
    stop() {
      post('service.stop');
      page.stop();
    },
  };
}
