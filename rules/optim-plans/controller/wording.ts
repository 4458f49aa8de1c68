// What the controller says to the user. An option is its label and its reason.
import { isChinese } from "../state/language.ts";

const ENGLISH = {
  prompts: {
    "language-selection": "Which language should the questions and the plan be in?",
    "refinement-mode": "How should this version of the plan be refined?",
    refinement_worker: "Who should review the plan?",
    executor_worker: "Who should carry out the plan?",
    validator_worker: "Who should check the work?",
    execution_launch: "May this plan be carried out, exactly as the manifest lists it?",
  },
  options: {
    "zh-hans": ["简体中文", "Simplified Chinese"],
    en: ["English", "English"],
    "zh-hant": ["繁體中文", "Traditional Chinese"],
    reviewer: ["Reviewer", "a fresh reader looks for gaps and faults"],
    criticizer: ["Criticizer", "a fresh reader questions the plan's premises"],
    "skip-refinement-execute": [
      "Jump to executor",
      "no more review: this approves the plan as it stands",
    ],
    background: ["A sub-agent of {host}", "it starts with a fresh context"],
    foreground: ["This session", "it keeps all that was said so far"],
    approve: ["Approve", "the code may now be changed"],
    stop: ["Stop", "the code stays untouched"],
    other: ["Other", "answer in your own words"],
    auto: ["Auto-complete", "take the recommended option"],
  },
};

const CHINESE: typeof ENGLISH = {
  prompts: {
    "language-selection": "问题和计划应使用哪种语言？",
    "refinement-mode": "如何完善这一版计划？",
    refinement_worker: "由谁来评审计划？",
    executor_worker: "由谁来执行计划？",
    validator_worker: "由谁来验证结果？",
    execution_launch: "是否批准严格按照清单执行此计划？",
  },
  options: {
    "zh-hans": ["简体中文", "使用简体中文"],
    en: ["English", "使用英文"],
    "zh-hant": ["繁體中文", "使用繁体中文"],
    reviewer: ["评审", "由新的读者查找遗漏和错误"],
    criticizer: ["质询", "由新的读者质疑计划的前提"],
    "skip-refinement-execute": ["直接执行", "不再评审：此选择即批准当前计划"],
    background: ["{host} 的子代理", "从全新的上下文开始"],
    foreground: ["当前会话", "保留此前的全部对话"],
    approve: ["批准", "此后可以修改代码"],
    stop: ["停止", "代码保持不变"],
    other: ["其他", "用自己的话回答"],
    auto: ["自动完成", "采用推荐的选项"],
  },
};

type Stage = keyof typeof ENGLISH.prompts;
type OptionId = keyof typeof ENGLISH.options;

const wordingFor = (language: string | undefined) => (isChinese(language) ? CHINESE : ENGLISH);

export function optionsIn(language: string | undefined, ids: readonly OptionId[]) {
  return ids.map((id) => {
    const [label = id, reason = ""] = wordingFor(language).options[id];
    return { id, label, reason };
  });
}

/** One of the controller's own questions. */
export function worded(language: string | undefined, stage: Stage, ids: OptionId[]) {
  return { stage, prompt: wordingFor(language).prompts[stage], options: optionsIn(language, ids) };
}
