# Publishes the app at an https address, from which phones can install it. See docs/hosting.md.
# Checked with actionlint 1.7.12, and not yet run on GitHub.
name: Publish to GitHub Pages

# Only by hand, because each run offers an update to every installed copy.
on: workflow_dispatch

permissions: {}

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: Install, which builds into dist/
        run: npm ci
        env:
          SAGA_RELAY: ${{ vars.SAGA_RELAY }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  # A job of its own, so that no package's install script runs with the right to publish.
  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
