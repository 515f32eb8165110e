// Prints the table in docs/forecast.md.
import { importSource } from './source.js'

const { fighterTable } = await importSource('test/forecast/table.ts')
console.log(fighterTable())
