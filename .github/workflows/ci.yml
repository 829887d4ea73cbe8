name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "0 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # Each file in ci/stages becomes one job of the matrix below.
  stages:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    outputs:
      names: ${{ steps.list.outputs.names }}
    steps:
      - uses: actions/checkout@v4
      - id: list
        run: echo "names=$(basename --suffix=.sh ci/stages/*.sh | jq --raw-input . | jq --slurp --compact-output .)" >>"$GITHUB_OUTPUT"

  test:
    name: ${{ matrix.stage }}
    needs: stages
    strategy:
      fail-fast: false
      matrix:
        stage: ${{ fromJSON(needs.stages.outputs.names) }}
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    env:
      FULL: ${{ (github.event_name == 'schedule' || github.event_name == 'workflow_dispatch') && '--full' || '' }}
    steps:
      - uses: actions/checkout@v4
      - name: Make room for the SDKs
        if: env.FULL != '' || matrix.stage == 'outside'
        run: sudo rm -rf /usr/local/lib/android
      # The full run starts from nothing. That tests the installers, and its SDKs would overflow the cache.
      - name: Cache the SDKs
        if: env.FULL == ''
        uses: actions/cache@v4
        with:
          path: .sdks
          key: sdks-ubuntu-24.04-${{ matrix.stage }}-${{ hashFiles('ci/lib/*', 'ci/windows/*', format('ci/stages/{0}.sh', matrix.stage)) }}
          restore-keys: sdks-ubuntu-24.04-${{ matrix.stage }}-
      - name: Cache the compiled dependencies
        if: env.FULL == ''
        uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.stage }}
          save-if: ${{ github.ref == 'refs/heads/main' }}
      - run: ci/test ${{ env.FULL }} ${{ matrix.stage }}

  # No cache, so that the demo has to install oneDNN itself.
  demo:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - run: ci/demo

  # The stages `windows` and `macos` run on Linux. These jobs run on the systems themselves.
  onednn-example:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
            install: |
              python -m venv .venv
              .venv\Scripts\pip install onednn-cpu-vcomp==2023.2.0 onednn-devel-cpu-vcomp==2023.2.0
          - os: macos-latest
            install: brew install onednn
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - name: Install oneDNN
        run: ${{ matrix.install }}
      - name: Run the example, loaded
        run: cargo run --locked --example dnnl_cpu_engine
      - name: Run the example, linked
        run: cargo run --locked --example dnnl_cpu_engine
        env:
          ONEDNN_LINK: link
      - run: cargo mlfind doctor onednn
      - run: cargo test --locked -p mlfind-core --features cli --tests
        if: runner.os == 'Windows'

  without-sdks:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest, ubuntu-24.04-arm]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: cargo build --locked --workspace --features cli
      - run: cargo mlfind --version
