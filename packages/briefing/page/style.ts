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
code { font: 0.8125rem/1.5 ui-monospace, Menlo, Consolas, monospace; }
:focus-visible, .plan:target { outline: 2px solid var(--link); outline-offset: 2px; }
header p, .quiet { color: var(--quiet); font-weight: 400; }
.quiet code { margin-left: 0.35rem; }

.cards { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.625rem; }
.card { padding: 0.875rem 1rem; border: 1px solid var(--line); border-radius: 0.5rem; background: var(--card); }
.request { border-left: 4px solid var(--waiting); }
.broken { border-left: 4px solid var(--errors); }
.plan { scroll-margin: 1rem; }
.summary { display: flex; flex-wrap: wrap; align-items: center; gap: 0.25rem 0.5rem; }
.next { margin-top: 0.5rem; }
.next b { margin-right: 0.25rem; font-weight: 600; }
.command { display: block; margin-top: 0.375rem; padding: 0.375rem 0.625rem; border-radius: 0.375rem; background: var(--sunk); white-space: pre-wrap; user-select: all; }

.tag { padding: 0 0.5rem; border: 1px solid; border-radius: 1rem; color: var(--quiet); font-size: 0.75rem; font-weight: 600; }
.tag.open { color: var(--open); }
.tag.waiting { color: var(--waiting); }
.tag.finished { color: var(--finished); }
.tag.errors { color: var(--errors); }

.progress { display: flex; align-items: center; gap: 0.5rem; margin-left: auto; color: var(--quiet); font-size: 0.8125rem; font-variant-numeric: tabular-nums; white-space: nowrap; }
progress { width: 9rem; height: 0.5rem; border: 0; border-radius: 1rem; background: var(--line); overflow: hidden; appearance: none; }
progress::-webkit-progress-bar { background: var(--line); }
progress::-webkit-progress-value { background: var(--finished); }
progress::-moz-progress-bar { background: var(--finished); }

form { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5rem; margin-bottom: 0.75rem; }
input, select { padding: 0.5rem 0.625rem; border: 1px solid var(--line); border-radius: 0.5rem; background: var(--card); color: inherit; font: inherit; }
input { flex: 1 1 14rem; min-width: 0; }
::placeholder { color: var(--quiet); }

details { margin-top: 0.5rem; }
summary { width: fit-content; border-radius: 0.25rem; font-weight: 600; cursor: pointer; }
details > h4 { margin-top: 0.75rem; }
.board { display: grid; grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr)); gap: 0.5rem; margin-top: 0.5rem; }
.column { padding: 0.5rem; border-radius: 0.375rem; background: var(--sunk); font-size: 0.8125rem; }
.column li { margin-top: 0.375rem; padding: 0.375rem 0.5rem; border: 1px solid var(--line); border-radius: 0.375rem; background: var(--card); }
.owner { display: block; color: var(--quiet); }
.history { margin: 0.25rem 0 0 0.25rem; border-left: 2px solid var(--line); font-size: 0.875rem; }
.history li { padding: 0.125rem 0 0.125rem 0.75rem; }
.chain { display: flex; flex-wrap: wrap; gap: 0.25rem 0.5rem; }
.chain li + li::before { margin-right: 0.5rem; color: var(--quiet); content: "→"; }

@media (max-width: 36rem) {
  .progress { width: 100%; margin-left: 0; }
  progress { flex: 1; }
  .quiet code { display: block; margin-left: 0; }
}
`;
