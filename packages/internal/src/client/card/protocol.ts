// What dsh's process tells the page about delegations. It is no part of a session's log, which has only dsh's own events.
import type { Text } from '../../messages/text.ts';

export const CHANNEL = '/dsh-claude';

export interface CardFile {
  readonly path: string;
  /** The path as it is shown. */
  readonly name: string;
  readonly kind: 'added' | 'modified' | 'deleted';
  readonly lines?: { readonly added: number; readonly removed: number } | undefined;
}

export interface ChildAddress {
  readonly parentSessionId: string;
  readonly childSessionId: string;
}

/** Cards are stored, so a later release may add to this, and must read what it lacks. */
export interface Card {
  readonly label: string;
  readonly state: 'running' | 'done' | 'failed' | 'stopped' | 'unknown';
  readonly model?: string | undefined;
  readonly elapsedMs?: number | undefined;
  readonly isJob?: boolean | undefined;
  readonly child?: ChildAddress | undefined;
  readonly branch?: string | undefined;
  /** What Claude is doing, or is waiting for. */
  readonly activity?: { readonly text: Text; readonly kind: 'work' | 'wait' | 'request' } | undefined;
  /** Its title, and then the cause and what to do. */
  readonly failure?: readonly Text[] | undefined;
  readonly warnings?: readonly Text[];
  readonly notes?: readonly Text[];
  /** Markdown. */
  readonly answer?: string;
  readonly files?: readonly CardFile[];
  readonly filesOmitted?: number;
  readonly cost?: readonly Text[];
  /** Set once a notice shows the result of this command. */
  readonly hasResultRow?: boolean;
}

/** Each question of the page, by its name, with its answer. */
export interface Endpoints {
  /** The names of the delegation tools, which a profile can change. */
  tools(query: object): string[];
  /** `id` is that of a tool call or of a command. */
  card(query: { sessionId: string; id: string }): Card | null;
  /** The session on whose page a request is open, for as long as it is. */
  request(query: { id: string }): { sessionId: string } | null;
}

/** A notice with this prefix and a command's id has the result of that command. */
export const RESULT_NOTICE = 'notice-result-';
/** A notice with this prefix and a request's id tells a child's page of that request. */
export const REQUEST_NOTICE = 'notice-request-';
