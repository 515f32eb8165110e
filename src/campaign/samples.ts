import type { FightJournal } from '../engine/fight-log'
import { act, openFight, type World } from '../engine/play'
import type { Sample } from '../games/kit/sample'
import type { Command, Fight } from '../games/registry'
import { SAMPLES } from '../log/entry'
import type { Settings } from '../rules/settings'

function idIn({ roster }: Fight, name: string, label?: number): string {
  const someone = roster.find((each) => each.name === name && each.label === label?.toString())
  return someone?.id ?? roster.find(({ group }) => group?.name === name)?.group?.id ?? name
}

/** A fight already under way, played through the same commands as any other. */
export function sampleFight({ name, cast, played }: Sample<Command>, settings: Settings, world: World): FightJournal {
  const opened = { name, session: world.newId(), settings }
  let journal = openFight({ campaign: SAMPLES, log: world.newId() }, opened, [{ type: 'Add', recruits: cast }], world)
  const { state } = journal
  for (const command of played((who, label) => idIn(state, who, label))) {
    const next = act(journal, command, world)
    if (!next.ok) throw next.error
    journal = next.value
  }
  return journal
}
