import type { Context } from '@deepseek-ai/cordis';
import { featureLosses, lossMessages } from '../messages/features.ts';
import { joinTexts, SPACE, type Text } from '../messages/text.ts';
import { TextError } from '../messages/text-error.ts';
import { messageOf } from '../system/index.ts';
import { type FeatureName, NEEDS } from './features.ts';
import { languageOf } from './language.ts';
import { isChild } from './log-format.ts';
import { showNotice, warn } from './tell-user.ts';

export interface Loss {
  readonly feature: string;
  readonly text: Text;
}

/** Shared by the copies of this module in all packages, so that the user hears of a loss once. */
const LOSSES = Symbol.for('dsh-claude.losses.1');
const losses = ((globalThis as { [LOSSES]?: Map<string, Loss> })[LOSSES] ??= new Map<string, Loss>());

function toLoss(feature: FeatureName, cause: string): Loss {
  const { name, loss } = featureLosses[feature];
  return { feature, text: lossMessages.lost(name, cause, loss) };
}

/** A service that some hosts or profiles do well without, typed by the part of it that the caller uses. */
export function optionalService<Service>(ctx: Context, name: string): Service | undefined {
  return ctx.get(name) as Service | undefined;
}

/** A service that a feature needs. Call it inside `attempt` or `demand`. */
export function service<Service>(ctx: Context, name: string): Service {
  const found = optionalService<Service>(ctx, name);
  if (!found) throw new Error(`it has no ${name} service`);
  return found;
}

/** Tells the user, the first time: on stderr now, and in the chat when a turn next ends. */
export function reportLoss(ctx: Context, feature: FeatureName, error: unknown): Loss {
  const loss = toLoss(feature, messageOf(error));
  if (losses.has(feature)) return loss;
  const text = joinTexts([loss.text, lossMessages.update], SPACE);
  try {
    const stopWaiting = ctx.on('agent/turn-stopping', ({ agent }) => {
      if (isChild(agent)) return;
      stopWaiting();
      showNotice(agent.session, { topic: 'dsh-claude', kind: 'error', text: text[languageOf(ctx)] });
    });
  } catch {
    // The plugin is being unloaded, as when dsh ends. Services go then too, which is no loss.
    return loss;
  }
  losses.set(feature, loss);
  warn(text[languageOf(ctx)]);
  return loss;
}

/** Runs `work`, and gives what `recover` makes of a throw or a rejection. */
function recovering<Value>(work: () => Value, recover: (error: unknown) => unknown): Value {
  try {
    const value = work();
    return value instanceof Promise ? (value.catch(recover) as Value) : value;
  } catch (error) {
    return recover(error) as Value;
  }
}

type OrNothing<Value> = Value extends Promise<infer Inner> ? Promise<Inner | undefined> : Value | undefined;

/** For calls that a working host never refuses. Any failure is a loss, and gives `undefined`. */
export function attempt<Value>(ctx: Context, feature: FeatureName, work: () => Value): OrNothing<Value> {
  return recovering(work, (error) => void reportLoss(ctx, feature, error)) as OrNothing<Value>;
}

const MISSING_MODULE = ['ERR_MODULE_NOT_FOUND', 'ERR_PACKAGE_PATH_NOT_EXPORTED'];

/** dsh says no with a code or with an error class of its own, and stops work with any value. */
function isRefusal(error: unknown): boolean {
  if (!(error instanceof Error)) return true;
  if ('code' in error) return !MISSING_MODULE.includes(String(error.code));
  return !['Error', 'TypeError'].includes(error.name);
}

/** A failure of the host itself, as `demand` throws it. */
export class HostFault extends TextError {
  override readonly name = 'HostFault';
}

/** The refusals that dsh words as a plain error. */
interface Refusals {
  /** Any error once this has aborted. */
  readonly signal?: AbortSignal;
  /** An error that mentions this, such as a name that is taken. */
  readonly subject?: string;
}

/** For calls that a working host may refuse. A refusal passes as it is; any other failure is a loss, and throws too. */
export function demand<Value>(
  ctx: Context,
  feature: FeatureName,
  work: () => Value,
  { signal, subject }: Refusals = {},
): Value {
  return recovering(work, (cause) => {
    if (isRefusal(cause) || signal?.aborted || (subject && messageOf(cause).includes(subject))) throw cause;
    throw new HostFault(reportLoss(ctx, feature, cause).text, { cause });
  });
}

/**
 * Runs `use` whenever the service is mounted, until the returned function is called. A service that is still missing
 * when a turn starts is a loss.
 */
export function whenMounted<Service>(
  ctx: Context,
  feature: FeatureName,
  name: string,
  use: (mounted: Service, scope: Context) => unknown,
): () => unknown {
  const stopWaiting = ctx.on('session/event', (_, { type }) => {
    if (type !== 'turn/start') return;
    stopWaiting();
    attempt(ctx, feature, () => void service(ctx, name));
  });
  const fiber = ctx.inject([name], (scope) => void attempt(ctx, feature, () => use(service(scope, name), scope)));
  return () => {
    stopWaiting();
    return fiber.dispose();
  };
}

function isOffered(ctx: Context, need: string): boolean {
  const [name = '', members = ''] = need.split('.');
  const found = optionalService<Record<string, unknown>>(ctx, name);
  return members.split('|').some((member) => typeof found?.[member] === 'function');
}

/** The features that this host lacks a member for, and those that have failed since it started. */
export function lostFeatures(ctx: Context): Loss[] {
  const lacking = Object.entries(NEEDS).flatMap(([feature, needs]) => {
    const missing = needs.filter((need) => !isOffered(ctx, need));
    return missing.length > 0 ? [toLoss(feature as FeatureName, `it has no ${missing.join(', ')}`)] : [];
  });
  const failed = [...losses.values()].filter(({ feature }) => !lacking.some((other) => other.feature === feature));
  return [...lacking, ...failed];
}

/** The context that outlives every plugin. 0.2.3 names it by a symbol; on any host, all others inherit from it. */
export function rootOf(ctx: Context): Context {
  const named = (ctx as unknown as Record<symbol, Context | undefined>)[Symbol.for('cordis.root')];
  const parent = Object.getPrototypeOf(ctx) as Context;
  return named ?? (Object.hasOwn(parent, 'constructor') ? ctx : rootOf(parent));
}
