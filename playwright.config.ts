import { defineConfig } from '@playwright/test'
import { launchOptions } from './scripts/chromium.js'

export default defineConfig({
  projects: ['browser', 'long', 'webkit', 'install', 'upgrade', 'statblocks', 'bench', 'screenshots'].map((name) => ({
    name,
    testDir: `test/${name}`,
    // Caching the whole app in each new profile is slow, so a browser test asks for that by being an `offlineTest`.
    use: { serviceWorkers: ['browser', 'long'].includes(name) ? 'block' : 'allow' },
  })),
  testMatch: '*.spec.ts',
  fullyParallel: true,
  workers: 3,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    colorScheme: 'dark',
    actionTimeout: 10_000,
    screenshot: 'only-on-failure',
  },
})
