import { randomUUID } from 'node:crypto';
import { appendFileSync, closeSync, existsSync, mkdirSync, openSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { ToolExecution } from '@deepseek-ai/dsh-tools';
import { fileNameFor, isShellName, quote, storePath, toFields, writePrivateFile } from '@dsh-claude/internal/system';
import type { BridgedAgent } from '../session/bridged-agent.ts';

/** dsh keeps variables with such names from the model's shell, and so do we. */
const SECRET_NAME = /KEY|PASSWORD|SECRET|TOKEN/i;

const written = new WeakMap<BridgedAgent, { env: object; file: string | undefined }>();
const withEnvFile = new WeakSet<BridgedAgent>();

const folderOf = ({ agent }: BridgedAgent): string => storePath('session-env', fileNameFor(agent.id));
const envFileOf = ({ root }: BridgedAgent): string => join(folderOf(root), 'hooks.sh');

/**
 * The `CLAUDE_ENV_FILE` of a SessionStart hook. A confined one cannot write to ours, so it gets a file in the temp folder,
 * which is opened before the hook could swap it for a link.
 */
export function openEnvFile(bridged: BridgedAgent, isConfined: boolean): { path: string; close(): void } {
  mkdirSync(folderOf(bridged.root), { recursive: true, mode: 0o700 });
  withEnvFile.add(bridged.root);
  if (!isConfined || process.platform === 'win32') return { path: envFileOf(bridged), close() {} };
  const path = `/tmp/claude-env-${randomUUID()}`;
  const descriptor = openSync(path, 'wx+', 0o600);
  return {
    path,
    close() {
      try {
        appendFileSync(envFileOf(bridged), `${readFileSync(descriptor, 'utf8')}\n`, { mode: 0o600 });
      } finally {
        closeSync(descriptor);
        rmSync(path, { force: true });
      }
    },
  };
}

function settingsFileOf(bridged: BridgedAgent): string | undefined {
  const { env } = bridged.policy.current;
  const known = written.get(bridged);
  if (known?.env === env) return known.file;
  const shown = Object.entries(env).filter(([name]) => isShellName(name) && !SECRET_NAME.test(name));
  const file = shown.length > 0 ? join(folderOf(bridged), 'settings.sh') : undefined;
  if (file) writePrivateFile(file, shown.map(([name, value]) => `export ${name}=${quote(value)}\n`).join(''));
  written.set(bridged, { env, file });
  return file;
}

/**
 * Runs a `bash` call with the settings' `env` and what SessionStart hooks exported. The shell reads them itself, inside
 * the sandbox: in the environment, a `PATH` or `LD_PRELOAD` would reach the program that sets the sandbox up.
 */
export async function withShellVariables<Result>(
  bridged: BridgedAgent,
  exec: ToolExecution,
  run: () => Promise<Result>,
) {
  const hooksFile = withEnvFile.has(bridged.root) && existsSync(envFileOf(bridged)) && envFileOf(bridged);
  const files = [settingsFileOf(bridged), hooksFile].filter((file) => typeof file === 'string');
  const original = exec.arguments;
  const { command } = toFields(original);
  if (files.length === 0 || typeof command !== 'string' || !command.trim()) return run();
  const prefix = files.map((file) => `. ${quote(file)}; `).join('');
  // dsh has no seam for this. A host that refuses the assignment runs the command without the variables.
  Reflect.set(exec, 'arguments', { ...toFields(original), command: prefix + command });
  return run().finally(() => Reflect.set(exec, 'arguments', original));
}

export function removeShellVariables(bridged: BridgedAgent): void {
  if (written.has(bridged) || withEnvFile.has(bridged)) rmSync(folderOf(bridged), { recursive: true, force: true });
}
