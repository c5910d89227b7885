name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  TURBO_TELEMETRY_DISABLED: 1

defaults:
  run:
    # In PowerShell, npm can drop the `--` before the game's flags.
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm start -- --seed 36 --json
      - run: npm test
      - run: npm run test:e2e
        if: runner.os == 'Linux'
