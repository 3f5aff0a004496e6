// The parts of Standard Schema and Standard JSON Schema that are used. Libraries such as zod implement them.

interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

type Result = { readonly value: unknown; readonly issues?: undefined } | { readonly issues: readonly Issue[] };

/** A library's schema that checks a value, and can also be written as JSON Schema. */
export interface StandardSchema<Value = unknown> {
  readonly '~standard': {
    readonly validate: (value: unknown) => Result | Promise<Result>;
    readonly jsonSchema: { readonly input: (options: { target: 'draft-2020-12' }) => Record<string, unknown> };
    readonly types?: { readonly output: Value } | undefined;
  };
}

export function isStandardSchema(schema: object): schema is StandardSchema {
  if (typeof (schema as Partial<StandardSchema>)['~standard']?.validate !== 'function') return false;
  // What `z.toJSONSchema` returns has a hidden `~standard`, and its owner may have edited the JSON since.
  const isPlain = Object.getPrototypeOf(schema) === Object.prototype;
  return !isPlain || Object.keys(schema).includes('~standard');
}

/** Of what Claude has to give, which is the input of any transform. */
export function toJsonSchema({ '~standard': standard }: StandardSchema): Record<string, unknown> {
  if (standard.jsonSchema) return standard.jsonSchema.input({ target: 'draft-2020-12' });
  throw new Error(
    'its library does not implement Standard JSON Schema. Use one that does, such as zod 4.2, or give a JSON Schema',
  );
}

export function describeIssue({ message, path = [] }: Issue): string {
  const keys = path.map((part) => String(typeof part === 'object' ? part.key : part));
  return `${['value', ...keys].join('/')}: ${message}`;
}
