import type { Combatant } from '../../fight/combatant'
import { whatStopsAttacks } from '../../fight/effects/in-force'
import { type Harm, resistanceOf } from '../../fight/effects/resistance'
import type { GameRules } from '../../fight/game-rules'
import { capitalised, mention } from '../../fight/names'
import type { Explanation, Objection } from '../../fight/objection'
import type { CoreFight } from '../../fight/state'
import { find } from '../../fight/state'
import { refuse } from '../../log/refusal'
import type { Gate, Maneuver } from '../../rules/gates'

const CODES: Record<Gate, string | undefined> = {
  yes: undefined,
  'if Staggered': 'needsStaggered',
  'if Maimed': 'needsMaimed',
  'if Staggered or Maimed': 'needsStaggeredOrMaimed',
  never: 'tooMighty',
}

interface Band extends Record<Maneuver, Gate> {
  code: string
  name: string
}

/** The objection when a band's gate is closed to a maneuver. */
export const closedBy = (kind: Maneuver, band: Band): Objection => ({
  code: CODES[band[kind]] ?? '',
  kind,
  band: band.code,
})

function explainGate({ code, kind, band }: Objection, bands: readonly Band[]): Explanation | undefined {
  const gate = Object.entries(CODES).find(([, each]) => each === code)?.[0]
  const name = bands.find((each) => each.code === band)?.name
  if (!gate || !name) return undefined
  const deed = kind === 'maim' ? 'maimed' : 'killed outright'
  const rank = `${name.startsWith('E') ? 'An' : 'A'} ${name} foe`
  return gate === 'never'
    ? { brief: 'too mighty', reason: `${rank} cannot be ${deed}.` }
    : { brief: gate.replace('if', 'needs'), reason: `${rank} can be ${deed} only ${gate}.` }
}

/** Lets a command through a closed gate only on the referee's word. Returns what to record as set aside. */
export function passGate(
  {
    command,
    fight,
    game,
  }: { command: { override?: boolean }; fight: CoreFight; game: Pick<GameRules<CoreFight>, 'explain'> },
  objection: Objection | undefined,
): Objection | undefined {
  if (objection && !command.override) refuse(game.explain(objection, fight)?.reason ?? 'The rules do not allow that.')
  return objection
}

/** An objection's particulars, with the one whom it is about looked up. */
interface Particulars extends Objection {
  someone?: Combatant
  /** As inside a sentence. */
  name: string
}

const IN_EVERY_GAME: Record<string, (particulars: Particulars) => Explanation> = {
  cannotAttack: ({ name, item }) => ({
    brief: 'cannot attack',
    reason: `${capitalised(name)} is ${item}, and cannot attack.`,
  }),
  cannotHurt: ({ name, item }) => ({ brief: 'cannot hurt it', reason: `The ${item} cannot hurt ${name}.` }),
}

/** The objection to an attack by someone whom an effect forbids it. */
export function forbiddenToAttack(actor: Combatant): Objection | undefined {
  const effect = whatStopsAttacks(actor)
  return effect && { code: 'cannotAttack', who: actor.id, item: effect.name }
}

/** The objection to maiming or killing with a weapon that cannot hurt the target. */
export const harmlessTo = (target: Combatant, weapon: string, harm: Harm): Objection | undefined =>
  resistanceOf(target, harm) === 'immune' ? { code: 'cannotHurt', who: target.id, item: weapon || 'weapon' } : undefined

/** A game's own objections, each with its words, and the bands whose gates it may also object by. */
export function objectionsOf<Code extends string>(
  bands: readonly Band[],
  words: Record<Code, (particulars: Particulars) => Explanation>,
): { objection(code: Code, particulars?: Omit<Objection, 'code'>): Objection } & Pick<GameRules<CoreFight>, 'explain'> {
  const byCode = new Map<string, (typeof words)[Code]>(Object.entries({ ...IN_EVERY_GAME, ...words }))
  return {
    objection: (code, particulars) => ({ code, ...particulars }),
    explain(objection, fight) {
      if (!objection) return undefined
      const someone = find(fight, objection.who)
      const name = someone ? mention(someone) : 'someone'
      return byCode.get(objection.code)?.({ ...objection, someone, name }) ?? explainGate(objection, bands)
    },
  }
}
