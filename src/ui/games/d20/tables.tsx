import type { JSX } from 'solid-js'
import { createSignal } from 'solid-js'
import { attributeModifier, FIGHTER_TO_HIT, MONSTER_SAVES } from '../../../rules/d20'
import { percent, signed } from '../../../rules/dice'
import { EXTRA_ATTACKS } from '../../../rules/extra-attacks'
import { MANEUVERS } from '../../../rules/gates'
import { budgetCostOf, hitDiceOf } from '../../../rules/hit-dice'
import { houseRule } from '../../../rules/house-rules'
import { BANDS, bandOf, maneuverOdds, mayTry, needOf } from '../../../rules/lethal'
import { moraleChance } from '../../../rules/morale-odds'
import { Choices, Stepper } from '../../kit/choices'
import { numbersTo } from '../../kit/controls'
import { Table } from '../../kit/Table'
import { rangeOf } from '../../rules/article'

// Every figure here comes from the data and functions that the rules run on.

const foesOf = (written: string[]): { written: string; hd: NonNullable<ReturnType<typeof hitDiceOf>> }[] =>
  written.flatMap((text) => {
    const hd = hitDiceOf({ hd: text })
    return hd ? [{ written: text, hd }] : []
  })

function ManeuverOdds(): JSX.Element {
  const [level, setLevel] = createSignal(4)
  const [ac, setAc] = createSignal(15)
  const [hurt, setHurt] = createSignal<'Unhurt' | 'Staggered' | 'Maimed'>('Unhurt')
  const rows = (): (string | number)[][] =>
    foesOf(['1/2', ...numbersTo(level() + 6).map(String)]).map(({ written, hd }) => {
      const foe = { hd, ac: ac(), staggered: hurt() === 'Staggered', maimed: hurt() === 'Maimed' }
      const { face } = needOf(level(), foe, 'half level')
      const odds = maneuverOdds(face)
      const allowed = MANEUVERS.filter((kind) => mayTry(kind, bandOf(level(), hd), foe)).join(', ')
      return allowed
        ? [written, allowed, `${face}+`, percent(1 - odds.failed), percent(1 - odds.clean)]
        : [written, 'neither', '', '', '']
    })
  return (
    <>
      <Stepper label="Fighter’s level" value={level()} least={1} most={20} onChange={setLevel} />
      <Stepper label="Foe’s AC" value={ac()} least={9} most={22} onChange={setAc} />
      <Choices
        label="The foe is"
        options={
          [
            ['Unhurt', 'Unhurt'],
            ['Staggered', 'Staggered'],
            ['Maimed', 'Maimed'],
          ] as const
        }
        value={hurt()}
        onChange={setHurt}
      />
      <Table
        caption={`Odds for a level ${level()} Fighter`}
        head={['Foe’s HD', 'May', 'Needs', 'Works', 'Pays']}
        rows={rows()}
      />
    </>
  )
}

export function AttackCounts(): JSX.Element {
  const [level, setLevel] = createSignal(7)
  const foes = foesOf(['1-1', '1', '1+3', '3+1', '4+1', '8'])
  const rows = (): (string | number)[][] => [
    ['Cost', ...foes.map(({ hd }) => budgetCostOf(hd))],
    ...(houseRule('extraAttacks').choices ?? []).map(({ value, label }) => [
      label,
      ...foes.map(({ hd }) => {
        const crowd = numbersTo(level()).map((id) => ({ id: `${id}`, hd }))
        return EXTRA_ATTACKS[value].attacksLeft(
          { level: level(), round: 1, routine: 1, swings: [], threats: () => crowd },
          { id: '1', hd },
        )
      }),
    ]),
  ]
  return (
    <>
      <Stepper label="Fighter’s level" value={level()} least={1} most={20} onChange={setLevel} />
      <Table
        caption={`Attacks in round 1 for a level ${level()} Fighter, before any kill, by the foes’ HD`}
        head={['Rule', ...foes.map(({ written }) => written)]}
        rows={rows()}
      />
    </>
  )
}

export const AttacksTables = (): JSX.Element => (
  <>
    <Table
      caption="A Fighter’s to-hit bonus"
      head={['Level', ...numbersTo(FIGHTER_TO_HIT.length)]}
      rows={[['Bonus', ...FIGHTER_TO_HIT.map(signed)]]}
    />
    <Table
      caption="Monsters’ saves"
      head={['Whole HD', ...numbersTo(MONSTER_SAVES.length - 1, 0)]}
      rows={[['Save', ...MONSTER_SAVES]]}
    />
    <Table
      caption="Attribute modifiers"
      head={['From score', 3, 6, 9, 12, 15, 18]}
      rows={[['Modifier', ...[3, 6, 9, 12, 15, 18].map((score) => signed(attributeModifier(score)))]]}
    />
  </>
)

export const MoraleTables = (): JSX.Element => (
  <Table
    caption="The chance of holding"
    head={['Score', ...numbersTo(11, 5)]}
    rows={[['Holds', ...numbersTo(11, 5).map((score) => percent(moraleChance(score)))]]}
  />
)

export const ManeuversTables = (): JSX.Element => (
  <>
    <Table
      caption="Bands, by the foe’s whole HD less the Fighter’s level"
      head={['Band', 'Maim', 'Kill', 'Needs']}
      rows={BANDS.map(({ name, maim, kill, needs }, place) => [
        `${name} (${rangeOf(BANDS, place)})`,
        maim,
        kill,
        `${needs}+`,
      ])}
    />
    <ManeuverOdds />
  </>
)
