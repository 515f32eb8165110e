import { nameOf } from '../../fight/names'
import { titleOfFight } from '../../fight/title'
import { endsInPlay } from '../../log/history'
import { type Hand, handOf, type Options } from '../hand'
import { type Inbox, replyTo } from './inbox'
import type { FromReferee } from './messages'
import { type Aimed, charactersIn, optionsOf, type Scene, seatedIn } from './scene'
import type { Seating } from './seating'
import { type View, viewOf } from './view'

/** By character, for each seat that is in the fight. */
type Dealt = ReadonlyMap<string, { options: Options; hand: Hand }>

export function deal(scene: Scene, { seats }: Seating, aimed?: Aimed): Dealt {
  return new Map(
    seats.flatMap(({ character }) => {
      const seated = seatedIn(scene, character)
      const options = seated && optionsOf(scene, seated, aimed)
      return options ? [[character, { options, hand: handOf(seated, options) }] as const] : []
    }),
  )
}

/** The one message in which anything of a fight leaves the referee's page. */
export function publicationOf(
  scene: Scene,
  {
    seating,
    dealt,
    inbox,
    isBetweenFights,
  }: { seating: Seating; dealt: Dealt; inbox: Inbox; isBetweenFights: boolean },
): FromReferee {
  const isTaken = (id: string): boolean => seating.seats.some(({ character }) => character === id)
  const view: View = {
    ...viewOf(scene.known),
    // Its name may be that of a foe who is yet to be shown, so a fight goes by those in sight.
    title: titleOfFight({ ...scene.known.state, unnamed: isBetweenFights ? undefined : true }),
    ...(isBetweenFights && { lately: [] }),
    isBetweenFights,
    played: endsInPlay(scene.journal.entries),
    characters: charactersIn(scene).map((each) => ({ id: each.id, name: nameOf(each), isTaken: isTaken(each.id) })),
  }
  const seats = seating.seats.map(({ character }) => ({
    character,
    hand: dealt.get(character)?.hand,
    reply: replyTo(inbox, character),
  }))
  return { type: 'publish', view, seats }
}
