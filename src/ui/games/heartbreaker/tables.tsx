import type { JSX } from 'solid-js'
import { percent } from '../../../rules/dice'
import { ARMOUR, calledShotOdds, LOCATIONS, poolChance, SIZES, STATIONS } from '../../../rules/heartbreaker'
import { ARMOURS, HIRELINGS } from '../../../rules/stat-block'
import { numbersTo } from '../../kit/controls'
import { Table } from '../../kit/Table'
import { rangeOf } from '../../rules/article'

// Every figure here comes from the data and functions that the rules run on.

export const BlowsTables = (): JSX.Element => (
  <>
    <Table caption="The Hit Locator" head={['Face', ...numbersTo(6)]} rows={[['Where', ...LOCATIONS]]} />
    <Table
      caption="Armour"
      head={['Armour', 'Takes off', 'Adds to HD', 'From AC']}
      rows={ARMOURS.slice(1).map((name) => [name, ARMOUR[name].takesOff, ARMOUR[name].addsHd, ARMOUR[name].fromAc])}
    />
  </>
)

export const MaimingAndKillingTables = (): JSX.Element => (
  <>
    <Table
      caption="Bands, by the foe’s HD less the attacker’s"
      head={['Band', 'Maim', 'Kill']}
      rows={SIZES.map(({ name, maim, kill }, place) => [`${name} (${rangeOf(SIZES, place)})`, maim, kill])}
    />
    <Table
      caption="The odds, where a failed attempt risks a wound too"
      head={['Fighting', 'Works', 'Wounded: two tests', 'Wounded: one pool']}
      rows={numbersTo(5).map((dice) => [
        dice,
        percent(poolChance(dice)),
        ...(['two tests', 'one pool'] as const).map((calledShots) =>
          percent(calledShotOdds(dice, { calledShots, secondTestAlways: true }).wounded),
        ),
      ])}
    />
  </>
)

export const HirelingsTables = (): JSX.Element => (
  <Table
    caption="Stations"
    head={['Kind', 'Goes as far as']}
    rows={HIRELINGS.map((kind) => [kind, STATIONS[kind].goesAsFarAs])}
  />
)
