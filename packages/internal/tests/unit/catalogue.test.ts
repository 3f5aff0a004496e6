// Reads the catalogue as source, since a message's arguments cannot be made up from outside.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const FOLDER = join(import.meta.dirname, '../../src/messages');

/** What is written the same in both languages. */
const NAMES = /Claude( Code)?|dsh|MCP|API/g;

function descendants(node: ts.Node): ts.Node[] {
  const found = [node];
  node.forEachChild((child) => void found.push(...descendants(child)));
  return found;
}

const wordsIn = (node: ts.Node): string =>
  descendants(node)
    .flatMap((each) => (ts.isStringLiteral(each) || ts.isTemplateLiteralToken(each) ? each.text : []))
    .join(' ');

const namesIn = (node: ts.Node): string[] =>
  descendants(node).flatMap((each) => (ts.isIdentifier(each) ? each.text : []));

/** The parameters of the surrounding function that `wording` uses, also through its variables. */
function argumentsIn(wording: ts.Node): string[] {
  const message = ts.findAncestor(wording, ts.isFunctionLike);
  if (!message) return [];
  const used = namesIn(wording);
  for (const { name, initializer } of descendants(message).filter(ts.isVariableDeclaration).toReversed())
    if (initializer && namesIn(name).some((each) => used.includes(each))) used.push(...namesIn(initializer));
  return message.parameters.flatMap(({ name }) => namesIn(name)).filter((name) => used.includes(name));
}

function faultIn({ properties }: ts.ObjectLiteralExpression): string | undefined {
  const [en, zh] = ['en', 'zh'].map((language) => properties.find(({ name }) => name?.getText() === language));
  if (!en) return undefined;
  if (!zh) return 'no Chinese';
  const hasEnglish = /[a-z]{2}/i.test(wordsIn(en).replaceAll(NAMES, ''));
  // A table's entry counts, and a mere `${name.zh}` does not.
  const looksUp = descendants(zh).some(ts.isElementAccessExpression);
  if (hasEnglish && !looksUp && !/[\p{Script=Han}，。：；（）]/u.test(wordsIn(zh))) return 'no Chinese';
  if (namesIn(en).includes('zh') || namesIn(zh).includes('en')) return 'a part in the other language';
  return argumentsIn(en).join() === argumentsIn(zh).join() ? undefined : 'an argument in one language only';
}

const faultsIn = (source: string) =>
  descendants(ts.createSourceFile('topic.ts', source, ts.ScriptTarget.Latest, true))
    .filter(ts.isObjectLiteralExpression)
    .map((message) => ({ fault: faultIn(message), message: message.getText() }))
    .filter(({ fault }) => fault);

const TOPICS = globSync('**/*.ts', { cwd: FOLDER }).filter((file) => file !== 'text.ts');

test.for(TOPICS)('each message of %s is whole in both languages', (file) => {
  expect(faultsIn(readFileSync(join(FOLDER, file), 'utf8'))).toEqual([]);
});

test.for([
  ["({ en: 'Done.' })", 'no Chinese'],
  ["({ en: 'Done.', zh: 'Done.' })", 'no Chinese'],
  ["(path) => ({ en: `No ${path}.`, zh: '找不到。' })", 'an argument in one language only'],
  ['(why) => ({ en: `No: ${why.en}`, zh: `不行：${why.en}` })', 'a part in the other language'],
] as const)('%s has %s', ([source, fault]) => {
  expect(faultsIn(source)).toMatchObject([{ fault }]);
});
