name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # The tests of the process runner need an init that reaps orphans.
      options: --init
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
