// Drives an optim-plans run through the command line.
import * as assert from "uvu/assert";

export const ASK = [
  "ask",
  "--prompt",
  "Which format?",
  "--option",
  "plain|Plain|easy to read",
  "--option",
  "json|JSON|a|b",
];

export class Driver {
  constructor(box, options = {}) {
    Object.assign(this, { box, options });
  }

  call(...args) {
    return (this.last = JSON.parse(this.box.ok(["optim-plans", ...args], this.options)));
  }

  /** Every refusal changes nothing, and names the legal step. */
  refuses(pattern, ...args) {
    const before = this.box.snapshot();
    const { error, hint } = JSON.parse(this.box.exits(1, ["optim-plans", ...args], this.options));
    assert.match(error, pattern);
    assert.match(hint, /planlint /);
    assert.equal(this.box.snapshot(), before);
  }

  answer(choice, ...rest) {
    return this.call("answer", "--nonce", this.last.nonce, "--choice", choice, ...rest);
  }

  start(level = "mini-plan") {
    if (!this.box.has(".git")) this.box.commit();
    const { run_id, artifact_dir, nonce } = this.call(
      "init",
      "--topic",
      "Export notes",
      "--plan-level",
      level,
    );
    Object.assign(this, {
      folder: artifact_dir,
      log: `.git/optim-plans/runs/${run_id}/events.jsonl`,
    });
    if (nonce) this.answer("en");
    return this;
  }

  register() {
    this.plan = this.box.ok("new optim-plans/plan", this.options).trim();
    return this.call("register-plan", "--path", this.plan);
  }

  /** Goes as far as a registered first version. */
  planned(level) {
    this.start(level).call(...ASK);
    this.answer("plain");
    this.register();
    return this;
  }

  refine(choice) {
    this.call("ask", "--stage", "refinement-mode");
    return this.answer(choice);
  }

  /** Writes the reviewer's comments, with a finding of each severity given. */
  comments(...severities) {
    const path = this.plan.replace(".md", "_reviewer_comments.md");
    this.box.write({ [path]: `# Review\n${findings(severities)}` });
    return path;
  }

  round(...severities) {
    this.refine("reviewer");
    return this.call("record-round", "--path", this.comments(...severities));
  }
}

export function findings(severities) {
  return severities
    .map(
      (severity, index) => `\n### F${index + 1} — Gap (${severity})\n\n- Disposition: rejected\n`,
    )
    .join("");
}
