import type { Delegation } from '@dsh-claude/core/dsh/workspace';
import { mirrorIdOf, warn } from '@dsh-claude/internal/host';
import { messageOf } from '@dsh-claude/internal/system';
import { recordCall } from './last-call.ts';
import { controlsFor } from './messages.ts';
import type { Route } from './route.ts';
import { RunView } from './run-view.ts';

export { toEnding } from './ending.ts';
export { VIEW_LAG_MS } from './run-view.ts';

/** Shows a run that its caller has started as a turn of its Claude session's child, from the moment that it has one. */
export function viewDelegation(route: Route, delegation: Delegation): RunView {
  const { task, running } = delegation;
  const { agent, label, prompt, attachments, session } = task;
  // A message that this run does not hear stays in the child's queue, and gets a turn of its own.
  const view = new RunView(route, controlsFor(route.ctx, running, 'sendToRun'), task.signal);
  view.showRequests(running.journal);
  let isOpen = false;

  async function open(sessionId: string, model: string): Promise<void> {
    isOpen = true;
    const spec = { key: sessionId, label, prompt, attachments, mayExist: session.kind === 'resume' };
    const childId = mirrorIdOf(agent, sessionId);
    running.journal.childId = childId;
    const opening = view.showBelow(agent, spec, model);
    try {
      recordCall(childId, sessionId, running);
    } catch (error) {
      warn(`the child session of ${JSON.stringify(label)} will take no follow-up: ${messageOf(error)}`);
    }
    running.address = await opening;
    if (!running.address) running.journal.childId = undefined;
  }

  delegation.observe((event) => {
    // A later listener may run the delegation again.
    if (event.type === 'start' && !isOpen) void open(event.sessionId, event.model);
    view.add(event);
  });
  return view;
}
