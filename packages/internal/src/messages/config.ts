import type { Text } from './text.ts';

export const configFaults = {
  unknownKey: (row: string, key: string, meant: string, keys: string): Text => ({
    en: `${row}: unknown config key "${key}". Did you mean "${meant}"? The keys are: ${keys}.`,
    zh: `${row}：未知的配置键 "${key}"。你是想写 "${meant}" 吗？可用的键有：${keys}。`,
  }),
  misplacedKey: (row: string, key: string): Text => ({
    en: `${row}: "${key}" must stand under "config:", indented further than that line.`,
    zh: `${row}："${key}" 必须写在 "config:" 之下，且缩进比该行更深。`,
  }),
  unknownRow: (row: string, id: string): Text => ({
    en: `dsh ignores the patch with "id: ${id}", since no row has that id. Did you mean "${row}"?`,
    zh: `没有 id 为 "${id}" 的行，因此 dsh 忽略了这条补丁。你是想写 "${row}" 吗？`,
  }),
  replacedConfig: (row: string, keys: string): Text => ({
    en: `${row}: a later patch replaces this row's whole config, which drops ${keys}. Put all keys in the last patch.`,
    zh: `${row}：后面的补丁替换了这一行的整个 config，因此 ${keys} 不再生效。请把所有键写在最后一条补丁中。`,
  }),
  noModel: (row: string, name: string): Text => ({
    en: `${row}: in agentModels, "${name}" has no model. Write it as in "opus: deepseek-v4-pro", with the space.`,
    zh: `${row}：agentModels 中的 "${name}" 没有对应的模型。请写成 "opus: deepseek-v4-pro" 的形式，注意冒号后的空格。`,
  }),
  noFolder: (row: string, item: string): Text => ({
    en: `${row}: in trustedWorkspaces, ${item} is no folder. Write a path such as "~/work", in quotes and without variables or "*"; it covers all below it.`,
    zh: `${row}：trustedWorkspaces 中的 ${item} 不是文件夹。请写成 "~/work" 这样带引号的路径，不要使用变量或 "*"；其下所有文件夹都会包含在内。`,
  }),
  brokenSection: (section: string, cause: string): Text => ({
    en: `the "${section}" section of settings.yaml is ignored until it is repaired and dsh restarts: ${cause}`,
    zh: `settings.yaml 的 "${section}" 部分已被忽略，修复并重启 dsh 后才会生效：${cause}`,
  }),
};
