import type { Text } from './text.ts';

export const configFaults = {
  unknownKey: (row: string, key: string, meant: string, keys: string): Text => ({
    en: `${row}: unknown config key "${key}". Did you mean "${meant}"? The keys are: ${keys}.`,
    zh: `${row}：未知的配置键 "${key}"。你是想写 "${meant}" 吗？可用的键有：${keys}。`,
  }),
  brokenSection: (section: string, cause: string): Text => ({
    en: `the "${section}" section of settings.yaml is ignored until it is repaired and dsh restarts: ${cause}`,
    zh: `settings.yaml 的 "${section}" 部分已被忽略，修复并重启 dsh 后才会生效：${cause}`,
  }),
};
