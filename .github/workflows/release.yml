name: Release

# A tag makes a draft, which a maintainer publishes. A run by hand only builds and checks.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, parts: program wheel npm crates, checks: git }
          - { os: ubuntu-24.04-arm, parts: program wheel }
          - { os: windows-2025, parts: program wheel }
          - { os: macos-15, parts: program wheel }
          - { os: macos-15-intel, parts: program wheel }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: dtolnay/rust-toolchain@1.95.0
        with:
          components: llvm-tools
          targets: wasm32-unknown-unknown
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install -r release/requirements.txt
      - if: contains(matrix.parts, 'npm')
        uses: taiki-e/install-action@v2
        with:
          tool: wasm-bindgen@0.2.131
      - if: contains(matrix.parts, 'npm')
        run: npm install --global binaryen@132.0.0
      - run: python release/build.py --parts ${{ matrix.parts }}
      - run: python release/check.py --parts ${{ matrix.parts }} ${{ matrix.checks }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/ferz-*

  draft:
    if: github.ref_type == 'tag'
    needs: [tests, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - name: Require the tag to be the version
        run: test -f "dist/ferz-${GITHUB_REF_NAME#v}.tgz"
      - name: Add the full network, the installers and the checksums
        run: |
          rm dist/*.crate
          cp crates/nn/ferz.nn dist
          python3 release/build.py --parts --url "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --notes "CHANGELOG.md says what has changed."
