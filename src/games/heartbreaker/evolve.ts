import type { Combatant } from '../../fight/combatant'
import { countUse, noteAttack } from '../../fight/consequences'
import { DEX_SCORES, loseEffects, wornDown } from '../../fight/derived'
import { countSwing } from '../../fight/evolve'
import { find, findAll } from '../../fight/state'
import type { Evolvers } from '../../log/model'
import { unchanged } from '../../log/model'
import type { Heartbreaker, HeartbreakerEvent, Worn } from './events'
import type { HeartbreakerFight } from './state'

function change(fight: HeartbreakerFight, id: string, changes: Partial<Combatant>): void {
  const someone = find(fight, id)
  if (someone) Object.assign(someone, changes)
}

type Item = Heartbreaker<'GearNicked'>['gear']
type PartOfBody = NonNullable<Combatant['parts']>[number]

/** Gear that nobody has described is put on the sheet, as good as new, by the first event that names it. */
function changeGear(
  fight: HeartbreakerFight,
  { actor, item, gear }: { actor: string; item: Worn; gear: Item },
  changes: (gear: Item) => Partial<Item>,
): void {
  const was: Item = find(fight, actor)?.[item] ?? { ...gear, nicks: 0, state: 'sound' }
  change(fight, actor, { [item]: { ...was, ...changes(was) } })
}

function changePart(
  fight: HeartbreakerFight,
  { target, part }: { target: string; part: string },
  changes: (part: PartOfBody) => Partial<PartOfBody>,
): void {
  for (const each of find(fight, target)?.parts ?? []) if (each.name === part) Object.assign(each, changes(each))
}

export const HEARTBREAKER_EVOLVERS: Evolvers<HeartbreakerFight, HeartbreakerEvent> = {
  DexTested({ slot, passed }, fight) {
    fight.scores[slot] = passed ? DEX_SCORES.before : DEX_SCORES.after
  },
  DistanceSet({ targets, distance }, fight) {
    for (const someone of findAll(fight, targets)) someone.distance = distance
  },

  BlowBegan({ actor, target, outOfTurn, counter, using }, fight) {
    if (using) countUse(fight, actor, using.name)
    noteAttack(fight, [actor])
    if (!outOfTurn && !counter) countSwing(fight, actor, target, true)
  },
  PoolRolled: unchanged,
  DieKept: unchanged,
  CritRolled: unchanged,
  BlowLanded: unchanged,
  CounterOffered: unchanged,
  CounterAnswered: unchanged,
  GearNicked: (event, fight) => changeGear(fight, event, ({ nicks }) => ({ nicks: nicks + 1 })),
  QualityChecked: (event, fight) => changeGear(fight, event, (gear) => (event.held ? {} : { state: wornDown(gear) })),
  GearRepaired: (event, fight) => changeGear(fight, event, () => ({ nicks: 0, state: 'sound' })),
  WeaponDrawn: ({ actor, weapon, spares }, fight) => change(fight, actor, { weapon, spares }),
  ShieldThrown: ({ actor }, fight) => change(fight, actor, { shield: true }),

  CalledShotRolled: ({ actor }, fight) => noteAttack(fight, [actor]),
  WoundLocated: unchanged,

  PartExposed: (event, fight) => changePart(fight, event, () => ({ exposed: event.exposed || undefined })),
  PartStruck(event, fight) {
    changePart(fight, event, ({ damage = 0, maxHp = Infinity }) => ({
      damage: Math.min(maxHp, damage + event.amount),
    }))
    const owner = find(fight, event.target)
    if (owner && event.amount > 0) loseEffects(owner, ({ does }) => does?.endsWhenHurt)
  },
  PartRuined: (event, fight) => changePart(fight, event, () => ({ [event.how]: true })),

  HirelingTested({ hireling, passed, atStake }, fight) {
    if (!passed) return
    fight.forward[hireling] = atStake ? 'flees' : 'stays'
    change(fight, hireling, { holdsBack: undefined })
  },
  HirelingPosted({ hireling, holdsBack }, fight) {
    change(fight, hireling, { holdsBack: holdsBack || undefined })
    delete fight.forward[hireling]
  },
  NameOffered: unchanged,
  NameEarned({ hireling, name }, fight) {
    const unnumbered = name && { name, common: undefined, label: undefined, group: undefined, nameOwed: undefined }
    change(fight, hireling, { earnedName: true, ...unnumbered })
  },
  NamePutOff({ hirelings }, fight) {
    for (const hireling of hirelings) change(fight, hireling, { nameOwed: true })
  },
}
