name: micromamba
description: Puts micromamba on the path of a Debian container, for scripts/web.
runs:
  using: composite
  steps:
    - run: apt-get update && apt-get install --yes ca-certificates
      shell: bash
    - uses: mamba-org/setup-micromamba@v2
      with:
        init-shell: none
