import { createSignal, type JSX } from 'solid-js'
import { capitalised } from '../../../fight/names'
import { SAVES } from '../../../rules/abilities/kinds'
import { BX_CLASSES, type BxClass, type BxNumbers, classNumbers, monsterNumbers, xpFor } from '../../../rules/bx'
import { signed } from '../../../rules/dice'
import { Select } from '../../kit/choices'
import { upTo } from '../../kit/controls'
import { Table } from '../../kit/Table'

const HEAD = ['Hit', ...SAVES.map((save) => capitalised(save.charAt(0)))]
const cells = ({ toHit, saves }: BxNumbers): (string | number)[] => [signed(toHit), ...saves]

export function BxTables(): JSX.Element {
  const [name, setName] = createSignal<BxClass>('Fighter')
  const levels = (): number[] => upTo(14).filter((level) => xpFor(name(), level) !== undefined)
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
        rows={levels().map((level) => [level, ...cells(classNumbers(name(), level)), xpFor(name(), level) ?? ''])}
      />
      <Table
        caption="Monsters: to-hit and saves"
        head={['HD', ...HEAD]}
        rows={upTo(22, 0).map((dice) => [dice, ...cells(monsterNumbers({ dice, modifier: 0 }))])}
      />
    </>
  )
}
