name: twinspec
description: Generate a typed SDK and MCP tools from an OpenAPI document, show a pull request's changes to them, and publish from the default branch.
branding:
  icon: git-merge
  color: blue

inputs:
  spec:
    description: The OpenAPI document. Without it, the one that twinspec.toml names.
  out:
    description: The folder to generate.
    default: dist
  args:
    description: More arguments for `twinspec gen`, separated by spaces. Put one that holds a space in double quotes.
  to:
    description: Where the default branch publishes, a folder or s3://BUCKET/PREFIX. Without it, nothing is published.
  url:
    description: Where the releases are served. Needed when `to` is a new folder on every run, or a bucket that pull requests cannot read.
  first:
    description: Nothing has been published yet, so there is nothing to compare with.
    default: "false"
  allow-breaking:
    description: Let a change that breaks callers pass. Publishing it opens the next stable URL.
    default: "false"
  token:
    description: Comments on the pull request, given the permission `pull-requests` to write. Empty for no comment.
    default: ${{ github.token }}

outputs:
  breaking:
    description: On a pull request, whether it breaks callers, as `true` or `false`.

runs:
  using: node24
  main: packaging/action/main.mjs
