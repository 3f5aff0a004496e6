// Why a file has no effect. Each follows the file's path.
import type { Text } from './text.ts';

const TYPES = {
  object: { en: 'an object', zh: '对象' },
  list: { en: 'a list', zh: '列表' },
  boolean: { en: 'true or false', zh: ' true 或 false' },
  string: { en: 'a string', zh: '字符串' },
};

const PLUGIN_FAULTS = {
  unknownMarketplace: { en: 'its marketplace is not known to Claude Code', zh: ' Claude Code 不认识它的插件市场' },
  unlisted: { en: 'its marketplace does not list it', zh: '它的插件市场中没有它' },
  notInstalled: { en: 'it is not installed for this project', zh: '未为此项目安装' },
  noFolder: { en: 'its folder is missing', zh: '它的文件夹不存在' },
};

export const fileMessages = {
  unreadable: (cause: string): Text => ({ en: `cannot be read: ${cause}`, zh: `无法读取：${cause}` }),
  tooLarge: (bytes: number, limit: number): Text => ({
    en: `has ${bytes} bytes, over the limit of ${limit}`,
    zh: `有 ${bytes} 字节，超过上限 ${limit}`,
  }),
  notText: { en: 'is not text; save it as UTF-8', zh: '不是文本文件，请另存为 UTF-8' },
  garbled: { en: 'some characters are unreadable; save the file as UTF-8', zh: '部分字符无法识别，请另存为 UTF-8' },
  notAnObject: {
    en: 'must hold a JSON object, so the whole file is ignored',
    zh: '的内容必须是 JSON 对象，整个文件已被忽略',
  },
  notJson: (cause: string): Text => ({
    en: `is not valid JSON (comments and trailing commas are not allowed), so the whole file is ignored: ${cause}`,
    zh: `不是有效的 JSON（不允许注释和末尾逗号），整个文件已被忽略：${cause}`,
  }),
  notYaml: (cause: string): Text => ({
    en: `is not valid YAML, so the whole file is ignored: ${cause}`,
    zh: `不是有效的 YAML，整个文件已被忽略：${cause}`,
  }),
  notKeysAndValues: {
    en: 'must hold keys and values, such as "loadRules: false"',
    zh: '的内容必须是键值对，例如 "loadRules: false"',
  },
  notASwitch: (key: string): Text => ({ en: `"${key}" must be true or false`, zh: `"${key}" 必须是 true 或 false` }),
  unknownKey: (key: string, switches: string): Text => ({
    en: `unknown key "${key}"; the keys are ${switches} and hooks`,
    zh: `未知的键 "${key}"；可用的键有 ${switches} 和 hooks`,
  }),
  wrongType: (key: string, type: keyof typeof TYPES): Text => ({
    en: `"${key}" must be ${TYPES[type].en}, so the whole file is ignored`,
    zh: `"${key}" 必须是${TYPES[type].zh}，整个文件已被忽略`,
  }),
  tooManyFolders: (limit: number): Text => ({
    en: `holds more than ${limit} folders; the deeper ones are not searched`,
    zh: `含有超过 ${limit} 个文件夹，更深的部分未被搜索`,
  }),
  deadLink: { en: 'is a link that leads nowhere', zh: '是一个失效的链接' },
  pluginMissing: (cause: keyof typeof PLUGIN_FAULTS): Text => ({
    en: `the plugin is enabled, but ${PLUGIN_FAULTS[cause].en}; install it with Claude Code`,
    zh: `插件已启用，但${PLUGIN_FAULTS[cause].zh}；请用 Claude Code 安装`,
  }),
};
