name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2
      - run: bash .ci/run
      - run: echo "$PWD/target/debug" >>"$GITHUB_PATH"
      - name: Try the action on the example
        uses: ./
        with:
          spec: examples/library/openapi.yaml
