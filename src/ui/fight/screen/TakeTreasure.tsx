import { type JSX, Show } from 'solid-js'
import { worthLying } from '../../../campaign/prepared/listing'
import type { FightSummary } from '../../../campaign/summary'
import { inThousands } from '../../../review/text'
import { Button } from '../../kit/controls'
import { XpDialog } from '../../kit/XpDialog'
import { useFight } from '../context/controls'
import type { StoredFight } from '../context/stored-fight'

/** A room's treasure counts only once it is taken, since the party may never find it. */
export function TakeTreasure(props: { stored: StoredFight }): JSX.Element {
  const { fight, send, dialogs } = useFight()
  const { home, journal } = props.stored.store
  const otherFights = (): FightSummary[] =>
    home?.now()?.fights.filter(({ address }) => address.log !== journal.address.log) ?? []
  const lying = (): number =>
    fight().treasure > 0 ? 0 : worthLying(props.stored.campaign(), fight().encounters, otherFights())
  const enter = (): JSX.Element => (
    <XpDialog
      title="Treasure, in XP"
      value={fight().treasure}
      onDone={(xp) => send({ type: 'EnterTreasure', xp }, dialogs.close)}
    />
  )
  return (
    <Show
      when={lying() > 0}
      fallback={
        <Button
          look="small"
          hint={fight().treasure > 0 && `${inThousands(fight().treasure)} XP taken`}
          onClick={() => dialogs.show(enter)}
        >
          Treasure
        </Button>
      }
    >
      <Button
        look="small"
        hint={`${inThousands(lying())} XP`}
        onClick={() => send({ type: 'EnterTreasure', xp: lying() })}
      >
        Take the treasure
      </Button>
    </Show>
  )
}
