import type { Agent } from '@deepseek-ai/dsh-agent';
import type { DelegationResult, Delegator, Task } from '@dsh-claude/core/dsh';
import { Journal, withRemedy } from '@dsh-claude/core/dsh/workspace';
import { isChild, languageOf } from '@dsh-claude/internal/host';
import type { Text } from '@dsh-claude/internal/messages/text';
import { explainError } from '@dsh-claude/internal/messages/text-error';
import { delegateWithinDepth } from '../depth-limit.ts';
import { alreadyShown } from './delegations.ts';
import { failed, toEnding } from './ending.ts';
import { controlsFor, noteDropped } from './messages.ts';
import type { Route } from './route.ts';
import { RunView } from './run-view.ts';
import type { Controls, Turn } from './turn.ts';

export interface Plan {
  readonly row: Delegator;
  readonly task: Omit<Task, 'signal' | 'journal'>;
}

/**
 * A run that an agent's own turn asks for, and which ends with that turn. `report` gets the result, or why there is
 * none, before the turn ends.
 */
export function startOwnRun(
  route: Route,
  agent: Agent,
  plan: (turn: Turn) => Promise<Plan>,
  report: (result: DelegationResult | Text, journal: Journal) => void,
): Turn {
  const journal = new Journal();
  alreadyShown.add(journal);
  const stopping = new AbortController();
  const started = Promise.withResolvers<Controls | undefined>();
  const view = new RunView(
    route,
    {
      send: async (message) => (await (await started.promise)?.send?.(message)) ?? 'missed',
      drop: (message) => noteDropped(journal, message),
      stop: (isByUser) => void started.promise.then((controls) => controls?.stop(isByUser)),
    },
    stopping.signal,
  );
  view.showIn(agent);
  view.showRequests(journal);
  void view.turn.ended.then(() => stopping.abort());

  async function run(): Promise<DelegationResult> {
    const { row, task } = await plan(view.turn);
    const onEvent: Task['onEvent'] = (event) => {
      task.onEvent?.(event);
      view.add(event);
    };
    const result = delegateWithinDepth(row, { ...task, journal, signal: stopping.signal, onEvent });
    const running = row.running.find((each) => each.journal === journal);
    if (running && isChild(agent)) running.address = agent.id;
    started.resolve(running && controlsFor(route.ctx, running, 'send'));
    return result;
  }

  void run()
    .catch(withRemedy)
    .catch(explainError)
    .then((result) => {
      started.resolve(undefined);
      const language = languageOf(route.ctx);
      // First, since it may add to the journal.
      void view.close('outcome' in result ? toEnding(result.outcome, language) : failed('error', result[language]));
      report(result, journal);
    });
  return view.turn;
}
