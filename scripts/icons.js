// Draws the home-screen icons in public/ from public/icon.svg.
import { readFileSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { launchOptions } from './chromium.js'

const drawing = readFileSync('public/icon.svg', 'utf8')
// Android and iOS cut their own shape, so those two fill the square. A mask may take the outer fifth.
const ICONS = [
  { file: 'icon-192.png', size: 192 },
  { file: 'icon-512.png', size: 512 },
  { file: 'icon-maskable.png', size: 512, filled: true, scale: 0.85 },
  { file: 'apple-touch-icon.png', size: 180, filled: true },
]

const browser = await chromium.launch(launchOptions())
for (const { file, size, filled, scale = 1 } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } })
  await page.setContent(
    `<body style="margin:0;overflow:hidden;background:${filled ? '#15110e' : 'none'}"><div style="scale:${scale}">${drawing}</div>`,
  )
  await page.screenshot({ path: `public/${file}`, omitBackground: !filled })
}
await browser.close()
