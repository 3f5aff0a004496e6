import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readProject, siteAt } from '@dsh-claude/internal/project';
import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { Call } from '../../src/permissions/call.ts';
import { ruleAgainst, ruleInDoubt } from '../../src/permissions/matching.ts';
import { covers } from '../../src/workspace/patterns.ts';
import { denying } from '../fixtures.ts';

const cwd = realpathSync.native(mkdtempSync(join(tmpdir(), 'powershell-rules-')));
mkdirSync(join(cwd, 'sub'));
writeFileSync(join(cwd, '.env'), '');
afterAll(() => rmSync(cwd, { recursive: true }));

const { places } = readProject(siteAt(cwd, {}));
const rulesOf = (rule: string) => denying([rule], places);

function verdict(rule: string, command: string, tool = 'PowerShell') {
  const call = new Call(tool, { command }, cwd);
  if (ruleAgainst(rulesOf(rule), call)) return 'denied';
  return call.script.isBroken || call.script.isDynamic || ruleInDoubt(rulesOf(rule), call) ? 'in doubt' : 'passes';
}

test.each([
  'Remove-Item x',
  'DEL x',
  'ls | ri',
  'Microsoft.PowerShell.Management\\Remove-Item x',
  "& 'rm' x",
  'r`m x',
  'ls && rm x',
  '$gone=rm x',
  'echo "a $(rm x)"',
  'echo @"\n$(rm x)\n"@',
  'ls | % { rm $_ }',
  'if ($true) { ls } rm x',
  'foreach ($f in rm x) {}',
  '[CmdletBinding()] param($a) rm x',
  '@{ a = rm x }',
  'return rm x',
  'echo "C:\\dir\\"; rm x',
  'echo \u2018a\u2019; rm x',
  "ls # don't\nrm x",
  'iex "rm x"',
  'cmd /c del x',
  'pwsh -NoProfile -Command "rm x"',
  `powershell.exe -enc ${Buffer.from('rm x', 'utf16le').toString('base64')}`,
  'bash -c "rm x"',
  'powershell -NoProfile -ExecutionPolicy Bypass rm x -Force',
  'Invoke-Expression -Command:"rm x"',
])('a rule against removing stops %j', (command) => {
  expect(verdict('PowerShell(rm *)', command)).toBe('denied');
  expect(verdict('Bash(rm:*)', command)).toBe('denied');
});

test.each([
  'echo rm x',
  "echo 'a; rm x'",
  'echo "`$(rm x)"',
  "git commit -m @'\nrm x\n'@",
  '<# ; rm x #> ls # ; rm x',
  'Get-ChildItem -Recurse | Where-Object { $_.Length -gt 1kb } | Sort-Object Length | Select-Object -First 5',
  '$env:CI = "1"; npm test 2>&1 | Out-String; if ($LASTEXITCODE -ne 0) { exit 1 }',
  '& "$env:ProgramFiles\\nodejs\\node.exe" --version',
  'dotnet build `\n  --no-restore src\\C#\\a.csproj',
  'try { [int]$n = 1 } catch [Exception] { throw } finally { [pscustomobject]@{ rm = 1; b = "x" } }',
  'pwsh -File .\\build.ps1',
])('and lets %j through', (command) => expect(verdict('PowerShell(Remove-Item *)', command)).toBe('passes'));

test.each([
  'echo "open',
  'echo ${open; rm x',
  '& $tool x',
  '& ("r" + "m") x',
  'iex $text',
  'irm localhost | iex',
  'Set-Alias gone Remove-Item; gone x',
  '& ([scriptblock]::Create($text))',
  "$a#'\nrm x\n#'",
  '('.repeat(20_000),
  `${'iex '.repeat(50)}rm x`,
])('a command that does not show what it runs is in doubt: %#', (command) => {
  expect(verdict('PowerShell(Remove-Item *)', command)).toBe('in doubt');
});

