import type { Media } from './options.ts';
import type { Schema } from './schema.ts';

export interface LocalCall {
  /** As in the `tool-call` event. */
  readonly id: string;
  /** Aborts when nobody waits for the result any more. */
  readonly signal: AbortSignal;
  /** Adds an image to the result. */
  readonly addImage: (image: Media) => void;
}

/** A tool for Claude that runs in the caller's process. */
export interface LocalTool<Input = unknown> {
  readonly description: string;
  /** Without it, the tool takes no arguments. */
  readonly inputSchema?: Schema<Input> | undefined;
  /** It changes nothing, so it may run in plan mode, and at the same time as others. */
  readonly readOnly?: boolean | undefined;
  /** Claude gets a string as it is, another value as JSON, and the message of a throw as an error. */
  run(input: Input, call: LocalCall): unknown;
}

/** Gives `run` the type of `inputSchema`. */
export const localTool = <Input = Record<string, unknown>>(tool: LocalTool<Input>): LocalTool<Input> => tool;
