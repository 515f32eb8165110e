import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { bestiaryCsv } from '../../../src/bestiary/export'
import { messageOf } from '../../../src/review/night/short-recap'
import { linesFor, recapOf } from '../../../src/review/recap'
import { csvOf } from '../../../src/review/recap-csv'
import { htmlOf } from '../../../src/review/recap-html'
import { markdownOf } from '../../../src/review/recap-markdown'
import { kindOfFile } from '../../../src/storage/file-kinds'
import { millRoad } from '../fights'

const fixture = (path) => readFileSync(new URL(`../../fixtures/${path}`, import.meta.url), 'utf8')
const recap = recapOf({ title: 'The mill road' }, [millRoad().journal], {})
const monsters = bestiaryCsv([{ name: 'Grue' }])

test.each([
  ['a backup', fixture('format-1/backup.json'), 'backup'],
  ['an indented backup', JSON.stringify(JSON.parse(fixture('format-1/backup.json')), null, 2), 'backup'],
  ['a backup with a byte-order mark', `\uFEFF${fixture('format-1/backup.json')}`, 'backup'],
  ['encounters', fixture('format-1/encounters.json'), 'encounters'],
  ['the bestiary', monsters, 'monsters'],
  ['the bestiary, saved with semicolons', monsters.replaceAll(',', ';'), 'monsters'],
  ['a recap in Markdown', markdownOf(recap), 'recap'],
  ['the short recap', messageOf('The mill road', linesFor([millRoad().journal])), 'recap'],
  ['a recap as a page', htmlOf(recap), 'recap'],
  ['a recap as a spreadsheet', csvOf(recap), 'recap'],
  ['a key', fixture('night/key.txt'), undefined],
  ['a key that begins with a list', 'The crypt\n\n- The party fought here before.\n\n1. Hall. 2 orcs', undefined],
  ['a party', 'Name,Class,Level\nBrand,Fighter,4', undefined],
  ['other people’s monsters', '{"monsters":[{"name":"Orc","format": "sunder-backup"}]}', undefined],
  ['nothing', '', undefined],
])('%s is known for what it is', async (_, text, kind) => expect(await kindOfFile(new Blob([text]))).toBe(kind))
