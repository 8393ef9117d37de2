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
    permissions:
      contents: read
      pages: read
    outputs:
      site: ${{ steps.pages.outputs.base_url }}
      sums: ${{ steps.sums.outputs.sums }}
    steps:
      - uses: actions/checkout@v6
      # Saved only by a job that passes, so the daily run never publishes an untested build.
      - id: tested
        uses: actions/cache@v5
        with:
          path: |
            dist
            target/release/leptordle
          key: tested-${{ github.sha }}
      - if: steps.tested.outputs.cache-hit != 'true'
        uses: actions/cache@v5
        with:
          path: |
            ~/.cache/leptordle
            ~/.cache/trunk
            ~/.cargo/registry
            target
          key: build-${{ hashFiles('Cargo.lock', 'Trunk.toml', 'scripts/lib/*') }}
      - name: Test and build
        if: steps.tested.outputs.cache-hit != 'true'
        run: |
          rustup toolchain install 1.96.0 --profile default
          rustup default 1.96.0
          scripts/test
          scripts/build
      - id: pages
        uses: actions/configure-pages@v6
      - name: Refresh the past answers and the openers
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
        run: scripts/refresh-data dist "$SITE"
      - id: sums
        name: Note what is to be published
        working-directory: dist
        run: |
          {
            echo 'sums<<END'
            sha256sum history.tsv openers.tsv sw.js
            echo END
          } >>"$GITHUB_OUTPUT"
      - uses: actions/upload-pages-artifact@v5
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
        uses: actions/deploy-pages@v5

  # Pages may report success for a second deployment of one commit, and yet go on serving the first.
  confirm:
    needs: [build, publish]
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - name: Check that the live site has the new files
        env:
          SITE: ${{ needs.build.outputs.site }}
          SUMS: ${{ needs.build.outputs.sums }}
        run: scripts/check-published "$SITE" <<<"$SUMS"
