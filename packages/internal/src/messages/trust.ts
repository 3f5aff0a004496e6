import { joinTexts, type Text } from './text.ts';

const BEHAVIORS: Readonly<Record<string, string>> = { allow: '允许', ask: '询问', deny: '拒绝' };

const list = (names: readonly Text[]): Text => joinTexts(names, { en: '; ', zh: '；' });

/** What the entries of a Claude Code set-up are called. */
export const entryMessages = {
  hook: (event: string): Text => ({ en: `${event} hook`, zh: `${event} 钩子` }),
  server: (name: string): Text => ({ en: `MCP server ${name}`, zh: `MCP 服务器 ${name}` }),
  rule: (behavior: string): Text => ({ en: `${behavior} rule`, zh: `${BEHAVIORS[behavior] ?? behavior}规则` }),
  inlineCommands: { en: 'inline commands', zh: '内联命令' },
  frontmatter: { en: 'hooks, servers or permissions', zh: '钩子、服务器或权限' },
  adaptation: { en: 'changes for dsh', zh: '针对 dsh 的调整' },
  borrowedScript: { en: 'script that a hook or server of yours runs', zh: '你的钩子或服务器所运行的脚本' },
  link: { en: 'link or import', zh: '链接或导入' },
  inFile: (label: Text, path: string): Text => ({ en: `${label.en} in ${path}`, zh: `${label.zh}（${path}）` }),
  withScripts: (name: Text, paths: string): Text => ({ en: `${name.en} with ${paths}`, zh: `${name.zh}及 ${paths}` }),
  removal: (name: Text): Text => ({ en: `removal of the ${name.en}`, zh: `移除 ${name.zh}` }),
  more: (count: number): Text => ({ en: `and ${count} more`, zh: `另有 ${count} 项` }),
};

