// Breaks one seam of dsh for our packages alone, so that dsh itself goes on working. It is loaded with
// `node --import 'preload.ts?seam=<seam>&fault=<missing|throws>'`, and prints each service member that we use.
import { createRequire, registerHooks } from 'node:module';
import { pathToFileURL } from 'node:url';
import { getCallSites } from 'node:util';

type Members = Record<PropertyKey, unknown>;
type Method = (this: unknown, ...args: unknown[]) => unknown;

const { searchParams } = new URL(import.meta.url);
const seam = searchParams.get('seam') ?? '';
const isMissing = searchParams.get('fault') === 'missing';

const isOurs = (url = '') => url.includes('/@dsh-claude/');

const isTestCode = (url: string) => !url || url === import.meta.url || url.endsWith('/imitations/members.ts');
const callers = () => getCallSites(16).flatMap(({ scriptName }) => (isTestCode(scriptName) ? [] : [scriptName]));

/** cordis puts its proxies between a service and whoever uses it. */
const calledByUs = (): boolean => isOurs(callers().find((url) => !url.includes('/@deepseek-ai/cordis/')));

function fail(): never {
  throw new Error(`${seam} is broken`);
}

/** Shows our packages what `change` makes of a member. */
function changeForUs(target: Members, name: string, change: (original: unknown) => unknown): void {
  let owner = target;
  while (!Object.hasOwn(owner, name)) owner = Object.getPrototypeOf(owner);
  const member = Object.getOwnPropertyDescriptor(owner, name) ?? {};
  Object.defineProperty(target, name, {
    configurable: true,
    get() {
      const original = member.get ? member.get.call(this) : member.value;
      return calledByUs() ? change(original) : original;
    },
  });
}

function around(target: Members, name: string, body: (original: Method, args: unknown[]) => unknown): void {
  changeForUs(
    target,
    name,
    (original) =>
      function (this: unknown, ...args: unknown[]) {
        return body((original as Method).bind(this), args);
      },
  );
}

function breakMember(target: Members, name: string): void {
  changeForUs(target, name, (original) => {
    if (isMissing) return undefined;
    return typeof original === 'function' ? fail : fail();
  });
}

const printed = new Set<string>();

function watched(name: string, service: Members): Members {
  return new Proxy(service, {
    get(target, key) {
      const member = target[key];
      if (typeof key !== 'string' || typeof member !== 'function') return member;
      if (!printed.has(`${name}.${key}`)) process.stderr.write(`seam used: ${name}.${key}\n`);
      printed.add(`${name}.${key}`);
      if (`${name}.${key}` === seam) return isMissing ? undefined : fail;
      return (...args: unknown[]) => (target[key] as Method)(...args);
    },
  });
}

/** For `agent.steer` and `session.append`, on each agent that one of our listeners hears of. */
function breakOnAgent(agent: Members): void {
  const [owner, member = ''] = seam.split('.');
  if (owner === 'agent') breakMember(agent, member);
  if (owner === 'session') breakMember(agent['session'] as Members, member);
}

const cordisPath = createRequire(process.argv[1] ?? '').resolve('@deepseek-ai/cordis');
const { Context } = await import(pathToFileURL(cordisPath).href);
const sample = new Context();
const prototypeOf = (name: string): Members => Object.getPrototypeOf(sample[name][Symbol.for('cordis.original')]);

around(prototypeOf('reflect'), 'get', (get, [name, ...rest]) => {
  const service = get(name, ...rest);
  if (!service) return service;
  return name === seam ? undefined : watched(String(name), service as Members);
});

around(prototypeOf('registry'), 'inject', (inject, [names, ...rest]) =>
  inject(String(names) === seam ? ['a service that never comes'] : names, ...rest),
);

const broken = new WeakSet<object>();

around(prototypeOf('events'), 'on', (on, [event, listener, ...rest]) => {
  if (event === seam) return () => {};
  if (event !== 'agent/created') return on(event, listener, ...rest);
  const breakFirst = (payload: { agent: Members }) => {
    if (!broken.has(payload.agent)) breakOnAgent(payload.agent);
    broken.add(payload.agent);
    return (listener as Method)(payload);
  };
  return on(event, breakFirst, ...rest);
});

if (seam === 'ctx.registry') {
  // cordis reads the member too, on behalf of whoever called it.
  around(sample.reflect[Symbol.for('cordis.original')].constructor.handler, 'get', (get, args) =>
    args[1] === 'registry' && isOurs(callers()[0]) ? fail() : get(...args),
  );
}

// A service may have the name of one of Node's modules, as `fs` has.
const brokenModule = seam.startsWith('@') ? seam : undefined;

registerHooks({
  resolve: (specifier, context, next) =>
    next(specifier === brokenModule && isOurs(context.parentURL) ? `${specifier}-gone` : specifier, context),
});
