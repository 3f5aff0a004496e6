import type { Ajv, Options, SchemaObject } from 'ajv';
import { isUnicodePattern, needsWrapping, someSubschema, toCommonDialect } from './schema-dialect.ts';
import { describeIssue, isStandardSchema, type StandardSchema, toJsonSchema } from './standard-schema.ts';

const MAX_SCHEMA_CHARS = 512 * 1024;
const MAX_FAULTS = 5;

/** A JSON Schema, or a library's schema, from which the type of the value follows. */
export type Schema<Value = unknown> = StandardSchema<Value> | Readonly<Record<string, unknown>>;

export type Checked = { readonly ok: true; readonly value: unknown } | { readonly ok: false; readonly faults: string };

type Check = (value: unknown) => Promise<Checked>;

/** A schema for a value that Claude gives as a tool's input. */
export interface CompiledSchema {
  readonly forCli: object;
  /** The caller's value from the CLI's, or why that does not conform to the caller's schema. Rejects if a transform throws. */
  readonly check: Check;
}

/** Schemas often hold escapes such as `\-`, which only a pattern without the `u` flag accepts. */
const regExp = Object.assign((pattern: string) => new RegExp(pattern, isUnicodePattern(pattern) ? 'u' : ''), {
  code: '',
});

const AJV_OPTIONS: Options = {
  strict: false,
  validateFormats: false,
  allErrors: true,
  logger: false,
  code: { regExp },
};

/** By draft. Compiling a draft's own schema takes far longer than compiling a caller's, so that is done once. */
const schemaCheckers = new Map<typeof Ajv, Ajv>();

/** A schema that names no draft is read as 2020-12, unless it writes a tuple as only the earlier ones do. */
function guessDraft(schema: SchemaObject): string {
  return someSubschema(schema, (node) => Array.isArray(node['items'])) ? '2019-09' : '2020-12';
}

async function loadValidator(draft: string): Promise<typeof Ajv> {
  if (draft.includes('2019-09')) return (await import('ajv/dist/2019.js')).default.Ajv2019;
  if (draft.includes('draft-0')) return (await import('ajv')).default.Ajv;
  return (await import('ajv/dist/2020.js')).default.Ajv2020;
}

async function compileJsonCheck(schema: SchemaObject, draft = guessDraft(schema)): Promise<Check> {
  const Validator = await loadValidator(draft);
  const checker = schemaCheckers.get(Validator) ?? new Validator(AJV_OPTIONS);
  schemaCheckers.set(Validator, checker);
  await checker.validateSchema(schema, true);
  // A validator of its own, since one keeps every schema that it has compiled.
  const conforms = new Validator({ ...AJV_OPTIONS, validateSchema: false }).compile(schema);
  return async (value) => {
    if (conforms(value)) return { ok: true, value };
    return { ok: false, faults: checker.errorsText(conforms.errors?.slice(0, MAX_FAULTS), { dataVar: 'value' }) };
  };
}

async function checkWithLibrary(schema: StandardSchema, value: unknown): Promise<Checked> {
  const result = await schema['~standard'].validate(value);
  if (!result.issues) return { ok: true, value: result.value };
  return { ok: false, faults: result.issues.slice(0, MAX_FAULTS).map(describeIssue).join(', ') };
}

/** Throws a plain error that says what is wrong with the schema. */
export async function compileSchema(given: Schema): Promise<CompiledSchema> {
  const json: SchemaObject = isStandardSchema(given) ? toJsonSchema(given) : given;
  const { $schema: draft, $async: _, ...schema } = json;
  if (JSON.stringify(schema).length > MAX_SCHEMA_CHARS)
    throw new Error(`it is over ${MAX_SCHEMA_CHARS} characters long`);
  const check: Check = isStandardSchema(given)
    ? (value) => checkWithLibrary(given, value)
    : await compileJsonCheck(schema, draft);
  const isWrapped = needsWrapping(schema);
  return {
    forCli: toCommonDialect(schema),
    check: (input) => check(isWrapped ? (input as { value?: unknown }).value : input),
  };
}
