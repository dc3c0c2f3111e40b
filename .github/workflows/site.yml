# Publishes the bundled games, and beside them Punchboard for the browser, in editor/.
# In the repository's settings, set the source of Pages to "GitHub Actions".
name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# A later run waits, so that no deployment is cut off halfway.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12  # web/build takes C sources from this release
    timeout-minutes: 45
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates dpkg-dev git
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: web/build --site-url ../
      - run: >-
          web/.work/native/bin/punchboard site components/*.yaml
          --out output/site --title "Punchboard games" --editor-url editor/
      - run: cp -r web/dist output/site/editor
      - uses: actions/upload-pages-artifact@v5
        with:
          path: output/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
