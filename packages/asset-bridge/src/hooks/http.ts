import { hookFaults } from '@dsh-claude/internal/messages/hooks';
import { toVariables } from '@dsh-claude/internal/project';
import { messageOf } from '@dsh-claude/internal/system';
import { settingsEnvFor } from '../session/launch.ts';
import type { Action, Hook } from './compile.ts';
import { wildcard } from '../permissions/wildcard.ts';
import { ambientEnvOf } from '../session/environment.ts';
import type { BridgedAgent } from '../session/bridged-agent.ts';
import { Capture, FLOODED } from './capture.ts';
import type { Ending } from './output.ts';

/** An http hook: the input is the request's body, and a successful response's body is the output. */
export async function post(
  bridged: BridgedAgent,
  hook: Hook,
  action: Action & { type: 'http' },
  body: string,
  signal: AbortSignal,
): Promise<Ending> {
  const { url, allowedEnvVars } = action;
  const { urls, variables = allowedEnvVars } = bridged.policy.current.http;
  if (urls?.some((pattern) => wildcard(pattern)(url)) === false) {
    return { kind: 'failure', why: hookFaults.addressNotAllowed };
  }
  const env = { ...ambientEnvOf(bridged), ...settingsEnvFor(bridged, hook) };
  const expand = (text: string) =>
    text.replaceAll(/\$\{(\w+)\}|\$(\w+)/g, (_, braced?: string, bare?: string) => {
      const name = braced ?? bare ?? '';
      return allowedEnvVars.includes(name) && variables.includes(name) ? (env[name] ?? '') : '';
    });
  const headers = new Headers(toVariables(action.headers, expand));
  headers.set('content-type', 'application/json');
  // A redirect would carry the headers to an address that the user never saw.
  const response = await fetch(url, { method: 'POST', headers, body, signal, redirect: 'manual' }).catch(
    (error: Error) => {
      throw new Error(messageOf(error.cause ?? error), { cause: error });
    },
  );
  const output = new Capture();
  for await (const chunk of response.body ?? []) if (!output.add(chunk)) return { kind: 'failure', why: FLOODED };
  if (!response.ok) return { kind: 'failure', why: hookFaults.httpStatus(response.status, output.text.trim()) };
  return { kind: 'exit', code: 0, stdout: output.text, stderr: '' };
}
