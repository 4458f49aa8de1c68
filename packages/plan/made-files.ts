import { memoize } from "#kernel";
import type { Item, Passage } from "#kernel";

// Tells the files that a task makes or changes from those that it only reads, runs, tests or removes.

/** What may stand between a word and the path that it speaks of. */
const GAP = String.raw`(?: (?:the|an?|all|any|both|existing|old|legacy|unused|obsolete|deprecated|current|hard-?coded|stale|empty|temporary|file|files|script|module|folder|directory|of|to|at))*[\s:：(（"'“]*$`;
const pointsAt = (words: string) => new RegExp(String.raw`(?:^|[^a-z])(?:${words})${GAP}`, "i");

const READS = pointsAt(
  "(?:re-?)?run(?:s|ning)?|execut(?:e|es|ing)|invoke|call(?:s|ing)?|(?:re-?)?read(?:s|ing)?|see|per|cf\\.?|ref(?:erences?)?|refer|consult|inspect|review|audit|study|analy[sz]e|check|verify|validate|confirm|ensure|(?:unit.)?tests?(?! ?[:：])|testing|cover(?:s|ing)?|for|against|via|us(?:e|es|ing)|reus(?:e|ing)|follow(?:s|ing)?|match(?:es|ing)?|mirror(?:s|ing)?|like|unlike|as in|such as|similar|according|based on|model+(?:ed)? [a-z ]{0,30}(?:on|after)|probe|by|import(?:s|ing)?|load(?:s|ing)?|mock(?:s|ing)?|keep|leave|retain|preserve|e\\.g\\.?,?|or|not|no|instead|than|if|source|(?:defined|described|specified|documented|listed|found|used|done|already|exists?|pattern|patterns|conventions?|examples?) (?:in|from)",
);
const REMOVES = pointsAt(
  "delet(?:e|es|ing)|remov(?:e|es|ing)|drop|rm|retire|rename|move|replac(?:e|es|ing)|copy|convert|split|merge",
);
const FORBIDS =
  /\b(?:do not|don't|never|without|no changes?|if (?:needed|necessary|required|any))\b[^.;,)]*$/i;
/** Chinese puts the verb first. Japanese and Korean put it after the file. */
const READS_IN_CHINESE =
  /(?:运行|運行|执行|執行|参考|參考|参见|參見|见|依据|依據|按照|使用|调用|删除|刪除|移除|验证|驗證|检查|檢查|确认|確認|阅读)\s*(?:[:：]\s*)?$/;
const READS_AFTER =
  /^(?:[をの]\s?(?:実行|参照|削除|確認)|(?:[을를]\s?)?(?:실행|참조|삭제|확인)|\W{0,3}(?:if\b|references?\b|unchanged|untouched|as (?:a )?(?:reference|template|model)|still|pass(?:es)?\b|(?:is|was|are|were) (?:deleted|removed|unchanged)|deleted|removed|or\b))/i;
/** As in "Create: src/a.ts", which settles it whatever the task's title says. */
const LABELLED = /\b(?:create|modify|add|new|update|edit)(?: files?)? ?[:：] ?$/i;
const IN_A_LIST = /^[\s,、，+&/]*(?:(?:and|和|と|및)[\s,]*)?$/;

/** Tasks that start with these look at their files, unless a file is the test that does the looking. */
const LOOKS =
  /^(?:manual(?:ly)? |re-?)?(?:verify|check|confirm|validate|review|audit|inspect|investigate|identify|analy[sz]e|read|test|smoke|measure|验证|驗證|检查|檢查|确认|確認)/i;
const RUNS = /^(?:manual(?:ly)? |re-?)?(?:run|execute|commit|运行|執行|执行)/i;
/** In these, "from" names where something is taken. Elsewhere it may be where the work is done. */
const TAKES =
  /\b(?:copy|port|import|read|load|migrate|derive|generate|reuse|adapt|fetch|pull|move|extract|patterns?|based|existing)/i;

export function isTestFile(path: string): boolean {
  return /(?:^|[/._-])(?:tests?|specs?|e2e|__tests__)[/._-]|[a-z]Tests?\.\w+$/.test(path);
}

/** Those of a task's `files` that it makes or changes. */
export const filesMadeBy = memoize((task: Item): string[] => {
  const uses = task.passages.flatMap((passage) => usesIn(task, passage));
  const verb = task.title.replace(/^(?:[^\w[]*\[[^\]]*\])*[^\p{L}]*/u, "");
  const writesTests =
    /\btests? (?:for|of|covering)\b/i.test(verb) && task.files.some((file) => isTestFile(file));
  return task.files.filter((file) => {
    const own = uses.filter((use) => use.file === file);
    // A pack that lists a task's files apart from its words has said what they are.
    if (own.length === 0) return true;
    return own.some(({ isMade, isLabelled, isInTitle }) => {
      if (isMade && isLabelled) return true;
      if (!isMade || !isInTitle) return isMade && !(LOOKS.test(verb) && !isTestFile(file));
      return !RUNS.test(verb) && (isTestFile(file) || !(LOOKS.test(verb) || writesTests));
    });
  });
});

function usesIn({ files, passages, document }: Item, passage: Passage) {
  const text = document.sourceCode.getText(passage);
  const places = files.flatMap((file) => placesOf(file, text).map((at) => ({ file, at })));
  let [end, isMade, isLabelled] = [-1, true, false];
  return places
    .sort((a, b) => a.at - b.at)
    .map(({ file, at }) => {
      const before = text.slice(Math.max(0, at - 120), at).replace(/[\s`*=~]+/g, " ");
      const after = text.slice(at + file.length, at + file.length + 40).replaceAll("`", " ");
      // The files of one list share its verb.
      if (end === -1 || !IN_A_LIST.test(text.slice(end, at).replaceAll("`", "")))
        [isMade, isLabelled] = [!isOnlyNamed(before), LABELLED.test(before)];
      end = at + file.length;
      const isMadeHere =
        isMade && !READS_AFTER.test(after.trimStart()) && !isInCommand(text, at, end);
      return { file, isMade: isMadeHere, isLabelled, isInTitle: passage === passages[0] };
    });
}

function isOnlyNamed(before: string): boolean {
  const clause = before.replace(/^.*[.;。；] /, "");
  if (/\bfrom(?: the| existing)?\W*$/i.test(clause)) return TAKES.test(clause);
  return [READS, REMOVES, FORBIDS, READS_IN_CHINESE].some((words) => words.test(clause));
}

/** As in the code span `pytest tests/a.py`. */
function isInCommand(typed: string, start: number, end: number): boolean {
  const [before, after] = [typed.slice(0, start).split("`"), typed.slice(end).split("`")];
  return before.length % 2 === 0 && /\s/.test(`${before.at(-1) ?? ""}${after[0] ?? ""}`);
}

function placesOf(file: string, text: string): number[] {
  const places: number[] = [];
  for (let at = text.indexOf(file); at !== -1; at = text.indexOf(file, at + file.length)) {
    const around = text.charAt(at - 1) + " " + text.slice(at + file.length, at + file.length + 1);
    if (!/^[\w-]|[\w/]$/.test(around)) places.push(at);
  }
  return places;
}

/** As in `db/XXXX_add_users.sql` and `src/.../Cart.java`. */
export function isPlaceholder(path: string): boolean {
  return /\.\.\.|(?<![a-z])(?:[xX]{3,}|N{3,}|YYYY|timestamp|path\/to)/.test(path);
}