/** The user and the model are told these alike. */
export const trustNotices = {
  damagedRecord: (cause: string): Text => ({
    en: `Nothing counts as approved, because the record of approvals cannot be used: ${cause}`,
    zh: `批准记录无法使用，所有内容均视为未批准：${cause}`,
  }),
  untrusted: (folders: readonly string[], names: readonly Text[]): Text => ({
    en: `Left out, because ${folders.join(' and ')} is not trusted: ${list(names).en}.`,
    zh: `${folders.join('、')} 未受信任，以下内容未启用：${list(names).zh}。`,
  }),
  changed: (names: readonly Text[]): Text => ({
    en: `Left out, because it is new or changed, and not approved: ${list(names).en}.`,
    zh: `以下新增或更改的内容尚未批准，因此未启用：${list(names).zh}。`,
  }),
  removed: (names: readonly Text[]): Text => ({
    en: `A guard holds until its removal is approved: ${list(names).en}.`,
    zh: `防护在其移除获得批准前仍然有效：${list(names).zh}。`,
  }),
  howToApprove: (assignment: string): Text => ({
    en: `The user can review and approve this with /claude-trust, or start dsh once with ${assignment}.`,
    zh: `可用 /claude-trust 查看并批准，或带上 ${assignment} 启动一次 dsh。`,
  }),
  howToTrust: (assignment: string): Text => ({
    en: `The user can allow it with /claude-trust, add the folder to trustedWorkspaces, or start dsh once with ${assignment}.`,
    zh: `可用 /claude-trust 允许、把该文件夹加入 trustedWorkspaces，或带上 ${assignment} 启动一次 dsh。`,
  }),
  howToUnconfine: (assignment: string): Text => ({
    en: `The user can let this project's hooks and servers out of the sandbox with /claude-trust unconfine, or by starting dsh once with ${assignment}.`,
    zh: `要让此项目的钩子和服务器在沙箱外运行，可用 /claude-trust unconfine，或带上 ${assignment} 启动一次 dsh。`,
  }),
  suspended: (path: string): Text => ({
    en: `A PreToolUse hook in ${path} guards this call, and cannot run as the user approved it. They can settle that with /claude-trust.`,
    zh: `${path} 中的 PreToolUse 钩子本应检查此调用，但它无法按你批准时的样子运行。可用 /claude-trust 处理。`,
  }),
  brokenFile: (path: string, reason: Text): Text => ({
    en: `${path} ${reason.en}. Correct it. The guards that it had when it was last read still hold.`,
    zh: `${path} ${reason.zh}。请修正。上次读取到的防护仍然有效。`,
  }),
  noSandbox: (names: readonly Text[]): Text => ({
    en: `Left out, because there is no sandbox to run it in: ${list(names).en}.`,
    zh: `没有可用的沙箱，以下内容未启用：${list(names).zh}。`,
  }),
  cannotBeHeld: (names: readonly Text[]): Text => ({
    en: `Left out, because the sandbox could not hold it: ${list(names).en}.`,
    zh: `沙箱无法约束以下内容，因此未启用：${list(names).zh}。`,
  }),
  exposedPlugins: (ids: string): Text => ({
    en: `Left out, because Claude could change its files: the plugin ${ids}.`,
    zh: `Claude 能修改插件 ${ids} 的文件，因此未启用该插件。`,
  }),
  rewritten: (names: readonly Text[]): Text => ({
    en: `To be confined, a hook with \`args\` or for PowerShell had to be copied: ${list(names).en}. Write it as one \`command\`.`,
    zh: `带 \`args\` 或用于 PowerShell 的钩子必须复制后才能放入沙箱：${list(names).zh}。请把它写成一条 \`command\`。`,
  }),
  linksOut: (paths: string): Text => ({
    en: `Left out, because it links out of a folder that is not trusted: ${paths}.`,
    zh: `以下文件链接到未受信任的文件夹之外，因此未加载：${paths}。`,
  }),
  alsoLacks: (things: readonly Text[]): Text => ({
    en: `Until then Claude also lacks ${joinTexts(things, ' and ').en}.`,
    zh: `在此之前，Claude 也无法使用${joinTexts(things, '、').zh}。`,
  }),
  projectAssets: { en: "the project's skills and agents", zh: '项目的技能和代理' },
  userAssets: { en: "the user's instructions, skills and agents", zh: '你的指令、技能和代理' },
  plugin: (id: string): Text => ({ en: `the plugin ${id}`, zh: `插件 ${id}` }),
  ownSandboxOff: (runner: string, limits: string): Text => ({
    en: `Claude Code's own sandbox was off, because dsh's (${runner}) cannot start inside it. So these limits of yours did not hold: ${limits}. They do hold at full access.`,
    zh: `dsh 的沙箱（${runner}）无法在 Claude Code 自带的沙箱中启动，后者已被关闭，因此你的这些限制未生效：${limits}。它们在 Full access 下生效。`,
  }),
  ranIntoSandbox: (command: string, error: string): Text => ({
    en: `The hook or server \`${command}\` seems to have run into dsh's sandbox: ${error}.`,
    zh: `钩子或服务器 \`${command}\` 似乎被 dsh 的沙箱拦下了：${error}。`,
  }),
};

export const trustQuestion = {
  header: { en: 'Workspace trust', zh: '工作区信任' },
  trust: (folder: string): Text => ({
    en: `Do you trust the Claude Code set-up of ${folder}?`,
    zh: `是否信任 ${folder} 的 Claude Code 配置？`,
  }),
  approve: (folder: string): Text => ({
    en: `The Claude Code set-up of ${folder} has changed. Use it as it is now?`,
    zh: `${folder} 的 Claude Code 配置已更改。是否按现在的内容使用？`,
  }),
  yes: { en: 'Trust and run', zh: '信任并运行' },
  yesConfined: {
    en: "Hooks and servers run in dsh's sandbox, except at full access. A change asks again.",
    zh: '钩子和服务器在 dsh 的沙箱中运行（Full access 下除外）。有更改时会再次询问。',
  },
  yesUnconfined: {
    en: 'Hooks and servers run with your own rights. A change asks again.',
    zh: '钩子和服务器以你本人的权限运行。有更改时会再次询问。',
  },
  no: { en: 'Leave them out', zh: '不启用' },
  noMeans: {
    en: 'Instructions and deny rules still apply. /claude-trust changes this later.',
    zh: '指令和拒绝规则仍然有效。之后可用 /claude-trust 更改。',
  },
  details: { en: 'Show all of it first', zh: '先查看全部内容' },
  script: (path: string): Text => ({ en: `script ${path}`, zh: `脚本 ${path}` }),
  tooLong: { en: '(Too long to show. Read the file.)', zh: '（内容过长，请直接查看文件。）' },
  empty: { en: '(It is empty.)', zh: '（文件为空。）' },
};

