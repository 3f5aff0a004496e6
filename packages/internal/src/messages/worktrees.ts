import type { Text } from './text.ts';

/** Why a change is in no commit. */
export const omissionReasons = {
  generated: { en: 'it is a cache or an install', zh: '属于缓存或安装产物' },
  repository: { en: 'it is a repository of its own', zh: '本身是一个仓库' },
  submodule: { en: 'it would replace a submodule', zh: '会替换子模块' },
  link: { en: 'it is a link that can lead out of the repository', zh: '是可能指向仓库之外的链接' },
  foreign: { en: 'it is not a folder of the project', zh: '不是项目中的文件夹' },
  leadsOut: { en: 'it leads out of the repository', zh: '指向仓库之外' },
  overwrites: { en: 'a merge would overwrite ignored files of the workspace', zh: '合并会覆盖工作区中被忽略的文件' },
  ignored: { en: 'the workspace ignores that path', zh: '工作区忽略了该路径' },
};

/** The user and the model are told these alike. */
export const worktreeNotices = {
  lacksChanges: {
    en: 'The workspace has uncommitted changes, which the worktree lacks.',
    zh: '工作区有未提交的更改，工作树中没有这些更改。',
  },
  lacks: (paths: Text, cause: Text): Text => ({
    en: `The worktree lacks ${paths.en}: ${cause.en}.`,
    zh: `工作树缺少 ${paths.zh}：${cause.zh}。`,
  }),
  remadeFromBranch: {
    en: "This session's worktree had been deleted, and was made again with what its branch holds.",
    zh: '此会话的工作树已被删除，现已按其分支的内容重新创建。',
  },
  remadeFromHead: {
    en: "This session's worktree was made again, from HEAD.",
    zh: '此会话的工作树已从 HEAD 重新创建。',
  },
  summary: { en: 'Claude Code worktree', zh: 'Claude Code 工作树' },
  andMore: (paths: string, count: number): Text => ({
    en: `${paths} and ${count} more`,
    zh: `${paths}，另有 ${count} 个`,
  }),
  unchanged: (path: string, branch: string): Text => ({
    en: `worktree ${path} · branch ${branch} has no changes`,
    zh: `工作树 ${path} · 分支 ${branch} 没有改动`,
  }),
  toMerge: (path: string, branch: string): Text => ({
    en: `worktree ${path} · branch ${branch} · to take the work: git merge ${branch} --no-overwrite-ignore · both are then removed for you`,
    zh: `工作树 ${path} · 分支 ${branch} · 要采用这些改动：git merge ${branch} --no-overwrite-ignore · 之后两者会自动删除`,
  }),
  cancelOut: { en: ' commits that cancel each other out', zh: ' 各次提交的改动相互抵消' },
  omitted: (reason: Text, paths: Text): Text => ({
    en: `Not committed, because ${reason.en}: ${paths.en}`,
    zh: `未提交（${reason.zh}）：${paths.zh}`,
  }),
  kept: (paths: Text): Text => ({
    en: `In no commit, but kept in the worktree: ${paths.en}`,
    zh: `未提交，但保留在工作树中：${paths.zh}`,
  }),
  keptPastMerge: (folder: string, paths: Text): Text => ({
    en: `In no commit, but kept in the worktree, and after the merge below ${folder}: ${paths.en}`,
    zh: `未提交，但保留在工作树中，合并后会移到 ${folder}：${paths.zh}`,
  }),
  removedEmpty: { en: 'The worktree had no changes and was removed.', zh: '工作树没有改动，已删除。' },
  removedTaken: {
    en: 'The worktree had no changes that the workspace lacks, and was removed.',
    zh: '工作树的改动都已在工作区中，工作树已删除。',
  },
  notRemoved: (cause: string): Text => ({
    en: `The worktree had no changes that the workspace lacks, but could not be removed: ${cause}`,
    zh: `工作树没有需要合并的改动，但无法删除：${cause}`,
  }),
  gone: (path: string): Text => ({
    en: `The worktree ${path} is gone, and this call's changes with it.`,
    zh: `工作树 ${path} 已不存在，这次调用的改动也随之丢失。`,
  }),
  notCommitted: (path: string, branch: string, cause: string): Text => ({
    en: `worktree ${path} · its changes are there but NOT committed to ${branch}: ${cause}`,
    zh: `工作树 ${path} · 改动仍在其中，但未能提交到 ${branch}：${cause}`,
  }),
  cutOff: (label: string, repository: string): Text => ({
    en: `dsh ended before the work of the Claude Code call ${label} was merged into ${repository}. It may be unfinished.`,
    zh: `Claude Code 任务 ${label} 的改动还没合并到 ${repository}，dsh 就退出了。任务可能尚未完成。`,
  }),
  session: (id: string): Text => ({
    en: `claude-code session ${id} · pass it as session_id to continue`,
    zh: `Claude Code 会话 ${id} · 把它作为 session_id 传入即可继续`,
  }),
  merged: (branch: string, folder: string, paths: Text): Text => ({
    en: `${branch} is merged. What no commit holds is now in ${folder}: ${paths.en}`,
    zh: `${branch} 已合并。未提交的文件已移到 ${folder}：${paths.zh}`,
  }),
  discarded: (branch: string, path: string): Text => ({
    en: `${branch} was deleted without a merge. Its files stay in ${path} until you delete that.`,
    zh: `${branch} 未经合并就被删除了。它的文件仍保留在 ${path}，直到你手动删除。`,
  }),
  notCleanedUp: (path: string, cause: string): Text => ({
    en: `${path} was not cleaned up: ${cause}`,
    zh: `未能清理 ${path}：${cause}`,
  }),
  upkeepFailed: (cause: string): Text => ({
    en: `could not look after the worktrees: ${cause}`,
    zh: `无法整理工作树：${cause}`,
  }),
};
