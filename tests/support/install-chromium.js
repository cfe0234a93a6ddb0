// Runs before the tests. It does nothing on a machine that already has a browser.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import process from 'node:process';
import { findChromium } from './chromium.js';

const run = (command) => execSync(command, { stdio: 'inherit' });

if (!findChromium()) {
  if (existsSync('/etc/debian_version') && process.getuid() === 0) {
    run('apt-get update -qq');
    run(
      'apt-get install -qq --no-install-recommends chromium-headless-shell fonts-noto-color-emoji',
    );
  } else run('npx playwright-core install chromium');
}
