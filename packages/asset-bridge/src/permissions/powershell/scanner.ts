// Finds the commands in PowerShell text, wherever they stand: in pipelines, blocks, assignments and strings. It builds no
// tree, and throws where PowerShell might split the text in another way, so that nothing can hide in a string or comment.

export interface Word {
  /** Without quotes and escapes. What PowerShell computes stays as it was written. */
  text: string;
  isComputed: boolean;
  /** It does not begin with a quote or a bracket, so it can be a keyword or a parameter's name. */
  readonly isBare: boolean;
  /** It continues the list that the word before it belongs to. */
  readonly followsComma: boolean;
}

export interface Invocation {
  /** The command's name, then its arguments. */
  readonly words: Word[];
  readonly isPipedTo: boolean;
}

export interface Scan {
  readonly invocations: Invocation[];
  readonly redirections: Word[];
  /** Those of expressions too. */
  readonly words: Word[];
}

/** An expression is not a command, but may hold some. A keyword's statement may end with any of its brackets. */
type Mode = 'start' | 'command' | 'expression' | 'keyword';

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '{': '}' };
const MAX_DEPTH = 64;
const SPACE = /(?:[^\S\r\n]|\u0085|`(?:\r\n|\s))+/y;
const COMMENT = /#[^\r\n]*|<#[^]*?#>/y;
const SEPARATOR = /[;\r\n]|&&|\|\|?/y;
const REDIRECTION = /[1-6*]?>(?:&[12]|>)?/y;
const OPENER = /[$@]?\(|@?\{/y;
const VARIABLE = /\$\{(?:[^`}]|`[^])*\}?|\$(?:[\w?^$]|:(?=\w))*/y;
const HERE_STRING = /@['"][^\S\r\n]*(?=[\r\n])/y;
const EXPRESSION_START = /[$@['"({!,+-]|(?:\d[\d.]*|\.\d+)(?![\w./\\-])/y;
const KEYWORD =
  /(?:begin|catch|class|clean|data|do|dynamicparam|else|elseif|end|enum|filter|finally|for|foreach|function|if|param|process|switch|trap|try|until|while)(?![\w./\\:-])/iy;
/** A whole statement may follow these. */
const LEAD_IN = /(?:return|throw|exit)(?![\w./\\:-])|:\w+(?=\s)/iy;
const TAKES_LABEL = /(?:break|continue)(?![\w./\\:-])/iy;
const WORD_END = /[\s\u0085;|&,(){}>]/;
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t' };

/** PowerShell takes typographic quotes and dashes for plain ones. */
const plain = (source: string): string =>
  source
    .replaceAll(/[\u2018-\u201b]/g, "'")
    .replaceAll(/[\u201c-\u201e]/g, '"')
    .replaceAll(/(?<![\p{L}\p{N}])[\u2013-\u2015]/gu, '-');

class Scanner implements Scan {
  readonly invocations: Invocation[] = [];
  readonly redirections: Word[] = [];
  readonly words: Word[] = [];
  readonly #source: string;
  #at = 0;
  #depth = 0;

  constructor(source: string) {
    this.#source = source;
  }

  /** Reads up to and including `closer`, or else to the end. */
  statements(closer = '', isTable = false): void {
    if (++this.#depth > MAX_DEPTH) throw new Error('nested too deeply');
    let isPipedTo = false;
    for (this.#skipBlanks(); this.#next !== closer; this.#skipBlanks()) {
      if (/^[)}]?$/.test(this.#next)) throw new Error('unbalanced brackets');
      const separator = this.#take(SEPARATOR);
      if (separator) isPipedTo = separator === '|' || (isPipedTo && /\s/.test(separator));
      else this.#statement(isTable && !isPipedTo ? 'expression' : 'start', isPipedTo);
      if (!separator) isPipedTo = false;
    }
    this.#at += closer.length;
    this.#depth--;
  }

  get #next(): string {
    return this.#source.charAt(this.#at);
  }

  #peek(pattern: RegExp): string {
    pattern.lastIndex = this.#at;
    return pattern.exec(this.#source)?.[0] ?? '';
  }

  #take(pattern: RegExp): string {
    const text = this.#peek(pattern);
    this.#at += text.length;
    return text;
  }

  #skipBlanks(): void {
    for (this.#take(SPACE); this.#peek(/<?#/y); this.#take(SPACE)) {
      const isApart = /^[\s;|({]?$/.test(this.#source.charAt(this.#at - 1));
      if (!isApart || !this.#take(COMMENT)) throw new Error('perhaps a comment');
    }
  }

  #statement(first: Mode, isPipedTo: boolean): void {
    let mode = first;
    let words: Word[] = [];
    let followsComma = false;
    for (; !/^[)}]?$/.test(this.#next) && !this.#peek(SEPARATOR); this.#skipBlanks()) {
      if (mode === 'start') {
        if (this.#leadIn()) continue;
        mode = this.#modeHere(isPipedTo);
        if (mode === 'command') this.invocations.push({ words: (words = []), isPipedTo });
      } else if (this.#take(/&/y)) return;
      else if (mode !== 'command' && this.#take(/=/y)) mode = this.#skipLines('start');
      else if (this.#take(/,/y)) followsComma = this.#skipLines(true);
      else if (!this.#redirection()) {
        const isLast = mode === 'keyword' && this.#peek(OPENER) !== '';
        const word = this.#word(mode === 'command', followsComma);
        if (mode === 'command') words.push(word);
        followsComma = false;
        if (isLast) return void this.#take(/[^\S\r\n]*&(?!&)/y);
        // No expression goes on with a name, so that begins a statement, as in `[Attribute()] param($a) command`.
        if (mode === 'expression' && this.#peek(/\s*\p{L}/uy)) return void this.#take(/\s*in(?![\w-])/iy);
      }
    }
  }

  #leadIn(): boolean {
    if (!this.#take(TAKES_LABEL)) return this.#take(LEAD_IN) !== '';
    this.#skipBlanks();
    this.#take(/\w+/y);
    return true;
  }

  /** After `=` or `,` a statement goes on in the next line. */
  #skipLines<Value>(value: Value): Value {
    do this.#skipBlanks();
    while (this.#take(/[\r\n]/y));
    return value;
  }

  #modeHere(isPipedTo: boolean): Mode {
    if (this.#take(/&|\.(?=[\s$('"{])/y)) return 'command';
    if (!isPipedTo && this.#take(KEYWORD)) return 'keyword';
    if (this.#next === '{') return 'keyword';
    return this.#peek(EXPRESSION_START) ? 'expression' : 'command';
  }

  #redirection(): boolean {
    const operator = this.#take(REDIRECTION);
    if (!operator || operator.includes('&')) return operator !== '';
    this.#skipBlanks();
    this.redirections.push(this.#word(true, false));
    return true;
  }

  #word(isArgument: boolean, followsComma: boolean): Word {
    const start = this.#at;
    const isBare = !this.#peek(/@?['"]/y) && !this.#peek(OPENER);
    const word = { text: '', isComputed: this.#next === '@' && isBare, isBare, followsComma };
    if (isBare) this.#bare(word, isArgument);
    else if (this.#peek(OPENER)) this.#group(word);
    else this.#string(word);
    if (this.#at === start) throw new Error('a word is missing');
    if (word.text === '--%' && isBare) throw new Error('the rest of the line is not PowerShell');
    this.words.push(word);
    return word;
  }

  #bare(word: Word, isArgument: boolean): void {
    while (this.#next && !WORD_END.test(this.#next) && (isArgument || this.#next !== '=')) {
      // Within a name or a path these are letters. After a variable, a number or an operator they may open something.
      const isPlain = isArgument && !word.isComputed && /^(?:\p{L}|\.{0,2}[\\/])/u.test(word.text);
      if (!isPlain && (this.#peek(/<?#|`\s/y) || this.#peek(HERE_STRING))) throw new Error('ambiguous');
      if (this.#peek(isArgument ? /`[\r\n]|@\{/y : /`/y)) throw new Error('ambiguous');
      if (this.#peek(/@\{/y)) return;
      if (this.#peek(/['"]/y)) this.#string(word);
      else this.#expandable(word);
    }
  }

  #group(word: Word): void {
    const start = this.#at;
    const opener = this.#take(OPENER);
    this.statements(CLOSERS[opener.slice(-1)], opener === '@{');
    word.text += this.#source.slice(start, this.#at);
    word.isComputed = true;
  }

  #string(word: Word): void {
    const opener = this.#take(HERE_STRING) || this.#take(/@?['"]/y);
    const quote = opener.includes('"') ? '"' : "'";
    const isHere = opener.startsWith('@');
    if (isHere && !/[\r\n]/.test(this.#next)) throw new Error('no here-string');
    const isDoubled = () => !isHere && this.#source.startsWith(quote + quote, this.#at);
    const end = isHere ? new RegExp(`[\r\n]${quote}@`, 'y') : new RegExp(quote, 'y');
    while (isDoubled() || !this.#take(end)) {
      if (!this.#next) throw new Error('an open string');
      if (isHere && this.#peek(/`[\r\n]"@/y)) throw new Error('perhaps the end of the here-string');
      if (isDoubled()) word.text += this.#take(/../y).charAt(0);
      else if (quote === '"') this.#expandable(word);
      else word.text += this.#take(/[^]/y);
    }
  }

  /** One character, escape, variable or `$( )`. */
  #expandable(word: Word): void {
    if (this.#peek(/\$\(/y)) return this.#group(word);
    const variable = this.#take(VARIABLE);
    if (variable.startsWith('${') && !variable.endsWith('}')) throw new Error('an open variable');
    const text = variable || this.#take(/`?[^]/y);
    word.isComputed ||= variable.length > 1 || (text === '`u' && this.#next === '{');
    word.text += !variable && text.length > 1 ? (ESCAPES[text.charAt(1)] ?? text.charAt(1)) : text;
  }
}

/** What was found before a part that cannot be read still counts. */
export function scan(source: string): Scan & { readonly isBroken: boolean } {
  const scanner = new Scanner(plain(source));
  const { invocations, redirections, words } = scanner;
  try {
    scanner.statements();
    return { invocations, redirections, words, isBroken: false };
  } catch {
    return { invocations, redirections, words, isBroken: true };
  }
}
