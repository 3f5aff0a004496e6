// Why an instruction, a skill or an agent does not load or does not run.
import type { Text } from './text.ts';

export const frontmatterFaults = {
  unclosed: {
    en: 'its frontmatter must open on line 1 and close with "---"',
    zh: '其 frontmatter 必须从第 1 行开始，并以 "---" 结束',
  },
  notYaml: (cause: string): Text => ({
    en: `its frontmatter is not valid YAML: ${cause}`,
    zh: `其 frontmatter 不是有效的 YAML：${cause}`,
  }),
};

/** Each follows a file's path. */
export const assetFaults = {
  shadowed: (path: string): Text => ({ en: `shadowed by ${path}`, zh: `被 ${path} 覆盖` }),
  outsidePlugin: (id: string): Text => ({ en: `is outside its plugin, ${id}`, zh: `位于所属插件 ${id} 之外` }),
  leavesUntrusted: (target: string): Text => ({
    en: `leads to ${target}, outside a project that is not trusted`,
    zh: `指向 ${target}，位于未受信任的项目之外`,
  }),
  leavesWorkspace: (target: string): Text => ({
    en: `leads to ${target}, outside the workspace; that needs the extensions`,
    zh: `指向工作区之外的 ${target}，这需要开启 extensions`,
  }),
  excluded: { en: 'excluded by the claudeMdExcludes setting', zh: '已被 claudeMdExcludes 设置排除' },
  appliesEverywhere: (why: Text): Text => ({
    en: `applies everywhere, because ${why.en}`,
    zh: `对所有文件生效，因为${why.zh}`,
  }),
  noPaths: { en: 'has no paths, and defaultAlwaysApply is off', zh: '没有 paths，且 defaultAlwaysApply 已关闭' },
  badMarkdown: (cause: string): Text => ({
    en: `its imports are not followed, because its Markdown is unreadable: ${cause}`,
    zh: `Markdown 无法解析，因此未读取其中的导入：${cause}`,
  }),
  tooDeep: (importer: string, depth: number): Text => ({
    en: `its import by ${importer} is more than ${depth} deep`,
    zh: `由 ${importer} 导入，层级超过 ${depth}`,
  }),
  tooLarge: (bytes: number, limit: number): Text => ({
    en: `its ${bytes} bytes are over ruleMaxSourceBytes (${limit})`,
    zh: `有 ${bytes} 字节，超过 ruleMaxSourceBytes（${limit}）`,
  }),
  overBudget: (bytes: number, limit: number): Text => ({
    en: `its ${bytes} bytes do not fit in rulesMaxBytes (${limit})`,
    zh: `有 ${bytes} 字节，rulesMaxBytes（${limit}）已容纳不下`,
  }),
  tooManyFiles: (limit: number): Text => ({ en: `at most ${limit} files are shown`, zh: `最多只提供 ${limit} 个文件` }),
  misspeltSkill: {
    en: 'a skill is skills/<name>/SKILL.md, with that spelling',
    zh: '技能必须是 skills/<名称>/SKILL.md，大小写须一致',
  },
  workflow: { en: 'is a workflow script, which only Claude Code can run', zh: '是工作流脚本，只有 Claude Code 能运行' },
  overridden: { en: 'switched off by the skillOverrides setting', zh: '已被 skillOverrides 设置关闭' },
  withoutSettings: (why: Text): Text => ({
    en: `loaded without its settings, because ${why.en}`,
    zh: `已加载，但不含其设置，因为${why.zh}`,
  }),
  noName: { en: 'its frontmatter has no "name" that is text', zh: 'frontmatter 中缺少文本形式的 "name"' },
  badName: { en: 'its name may not contain ":" or start with "-"', zh: '名称不能包含 ":"，也不能以 "-" 开头' },
  noDescription: { en: 'its frontmatter has no "description"', zh: 'frontmatter 中缺少 "description"' },
  gone: { en: 'is gone', zh: '已不存在' },
};

const withOutput = (what: Text, output: string): Text =>
  output ? { en: `${what.en}:\n${output}`, zh: `${what.zh}：\n${output}` } : { en: `${what.en}.`, zh: `${what.zh}。` };

export const skillMessages = {
  unfinished: (name: string, path: string, why: Text): Text => ({
    en: `${why.en}\n/${name} (${path}) did not finish.`,
    zh: `${why.zh}\n/${name}（${path}）未能完成。`,
  }),
  unusable: (name: string, path: string, why: Text): Text => ({
    en: `${name} cannot be used: ${path} ${why.en}.`,
    zh: `无法使用 ${name}：${path} ${why.zh}。`,
  }),
  commandRefused: (command: string, why: Text): Text => ({
    en: `The command \`${command}\` was refused: ${why.en}`,
    zh: `命令 \`${command}\` 被拒绝：${why.zh}`,
  }),
  commandTimedOut: (command: string, output: string): Text =>
    withOutput({ en: `The command \`${command}\` timed out`, zh: `命令 \`${command}\` 超时` }, output),
  commandStopped: (command: string, output: string): Text =>
    withOutput({ en: `The command \`${command}\` was stopped`, zh: `命令 \`${command}\` 已被停止` }, output),
  commandFailed: (command: string, code: number, output: string): Text =>
    withOutput(
      {
        en: `The command \`${command}\` failed with exit code ${code}`,
        zh: `命令 \`${command}\` 运行失败，退出码 ${code}`,
      },
      output,
    ),
  commandsNotRun: (path: string, why: Text): Text => ({
    en: `The commands in ${path} were not run. ${why.en}`,
    zh: `${path} 中的命令未运行。${why.zh}`,
  }),
  changedMeanwhile: {
    en: 'The file changed while it was read. Use it again.',
    zh: '文件在读取期间发生了变化，请再试一次。',
  },
  toolForbidden: (agent: string, tool: string): Text => ({
    en: `the agent ${agent} may not use ${tool}`,
    zh: `子代理 ${agent} 不能使用 ${tool}`,
  }),
  agentWithoutTools: (agent: string, tools: string, path: string): Text => ({
    en: `${agent} would have no tools: dsh has none of ${tools}, which ${path} lists. Use Claude's tool names there, such as Read or Bash.`,
    zh: `${agent} 将没有任何工具：${path} 列出的 ${tools} 在 dsh 中都不存在。请在其中使用 Claude 的工具名，例如 Read 或 Bash。`,
  }),
};
