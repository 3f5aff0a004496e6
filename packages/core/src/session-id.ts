import { ClaudeError } from './errors.ts';

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

export const isSessionId = (id: string): boolean => UUID.test(id);

/** `--resume` would also take a session's title. */
export function assertSessionId(id: string): void {
  if (isSessionId(id)) return;
  throw new ClaudeError('session', `${JSON.stringify(id.slice(0, 80))} is not a Claude session id, which is a UUID.`);
}
