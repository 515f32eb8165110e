import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { installFromDebian, isRootOnDebian, onPath } from './programs.js'

/** Chromium without its windows and toolbars, which runs the tests a fifth faster. */
const HEADLESS_SHELL = 'chromium-headless-shell'

function find() {
  const playwrights = chromium.executablePath()
  return (
    onPath(HEADLESS_SHELL, 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable') ??
    (existsSync(playwrights) ? playwrights : undefined)
  )
}

/** The path of a Chromium: CHROMIUM_PATH, one on the PATH, or one installed now. */
export function ensureChromium() {
  const set = process.env.CHROMIUM_PATH
  if (set && !existsSync(set)) throw new Error(`CHROMIUM_PATH is ${set}, and there is nothing there.`)
  if (set) return set
  if (isRootOnDebian() && !onPath(HEADLESS_SHELL)) installFromDebian(HEADLESS_SHELL)
  if (!find()) execSync('npx playwright install chromium', { stdio: 'inherit' })
  const found = find()
  if (!found) throw new Error('No Chromium could be found or installed. Set CHROMIUM_PATH to one.')
  return found
}

export const launchOptions = () => ({ executablePath: ensureChromium(), args: ['--disable-quic'] })
