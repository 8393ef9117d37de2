name: Test and publish

on:
  push:
    branches: [main]
  schedule:
    # A day is over in every time zone at 12:00 UTC on the next.
    - cron: "20 12 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/leptordle
            ~/.cache/trunk
            ~/.cargo/registry
            target
          key: build-${{ hashFiles('Cargo.lock', 'scripts/lib/*') }}
      - name: Test
        if: github.event_name != 'schedule'
        run: |
          rustup update stable
          scripts/test
      - name: Build
        run: |
          rustup update stable
          scripts/build

      # Each run starts from the last one's data, and saves its own under a new key.
      - uses: actions/cache@v4
        with:
          path: ~/leptordle-data
          key: data-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: data-
      - name: Start from the last good data
        run: |
          mkdir -p ~/leptordle-data
          cp --update=none public/history.tsv public/openers.tsv ~/leptordle-data/
      # Both commands replace their file whole or not at all, so a failure leaves the last good one.
      - name: Refresh the past answers
        continue-on-error: true
        timeout-minutes: 30
        run: target/release/leptordle history update --history ~/leptordle-data/history.tsv
      - name: Refresh the openers
        continue-on-error: true
        timeout-minutes: 15
        run: |
          cp public/openers.tsv "$RUNNER_TEMP/"
          target/release/leptordle openers --history ~/leptordle-data/history.tsv --output "$RUNNER_TEMP/openers.tsv"
          mv "$RUNNER_TEMP/openers.tsv" ~/leptordle-data/
      - name: Add the data to the site
        run: cp ~/leptordle-data/history.tsv ~/leptordle-data/openers.tsv dist/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
