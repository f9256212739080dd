# A release gate for GitHub Actions. Copy it to .github/workflows/. See docs/gate.md, "In CI".
name: Release gate

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

# Two at once would each pay for the same pairs.
concurrency: blindspot-${{ github.sha }}

env:
  MODEL: openai/gpt-5
  # The same suite and -T options as the baseline's.
  OPTIONS: --suite shifts
  BUDGET: --budget 20 --input-price 1.25 --output-price 10 --cached-price 0.125

jobs:
  gate:
    runs-on: ubuntu-latest
    # A hosted runner is killed at 360 minutes, with whatever it has not saved.
    timeout-minutes: 355
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      # Your copy, or a pinned git URL. Another version may not share the baseline's pairs.
      - run: pip install "./vendor/blindspot[openai]"

      - name: Fetch what earlier attempts on this commit played
        uses: actions/cache/restore@v4
        with:
          path: logs
          key: blindspot-${{ github.sha }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: blindspot-${{ github.sha }}-

      - name: Play until the gate decides
        id: gate
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          PLAY_FOR: 330m
        shell: bash
        run: |
          read -ra flags <<< "$OPTIONS $BUDGET"
          status=0
          # One SIGINT, on which the run writes its logs.
          timeout --foreground --signal=INT --kill-after=5m "$PLAY_FOR" \
            blindspot run --model "$MODEL" --label "${GITHUB_SHA:0:8}" "${flags[@]}" \
            --against baseline.json --log-dir logs -o gate.md -o gate.pdf || status=$?
          if [ "$status" = 124 ] || [ "$status" = 137 ]; then
            echo "Out of time. Re-run this job to go on from here." >> "$GITHUB_STEP_SUMMARY"
          elif [ -f gate.md ]; then
            cat gate.md >> "$GITHUB_STEP_SUMMARY"
          fi
          exit "$status"

      - name: Keep the logs for the next attempt
        if: always() && hashFiles('logs/**') != ''
        uses: actions/cache/save@v4
        with:
          path: logs
          key: blindspot-${{ github.sha }}-${{ github.run_id }}-${{ github.run_attempt }}

      - name: Keep the report and the logs
        if: always()
        uses: actions/upload-artifact@v4
        with:
          name: blindspot-${{ github.run_attempt }}
          path: |
            gate.pdf
            logs
          include-hidden-files: true
