#!/usr/bin/env bash
# The GitHub Action. action.yml gives it its inputs.
set -euo pipefail

if [ "$(git rev-parse --is-shallow-repository)" = true ]; then
  git fetch --quiet --no-tags --unshallow origin "$(git rev-parse HEAD)"
fi

# Prints a name for a branch or a commit, which is fetched if the clone lacks it.
find_commit() {
  for name in "$1" "origin/$1"; do
    git rev-parse --verify --quiet --end-of-options "$name^{commit}" >/dev/null && echo "$name" && return
  done
  git fetch --quiet --no-tags origin -- "${1#origin/}" && git rev-parse --short FETCH_HEAD
}

wanted=${SINCE:-${GITHUB_BASE_REF:-}}
if [ -n "$wanted" ]; then
  since=$(find_commit "$wanted")
else
  # The first push of a branch has no commit before it, and a forced one may have lost it.
  since=$({ [ -n "${BEFORE//0/}" ] && find_commit "$BEFORE" 2>/dev/null; } || find_commit "${DEFAULT_BRANCH:-HEAD}")
fi

# The project's planlint, the one on the PATH, or else the one that this action is a copy of.
PATH="$PWD/node_modules/.bin:$(git rev-parse --show-toplevel)/node_modules/.bin:$PATH"
planlint=(planlint)
if ! command -v planlint >/dev/null; then
  [ -f "$GITHUB_ACTION_PATH/dist/cli.cjs" ] || (cd "$GITHUB_ACTION_PATH" && npm ci --no-audit --no-fund --loglevel=error)
  planlint=(node "$GITHUB_ACTION_PATH/dist/cli.cjs")
fi

review=("${planlint[@]}" review "--since=$since")
while IFS= read -r report; do
  if [ -n "$report" ]; then review+=("--junit=$report"); fi
done <<<"$JUNIT"

"${review[@]}" --format markdown >>"$GITHUB_STEP_SUMMARY" || [ $? = 1 ]
"${review[@]}" --format github
