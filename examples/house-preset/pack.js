import { definePack } from "planlint/authoring";

export default definePack({
  name: "house",
  instructions: "Name the file of each task, and give each requirement a number to meet.",
  documents: {
    spec: { extends: "spec-kit/spec", sections: ["Security"] },
  },
  rules: {
    "task-names-file": {
      summary: "Every task names a file.",
      why: "Then planlint can tell whether a ticked task was done.",
      documents: "spec-kit/tasks",
      examples: {
        invalid: [
          { text: "- [ ] T001 Add the cart\n", reports: ["1:7-1:11 error: T001 names no file."] },
        ],
        valid: [
          "- [ ] T001 Add the cart in src/cart.ts\n",
          "- [ ] ~~T001 Add the cart~~ Dropped: no shop.\n",
        ],
      },
      create: ({ report }) => ({
        Task(node) {
          if (node.files.length > 0 || node.dropped !== undefined) return;
          report({
            node,
            message: `${node.id} names no file.`,
            hint: "Add the path that it makes or changes.",
          });
        },
      }),
    },
    "no-vague-requirement": {
      summary: "No requirement is vague.",
      why: "Nobody can test that something is fast or easy.",
      documents: "spec-kit/spec",
      options: {
        words: {
          type: "array",
          items: { type: "string" },
          default: ["fast", "quickly", "easy", "intuitive", "robust", "scalable"],
          description: "The words that are too vague.",
        },
      },
      examples: {
        invalid: [
          {
            text: "- **FR-001**: Search MUST be fast.\n",
            reports: ['1:5-1:11 error: FR-001 says "fast", which cannot be tested.'],
          },
        ],
        valid: ["- **FR-001**: Breakfast MUST be served within 10 minutes.\n"],
      },
      create: ({ options, report }) => ({
        Requirement(node) {
          const word = node.title
            .toLowerCase()
            .split(/\W+/)
            .find((each) => options.words.includes(each));
          if (word === undefined) return;
          report({
            node,
            message: `${node.id} says "${word}", which cannot be tested.`,
            hint: "Give a number or an example.",
          });
        },
      }),
    },
  },
});
