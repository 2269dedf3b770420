# Publishes the site. In the repository's settings, set the source of Pages to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# A deployment that has begun is left to finish.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Keep the tools that ./dev installs
        uses: actions/cache@v5
        with:
          path: ~/.cache/siege-sow
          key: tools-${{ runner.os }}-${{ hashFiles('dev', 'Cargo.lock') }}
      - id: pages
        uses: actions/configure-pages@v5
      - run: ./dev build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
