# Publishes the quiz on every push to main, and checks every pull request.
# Once: in the repository's Settings > Pages, set the source to "GitHub Actions".
# It runs the Quizmill that package.json names, so commit that file and package-lock.json too.
name: Publish the quiz

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm ci
      - run: npx --no quizmill check

  publish:
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          # The branch's newest commit, which has the ids that the run before this one saved.
          ref: ${{ github.ref }}
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm ci
      - run: npx --no quizmill build
      # This file lets players keep their progress when a question is edited.
      - name: Save the questions' ids
        if: github.ref == 'refs/heads/main'
        continue-on-error: true
        run: |
          [ -n "$(git status --porcelain content/quizmill.lock)" ] || exit 0
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          git add content/quizmill.lock
          git commit --message "Save the questions' ids"
          git pull --rebase --autostash origin main && git push origin HEAD:main ||
            echo '::warning::content/quizmill.lock could not be pushed. Run "npx quizmill build" and commit that file, so that edited questions keep their progress.'
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
