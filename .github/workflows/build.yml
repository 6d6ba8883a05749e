name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/run.py --test

  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build the bundle
        run: python packaging/bundle.py
      - name: Build the .deb, install it and play a dream
        if: runner.os == 'Linux'
        run: |
          python packaging/deb.py
          sudo apt-get install -y ./dist/*.deb
          python packaging/playthrough.py koci-sen
      - name: Play a dream from the wheel, the sdist and the git URL
        if: runner.os == 'Linux'
        run: python packaging/check_installs.py
      - uses: actions/upload-artifact@v4
        with:
          name: koci-sen-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.zip
            dist/*.tar.gz
            dist/*.deb
            dist/*.whl
