name: Image

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  image:
    name: Build the image
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: docker build --tag cinco .
      - name: Check that it runs, and is the tagged version
        run: docker run --rm cinco cinco --version | grep --word-regexp --fixed-strings "${GITHUB_REF_NAME#v}"
