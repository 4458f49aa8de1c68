export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --sunk: #f0f2f5; --line: #dde1e7;
  --text: #1b1f27; --quiet: #596273; --link: #1f57c3;
  --open: #1f57c3; --waiting: #8a5300; --finished: #1a7040; --errors: #b3261e;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #101318; --card: #181c23; --sunk: #212630; --line: #2e3541;
    --text: #e6e9ef; --quiet: #9ba5b7; --link: #8db4ff;
    --open: #8db4ff; --waiting: #f0b553; --finished: #6fd098; --errors: #ff958c;
  }
}
* { box-sizing: border-box; margin: 0; padding: 0; }
[hidden] { display: none !important; }
body {
  max-width: 64rem; margin: auto; padding: 2rem 1rem 4rem;
  background: var(--page); color: var(--text); overflow-wrap: anywhere;
  font: 0.9375rem/1.5 system-ui, -apple-system, "Segoe UI", sans-serif;
}
h1 { font-size: 1.75rem; letter-spacing: -0.02em; }
h2 { margin: 2rem 0 0.75rem; font-size: 0.8125rem; letter-spacing: 0.06em; text-transform: uppercase; color: var(--quiet); }
h3 { font-size: 1rem; font-weight: 600; }
h4 { font-size: 0.875rem; font-weight: 600; }
a { color: var(--link); text-underline-offset: 0.15em; }
ul, ol { list-style: none; }
/* When a list item is hidden, the browser numbers the whole list again, and among a thousand plans that takes seconds. */
li { display: block; }
code { font: 0.8125rem/1.5 ui-monospace, Menlo, Consolas, monospace; }
:focus-visible, .plan:target { outline: 2px solid var(--link); outline-offset: 2px; }
header p, .quiet { color: var(--quiet); font-weight: 400; }
.quiet code { margin-left: 0.35rem; }

.open, .started, .moved, .decided, .decision, .review { --tone: var(--open); }
.waiting, .stale, .question, .sign-off, .warning { --tone: var(--waiting); }
.finished { --tone: var(--finished); }
.errors, .error, .blocked, .dispute { --tone: var(--errors); }
.error, .warning { color: var(--tone); }

.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr)); gap: 0.5rem; margin-top: 1rem; }
.figure, .panel, .plan { border: 1px solid var(--line); border-radius: 0.5rem; background: var(--card); }
.figure { padding: 0.5rem 0.75rem; color: var(--quiet); font-size: 0.8125rem; text-decoration: none; }
.figure b { display: block; color: var(--tone, var(--quiet)); font-size: 1.5rem; line-height: 1.2; }
.padded { padding: 0.625rem 0.875rem; }
.totals { margin: -0.5rem 0 0.5rem; font-size: 0.8125rem; }

.row { display: flex; align-items: baseline; gap: 0.625rem; padding: 0.375rem 0.75rem; border-top: 1px solid var(--line); }
.row:first-child { border-top: 0; }
.row > .tag { flex: 0 0 4.75rem; text-align: center; }
.row > div { flex: 1; min-width: 0; }
.row > div:has(.request) { display: grid; grid-template-columns: minmax(0, 1fr) fit-content(30%); gap: 0 0.75rem; }
.request + a { font-size: 0.8125rem; text-align: right; }
.request summary { font-weight: 400; }

.plan { margin-bottom: 0.5rem; padding: 0.625rem 0.875rem; scroll-margin: 1rem; content-visibility: auto; contain-intrinsic-size: auto 8rem; }
.summary { display: flex; flex-wrap: wrap; align-items: center; gap: 0.25rem 0.5rem; }
.plan > .quiet { font-size: 0.8125rem; }
.note { margin-top: 0.25rem; }
.note b { margin-right: 0.25rem; font-weight: 600; }
.command { display: block; margin-top: 0.25rem; padding: 0.25rem 0.625rem; border-radius: 0.375rem; background: var(--sunk); white-space: pre-wrap; user-select: all; }

.tag { padding: 0 0.5rem; border: 1px solid; border-radius: 1rem; color: var(--tone, var(--quiet)); font-size: 0.75rem; font-weight: 600; }
.tag.dispute { border-color: var(--tone); background: var(--tone); color: var(--card); }

.progress { display: flex; align-items: center; gap: 0.5rem; margin-left: auto; color: var(--quiet); font-size: 0.8125rem; font-variant-numeric: tabular-nums; white-space: nowrap; }
.progress svg { width: 9rem; height: 0.5rem; border-radius: 1rem; background: var(--line); fill: var(--finished); }

.graph { max-height: 28rem; padding: 0.75rem; overflow: auto; }
.graph svg { display: block; font-size: 0.8125rem; fill: var(--quiet); }
.graph rect { fill: var(--card); stroke: var(--tone); stroke-width: 1.5; }
.graph p { display: flex; align-items: center; height: 100%; padding: 0 0.625rem; color: var(--text); line-height: 1.25; }
.graph p span { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden; }
.legend { margin-bottom: 0.5rem; font-size: 0.8125rem; }
.met, .unmet, .cycle { fill: none; stroke: var(--quiet); stroke-width: 1.25; }
.cycle { stroke: var(--errors); }
.met { stroke-dasharray: 3 4; }

form { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5rem; margin-bottom: 0.75rem; }
input, select { padding: 0.5rem 0.625rem; border: 1px solid var(--line); border-radius: 0.5rem; background: var(--card); color: inherit; font: inherit; }
input { flex: 1 1 14rem; min-width: 0; }
::placeholder { color: var(--quiet); }

.folds { display: flex; flex-wrap: wrap; gap: 0 1.25rem; font-size: 0.875rem; }
.folds details { margin-top: 0.375rem; }
.folds details[open] { flex: 1 0 100%; min-width: 0; }
summary { width: fit-content; border-radius: 0.25rem; font-weight: 600; cursor: pointer; }
details > h4 { margin-top: 0.75rem; }
.board { display: grid; grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr)); gap: 0.5rem; margin-top: 0.5rem; }
.column { padding: 0.5rem; border-radius: 0.375rem; background: var(--sunk); font-size: 0.8125rem; }
.column li { margin-top: 0.375rem; padding: 0.375rem 0.5rem; border: 1px solid var(--line); border-radius: 0.375rem; background: var(--card); }
.remarks { display: block; color: var(--quiet); }
.history { margin: 0.25rem 0 0 0.25rem; border-left: 2px solid var(--line); font-size: 0.875rem; }
.history li { padding: 0.125rem 0 0.125rem 0.75rem; }
.chain { display: flex; flex-wrap: wrap; gap: 0.25rem 0.5rem; }
.chain li + li::before { margin-right: 0.5rem; color: var(--quiet); content: "→"; }

@media (max-width: 36rem) {
  .progress { width: 100%; margin-left: 0; }
  .progress svg { flex: 1; }
  .row { flex-direction: column; gap: 0.125rem; }
  .row > .tag { flex: none; }
  .row > div:has(.request) { display: block; }
  .quiet code { display: block; margin-left: 0; }
}
`;
