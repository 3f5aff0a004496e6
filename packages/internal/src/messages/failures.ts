// Why a run failed, by core's categories. The library words each cause and remedy in English, and a page adds these.
import type { Text } from './text.ts';

const failure = (title: Text, remedyInChinese: string) => ({ title, remedyInChinese });

export const runFailures = {
  auth: failure(
    { en: 'Claude Code could not log in', zh: 'Claude Code 登录失败' },
    '请用 `claude auth login` 登录，或提供 `claude setup-token` 生成的令牌或 API 密钥。',
  ),
  'rate-limit': failure(
    { en: 'A rate limit was reached', zh: '已达到速率或用量额度' },
    '请等待额度重置，或换一个模型。',
  ),
  billing: failure(
    { en: 'The account cannot be billed', zh: '账户无法计费' },
    '请为 Anthropic 账户充值，或换一个账户登录。',
  ),
  model: failure(
    { en: 'The model is not available', zh: '模型不可用' },
    '请选择此账户可用的模型，例如“sonnet”或“opus”。',
  ),
  context: failure({ en: 'The context is full', zh: '上下文已满' }, '请开始新会话，或减少发送的文本。'),
  'output-limit': failure({ en: 'The answer was too long', zh: '回答过长' }, '请要求更简短的回答，或让它写入文件。'),
  refusal: failure({ en: 'Claude declined the task', zh: 'Claude 拒绝了此任务' }, '请换一种方式描述任务。'),
  api: failure(
    { en: 'The API request failed', zh: 'API 请求失败' },
    '请稍后重试。如果仍然失败，请检查网络和 ANTHROPIC_BASE_URL。',
  ),
  budget: failure({ en: 'The budget is used up', zh: '预算已用完' }, '请继续该会话，或调高 maxBudgetUsd。'),
  turns: failure({ en: 'The limit on turns was reached', zh: '已达到轮次上限' }, '请继续该会话，或调高 maxTurns。'),
  schema: failure(
    { en: 'The answer does not fit the schema', zh: '回答不符合输出 schema' },
    '请修正或简化输出 schema。',
  ),
  blocked: failure({ en: 'A hook stopped the run', zh: '钩子中止了运行' }, '请修改任务或该钩子。'),
  empty: failure({ en: 'Claude gave no answer', zh: 'Claude 没有给出回答' }, '请继续该会话，让它总结所做的工作。'),
  session: failure(
    { en: 'The Claude session cannot be used', zh: '无法使用该 Claude 会话' },
    '请检查会话 ID，或开始新会话。',
  ),
  permission: failure({ en: 'The access does not allow it', zh: '当前权限不允许' }, '请选择其他权限模式。'),
  outdated: failure({ en: "The project's set-up changed", zh: '项目配置已更改' }, '请重新调用。'),
  timeout: failure({ en: 'The time ran out', zh: '已超时' }, '请继续该会话，或放宽时间限制。'),
  cancelled: failure({ en: 'Claude was stopped', zh: 'Claude 已被停止' }, '如果仍需要这项工作，请继续该会话。'),
  ended: failure({ en: 'The run had ended', zh: '运行已结束' }, '请继续该会话，并重新发送这条消息。'),
  input: failure({ en: 'The request is not valid', zh: '请求无效' }, '请修正请求。'),
  launch: failure(
    { en: 'Claude Code did not start', zh: 'Claude Code 未能启动' },
    '请安装或更新 Claude Code，或将 `command` 设为它的路径。',
  ),
  crashed: failure({ en: 'Claude Code crashed', zh: 'Claude Code 意外退出' }, '请继续该会话，或重试。'),
  protocol: failure(
    { en: 'Claude Code was not understood', zh: '无法解析 Claude Code 的输出' },
    '请用 `claude update` 更新 Claude Code，并更新 dsh-claude 各包。',
  ),
} as const;
