// How a session's header and messages are spelt, which differs between log formats. Nothing here calls the host.
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { ContentBlock, Message, UserMessage } from '@deepseek-ai/dsh-llm';
import type { Session } from '@deepseek-ai/dsh-session';

/** A host refuses to load a log with an event that it does not know, so we write no event in any other format. */
const KNOWN_FORMATS = new Set([0, 3, 4]);

export const isKnownFormat = (session: Session): boolean => KNOWN_FORMATS.has(session.header.version);

/** A user's fork has a parent session too, but is no child. */
export const isChild = ({ session }: Pick<Agent, 'session'>): boolean => session.header.origin === 'subagent';

export const parentIdOf = (session: Session): Session['id'] | undefined =>
  isChild({ session }) ? session.header.parentSession : undefined;

/** The conversation that the user branched this one from. */
export const branchedFrom = (session: Session): Session['id'] | undefined =>
  isChild({ session }) ? undefined : session.header.parentSession;

/** The source of a message that a plugin adds. Each log format refuses the other's spelling. */
export function messageSource(session: Session, plugin: string, fields: object = {}): UserMessage['source'] {
  const kind = session.header.version >= 4 ? { kind: `plugin:${plugin}` } : { kind: 'plugin', plugin };
  return { ...fields, ...kind } as UserMessage['source'];
}

/** Whether `plugin` wrote this source, in either spelling. */
export const isSourceOf = (source: { kind: string; plugin?: unknown }, plugin: string): boolean =>
  source.kind === `plugin:${plugin}` || (source.kind === 'plugin' && source.plugin === plugin);

/** Typed by a person, in dsh or in a chat app that is connected to it. */
export const isFromPerson = ({ source }: Message): boolean => ['user', 'im'].includes(source.kind);

/** A person's prompt or a child's task, which newer hosts log as a message from the parent. */
export const isPrompt = (message: Message): boolean =>
  isFromPerson(message) || (message.source.kind as string) === 'agent-message';

/** What a person or a parent says to an agent: a prompt, or on the first hosts a parent's `send_message`. */
export const isAddressed = (message: Message): boolean =>
  isPrompt(message) || (message.source.kind as string) === 'coordinator';

/** A message without the line that newer hosts put before one from an agent. */
export const bodyOf = ({ source, content }: Message): readonly ContentBlock[] =>
  (source.kind as string) === 'agent-message' && content.length > 1 ? content.slice(1) : content;

/** A prompt, an answer or a tool's result, as against what the host and plugins add. */
export const isConversation = (message: Message): boolean =>
  isPrompt(message) || ['model', 'tool'].includes(message.source.kind);

/** The summary that stands for what a compaction has removed. */
export const isCheckpoint = ({ source }: Message): boolean =>
  isSourceOf(source, 'compact') || source.kind.startsWith('compact');

/** Format 4 puts a result's blocks straight into its message; earlier ones wrap them in a block. */
export function toolResultIn(message: Message): { content: readonly ContentBlock[]; isError: boolean } {
  const { content, isError = false } =
    message.content.find((block) => block.type === 'tool-result') ?? (message as Message & { isError?: boolean });
  return { content, isError };
}
