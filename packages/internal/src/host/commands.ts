import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Language, Text } from '../messages/text.ts';
import { followLanguage } from './language.ts';
import { attempt, rootOf, service, whenMounted } from './seams.ts';

export interface Invocation {
  readonly commandId: string;
  readonly agent: Agent;
  /** What was typed after the name. */
  readonly rawInput: string;
  readonly signal: AbortSignal;
}

/** Its text is for the user; the model does not see it. */
export type CommandResult = { kind: 'success' | 'error'; text: string };

/** Its words are a `Text` where they are ours, and a string where they are the user's. */
export interface Command<Words = Text | string> {
  readonly name: string;
  readonly description: Words;
  readonly input?: { readonly hint: Words };
  handler(invocation: Invocation): Promise<CommandResult>;
}

interface Commands {
  register(command: Command<string>): () => unknown;
  list(agent: Agent): readonly { name: string }[];
}

function toHostCommand(ctx: Context, command: Command, language: Language): Command<string> {
  const pick = (words: Text | string) => (typeof words === 'string' ? words : words[language]);
  return {
    name: command.name,
    description: pick(command.description),
    ...(command.input && { input: { hint: pick(command.input.hint) } }),
    async handler(invocation) {
      // It imports a package of dsh's, which the command-line programs must load without.
      const { showChat } = await import('./blank-chat.ts');
      await showChat(ctx, invocation.agent);
      return command.handler(invocation);
    },
  };
}

/** Adds a slash command until the returned function is called or `ctx` ends. */
export function registerCommand(ctx: Context, command: Command): () => unknown {
  return whenMounted<Commands>(ctx, 'commands', 'commands', (commands, scope) => {
    // dsh copies the words, so another language takes another registration.
    let unregister: (() => unknown) | undefined;
    followLanguage(scope, (language) =>
      attempt(ctx, 'commands', () => {
        void unregister?.();
        unregister = commands.register(toHostCommand(ctx, command, language));
      }),
    );
  });
}

type SharedCommands<Part> = Record<
  symbol,
  { readonly rows: Set<() => Part>; readonly dispose: () => unknown } | undefined
>;

const keyOfCommand = (name: string): symbol => Symbol.for(`dsh-claude.${name.replace(/^claude-/, '')}.1`);

/** The parts that the mounted packages have given to a shared command. */
export function partsOfCommand<Part>(ctx: Context, name: string): Part[] {
  const shared = (rootOf(ctx) as unknown as SharedCommands<Part>)[keyOfCommand(name)];
  return [...(shared?.rows ?? [])].map((read) => read());
}

/**
 * Adds a command that several packages offer. It exists once, for as long as any of them is mounted, and `define` gets
 * the `part` of each.
 */
export function shareCommand<Part>(
  ctx: Context,
  part: () => Part,
  define: (root: Context, parts: () => Part[]) => Command,
): void {
  const root = rootOf(ctx);
  const parts = new Set<() => Part>();
  const command = define(root, () => [...parts].map((read) => read()));
  const key = keyOfCommand(command.name);
  const holder = root as unknown as SharedCommands<Part>;
  ctx.effect(() => {
    // On the root, so that the command outlives the plugin that happened to mount first.
    const shared = (holder[key] ??= { rows: parts, dispose: registerCommand(root, command) });
    shared.rows.add(part);
    return () => {
      shared.rows.delete(part);
      if (shared.rows.size > 0) return undefined;
      holder[key] = undefined;
      return shared.dispose();
    };
  });
}

export function commandNames(ctx: Context, agent: Agent): string[] {
  const commands = attempt(ctx, 'commands', () => service<Commands>(ctx, 'commands').list(agent));
  return commands?.map(({ name }) => name) ?? [];
}
