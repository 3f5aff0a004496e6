/** Whether Claude may write to the rest of a repository, of which the workspace is a part. */
export const repositoryQuestion = {
  header: { en: 'Repository', zh: '代码仓库' },
  question: {
    en: 'Let Claude Code write to the rest of this repository?',
    zh: '允许 Claude Code 写入此仓库的其余部分吗？',
  },
  need: {
    en: "To commit, switch branches or install, Claude has to write outside this session's folder:",
    zh: '要在这里提交、切换分支或安装依赖，Claude Code 需要写入本会话文件夹之外的位置：',
  },
  risk: {
    en: "It could then change every file there. That includes the repository's branches, and its git hooks and config, which run with your rights when you next use git.",
    zh: '它将能修改其中的任何文件，包括仓库的分支、git 钩子和配置；你下次使用 git 时，这些钩子和配置会以你的权限运行。',
  },
  allow: { en: 'Allow, and remember it', zh: '允许并记住' },
  allowMeans: {
    en: 'For this repository, in every session that may write',
    zh: '对此仓库生效，适用于所有可写入的会话',
  },
  refuse: { en: 'Not in this session', zh: '本会话不允许' },
  refuseMeans: { en: 'Such commands fail, or need an approval each', zh: '此类命令会失败，或需要逐条审批' },
};
