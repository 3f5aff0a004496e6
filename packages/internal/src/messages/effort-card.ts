// The settings card of the effort package.
import { type Text, verbatim } from './text.ts';

const LEVELS: Readonly<Record<string, Text>> = {
  off: { en: 'Off', zh: '关闭' },
  minimal: { en: 'Minimal', zh: '最低' },
  low: { en: 'Low', zh: '低' },
  medium: { en: 'Medium', zh: '中' },
  high: { en: 'High', zh: '高' },
  xhigh: { en: 'Extra high', zh: '很高' },
  max: { en: 'Max', zh: '最高' },
};

export const effortCard = {
  /** The host names levels in English only. */
  level: (id: string, hostName = id): Text => (Object.hasOwn(LEVELS, id) && LEVELS[id]) || verbatim(hostName),
  title: { en: 'Subagent model and reasoning effort', zh: '子智能体的模型与推理强度' },
  summary: {
    en: 'What new subagents run on, unless the call picks otherwise.',
    zh: '调用未另行指定时，新的子智能体使用这里的设置。',
  },
  model: { en: 'Model', zh: '模型' },
  modelHint: {
    en: 'Subagents that have already started keep their model.',
    zh: '已经启动的子智能体仍使用原来的模型。',
  },
  modelMissing: {
    en: 'No configured provider lists this model, so subagents use their parent’s.',
    zh: '已配置的提供方中没有此模型，子智能体将使用父智能体的模型。',
  },
  modelTyped: {
    en: 'The model list is unavailable. Type a model id, provider/id, or inherit.',
    zh: '无法获取模型列表。请输入模型 ID、“提供方/ID”或 inherit。',
  },
  reasoningEffort: { en: 'Reasoning effort', zh: '推理强度' },
  effortHint: {
    en: 'A model that lacks the level uses its nearest one.',
    zh: '模型没有所选档位时，使用最接近的一档。',
  },
  effortMapped: (level: string): Text => ({
    en: `This model lacks that level and will use ${level}.`,
    zh: `此模型没有该档位，将使用“${level}”。`,
  }),
  effortNone: { en: 'This model has no reasoning levels.', zh: '此模型没有推理档位。' },
  unset: { en: 'Not set', zh: '未设置' },
  configured: (value: string): Text => ({ en: `From the plugin config: ${value}`, zh: `使用插件配置：${value}` }),
  inherit: { en: 'Inherit from the parent', zh: '继承父智能体' },
  unsaved: { en: 'Unsaved', zh: '未保存' },
  discard: { en: 'Discard', zh: '放弃修改' },
  save: { en: 'Save', zh: '保存' },
  saving: { en: 'Saving…', zh: '正在保存…' },
  saved: { en: 'Saved. The next subagent uses it.', zh: '已保存，从下一个子智能体起生效。' },
  refused: {
    en: 'dsh did not save this. Check that its settings file is valid and writable, then try again.',
    zh: 'dsh 未能保存。请确认设置文件格式正确且可写，然后重试。',
  },
  overtaken: {
    en: 'These settings were just changed elsewhere, as in another tab, so yours were not saved. Save again to replace them.',
    zh: '这些设置刚在别处（例如另一个标签页）被修改，你的修改未保存。再次保存即可覆盖。',
  },
  readOnly: { en: 'Settings cannot be changed on this deployment.', zh: '当前部署不允许修改设置。' },
} as const;