const TRUSTED_BY = {
  dsh: { en: 'is trusted by your answer in dsh', zh: '已受信任（你在 dsh 中的回答）' },
  trustedWorkspaces: { en: 'is trusted by trustedWorkspaces', zh: '已受信任（trustedWorkspaces）' },
  'Claude Code': { en: 'is trusted in Claude Code', zh: '已受信任（在 Claude Code 中）' },
  nobody: { en: 'is not trusted', zh: '未受信任' },
};

/** `/claude-trust`. */
export const trustReport = {
  standing(folder: string, source: keyof typeof TRUSTED_BY, waiting: number): Text {
    const { en, zh } = TRUSTED_BY[source];
    if (waiting === 0) return { en: `${folder} ${en}.`, zh: `${folder} ${zh}。` };
    return {
      en: `${folder} ${en}, and ${waiting} of its entries ${waiting === 1 ? 'awaits' : 'await'} you.`,
      zh: `${folder} ${zh}，有 ${waiting} 项等待你处理。`,
    };
  },
  notFor: (rows: readonly string[]): Text => ({
    en: `But not for ${rows.join(' and ')}, whose trustedWorkspaces lacks it.`,
    zh: `但对 ${rows.join('、')} 不适用，其 trustedWorkspaces 不含此文件夹。`,
  }),
  unconfined: { en: 'Its hooks and servers run with your own rights.', zh: '它的钩子和服务器以你本人的权限运行。' },
  confined: {
    en: "Below full access, its hooks and servers run in dsh's sandbox.",
    zh: '除 Full access 外，它的钩子和服务器都在 dsh 的沙箱中运行。',
  },
  unreadable: { en: 'Cannot be read', zh: '无法读取' },
  untrusted: { en: 'Left out until you trust its folder', zh: '信任其文件夹后才会启用' },
  changed: { en: 'New or changed, and left out until you approve', zh: '新增或已更改，批准后才会启用' },
  removed: { en: 'Removed, and holding until you approve', zh: '已移除，但在你批准前仍然有效' },
  suspended: {
    en: 'Guards that do not run, so the calls that they match are asked about',
    zh: '未运行的防护（与之匹配的调用会先询问你）',
  },
  approved: { en: 'Approved', zh: '已批准' },
  guards: { en: 'Rules that need no approval', zh: '无需批准的规则' },
  usage: {
    en: `/claude-trust approve    review what is left out, and approve it
/claude-trust grant      trust this project
/claude-trust revoke     stop trusting it
/claude-trust unconfine  run its hooks and servers with your own rights, even after an agent has edited their scripts
/claude-trust confine    run them in the sandbox again`,
    zh: `/claude-trust approve    查看并批准未启用的内容
/claude-trust grant      信任此项目
/claude-trust revoke     不再信任此项目
/claude-trust unconfine  以你本人的权限运行它的钩子和服务器，即使其脚本已被代理修改
/claude-trust confine    重新在沙箱中运行它们`,
  },
  unknownAction: (action: string): Text => ({
    en: `There is no "${action}". Type /claude-trust alone, or one of these:`,
    zh: `没有“${action}”这个操作。请只输入 /claude-trust，或使用以下之一：`,
  }),
  done: { en: 'Done.', zh: '已完成。' },
  nothingToApprove: { en: 'There is nothing to approve.', zh: '没有需要批准的内容。' },
  wasApproved: { en: 'Approved.', zh: '已批准。' },
  wasNotApproved: { en: 'Nothing was approved.', zh: '未批准任何内容。' },
  notStored: (cause: string): Text => ({
    en: `Your answer could not be stored: ${cause}`,
    zh: `无法保存你的回答：${cause}`,
  }),
};
