name: art
on: [push, pull_request]

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      # Set the repository variable PXBAKE_SOURCE to a pinned git URL: git+https://HOST/pxbake.git@COMMIT
      - run: pip install "$PXBAKE_SOURCE"
        env:
          PXBAKE_SOURCE: ${{ vars.PXBAKE_SOURCE }}
      - run: pxbake build --check
