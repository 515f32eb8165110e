import pluralize from 'pluralize'
import * as v from 'valibot'
import type { Monster } from '../../bestiary/monster'
import { lowered, unitsOf } from '../../fight/names'
import type { Roller } from '../../rules/dice'
import { LIMITS } from '../../rules/limits'
import { StatBlock } from '../../rules/stat-block'
import type { CampaignCommand } from '../actions/all'
import type { Campaign } from '../campaign'
import { kindName, lotOf, tableName } from '../monster-recruits'
import type { WanderingTable } from '../prepared/encounter'
import type { Lot } from '../prepared/foes'
import type { ReadRoom } from './key'
import type { Occupants } from './occupants'
import type { ReadTable } from './wandering'

// From what was read to what the campaign is sent.

type Prepare = Required<Extract<CampaignCommand, { type: 'Prepare' }>>

/** Times in six. */
export const USUAL_CHANCE = 1

const lotsOf = ({ occupants }: Occupants, roller: Roller): Lot[] =>
  occupants.map(({ monster, many, unique }) => lotOf(monster, { many, unique }, roller))

/** "6 × goblin, ogre" */
export const occupantsText = ({ occupants }: Occupants): string =>
  occupants
    .map(({ monster, many }) => (many === '1' ? tableName(monster) : `${many} × ${lowered(tableName(monster))}`))
    .join(', ')

const joined = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(': ').slice(0, LIMITS.name)

/** Rooms under a heading such as "Level 2" are listed apart. */
const areaOf = ({ level }: ReadRoom, dungeon: string): string | undefined => joined(dungeon.trim(), level) || undefined

export const isPrepared = (room: ReadRoom, dungeon: string, { encounters }: Campaign): boolean =>
  encounters.some(({ name, area }) => name === room.name && area === areaOf(room, dungeon))

export function roomToPrepare(room: ReadRoom, dungeon: string, roller: Roller): Prepare['rooms'][number] {
  const { name, note, treasure, worth } = room
  return { name, area: areaOf(room, dungeon), note, treasure, worth, lots: lotsOf(room, roller) }
}

export function tableToPrepare(
  { die, rows }: ReadTable,
  described: { id?: string; name: string; chance: number },
  roller: Roller,
): Prepare['tables'][number] {
  return {
    ...described,
    die,
    rows: rows.map((row) => ({ from: row.from, to: row.to, text: row.text, lots: lotsOf(row, roller) })),
  }
}

/** The tables of a key, each named after its dungeon. One that is already there under its name stays as it is. */
export const tablesToPrepare = (
  tables: readonly ReadTable[],
  dungeon: string,
  campaign: Campaign,
  roller: Roller,
): Prepare['tables'] =>
  tables
    .map((table, place) => {
      const name = joined(dungeon.trim() || 'Wanderers', place > 0 ? `table ${place + 1}` : undefined)
      return tableToPrepare(table, { name, chance: USUAL_CHANCE }, roller)
    })
    .filter(({ name }) => !campaign.tables.some((table) => table.name === name))

export const rollText = ({ from, to }: { from: number; to: number }): string =>
  from === to ? `${from}` : `${from}-${to}`

/** A table as lines that read back the same. */
export const linesOfTable = ({ rows }: WanderingTable): string =>
  rows.map((row) => `${rollText(row)}. ${row.text}`).join('\n')

/** The monsters that a table's foes are copies of. One that is only a name may since have come into the bestiary. */
export const monstersOn = ({ rows }: WanderingTable): Monster[] =>
  rows.flatMap(({ combatants, dice }) =>
    unitsOf(combatants)
      .filter(({ members: [first] }) => first.hd !== undefined)
      .map(({ id, members: [first] }) => ({ ...v.parse(StatBlock, first), maxHp: undefined, hpDice: dice?.[id]?.hp })),
  )

/** "2d4 goblins" */
export function lineFor(monster: Monster, many = monster.appearing ?? '1'): string {
  const name = lowered(kindName(monster))
  return `${many} ${many === '1' ? name : pluralize.plural(name)}`
}

/** The lines with one more, which has the next roll in front if the others have theirs. */
export function withLineAdded(text: string, { rows }: ReadTable, line: string): string {
  const last = rows.at(-1)
  const hasRolls = last && /^\W*\d+(?: ?[-+,] ?\d+)?(?:[.:)|\t]| +[\d|])/.test(text.trim().split('\n').at(-1) ?? '')
  return `${text.trimEnd()}\n${hasRolls ? `${last.to + 1}. ` : ''}${line}`.trimStart()
}
