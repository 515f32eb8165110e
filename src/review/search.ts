import { type GameSession, titleOf } from '../campaign/sessions'
import type { FightSummary } from '../campaign/summary'
import type { FightJournal } from '../engine/fight-log'
import { folded } from '../rules/spelling'
import { storyOf } from './story'

/** A fight's sentences, each with the moment it tells. */
interface FightText {
  log: string
  told: [seq: number, text: string][]
}

export const textOf = ({ address, history }: FightJournal): FightText => ({
  log: address.log,
  told: storyOf(history.effective).map(({ seq, text }) => [seq, text]),
})

export interface Found {
  fight: FightSummary
  /** The first sentence that has the words, unless the names alone did. */
  moment?: FightText['told'][number]
}

/** Fights with every word of the query in their names, their session's name and notes, or their story. Newest first. */
export function search(sessions: readonly GameSession[], texts: readonly FightText[], query: string): Found[] {
  const words = folded(query).split(' ')
  const byLog = new Map(texts.map(({ log, told }) => [log, told]))
  return sessions
    .flatMap((session) =>
      session.fights.flatMap((fight): Found[] => {
        const names = folded([fight.name, fight.foes, titleOf(session), session.notes].join(' '))
        const wanted = words.filter((word) => !names.includes(word))
        if (wanted.length === 0) return [{ fight }]
        const told = byLog.get(fight.address.log) ?? []
        const story = folded(told.map(([, text]) => text).join(' '))
        if (!wanted.every((word) => story.includes(word))) return []
        const has =
          (some: string[]) =>
          ([, text]: [number, string]) =>
            some.every((word) => folded(text).includes(word))
        return [{ fight, moment: told.find(has(words)) ?? told.find(has(wanted.slice(0, 1))) }]
      }),
    )
    .reverse()
}
