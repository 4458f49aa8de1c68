import { lazy, placeholdersIn, suggest, TEMPLATE_ARGS } from "#kernel";
import type { Template } from "#kernel";
import { fault } from "#schema";
import type { KeyPath, Violation } from "#schema";

const plans = lazy<typeof import("#plan")>("#plan");

export function* templateViolations(base: KeyPath, template: Template): Generator<Violation> {
  const { NUMBER } = plans();
  const known = Object.keys({ ...TEMPLATE_ARGS, ...template.args });
  const paths = [template.path].flat();
  const isNumbered = paths.every((path) => typeof path === "string" && path.search(NUMBER) !== -1);

  function* ofText(path: KeyPath, text: Template["body"]): Generator<Violation> {
    if (typeof text === "function") return;
    if (typeof text !== "string") yield fault(path, "must be text.");
    if (!isNumbered && !template.args?.number && /\{\{ *number/.test(text)) {
      const hint = "Put {{number}} in the path, or {{number:3}} for three digits.";
      yield fault(path, "has a number that cannot be filled in.", hint);
    }
    const names = placeholdersIn(text.replace(NUMBER, ""));
    for (const name of names.filter((each) => !known.includes(each)))
      yield fault(path, `has the unknown placeholder {{${name}}}.`, suggest(name, known));
  }

  for (const path of paths) yield* ofText([...base, "path"], path);
  yield* ofText([...base, "body"], template.body);
  for (const fill of Object.values(template.from?.fill ?? {}))
    yield* ofText([...base, "from"], fill);
}
