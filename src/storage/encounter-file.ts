import * as v from 'valibot'
import { Monster } from '../bestiary/monster'
import { Encounter } from '../campaign/prepared/encounter'
import { fail, ok, type Result } from '../rules/result'
import { seal, unseal } from './envelope'

export interface Prepared {
  encounters: Encounter[]
  monsters: Monster[]
}

const Records = v.array(v.union([v.object({ encounter: Encounter }), v.object({ monster: Monster })]))

export const exportEncounters = ({ encounters, monsters }: Prepared, now: number): Promise<string[]> =>
  seal(
    'sunder-encounters',
    [encounters.map((encounter) => ({ encounter })), monsters.map((monster) => ({ monster }))],
    now,
  )

export function readEncounters(text: string): Result<Prepared> {
  const file = unseal(text, 'sunder-encounters')
  if (!file.ok) return file
  const records = v.safeParse(Records, file.value.records)
  if (!records.success) return fail('This file holds something that is neither an encounter nor a monster.')
  return ok({
    encounters: records.output.flatMap((record) => ('encounter' in record ? record.encounter : [])),
    monsters: records.output.flatMap((record) => ('monster' in record ? record.monster : [])),
  })
}
