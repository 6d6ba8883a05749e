name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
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
      - uses: actions/checkout@v6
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
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Check that the tag is the app's version
        if: github.ref_type == 'tag'
        shell: bash
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import koci_sen_gui as k; print(k.__version__, end="")')"
      - name: Build the installer, then install, run and remove the app
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          python packaging/installer.py
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          Start-Process -Wait (Get-Item dist/*-setup.exe).FullName /S
          $app = "$env:LOCALAPPDATA/Programs/Koci sen"
          & "$app/koci-sen.exe" export tests/samples/dream-1.kocisen "$env:RUNNER_TEMP/book.pdf"
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          Start-Process -Wait "$app/Uninstall.exe" /S
          if (Test-Path "$app/koci-sen.exe") { throw "The app was not removed." }
      - name: Build the .dmg, or the archive for Linux
        if: runner.os != 'Windows'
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
      - uses: actions/upload-artifact@v7
        with:
          name: koci-sen-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*-setup.exe
            dist/*.dmg
            dist/*.tar.gz
            dist/*.deb
            dist/*.whl

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Attach the packages to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber dist/*-setup.exe dist/*.dmg dist/*.deb
