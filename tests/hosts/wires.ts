// The three model APIs that the hosts speak, as far as a scripted reply needs them.
// Each takes a tool call, or undefined for a last word, and gives the server-sent events.

const usage = { input_tokens: 1, output_tokens: 1 };

function anthropic(call, id) {
  const message = { id, type: "message", role: "assistant", model: "scripted", content: [], usage };
  const [content_block, delta] = call
    ? [
        { type: "tool_use", id: `toolu_${id}`, name: call.name, input: {} },
        { type: "input_json_delta", partial_json: JSON.stringify(call.input) },
      ]
    : [
        { type: "text", text: "" },
        { type: "text_delta", text: "Done." },
      ];
  return [
    { type: "message_start", message },
    { type: "content_block_start", index: 0, content_block },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage },
    { type: "message_stop" },
  ];
}

function responses(call, id) {
  const { input, ...named } = call ?? {};
  const item = !call
    ? { type: "message", role: "assistant", id, content: [{ type: "output_text", text: "Done." }] }
    : typeof input === "string"
      ? { type: "custom_tool_call", call_id: id, ...named, input }
      : { type: "function_call", call_id: id, ...named, arguments: JSON.stringify(input) };
  return [
    { type: "response.created", response: { id } },
    { type: "response.output_item.done", item },
    { type: "response.completed", response: { id, usage: { ...usage, total_tokens: 2 } } },
  ];
}

function gemini(call) {
  const part = call ? { functionCall: { name: call.name, args: call.input } } : { text: "Done." };
  return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] }];
}

/** By the end of the request's path. */
export const WIRES = {
  "/messages": anthropic,
  "/responses": responses,
  ":streamGenerateContent": gemini,
};
