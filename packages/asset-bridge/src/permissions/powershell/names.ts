/** The built-in aliases of Windows PowerShell 5.1 and PowerShell 7, for the cmdlets that a rule is likely to name. */
const ALIASES: Readonly<Record<string, string>> = {
  'add-content': 'ac',
  'clear-content': 'clc',
  'clear-item': 'cli',
  'copy-item': 'copy cp cpi',
  'enter-pssession': 'etsn',
  'export-csv': 'epcsv',
  'foreach-object': '% foreach',
  'format-hex': 'fhx',
  'get-childitem': 'dir gci ls',
  'get-content': 'cat gc type',
  'get-item': 'gi',
  'get-itemproperty': 'gp',
  'get-process': 'gps ps',
  'import-csv': 'ipcsv',
  'import-module': 'ipmo',
  'invoke-command': 'icm',
  'invoke-expression': 'iex',
  'invoke-item': 'ii',
  'invoke-restmethod': 'irm',
  'invoke-webrequest': 'iwr',
  mkdir: 'md',
  'move-item': 'mi move mv',
  'new-alias': 'nal',
  'new-item': 'ni',
  'new-pssession': 'nsn',
  'push-location': 'pushd',
  'remove-item': 'del erase rd ri rm rmdir',
  'remove-itemproperty': 'rp',
  'rename-item': 'ren rni',
  'select-string': 'sls',
  'set-alias': 'sal',
  'set-content': 'sc',
  'set-item': 'si',
  'set-itemproperty': 'sp',
  'set-location': 'cd chdir sl',
  'start-job': 'sajb',
  'start-process': 'saps start',
  'start-service': 'sasv',
  'stop-process': 'kill spps',
  'stop-service': 'spsv',
  'tee-object': 'tee',
  'where-object': '? where',
  'write-output': 'echo write',
};

const CMDLETS = new Map(
  Object.entries(ALIASES).flatMap(([cmdlet, aliases]) => aliases.split(' ').map((alias) => [alias, cmdlet] as const)),
);

/** One name for all ways to call a command: in lower case, with no folder, module or extension, and no alias. */
export function canonicalName(written: string): string {
  const name = written
    .toLowerCase()
    .replace(/^.*[\\/]/s, '')
    .replace(/\.(?:exe|com|cmd|bat)$/, '');
  return CMDLETS.get(name) ?? name;
}

/** A rule's pattern as it is compared with PowerShell commands, which are in lower case and begin with such a name. */
export const canonicalPattern = (pattern: string): string =>
  pattern.replace(/^[^\s\\/]+(?!\S)/, canonicalName).toLowerCase();
