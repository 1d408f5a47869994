name: SDK

on:
  push:
    branches: [main]
  pull_request:
    types: [opened, reopened, synchronize, labeled, unlabeled]
  workflow_dispatch:
    inputs:
      first:
        description: This is the first release
        type: boolean
      allow-breaking:
        description: Publish even if it breaks callers
        type: boolean

permissions:
  contents: read
  pull-requests: write

concurrency: sdk-${{ github.ref }}

jobs:
  sdk:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/twinspec@v0.1.0
        with:
          spec: openapi.yaml
          to: s3://${{ vars.SDK_BUCKET }}/library
          first: ${{ inputs.first }}
          allow-breaking: ${{ inputs.allow-breaking || contains(github.event.pull_request.labels.*.name, 'breaking') }}
        env:
          AWS_REGION: ${{ vars.AWS_REGION }}
          AWS_ACCESS_KEY_ID: ${{ secrets.AWS_ACCESS_KEY_ID }}
          AWS_SECRET_ACCESS_KEY: ${{ secrets.AWS_SECRET_ACCESS_KEY }}
