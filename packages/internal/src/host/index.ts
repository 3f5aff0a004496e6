export {
  confine,
  denialSignaturesOf,
  isPlanning,
  type SandboxPolicy,
  sandboxPolicyOf,
  workspaceRootsOf,
} from './access.ts';
export { filterHiddenTools, HiddenTools, isToolHidden, offerTool } from './agent-tools.ts';
export {
  agentsInBlankTurn,
  findAgent,
  followPreset,
  forEachAgent,
  isMirror,
  onAgentCreated,
  onSessionStart,
  optionOf,
  presetOf,
  setPersona,
} from './agents.ts';
export {
  type Approval,
  type ApprovalAnswer,
  type ApprovalRequest,
  approveInTurn,
  type Excerpt,
  mayAskUser,
  requestApproval,
} from './approval.ts';
export { type Answer, askUser, codeBlock, type Question } from './ask.ts';
export { autoReviewReasonIn } from './auto-review.ts';
export {
  CLAUDE_TOOLS,
  claudeCallsOf,
  claudeToolsOf,
  hasDshTool,
  rowNameOf,
  toDshArguments,
  TWINS,
} from './claude-calls.ts';
export {
  commandNames,
  type CommandResult,
  type Invocation,
  partsOfCommand,
  registerCommand,
  shareCommand,
} from './commands.ts';
export { assertKnownKeys } from './config-keys.ts';
export { isUsualModelKey, modelCredentialNames } from './credentials.ts';
export { nearestEffort } from './efforts.ts';
export { errorResult, guardCalls } from './guard-calls.ts';
export { acceptsImages, loadImage, storeImage } from './images.ts';
export { isSteer, onInboxMessage, onMessageClaimed, queuedMessages, queueMessage, takeFromInbox } from './inbox.ts';
export { importFrom, mountSandboxAlone, NEWEST_KNOWN_VERSION, readHostVersion } from './installation.ts';
export { type JobSpec, startJob } from './jobs.ts';
export { languageOf, systemLanguage } from './language.ts';
export {
  bodyOf,
  branchedFrom,
  isAddressed,
  isCheckpoint,
  isChild,
  isConversation,
  isFromPerson,
  isPrompt,
  isSourceOf,
  messageSource,
  parentIdOf,
  toolResultIn,
} from './log-format.ts';
export { McpClient } from './mcp.ts';
export {
  depthOf,
  mirrorIdOf,
  type MirrorSpec,
  muteSettlements,
  onMirrorCreated,
  promptMirror,
} from './mirror-child.ts';
export { registerModelRoute, RETRY_CODE } from './model-route.ts';
export {
  allowedRoutes,
  askOnce,
  currentRouteOf,
  describeModel,
  latestRouteOf,
  listModels,
  listProviders,
  type Route,
} from './models.ts';
export { hearPageLanguage, servePage } from './page-channel.ts';
export { followPickedRoute } from './picked-route.ts';
export { setAsideProjectVariables } from './project-env.ts';
export { type ProviderRequest, type ProviderResult, type ProviderRun, registerProvider } from './provider.ts';
export { type ChooseRoute, enforceRoutes, routeChildren, routeOptions, standardRouteFor } from './routes.ts';
export { leavesOpen } from './keep-out.ts';
export { hostTempFolders, keepInBounds } from './own-tools.ts';
export { runnerOf } from './runners.ts';
export { type Confinement, confineProject, forToolchains, writableRoots } from './sandbox.ts';
export { HostFault, type Loss, lostFeatures, reportLoss, rootOf } from './seams.ts';
export { withoutFiles } from './search-results.ts';
export { markAsSeen } from './seen-files.ts';
export {
  addToRetries,
  historyOf,
  inject,
  rejectStep,
  showTodos,
  steer,
  stopTurn,
  workingDirectoryOf,
} from './session.ts';
export { liveSettings } from './settings.ts';
export { runInShell, type ShellOutput, shellToolOf } from './shell.ts';
export { otherSkillNames, registerSkills, type SkillLookup } from './skills.ts';
export { hasStandIn, installStandIns, omitPrompt, OTHER_TOOL, type StandInResult } from './stand-ins.ts';
export { observeSteps } from './step-observer.ts';
export { rewriteStepTools, supplyTools, type ToolSupplier } from './step-tools.ts';
export { childIn, continuesEveryChild, isInProcess, runChild, startContinuableChild } from './subagents.ts';
export { showNotice, tellUser, warn } from './tell-user.ts';
export { callToolsNatively, CODE_TOOL, mayHaveTool, registerTool } from './tool-registry.ts';
export { type ClaudeCall, declareDelegationTool, delegationToolNames, lookUpTool } from './tool-table.ts';
export { checkRow } from './row-check.ts';
