// Redraws the diagrams in docs/architecture.md from the charts.
import { readFileSync, writeFileSync } from 'node:fs'
import { importSource } from './source.js'

const { withDiagrams } = await importSource('test/charts/diagram.ts')
const page = new URL('../docs/architecture.md', import.meta.url)
writeFileSync(page, withDiagrams(readFileSync(page, 'utf8')))
