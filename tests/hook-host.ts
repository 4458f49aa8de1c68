// Plays an agent's host: sends events to the hook, from another working directory.
import * as assert from "uvu/assert";

export class HookHost {
  constructor(box, { host = "claude", cwd = "." } = {}) {
    Object.assign(this, { box, host, cwd });
  }

  payload(event, fields) {
    return JSON.stringify({ cwd: this.box.path(this.cwd), hook_event_name: event, ...fields });
  }

  /** The answer, or undefined for silence. */
  send(event, fields = {}) {
    const output = this.box.ok(["hook", this.host], {
      cwd: "..",
      input: this.payload(event, fields),
    });
    return output === "" ? undefined : JSON.parse(output);
  }

  edit(file, old_string, new_string, more = {}) {
    const tool_input = { file_path: this.box.path(file), old_string, new_string, ...more };
    return { tool_name: "Edit", tool_input };
  }

  save(file, content) {
    return { tool_name: "Write", tool_input: { file_path: this.box.path(file), content } };
  }

  allows(call) {
    assert.is(this.send("PreToolUse", call), undefined, JSON.stringify(call));
  }

  decides(decision, call, pattern) {
    const answer = this.send("PreToolUse", call)?.hookSpecificOutput;
    assert.is(answer?.permissionDecision, decision, JSON.stringify(call));
    assert.match(answer.permissionDecisionReason, pattern);
  }

  denies(call, pattern) {
    this.decides("deny", call, pattern);
  }

  /** The reason given for a block, or an empty text. */
  blocks(event, call) {
    const answer = this.send(event, call);
    if (answer?.reason) assert.is(answer.decision, "block");
    return answer?.reason ?? "";
  }
}

export function shell(command) {
  return { tool_name: "Bash", tool_input: { command } };
}

export function patch(...lines) {
  const command = ["*** Begin Patch", ...lines, "*** End Patch", ""].join("\n");
  return { tool_name: "apply_patch", tool_input: { command } };
}
