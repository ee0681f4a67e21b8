name: LLM conformance
description: Checks LLM adapters against every stop reason and limit, with no key and no network.

inputs:
  targets:
    description: Python files of adapters, or built-in sets, one on each line.
    default: ""
  programs:
    description: Commands that start a client in another language, one on each line, such as `node shim.mjs`.
    default: ""
  baseline:
    description: The file of accepted failures and gaps.
    default: ""
  cases:
    description: Folders of your own cases, one on each line.
    default: ""
  arguments:
    description: Further arguments for `llm-conformance check`, one on each line, such as `--protocol=anthropic`.
    default: ""
  extras:
    description: The kit's extras to install, such as `gemini,bedrock`.
    default: ""
  install:
    description: Whether to install the kit with pip, from this action's own checkout.
    default: "true"
  working-directory:
    description: Where to run.
    default: .
  artifact:
    description: The name under which the reports are uploaded. Leave it empty to upload nothing.
    default: llm-conformance

outputs:
  reports:
    description: The folder that holds report.json, report.md, report.html and junit.xml.
    value: ${{ steps.check.outputs.reports }}

runs:
  using: composite
  # Inputs reach each script through `env`, so the shell never reads one as code.
  steps:
    - name: Install the kit
      if: inputs.install == 'true'
      shell: bash
      env:
        KIT: ${{ github.action_path }}
        EXTRAS: ${{ inputs.extras }}
      run: python -m pip install -- "$KIT${EXTRAS:+[$EXTRAS]}"

    - name: Check the adapters
      id: check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        TARGETS: ${{ inputs.targets }}
        PROGRAMS: ${{ inputs.programs }}
        BASELINE: ${{ inputs.baseline }}
        CASES: ${{ inputs.cases }}
        ARGUMENTS: ${{ inputs.arguments }}
      run: |
        reports="$RUNNER_TEMP/llm-conformance-$$"
        echo "reports=$reports" >> "$GITHUB_OUTPUT"
        words=(--json "$reports/report.json" --markdown "$reports/report.md")
        words+=(--html "$reports/report.html" --junit "$reports/junit.xml")
        add() {
          while read -r line; do
            if [ -n "$line" ]; then words+=("$1$line"); fi
          done <<< "${2//$'\r'/}"
        }
        add --program= "$PROGRAMS"
        add --baseline= "$BASELINE"
        add --cases= "$CASES"
        add "" "$ARGUMENTS"
        if [ -n "${TARGETS//[[:space:]]/}" ]; then words+=(--); fi
        add "" "$TARGETS"
        llm-conformance check "${words[@]}"

    - name: Upload the reports
      if: ${{ !cancelled() && inputs.artifact != '' && steps.check.outputs.reports != '' }}
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.artifact }}
        path: ${{ steps.check.outputs.reports }}
