/** Words that hold KEY, TOKEN or SECRET and name no secret. */
const LOOKALIKES =
  /TOKENI[SZ]|TIKTOKEN|SECRETAR|(?<![A-Z])(?:MON|DON|TUR|VAL|HOT|HOC|JOC|WHIS)KEY|KEY_?VAULT|(?:PUBLIC|INTEGRITY)_KEY/g;

/** KEY and PASS count only where a word ends: KEYCLOAK_URL, KEYTIMEOUT and PASSENGER_ENV are settings. */
const SECRET_WORD = new RegExp(
  [
    'TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE',
    '(?:API|ACCESS|AUTH|PRIVATE)_?KEY',
    'KEY(?:S|ID|FILE|PATH|DATA|PAIR|PASS|PHRASE|STORE|TAB)?(?![A-Z])',
    '(?:^|_|STORE)PASS(?![A-Z])',
    '_(?:PWD|PAT)$',
  ].join('|'),
);

/** The last word of a name that says something about a secret, as in TOKEN_TTL or PASSWORD_STORE_DIR. */
const DESCRIBES = /_(?:DIR|TTL|TIMEOUT|MS|SECONDS|LENGTH|LIMIT|BUDGET|THRESHOLD|COUNT|TYPE|ALGORITHM|BACKEND|ENABLED)$/;
const TOKEN_ENDPOINT = /TOKEN_(?:URL|URI|ENDPOINT)$/;
const PASSWORD_IN_URL = /:\/\/[^/\s]*@/;

/** Whether a variable holds a secret, or the path of one. */
export function isSecret(name: string, value: string): boolean {
  const upper = name.replaceAll(/([a-z])([A-Z])/g, '$1_$2').toUpperCase();
  if (!SECRET_WORD.test(upper.replaceAll(LOOKALIKES, '-')))
    return /KEY|TOKEN|SECRET/.test(upper) && PASSWORD_IN_URL.test(value);
  if (TOKEN_ENDPOINT.test(upper)) return /[?@]/.test(value);
  const isTokenCount = upper.includes('TOKENS') && /^\d{1,9}$/.test(value);
  const isSwitch = /^(?:0|1|true|false)$/i.test(value);
  return !(isTokenCount || isSwitch || DESCRIBES.test(upper));
}

const isGitSetting = (name: string): boolean => /^GIT_CONFIG_(?:COUNT|KEY_\d+|VALUE_\d+)$/.test(name);

/** `isSecret` for the variables of `env`. Git refuses a part of its numbered settings, so one credential among them hides all. */
export function secretsIn(env: NodeJS.ProcessEnv): typeof isSecret {
  const gitHasSecret = Object.entries(env).some(
    ([name, value = '']) =>
      isGitSetting(name) && (/header|credential|token|password|secret/i.test(value) || PASSWORD_IN_URL.test(value)),
  );
  return (name, value) => (isGitSetting(name) ? gitHasSecret : isSecret(name, value));
}
