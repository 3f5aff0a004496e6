// The parts of the CLI's stream-json output that are read. Other kinds and fields are ignored.

export type ToolInput = Record<string, unknown>;

export interface WireUsage {
  input_tokens?: number;
  output_tokens?: number;
  cache_read_input_tokens?: number;
  cache_creation_input_tokens?: number;
}

export type WireBlock =
  | { type: 'text'; text: string }
  | { type: 'thinking'; thinking: string }
  | { type: 'tool_use'; id: string; name: string; input: ToolInput }
  | { type: 'tool_result'; tool_use_id: string; content?: string | WireBlock[]; is_error?: boolean }
  | { type: 'image'; source: { media_type?: string; data?: string } };

export interface WireApiMessage {
  id: string;
  model: string;
  content: WireBlock[];
  stop_reason?: string | null;
  usage?: WireUsage;
}

export interface WireStream {
  type: 'stream_event';
  abandoned_blocks?: { api_message_id: string; from_block_index: number };
  event:
    | { type: 'message_start'; message: WireApiMessage }
    | { type: 'content_block_delta'; delta: { text?: string; thinking?: string } }
    | { type: 'message_delta'; delta: { stop_reason?: string | null }; usage?: WireUsage }
    | { type: 'message_stop' };
}

export interface WireAssistant {
  type: 'assistant';
  message: WireApiMessage;
  parent_tool_use_id?: string | null;
  agent_id?: string;
  /** Set on the message that the CLI makes up to report a failed request. */
  error?: string;
}

export interface WireUser {
  type: 'user';
  message: { content: string | WireBlock[] };
  parent_tool_use_id?: string | null;
  agent_id?: string;
  /** Each tool has a shape of its own. */
  tool_use_result?: unknown;
  tool_result_meta?: { id: string; non_execution_kind?: string }[];
}

/** What has become of a user message: `queued`, `started`, then `completed` or `cancelled`. */
export interface WireLifecycle {
  type: 'command_lifecycle';
  command_uuid: string;
  state: string;
}

export interface WireServer {
  name: string;
  status: string;
}

/** Comes only for a subscription, and only when something in it has changed. */
export interface WireRateLimit {
  type: 'rate_limit_event';
  rate_limit_info: {
    status: string;
    /** In seconds since 1970. */
    resetsAt?: number;
    rateLimitType?: string;
    utilization?: number;
    unifiedWindows?: Record<string, { utilization?: number }>;
    isUsingOverage?: boolean;
    overageInUse?: boolean;
  };
}

export type WireSystem = { type: 'system' } & (
  | {
      subtype: 'init';
      session_id: string;
      model: string;
      permissionMode?: string;
      tools?: string[];
      mcp_servers?: WireServer[];
    }
  | { subtype: 'status'; status?: string | null; permissionMode?: string; compact_result?: string }
  | { subtype: 'session_state_changed'; state: string }
  | { subtype: 'api_retry'; attempt: number; retry_delay_ms: number; error_status?: number | null; error: string }
  | { subtype: 'model_fallback' | 'model_refusal_fallback'; original_model: string; fallback_model: string }
  | { subtype: 'compact_boundary' }
  | { subtype: 'background_tasks_changed'; tasks: { task_id: string; task_type: string; description?: string }[] }
  | {
      subtype: 'task_started';
      task_id: string;
      task_type?: string;
      tool_use_id?: string;
      description?: string;
      prompt?: string;
      subagent_type?: string;
    }
  | { subtype: 'task_notification'; tool_use_id?: string; status: string; summary?: string }
);

export interface WireModelUsage {
  inputTokens: number;
  outputTokens: number;
  cacheReadInputTokens: number;
  cacheCreationInputTokens: number;
  costUSD: number;
}

export interface WireResult {
  type: 'result';
  subtype: string;
  is_error: boolean;
  result?: string;
  errors?: string[];
  num_turns?: number;
  /** The slash command that answered in the model's place. */
  local_command?: string;
  stop_reason?: string | null;
  terminal_reason?: string;
  startup_failure_reason?: string;
  api_error_status?: number | null;
  structured_output?: unknown;
  user_message_uuids?: string[];
  origin?: { kind: string };
  permission_denials?: { tool_name: string; tool_use_id: string; tool_input: ToolInput }[];
  model_usage_since_last_result?: Record<string, WireModelUsage>;
}

/** An MCP request, or without `id` a notification. */
export interface WireRpc {
  id?: string | number;
  method: string;
  params?: {
    protocolVersion?: string;
    name?: string;
    arguments?: ToolInput;
    requestId?: string | number;
    _meta?: { 'claudecode/toolUseId'?: string };
  };
}

export type WireRequest =
  | { subtype: 'mcp_message'; message: WireRpc }
  | {
      subtype: 'can_use_tool';
      tool_name: string;
      tool_use_id: string;
      input: ToolInput;
      decision_reason?: string;
      decision_reason_type?: string;
      blocked_path?: string;
      /** A hook asked too, and the CLI gives a reason of its own, such as a sensitive file. */
      hook_asked?: boolean;
      hook_ask_reason?: string;
      /** The same for an ask rule. */
      matched_ask_rule?: unknown;
    }
  | {
      subtype: 'hook_callback';
      callback_id: string;
      input: { tool_name: string; tool_use_id: string; tool_input: ToolInput; agent_id?: string };
    };

export type WireControl =
  | { type: 'control_request'; request_id: string; request: WireRequest }
  | { type: 'control_cancel_request'; request_id: string }
  | { type: 'control_response'; response: { subtype: string; request_id: string; response?: unknown; error?: string } };

export type WireMessage =
  | WireStream
  | WireAssistant
  | WireUser
  | WireSystem
  | WireResult
  | WireRateLimit
  | WireLifecycle;

export interface WireCommand {
  name: string;
  aliases?: string[];
  builtin?: boolean;
}

export interface WireHandshake {
  commands?: WireCommand[];
  agents?: { name: string }[];
  models?: {
    value: string;
    resolvedModel?: string;
    displayName: string;
    description: string;
    supportedEffortLevels?: string[];
  }[];
  account?: { subscriptionType?: string };
  claude_code_version?: string;
  current_permission_mode?: string;
  sandbox_enabled?: boolean;
  hooks_applied?: boolean;
  hook_on_failure_supported?: boolean;
}
