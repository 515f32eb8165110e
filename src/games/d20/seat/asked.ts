import { bonusesText } from '../../../fight/effects/in-force'
import { saveNeeded } from '../../../fight/effects/saves'
import { unrolled } from '../../../fight/order'
import { nextAttackOf } from '../../../fight/routine'
import type { Save } from '../../../rules/abilities/ability'
import { d20Chance, SHIELD_AC } from '../../../rules/d20'
import { percent, signed } from '../../../rules/dice'
import { choice, type Playable } from '../../kit/moves'
import { openQuestion } from '../../kit/questions'
import type { Seated } from '../../kit/seat'
import { dotted } from '../../kit/sheet'
import type { D20Command } from '../actions'
import { damageDiceOf } from '../blow'
import type { D20 } from '../events'
import { slotsOf } from '../initiative'
import { D20_IN_PLAY } from '../play'
import { hpLeftText, rolledText } from '../price-words'
import { priceOf, shieldSavesHp, withShieldSundered } from '../stakes'
import type { D20Fight, D20Subjects } from '../state'
import { doubtAboutDamage } from './attacks'

type Asked = Playable<D20Command>

function shield({ me }: Seated<D20Fight>, rolled: D20<'ManeuverRolled'>): Asked {
  const price = priceOf(me, rolled.kind)
  const sundered = `${hpLeftText(withShieldSundered(price))}, ${SHIELD_AC} AC worse`
  return {
    key: 'shield',
    name: 'Sunder the shield?',
    note: `${rolledText(rolled)} You pay.${shieldSavesHp(price) === false ? ' Sundering would save nothing.' : ''}`,
    prompts: [choice('The shield', ['Keep the shield', hpLeftText(price)], ['Sunder it', sundered])],
    command: ([sunder]) => ({ type: 'ChooseShield', sunder: sunder === 1 }),
  }
}

function damage({ fight, me }: Seated<D20Fight>): Asked {
  const dice = damageDiceOf(me, nextAttackOf(fight, me))
  return {
    key: 'damage',
    name: 'The maim’s damage',
    prompts: [{ kind: 'amount', label: `Damage: ${dice}` }],
    canBeRolled: true,
    doubtAbout: ([amount]) => doubtAboutDamage(amount, dice),
    command: ([amount]) => ({ type: 'DealDamage', damage: amount }),
  }
}

const FATE: Asked = {
  key: 'fate',
  name: 'Dead or alive?',
  prompts: [choice('Its fate', ['Take alive', 'incapacitated'], ['Kill it', 'dead'])],
  command: ([kills]) => ({ type: 'ChooseFate', fate: kills === 1 ? 'dead' : 'incapacitated' }),
}

/** They are told what to save against, and not what it would do to them. */
function save({ fight, me }: Seated<D20Fight>, against: Save): Asked {
  const { need, bonuses } = saveNeeded({ fight, game: D20_IN_PLAY }, me, against, 'this foe')
  return {
    key: 'save',
    name: `Save against ${against.against}`,
    figure: {
      value: need === undefined ? 'd20' : `${need}+`,
      text: need === undefined ? 'against the save on your sheet' : 'on a d20',
      working: dotted([need !== undefined && percent(d20Chance(need)), bonusesText(bonuses)]),
    },
    prompts: [choice('The save', ['Saved'], ['Failed'])],
    canBeRolled: true,
    command: ([saved]) => ({ type: 'SettleRider', saved: saved === undefined ? undefined : saved === 0 }),
  }
}

function initiative({ fight, me }: Seated<D20Fight>): Asked | undefined {
  const slot = unrolled(fight, slotsOf(fight)).find(({ key }) => key === me.id)
  return (
    slot && {
      key: 'initiative',
      name: 'Initiative',
      note: slot.bonus === 0 ? undefined : `Sunder adds your ${signed(slot.bonus)}.`,
      prompts: [{ kind: 'die', label: 'The d6, as it fell', sides: 6 }],
      canBeRolled: true,
      command: ([face]) => ({ type: 'RollInitiative', slot: me.id, face }),
    }
  )
}

export function askedOf(seated: Seated<D20Fight>): Asked | undefined {
  const { fight, me } = seated
  const question = openQuestion<D20Subjects>(fight)
  switch (question?.name) {
    case undefined:
      return initiative(seated)
    case 'shield':
      return question.about.actor === me.id ? shield(seated, question.about) : undefined
    case 'damage':
      return question.about.actor === me.id ? damage(seated) : undefined
    case 'fate':
      return question.about.actor === me.id ? FATE : undefined
    case 'rider': {
      const [{ target, rider }] = question.about.owed
      return target === me.id && rider.save ? save(seated, rider.save) : undefined
    }
    case 'hits':
    case 'rout':
      return undefined
  }
}
