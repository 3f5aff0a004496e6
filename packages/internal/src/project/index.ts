export type { Adaptation } from './adaptation.ts';
export { readAsset, readPluginAssets, readProjectAssets, readUserAssets, rereadAsset } from './assets.ts';
export { readBorrowedScripts } from './borrowed-scripts.ts';
export { type Checkout, findCheckout, inMainCheckout, readGitPointer } from './checkout.ts';
export { describe } from './describe.ts';
export {
  type AssetEntry,
  type Entry,
  EntryMaker,
  type Guard,
  guardHooksIn,
  type HookEntry,
  isGuard,
  isOfAsset,
  needsApproval,
  ofKind,
  partsOf,
  type RuleEntry,
  type SettingEntry,
} from './entries.ts';
export { parseMarkdown, parseYaml, toYaml } from './frontmatter.ts';
export { MANAGED_FOLDER, readManagedSettings } from './managed.ts';
export { compileMatcher } from './matcher.ts';
export { nearnessOf, type Origin, type Plugin, type Scope } from './origin.ts';
export { findClaudeDir, INSTRUCTION_FILES, type Places, type Site, siteAt, USUAL_FOLDERS } from './places.ts';
export { findUnsetOption, optionEnv, optionVariables, type PluginOption, readPluginOptions } from './plugin-options.ts';
export { isAmongSkills, manifestIn } from './plugins.ts';
export { keyOfSite, type Project, readProject } from './project.ts';
export { type Script, scriptFinder } from './scripts.ts';
export { isCommandSetting, mayBeCopied } from './setting-keys.ts';
export { type Layer, mergedSetting } from './settings.ts';
export {
  envOf,
  findHookSwitch,
  isServerSwitchedOff,
  serverNameOf,
  settingsNamed,
  switchesGuardsOff,
} from './switches.ts';
export { holdsUserFiles, readUserScripts } from './user-files.ts';
export { expandVariables, toVariables } from './variables.ts';
