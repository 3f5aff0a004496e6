import { useEffect, useState } from 'react';
import type { Connection, PageContext } from '../host.ts';
import { CHANNEL, type ChildAddress, type Endpoints } from './protocol.ts';

const POLL_MS = 500;
const RETRY_MS = 3000;

interface Sessions {
  open(id: string): void;
  refreshSubagents(parentId: string): Promise<unknown>;
  openSubagent(address: object): void;
}

/** What the cards need of dsh besides their props. */
export class Server {
  readonly #ctx: PageContext;

  constructor(ctx: PageContext) {
    this.#ctx = ctx;
  }

  async ask<Name extends keyof Endpoints>(name: Name, query: Parameters<Endpoints[Name]>[0]) {
    const { ok, value } = await (this.#ctx.get('connection') as Connection).rpc.call(CHANNEL, name, query);
    if (!ok) throw new Error(`dsh did not answer ${CHANNEL}/${name}.`);
    return value as ReturnType<Endpoints[Name]>;
  }

  /** Goes to a session's page. Later hosts have moved that from `sessions` to `uiWorkspace`. */
  async open(target: string | ChildAddress): Promise<void> {
    const address = typeof target === 'string' ? target : { ...target, mode: 'continuable' };
    const workspace = this.#ctx.get('uiWorkspace') as { openSession?(address: unknown): void } | undefined;
    if (workspace?.openSession) return workspace.openSession(address);
    const sessions = this.#ctx.get('sessions') as Sessions;
    if (typeof address === 'string') return sessions.open(address);
    await sessions.refreshSubagents(address.parentSessionId);
    sessions.openSubagent(address);
  }
}

/**
 * The latest answer of `read`, which is asked again while `goesOn`, and afresh when `key` changes. It is `undefined`
 * at first, and `null` if dsh has never answered.
 */
export function usePolled<Value>(
  key: string,
  read: () => Promise<Value | null>,
  goesOn: (value: Value | null) => boolean,
): Value | null | undefined {
  const [value, setValue] = useState<Value | null>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isMounted = true;
    const poll = async (): Promise<void> => {
      const answer = await read().catch(() => undefined);
      if (!isMounted) return;
      // Without an answer dsh may be restarting.
      setValue((known) => (answer === undefined ? (known ?? null) : answer));
      if (answer === undefined) timer = setTimeout(() => void poll(), RETRY_MS);
      else if (goesOn(answer)) timer = setTimeout(() => void poll(), POLL_MS);
    };
    void poll();
    return () => {
      isMounted = false;
      clearTimeout(timer);
    };
  }, [key]);
  return value;
}
