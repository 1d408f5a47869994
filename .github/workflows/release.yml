# A tag such as v0.1.0 makes a GitHub release. Run by hand, it builds and tries the same files and publishes nothing.
name: Release

on:
  push:
    tags: ["v[0-9]+.*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  plan:
    runs-on: ubuntu-24.04
    outputs:
      platforms: ${{ steps.read.outputs.platforms }}
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the crate's version
        if: github.event_name == 'push'
        run: grep -x "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - id: read
        run: echo "platforms=$(jq --compact-output . packaging/platforms.json)" >>"$GITHUB_OUTPUT"

  # Each platform builds for itself, because a V8 snapshot only loads on the platform that made it.
  build:
    needs: plan
    strategy:
      matrix:
        platform: ${{ fromJSON(needs.plan.outputs.platforms) }}
    runs-on: ${{ matrix.platform.runner }}
    # Linux builds in Ubuntu 22.04, so that the program needs no glibc newer than 2.35 whatever the runner has.
    container: ${{ matrix.platform.container }}
    steps:
      - uses: actions/checkout@v5
      - if: matrix.platform.container
        run: apt-get update && apt-get install --yes --no-install-recommends jq python3
      - uses: dtolnay/rust-toolchain@stable
      - run: cargo fetch --locked
      - id: archive
        uses: taiki-e/upload-rust-binary-action@v1
        with:
          bin: twinspec
          include: LICENSE-APACHE,LICENSE-MIT,README.md,vendor/typescript/LICENSE.txt,vendor/typescript/ThirdPartyNoticeText.txt
          tar: all
          zip: none
          checksum: sha256
          dry-run: true # Uploading waits until every platform has passed.
      - name: Try the archive
        env:
          ARCHIVE: ${{ steps.archive.outputs.tar }}
        run: |
          mkdir trial
          tar -xzf "$ARCHIVE" -C trial
          trial/twinspec gen --spec examples/library/openapi.yaml --out trial/dist
          echo 'return 6 * 7;' >trial/script.ts
          trial/twinspec run --spec examples/library/openapi.yaml trial/script.ts | grep 42
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform.target }}
          path: |
            ${{ steps.archive.outputs.tar }}
            ${{ steps.archive.outputs.sha256 }}

  release:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      id-token: write # For npm's trusted publishing.
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - uses: actions/download-artifact@v5
        with:
          path: assets
          merge-multiple: true
      - run: node packaging/npm/pack.mjs assets
      - name: Make the GitHub release
        if: github.event_name == 'push'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          awk -v heading="## ${GITHUB_REF_NAME#v}" '/^## / { on = ($0 == heading); next } on' CHANGELOG.md >notes.md
          gh release create "$GITHUB_REF_NAME" assets/* --verify-tag --notes-file notes.md
      - name: Publish to npm, the binaries before their launcher
        if: github.event_name == 'push' && vars.PUBLISH_TO_NPM == 'true'
        run: for tarball in ./assets/twinspec-[a-z]*.tgz ./assets/twinspec-[0-9]*.tgz; do npm publish "$tarball"; done
