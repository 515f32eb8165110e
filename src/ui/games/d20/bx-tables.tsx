import { createSignal, type JSX } from 'solid-js'
import { capitalised } from '../../../fight/names'
import { SAVES } from '../../../rules/abilities/kinds'
import { BX_CLASSES, type BxClass, type BxNumbers, bxThresholds, classNumbers, monsterNumbers } from '../../../rules/bx'
import { signed } from '../../../rules/dice'
import { Select } from '../../kit/choices'
import { numbersTo } from '../../kit/controls'
import { Table } from '../../kit/Table'

const HEAD = ['Hit', ...SAVES.map((save) => capitalised(save.charAt(0)))]
const cells = ({ toHit, saves }: BxNumbers): (string | number)[] => [signed(toHit), ...saves]

export function BxTables(): JSX.Element {
  const [name, setName] = createSignal<BxClass>('Fighter')
  return (
    <>
      <Select
        label="Class"
        options={BX_CLASSES.map((each) => [each, each])}
        value={name()}
        onChange={(chosen) => setName(BX_CLASSES.find((each) => each === chosen) ?? name())}
      />
      <Table
        caption={`${name()}: to-hit, saves and XP`}
        head={['Level', ...HEAD, 'XP']}
        rows={[0, ...bxThresholds(name())].map((xp, place) => [
          place + 1,
          ...cells(classNumbers(name(), place + 1)),
          xp,
        ])}
      />
      <Table
        caption="Monsters: to-hit and saves"
        head={['HD', ...HEAD]}
        rows={numbersTo(22, 0).map((dice) => [dice, ...cells(monsterNumbers({ dice, modifier: 0 }))])}
      />
    </>
  )
}
