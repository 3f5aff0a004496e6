import type { Text } from './text.ts';

/** What is wrong with the default model or effort of subagents. The model is told these too. */
export const routeFaults = {
  andMore: (models: string, count: number): Text => ({
    en: `${models} and ${count} more`,
    zh: `${models}，另有 ${count} 个`,
  }),
  ambiguousModel: (name: string, models: Text): Text => ({
    en: `Several providers have the model "${name}". Use one of: ${models.en}.`,
    zh: `多个提供方都有模型 "${name}"。请从中选择：${models.zh}。`,
  }),
  unknownModel: (name: string, models: Text): Text => ({
    en: `Unknown model "${name}". Use one of: ${models.en}.`,
    zh: `未知的模型 "${name}"。请从中选择：${models.zh}。`,
  }),
  modelPassedOver: (why: Text): Text => ({
    en: `The default model was passed over for the parent's. ${why.en}`,
    zh: `未使用默认模型，已改用父会话的模型。${why.zh}`,
  }),
  unknownEffort: (effort: string, model: string, levels: string): Text => ({
    en: `Unknown reasoningEffort "${effort}" for ${model}. Use one of: ${levels}.`,
    zh: `${model} 没有推理等级 "${effort}"。请从中选择：${levels}。`,
  }),
  effortPassedOver: (used: string, why: Text): Text => ({
    en: `The default effort was passed over for "${used}". ${why.en}`,
    zh: `未使用默认推理等级，已改用 "${used}"。${why.zh}`,
  }),
  unknownSetting: (key: string): Text => ({
    en: `unknown setting "${key}". The settings are: model, reasoningEffort.`,
    zh: `未知的设置 "${key}"。可用的设置有：model、reasoningEffort。`,
  }),
  childFailed: { en: 'Why a subagent failed', zh: '子代理失败的原因' },
};
