/** `local` is a project's personal file; `adapted` is a file in its folder of dsh-only adaptations. */
export type Scope = 'user' | 'project' | 'local' | 'adapted' | 'plugin';

export interface Plugin {
  /** `name@marketplace`. */
  readonly id: string;
  /** The prefix of everything that it brings. */
  readonly name: string;
  readonly root: string;
  readonly dataDir: string;
  /** Its `plugin.json`. */
  readonly manifest: Readonly<Record<string, unknown>>;
  /** Its entry in the marketplace, which may name further parts. */
  readonly entry: Readonly<Record<string, unknown>>;
  /** The user's settings if they switch it on, otherwise the project file that does. One among the user's skills needs none. */
  readonly enabledBy?: Origin;
  /** The project file that switches off a plugin which the user's settings switch on. */
  readonly disabledBy?: Origin;
}

/** Where something was read. */
export interface Origin {
  readonly path: string;
  readonly scope: Scope;
  /** The project folder whose trust decides. The user's own files and plugins have none. */
  readonly folder?: string;
  readonly plugin?: Plugin;
  /** Only `asset-bridge` reads this file, and Claude Code does not. */
  readonly isExtension?: true;
}

/** Least for the user's files, and greatest for the nearest project's. */
export const nearnessOf = ({ folder }: Origin): number => folder?.length ?? -1;
