// Takes out of a command line what may be a token or a password, before it is stored or shown.

const MASK = "***";
const SECRET_NAME =
  /token|secret|pass(?:word|wd|phrase)?(?![a-z])|pwd|key(?![a-z])|auth(?!or(?!iz))|credential|cookie|session|dsn|signature/i;
const VALUE = String.raw`(?:"[^"]*"|'[^']*'|[^\s"'&;]+)`;

/** These take a password as their next word in common tools, such as curl, mysql and redis-cli. */
const SECRET_FLAG = /^(?:-[uUaw]|-p|--(?:proxy-)?user)$/;
const TAKES_PASSWORD =
  /(?:^|\/)(?:curl|mysql\w*|mariadb|mongo\w*|redis-cli|sshpass|docker|podman|ldap\w+)$/;

const HARMLESS_VALUE = /^(?:\d{1,4}|true|false|test|development|production)$/;

/** Each finds a secret, and keeps its first group. */
const SECRETS = [
  // The user and the password in an address.
  /(:\/\/)[^\s/]{1,500}(?=@)/g,
  /\b((?:Bearer|Basic) )\S+/gi,
  // The tokens of well-known services, and any long run of mixed letters and digits.
  /\b()(?:gh[pousr]_|github_pat_|glpat-|sk-|[sr]k_(?:live|test)_|xox[a-z]-|npm_|hf_|AKIA|AIza|eyJ)[\w.-]{12,}/g,
  /\b()(?=[a-z]{0,40}\d)(?=\d{0,40}[a-z])[a-z\d]{24,}\b/gi,
];

/** `NAME=value`, `--name value` or `Name: value`. */
const NAMED = new RegExp(
  String.raw`(?<![\w.-])(--[\w-]{1,60} (?!-)|([\w.-]{1,60})(?:=|"?: ?(?!//)))(${VALUE})`,
  "g",
);

/** @param env The value of a variable with a telling name is masked wherever it stands. */
export function maskSecrets(
  command: readonly string[],
  env: Readonly<Record<string, string | undefined>> = {},
): string[] {
  const known = Object.entries(env).flatMap(([name, value = ""]) =>
    SECRET_NAME.test(name) && value.length >= 6 && !value.startsWith("/") ? value : [],
  );
  return maskWords(
    command.map((word) => known.reduce((text, value) => text.replaceAll(value, MASK), word)),
  );
}

function maskWords(words: readonly string[]): string[] {
  const takesPassword = words.some((word) => TAKES_PASSWORD.test(word));
  return words.map((word, index) => {
    const flag = words[index - 1] ?? "";
    if (takesPassword && /^-[pu]./.test(word)) return word.slice(0, 2) + MASK;
    const isValue = takesPassword && SECRET_FLAG.test(flag);
    if (isValue || (/^--?[\w-]+$/.test(flag) && SECRET_NAME.test(flag) && !word.startsWith("-")))
      return MASK;
    const [, name = "", value = ""] = /^([\w.-]+(?:=|: ))(.*)$/s.exec(word) ?? [];
    if (isSecret(name, value)) return name + MASK;
    const masked = maskWithin(word);
    // A script for a shell holds a command line of its own.
    return masked.includes(" ") ? maskWords(masked.split(" ")).join(" ") : masked;
  });
}

function maskWithin(word: string): string {
  return SECRETS.reduce((text, pattern) => text.replace(pattern, `$1${MASK}`), word).replace(
    NAMED,
    (whole, name: string, _, value: string) => (isSecret(name, value) ? name + MASK : whole),
  );
}

/** Any variable of the environment may hold a secret, whatever its name. */
function isSecret(name: string, value: string): boolean {
  return SECRET_NAME.test(name) || (/^[A-Z][A-Z\d_]*=$/.test(name) && !HARMLESS_VALUE.test(value));
}
