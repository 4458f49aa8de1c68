name: planlint
description: Reviews what a pull request has done to its plans.
branding: { icon: check-square, color: green }

inputs:
  since:
    description: The branch or commit to compare with. By default, the base of the pull request, or the commit before the push.
    default: ""
  junit:
    description: JUnit reports of a test run, one path on each line. The review then shows how the tests of finished requirements did.
    default: ""
  working-directory:
    description: The folder that holds the plans or their config.
    default: .

runs:
  using: composite
  steps:
    - shell: bash
      working-directory: ${{ inputs.working-directory }}
      # The inputs reach the script only as variables, so that they stay text.
      env:
        SINCE: ${{ inputs.since }}
        JUNIT: ${{ inputs.junit }}
        BEFORE: ${{ github.event.merge_group.base_sha || github.event.before }}
        DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh"
