export type { AnthropicBody } from './anthropic-api.ts';
export { openPage, openUrl, skipBrowserTests } from './browser.ts';
export { blocksOf, textOf } from './content.ts';
export type { DeepSeekBody } from './deepseek-api.ts';
export {
  canRunUnprivileged,
  type DshOptions,
  dshPlugin,
  type LoggedEvent,
  runHeadless,
  runInstaller,
  sessionLogs,
  spawnDsh,
} from './dsh.ts';
export { CODE_PRESET, imageRoute, MODELS } from './dsh-settings.ts';
export { allowedRoutes, type Host, HOSTS, isNewerHost } from './hosts.ts';
export { expiredLogin } from './oauth.ts';
export { type PackageName, PACKAGES, type Profile, tarballOf } from './packages.ts';
export { processesIn } from './processes.ts';
export { claudeBin, claudeBinOf, dshBin, installProgram, repoRoot } from './programs.ts';
export { serveRegistry } from './registry.ts';
export { cardOf, isShown, keepScreenshot, missingOn, type Page, SCREEN, see, typeMessage } from './screen.ts';
export { callTool, type ModelRequest, type Reply, type Step } from './scripted-api.ts';
export { subscriberEnv, subscriptionHeaders, subscriptionLogin } from './subscription.ts';
export { makeCertificate } from './tls.ts';
export { findTool, lacksTools, providePowerShell, provideTool, RUNNERS, useRunner } from './toolchains.ts';
export type { Frame } from './web-api/connection.ts';
export { startWeb, type Web } from './web.ts';
export { createWorld, type Files, type World } from './world.ts';