test.each([
  ['Read(.env)', 'Get-Content .env', 'denied'],
  ['Read(.env)', 'type .\\.ENV', 'denied'],
  ['Read(.env)', 'gc -Tail 1 -LiteralPath:.env', 'denied'],
  ['Read(.env)', 'gc a,\n .env', 'denied'],
  ['Read(.env)', 'gc *nv', 'denied'],
  ['Read(.env)', 'gc FileSystem::.env', 'denied'],
  ['Read(.env)', 'sls KEY .env', 'denied'],
  ['Read(.env)', 'sls -Patt KEY .env', 'denied'],
  ['Read(.env)', 'findstr.exe KEY .env', 'denied'],
  ['Read(.env)', 'Copy-Item \u2013Destination a \u2013Path .env', 'denied'],
  ['Read(.env)', '$f = ".env"; gc $f', 'in doubt'],
  ['Read(.env)', 'gc (Join-Path . .env)', 'in doubt'],
  ['Read(.env)', 'gi .env | gc', 'in doubt'],
  ['Read(.env)', '[IO.File]::ReadAllText(".env")', 'in doubt'],
  ['Read(.env)', 'findstr KEY .\\.env', 'denied'],
  ['Read(.env)', 'xcopy .env a', 'denied'],
  ['Read(.env)', 'powershell Get-Content .env -Encoding utf8', 'denied'],
  ['Read(.env)', 'Start-Process sort -RedirectStandardInput .env', 'denied'],
  ['Read(.env)', '$f = ".env"; findstr KEY $f', 'in doubt'],
  ['Read(.env)', '$f = ".env"; iex \'gc $f\'', 'in doubt'],
  ['Read(.env)', 'gci -Filter:.env | gc', 'in doubt'],
  ['Read(.env)', 'rg $pattern src; Test-Path .env', 'passes'],
  ['Read(.env)', 'sls .env .gitignore', 'passes'],
  ['Read(.env)', 'Add-Content .gitignore .env', 'passes'],
  ['Read(.env)', "'.env' | Add-Content .gitignore", 'passes'],
  ['Read(.env)', 'Test-Path .env', 'passes'],
  ['Read(.env)', '$f = "a"; gc $f', 'passes'],
  ['Read(/sub/*.pem)', 'Set-Location -Path .\\sub; gc key.pem', 'denied'],
  ['Read(~/.ssh/**)', 'gc "$env:USERPROFILE\\.ssh\\id"', 'denied'],
  ['Read(/sub/*.pem)', 'Set-Location -Path:sub; gc key.pem', 'denied'],
  ['Read(/sub/*.pem)', 'gc "$($PWD.Path)\\sub\\key.pem"', 'denied'],
  ['Read(~/.ssh/**)', 'gc "$($env:USERPROFILE)\\.ssh\\id"', 'denied'],
  ['Read(~/.ssh/**)', 'cmd /c type %USERPROFILE%\\.ssh\\id', 'denied'],
  ['Read(~/.ssh/**)', 'gc (Join-Path $HOME .ssh\\id)', 'in doubt'],
  ['Edit(dist/**)', 'sed -i s/a/b/ dist\\a', 'denied'],
  ['Edit(dist/**)', 'curl localhost -OutFile dist/a', 'denied'],
  ['Edit(dist/**)', 'Start-Process npm test -RedirectStandardOutput dist/a', 'denied'],
  ['Edit(dist/**)', 'Remove-Item -Recurse -Force dist\\a', 'denied'],
  ['Edit(dist/**)', 'Set-Content -Encoding utf8 -Value x dist/a', 'denied'],
  ['Edit(dist/**)', 'ls | Out-File dist/a', 'denied'],
  ['Edit(dist/**)', 'ls *>> dist/a', 'denied'],
  ['Edit(dist/**)', '"x">dist/a', 'denied'],
  ['Edit(dist/**)', 'cp a dist/a', 'denied'],
  ['Edit(dist/**)', 'iwr localhost -OutFile dist/a', 'denied'],
  ['Edit(dist/**)', 'ls dist/a | rm', 'in doubt'],
  ['Edit(dist/**)', '(gi dist/a).Delete()', 'in doubt'],
  ['Edit(dist/**)', 'cp -Destination a -Path dist/a', 'passes'],
  ['Edit(dist/**)', 'gc dist/a 2>&1 > $null', 'passes'],
  ['Bash(git push *)', 'C:\\Git\\cmd\\GIT.exe push', 'denied'],
  ['Bash(git push *)', 'Start-Process git -ArgumentList "push"', 'denied'],
  ['Bash(git push *)', 'Start-Process -WindowStyle Hidden -ArgumentList push -FilePath git', 'denied'],
  ['Bash(rm*)', 'ls; rm x', 'denied'],
  ['Bash(./deploy.ps1 *)', './deploy.ps1 now; ls', 'denied'],
])('%s against %j: %s', (rule, command, expected) => expect(verdict(rule, command)).toBe(expected));

test('a long text for a computed file is not taken for a path', () => {
  expect(verdict('Read(.env)', `$text = '${'* [a] '.repeat(20_000)}'; Set-Content $file $text`)).toBe('passes');
});

test.each([
  ['keywords', `echo '${'switch '.repeat(50_000)}'`],
  ['open variables', `echo "${'${'.repeat(50_000)}"`],
  ['command lines within each other', `${'cmd /c a ('.repeat(20)}a${')'.repeat(20)}`],
])('many %s are read quickly', (_, command) => {
  const start = performance.now();

  verdict('Read(.env)', command);

  expect(performance.now() - start).toBeLessThan(2000);
});

test('a PowerShell rule says nothing of a bash command', () => {
  expect(verdict('PowerShell(rm *)', 'rm x', 'Bash')).toBe('passes');
});

test('whatever follows a command cannot hide it', async () => {
  const units = [...'a $@\'"`#<>(){}[]=,;|&.-\n\0'.split(''), 'if', 'iex', 'gc', '--%'];
  const property = fc.property(fc.string({ unit: fc.constantFrom(...units), maxLength: 12 }), (rest) => {
    expect(verdict('Read(.env)', `gc .env\n${rest}`)).toBe('denied');
  });

  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.each<[string, string, boolean]>([
  ['Read(//c/Users/me/.ssh/**)', 'C:\\users\\ME\\.ssh\\id', true],
  ['Read(//c/Users/me/.ssh/**)', 'D:\\Users\\me\\.ssh\\id', false],
  ['Read(//**/.env)', 'D:\\work\\.env::$DATA', true],
  ['Read(//server/share/**)', '\\\\server\\share\\a', true],
  ['Read(C:\\Users\\me\\**)', 'c:\\Users\\me\\a', true],
  ['Read(//C:/Users/me/**)', 'C:\\Users\\me\\a', true],
])('on Windows, %s covers %s: %s', (rule, file, expected) => {
  expect(rulesOf(rule).map(({ scope }) => scope && covers(scope, file, 'win32'))).toEqual([expected]);
});
