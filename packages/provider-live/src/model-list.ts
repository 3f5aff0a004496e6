import type { Model } from '@dsh-claude/core';
import type { Delegator } from '@dsh-claude/core/dsh';
import { withRemedy } from '@dsh-claude/core/dsh/workspace';

/** The models that the installed CLI offers. Asking it takes a process, so the answer is kept for `cacheMs`. */
export class ModelList {
  readonly #delegator: Delegator;
  readonly #cacheMs: number;
  #cached: { models: Model[]; expiresAt: number; coreRow: object } | undefined;

  constructor(delegator: Delegator, cacheMs: number) {
    this.#delegator = delegator;
    this.#cacheMs = cacheMs;
  }

  /** The last answer, however old. */
  get known(): readonly Model[] {
    return this.#cached?.models ?? [];
  }

  async list({ refresh = false, signal }: { refresh?: boolean; signal?: AbortSignal } = {}): Promise<Model[]> {
    // A change to core's row may name another CLI or account.
    const { coreRow } = this.#delegator;
    const cached = this.#cached;
    if (!refresh && cached?.coreRow === coreRow && Date.now() < cached.expiresAt) return cached.models;
    const models = await this.#delegator.models(signal).catch(withRemedy);
    this.#cached = { models, coreRow, expiresAt: Date.now() + this.#cacheMs };
    return models;
  }
}
